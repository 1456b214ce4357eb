// The public form of the core's outlines.
import { checkInto, checkKeys, checkNumber, refuse } from '../check.js';
import type { Outline } from '../lakes.js';
import type { View } from '../wasm/connection.js';
import type { Core } from './core.js';

/** What `getOutlines` and `getGround` take. The view has no bounds by default. */
export interface OutlineView {
  /** The view's left, px. */
  from?: number;
  /** The view's right, px. */
  to?: number;
  /** The view's top, px. */
  top?: number;
  /** The view's bottom, px. */
  bottom?: number;
  /** An array to hold the points, in place of a new one. */
  into?: Float32Array;
}

/** One edge of a map's rock. */
export interface GroundOutline {
  /** x, y pairs, px, of which the last joins the first. They run clockwise on the screen round rock, and the other way round a hole. */
  points: Float32Array;
}

function checkView(name: string, view: OutlineView): View {
  checkKeys(name, view, ['from', 'to', 'top', 'bottom', 'into']);
  const most = Number.MAX_VALUE;
  const { from = -most, to = most, top = -most, bottom = most } = view;
  if (checkNumber('from', from) > checkNumber('to', to)) refuse(RangeError, 'from', `at most to, ${to}`, from);
  if (checkNumber('top', top) > checkNumber('bottom', bottom))
    refuse(RangeError, 'top', `at most bottom, ${bottom}`, top);
  return { left: from, top, right: to, bottom };
}

export function groundIn(core: Core, view: OutlineView): GroundOutline[] {
  const loops = core.ground(checkView('getGround', view));
  const floats = loops.reduce((sum, { length }) => sum + length, 0);
  const all = checkInto(view.into, floats);
  let used = 0;
  return loops.map((loop) => {
    all.set(loop, used);
    used += loop.length;
    return { points: all.subarray(used - loop.length, used) };
  });
}

export function outlinesIn(core: Core, view: OutlineView): Outline[] {
  const { toUpright, fromUpright } = core.frame;
  const outlines = core
    .lakes(toUpright.view(checkView('getOutlines', view)))
    .flatMap((lake) => lake.outlines.map((strip) => ({ ...strip, liquid: core.liquidNames[lake.liquid] })));
  for (const { points } of outlines) fromUpright.records(points);
  const floats = outlines.reduce((sum, { points }) => sum + points.length, 0);
  const all = checkInto(view.into, floats);
  let used = 0;
  return outlines.map(({ points, surfaces, liquid }) => {
    const start = used;
    all.set(points, start);
    used += points.length;
    const copyOf = (part: Float32Array): Float32Array => {
      const at = start + (part.byteOffset - points.byteOffset) / Float32Array.BYTES_PER_ELEMENT;
      return all.subarray(at, at + part.length);
    };
    return { points: copyOf(points), surfaces: surfaces.map(copyOf), liquid };
  });
}
