// The painting of all that only the full build has.
import type { Water } from '../../sim/water.js';
import { type DrawOptions, drawWith, type FullPainter } from '../draw.js';
import type { Context } from '../style.js';
import { drawBuiltIn } from './bodies.js';
import { drawGround } from './ground.js';
import { drawBubbles, drawFoam, drawStreams } from './particles.js';

export const fullPainter: FullPainter = { drawBuiltIn, drawStreams, drawBubbles, drawFoam, drawGround };

/**
 * Paints one frame: water, bodies, spray and ground, in the water's own coordinates under the context's transform.
 * It clears nothing, and leaves the context's state as it was.
 */
export function drawWater(context: Context, water: Water, style: DrawOptions = {}): void {
  drawWith(fullPainter, context, water, style);
}
