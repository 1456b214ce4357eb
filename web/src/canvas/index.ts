/**
 * Painting on a 2D canvas, and water that runs by itself in a page.
 * @packageDocumentation
 */

export { mountWater } from '../mount/full.js';
export type { Mount } from '../mount/mount.js';
export type { Length, MountOptions } from '../mount/settings/settings.js';
export type { LiquidStyle } from '../picture/liquid-styles.js';
export type { Backdrop } from '../picture/scene.js';
export { type Context, type StyleName, styles, type WaterStyle } from '../picture/style.js';
export { type DrawOptions, drawWater } from './draw-water.js';
