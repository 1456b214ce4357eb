/**
 * What the adapters are built on, for any other physics engine.
 * @packageDocumentation
 */
export type { BodyState, Engine, Part } from './adapters/engine.js';
export type { FloatOptions } from './adapters/frame.js';
export { type Floating, link, type ManualFloating } from './adapters/link.js';
