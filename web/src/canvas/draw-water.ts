import { defined, isObject } from '../sim/check.js';
import { checkWater, internalsOf } from '../sim/internals.js';
import type { TileWater } from '../sim/tiles/water.js';
import type { Water } from '../sim/water.js';
import type { DrawOptions } from './draw.js';
import { drawPool } from './full/index.js';
import type { Context } from './style.js';
import { drawMap } from './tiles/draw.js';

/**
 * Paints one frame: water, bodies, spray and a pool's ground, in the water's own coordinates under the context's transform.
 * It paints no tiles, clears nothing, and leaves the context's state as it was.
 */
export function drawWater(context: Context, water: Water | TileWater, style: DrawOptions = {}): void {
  checkWater(water);
  if (internalsOf(water).map) {
    drawMap(context, water as TileWater, style);
  } else {
    // One camera may serve both kinds of water.
    const forPool = isObject(style) && ('top' in style || 'bottom' in style);
    drawPool(context, water as Water, forPool ? defined({ ...style, top: undefined, bottom: undefined }) : style);
  }
}
