/**
 * Water in a tile map. It needs no DOM.
 * @packageDocumentation
 */

export type { GroundOutline, OutlineView } from './sim/core/outlines.js';
export type { ReactEvent } from './sim/events.js';
export type { Outline } from './sim/lakes.js';
export type { Region } from './sim/region.js';
export { createTileWater } from './sim/tiles/create.js';
export type { Tiles } from './sim/tiles/grid.js';
export type { LiquidOptions, Reaction, Roster } from './sim/tiles/liquids.js';
export type { TileLiquidOptions, TileWaterOptions, TileWaterSettings } from './sim/tiles/options.js';
export type { TileShape } from './sim/tiles/polygons.js';
export type { TileShapes } from './sim/tiles/shapes.js';
export type { TileMatcher } from './sim/tiles/values.js';
export type { TileWater } from './sim/tiles/water.js';
