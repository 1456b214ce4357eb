// The painting of all that only the full build has.
import type { Water } from '../../sim/water.js';
import { type DrawOptions, drawWith, type FullPainter } from '../draw.js';
import type { Context } from '../style.js';
import { drawBuiltIn } from './bodies.js';
import { drawFront } from './front.js';
import { drawLakes } from './lakes.js';
import { checkPixels, drawPixels } from './pixels.js';

export const fullPainter: FullPainter = { drawBuiltIn, drawLakes, drawFront, drawPixels, checkPixels };

/** `drawWater`, for a pool. */
export function drawPool(context: Context, water: Water, style: DrawOptions = {}): void {
  drawWith(fullPainter, context, water, style);
}
