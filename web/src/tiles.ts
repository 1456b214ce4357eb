/**
 * Water in a tile map. It needs no DOM.
 * @packageDocumentation
 */
export type { TileMatcher, Tiles } from './sim/tiles/map.js';
export type { TileLiquidOptions, TileWaterOptions, TileWaterSettings } from './sim/tiles/options.js';
export type { Outline, OutlineView } from './sim/tiles/outlines.js';
export { createTileWater, type TileWater } from './sim/tiles/water.js';
