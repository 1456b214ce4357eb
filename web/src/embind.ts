/**
 * The embind class itself, for those who want the C++ object and nothing around it.
 * @packageDocumentation
 */
export type { CurveOptions } from './sim/curve.js';
export { loadModule, type Module, type Water } from './sim/embind.js';
export type { WaterOptions } from './sim/options.js';
