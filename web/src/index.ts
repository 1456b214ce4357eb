/**
 * The simulation. It needs no DOM.
 * @packageDocumentation
 */
export type { Body, BodyTraits, RockOptions } from './sim/body.js';
export type { Curve, CurveOptions } from './sim/curve.js';
export type { CrossingEvent, SplashEvent } from './sim/events.js';
export { createWater } from './sim/full/create.js';
export type { BodyOptions, BodyStart, BoxOptions, CircleOptions, PolygonOptions } from './sim/full/shapes.js';
export type { Source, SourceOptions } from './sim/full/source.js';
export type { Model, Swell, WaterOptions, WaterSettings } from './sim/options.js';
export type { Point, Points } from './sim/points.js';
export { type Preset, type PresetName, presets } from './sim/presets.js';
export type { BlastOptions, Water } from './sim/water.js';
