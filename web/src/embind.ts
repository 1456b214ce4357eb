/**
 * The embind class itself, for those who want the C++ object and nothing around it.
 * @packageDocumentation
 */
export type { CurveOptions } from './sim/curve.js';
export type { Module, Water } from './sim/embind.js';
export { loadModule } from './sim/full/create.js';
export type { WaterOptions } from './sim/options.js';
