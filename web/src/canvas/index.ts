/**
 * Painting on a 2D canvas, and water that runs by itself in a page.
 * @packageDocumentation
 */

export { type Mount, mountWater } from '../mount/mount.js';
export type { Length, MountOptions } from '../mount/settings.js';
export { type DrawOptions, drawWater } from './draw.js';
export type { Backdrop } from './scene.js';
export { type Context, styles, type WaterStyle } from './style.js';
