/**
 * Water with light, refraction and foam, in WebGL 2. Importing it also gives the tag and `mountWater` `look="real"`.
 * @packageDocumentation
 */
import { offerRealLook } from './mounted.js';

export type { LiquidStyle } from '../picture/liquid-styles.js';
export type { Backdrop } from '../picture/scene.js';
export type { Background } from './background.js';
export type { Shade } from './light.js';
export type { Effects, LiquidLook, Look, WholeLook } from './look.js';
export { createRenderer, type Renderer, type RenderOptions } from './renderer.js';

offerRealLook();
