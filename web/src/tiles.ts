/**
 * Water in a tile map. It needs no DOM.
 * @packageDocumentation
 */

export type { OutlineView } from './sim/core/outlines.js';
export type { Outline } from './sim/lakes.js';
export { createTileWater } from './sim/tiles/create.js';
export type { Tiles } from './sim/tiles/grid.js';
export type { TileLiquidOptions, TileWaterOptions, TileWaterSettings } from './sim/tiles/options.js';
export type { TileMatcher } from './sim/tiles/values.js';
export type { TileWater } from './sim/tiles/water.js';
