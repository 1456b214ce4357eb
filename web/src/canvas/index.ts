/**
 * Painting on a 2D canvas, and water that runs by itself in a page.
 * @packageDocumentation
 */
export { type DrawOptions, drawWater } from './draw.js';
export { type Mount, mountWater } from './mount.js';
export type { MountOptions } from './settings.js';
export { type Context, styles, type WaterStyle } from './style.js';
