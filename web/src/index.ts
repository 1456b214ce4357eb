/**
 * The simulation. It needs no DOM.
 * @packageDocumentation
 */
export type { Body, BodyTraits, RockOptions } from './sim/body.js';
export type { OutlineView } from './sim/core/outlines.js';
export type { Curve, CurveOptions } from './sim/curve.js';
export type { CrossingEvent, ReactEvent, SplashEvent } from './sim/events.js';
export type { BlastOptions } from './sim/full/parts.js';
export type { BodyOptions, BodyStart, BoxOptions, CircleOptions, PolygonOptions } from './sim/full/shapes.js';
export type { Source, SourceOptions } from './sim/full/source.js';
export type { Outline } from './sim/lakes.js';
export type { Model, Swell, WaterOptions, WaterSettings } from './sim/options.js';
export type { Point, Points } from './sim/points.js';
export { createWater } from './sim/pool/create.js';
export { type Preset, type PresetName, presets } from './sim/presets.js';
export type { Region } from './sim/region.js';
export type { Scene } from './sim/scene.js';
export type { Water } from './sim/water.js';
