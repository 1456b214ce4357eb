// One frame of a tile map.
import { BUBBLE, DROPLET } from '../../generated/rules.js';
import { checkNumber, refuse } from '../../sim/check.js';
import { internalsOf, type MapInternals, type View } from '../../sim/internals.js';
import type { TileWater } from '../../sim/tiles/water.js';
import { drawBodies } from '../bodies.js';
import { CLARITY, DRAW_NAMES, type DrawOptions, type Paint } from '../draw.js';
import { drawBuiltIn } from '../full/bodies.js';
import type { Falls } from '../full/falls.js';
import { holdsOf } from '../full/holds.js';
import { aroundHolds, drawHolds } from '../full/lakes.js';
import { drawBubbles, drawMist, drawStreaks } from '../full/particles.js';
import { drawPixels } from '../full/pixels.js';
import { viewOf } from '../full/view.js';
import { paletteOf } from '../palette.js';
import { drawDroplets, particlesOf } from '../particles.js';
import { type Context, completeStyle, type FullStyle } from '../style.js';
import { mapFallsOf } from './falls.js';
import { drawJets } from './jets.js';
import { drawLake, lakesOf, SHADING } from './lakes.js';
import { clipToOpen } from './rock.js';
import { drawMapSheets } from './sheets.js';

/** px that a drop, or what it drags up, may reach from its place. */
const SPRAY_REACH = 40;

const grown = ({ left, top, right, bottom }: View, by: number): View => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

const contains = ({ left, top, right, bottom }: View, x: number, y: number): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/** The records, each of which starts with its x and y, that are in a view. */
function within(records: Float32Array, stride: number, view: View): number[] {
  const kept: number[] = [];
  for (let i = 0; i < records.length; i += stride)
    if (contains(view, records[i], records[i + 1])) kept.push(...records.subarray(i, i + stride));
  return kept;
}

/** The part of a view that has anything in the air, or bubbles. It is inside out if there is none. */
function busyPartOf(view: View, falls: Falls, drops: number[], bubbles: number[]): View {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const add = (x: number, y: number, radius = 0): void => {
    [left, right] = [Math.min(left, x - radius), Math.max(right, x + radius)];
    [top, bottom] = [Math.min(top, y - radius), Math.max(bottom, y + radius)];
  };
  for (const [x, y, radius] of [...falls.slugs.flat(), ...falls.mist]) add(x, y, 2 * radius);
  for (const each of [drops, falls.drops])
    for (let i = 0; i < each.length; i += DROPLET.stride) add(each[i], each[i + 1]);
  for (let i = 0; i < bubbles.length; i += BUBBLE.stride) add(bubbles[i], bubbles[i + 1]);
  return {
    left: Math.max(left - SPRAY_REACH, view.left),
    top: Math.max(top - SPRAY_REACH, view.top),
    right: Math.min(right + SPRAY_REACH, view.right),
    bottom: Math.min(bottom + SPRAY_REACH, view.bottom),
  };
}

function drawView(context: Context, water: TileWater, view: View, style: FullStyle): void {
  const { map, unseen } = internalsOf(water);
  const { drawBody = drawBuiltIn } = style;
  const flat = style.look === 'flat';
  const near = grown(view, SPRAY_REACH);
  const bodies = water.bodies.filter((body) => !unseen.has(body) && contains(grown(near, body.radius), body.x, body.y));
  const particles = particlesOf(water);
  const drops = within(particles.droplets, DROPLET.stride, near);
  const bubbles = within(particles.bubbles, BUBBLE.stride, near);
  const falls = mapFallsOf(water, particles.parcels, grown(near, SPRAY_REACH));
  const holds = holdsOf(water);
  const busy = busyPartOf(view, falls, drops, bubbles);
  const offRock = (paint: () => void): void => {
    if (!(busy.left < busy.right && busy.top < busy.bottom)) return;
    context.save();
    clipToOpen(context, water, busy);
    paint();
    context.restore();
  };
  context.save();
  try {
    const palette = paletteOf(context, style);
    const [spray, falling] = flat ? [palette.middle, palette.middle] : [palette.spray, palette.falling];
    const alpha = context.globalAlpha;
    context.lineJoin = 'round';
    drawBodies(context, bodies, alpha, drawBody);
    // The lakes then cover the round ends of the falls.
    offRock(() => {
      drawJets(context, falls.slugs, falling);
      drawDroplets(context, falls.drops, falling, false);
      drawDroplets(context, drops, spray, water.options.rain > 0);
    });
    aroundHolds(context, holds, () => {
      // A copy, since the records last only until the next call on the water.
      const slabs = (map as MapInternals).slabs(view).slice();
      for (const lake of lakesOf(slabs)) drawLake(context, lake, water.options, falls.roots, style);
    });
    for (const hold of holds) drawHolds(context, [hold], hold.outline[1] + SHADING, style);
    const sunken = bodies.filter((body) => body.submerged);
    drawBodies(context, sunken, alpha * CLARITY, drawBody);
    offRock(() => {
      drawMapSheets(context, water, drops, near, spray);
      if (flat) return;
      drawBubbles(context, water, Float32Array.from(bubbles), palette.foam);
      drawStreaks(context, falls.streaks, palette.line);
      drawMist(context, falls.mist, palette.foam);
    });
  } finally {
    context.restore();
  }
}

/** `drawWater`, for a tile map. */
export function drawMap(context: Context, water: TileWater, options: DrawOptions): void {
  if (!context?.createLinearGradient) refuse(TypeError, 'context', 'a 2D canvas context', context);
  const style = completeStyle(options, [...DRAW_NAMES, 'top', 'bottom']);
  for (const name of ['from', 'to', 'top', 'bottom'] as const)
    if (options[name] !== undefined) checkNumber(name, options[name]);
  const { from = -Infinity, to = Infinity, top = -Infinity, bottom = Infinity } = options;
  if (from > to) refuse(RangeError, 'from', `at most to, ${to}`, from);
  if (top > bottom) refuse(RangeError, 'top', `at most bottom, ${bottom}`, top);
  const shown = viewOf(context);
  const view = {
    left: Math.max(from, shown.left),
    top: Math.max(top, shown.top),
    right: Math.min(to, shown.right),
    bottom: Math.min(bottom, shown.bottom),
  };
  if (!(view.left < view.right && view.top < view.bottom)) return;
  const paint: Paint = (target, plain) => drawView(target, water, view, plain);
  if (style.look === 'pixel') drawPixels(context, style, water.bodies.length > 0, paint, view);
  else paint(context, style);
}
