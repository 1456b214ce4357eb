// The painting of all that only the full build has.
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
  drawSheets,
  drawBubbles,
  drawFoam: (context, water, ...rest) => aroundHolds(context, holdsOf(water), () => drawFoam(context, water, ...rest)),
  drawGround,
  drawLakes,
};

/**
 * Paints one frame: water, bodies, spray and ground, in the water's own coordinates under the context's transform.
 * It clears nothing, and leaves the context's state as it was.
 */
export function drawWater(context: Context, water: Water, style: DrawOptions = {}): void {
  drawWith(fullPainter, context, water, style);
}
