/**
 * The simulation. It needs no DOM.
 * @packageDocumentation
 */
export type { Body } from './sim/body.js';
export type { Curve, CurveOptions } from './sim/curve.js';
export type { CrossingEvent } from './sim/events.js';
export type { Model, Swell, WaterOptions, WaterSettings } from './sim/options.js';
export type { Points } from './sim/points.js';
export { type Preset, type PresetName, presets } from './sim/presets.js';
export type { BodyOptions, BodyStart, BoxOptions, CircleOptions, Point, PolygonOptions } from './sim/shapes.js';
export type { Source, SourceOptions } from './sim/source.js';
export type { BodyTraits } from './sim/traits.js';
export { type BlastOptions, createWater, type Water } from './sim/water.js';
