/**
 * Water with light, refraction and foam, in WebGL 2. Importing it also gives the tag and `mountWater` `look="real"`.
 * @packageDocumentation
 */
import { offerRealLook } from './mounted.js';

export type { Backdrop } from '../canvas/scene.js';
export { createRenderer } from './create.js';
export type { Shade } from './light.js';
export type { Effects, Look } from './look.js';
export type { Background } from './painter.js';
export type { Renderer, RenderOptions } from './renderer.js';

offerRealLook();
