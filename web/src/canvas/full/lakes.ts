import { internalsOf } from '../../sim/internals.js';
import { tankOf } from '../../sim/outlines.js';
import type { Water } from '../../sim/water.js';
import { drawLiquid, LEAST_SHADING, type Picture } from '../draw.js';
import { trace } from '../path.js';
import type { Context, FullStyle } from '../style.js';
import { type Hold, holdsOf } from './holds.js';
import { levelOf } from './level.js';

/** px from a hold, past any view. */
const FAR = 1e5;
/** Across the water in a hold. */
const STEPS = 96;

/** Paints with the holds left out. */
export function aroundHolds(context: Context, holds: Hold[], paint: () => void): void {
  context.save();
  for (const { outline } of holds) {
    trace(context, outline);
    context.rect(outline[0] - FAR, outline[1] - FAR, 2 * FAR, 2 * FAR);
    context.clip('evenodd');
  }
  paint();
  context.restore();
}

/** The pool's water, and that in hollow bodies. Each is shaded from its own level, however it came by its water. */
export function drawLakes(context: Context, water: Water, { lakes, lowest, ground }: Picture, style: FullStyle): void {
  const holds = holdsOf(water);
  aroundHolds(context, holds, () => {
    for (const lake of lakes) {
      const level = internalsOf(water).liquid.hasShores ? levelOf(water, lake) : water.options.y;
      drawLiquid(context, [lake], level, Math.max(lowest - level, ground ? LEAST_SHADING : 1), style);
    }
  });
  drawHolds(context, holds, lowest, style);
}

/** The shading is deepest at the y `lowest`. */
export function drawHolds(context: Context, holds: Hold[], lowest: number, style: FullStyle): void {
  for (const { outline, left, right, dry, levelAt } of holds) {
    if (dry) continue;
    const surface = new Float32Array(2 * (STEPS + 1));
    for (let i = 0; i <= STEPS; i++) {
      const x = left + ((right - left) * i) / STEPS;
      surface.set([x, levelAt(x)], 2 * i);
    }
    // Water that pours in over a lip is shaded as the pool beside it is.
    const level = Math.min(levelAt(left), levelAt(right));
    context.save();
    trace(context, outline);
    context.clip();
    const lake = tankOf(surface, Math.max(...outline.filter((_, i) => i % 2)));
    drawLiquid(context, [lake], level, Math.max(lowest - level, LEAST_SHADING), style);
    context.restore();
  }
}
