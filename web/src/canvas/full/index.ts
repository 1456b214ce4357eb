// The painting of all that only the full build has.
import { internalsOf } from '../../sim/internals.js';
import type { Water } from '../../sim/water.js';
import { type DrawOptions, drawWith, type FullPainter } from '../draw.js';
import type { Context } from '../style.js';
import { drawBuiltIn } from './bodies.js';
import { drawFoam } from './foam.js';
import { drawGround } from './ground.js';
import { holdsOf } from './holds.js';
import { aroundHolds, drawLakes } from './lakes.js';
import { drawBubbles, drawFalls } from './particles.js';
import { drawSheets } from './sheets.js';

export const fullPainter: FullPainter = {
  drawBuiltIn,
  drawFalls,
  drawSheets: (context, water, ...rest) => drawSheets(context, internalsOf(water), ...rest),
  drawBubbles,
  drawFoam: (context, water, ...rest) =>
    aroundHolds(context, holdsOf(water), () => drawFoam(context, internalsOf(water), ...rest)),
  drawGround,
  drawLakes,
};

/** `drawWater`, for a pool. */
export function drawPool(context: Context, water: Water, style: DrawOptions = {}): void {
  drawWith(fullPainter, context, water, style);
}
