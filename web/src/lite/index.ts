/**
 * The small build: the four tank models, the rock and its spray. It needs no DOM.
 * @packageDocumentation
 */
export type { Body, RockOptions } from '../sim/body.js';
export type { Curve, CurveOptions } from '../sim/curve.js';
export type { Module } from '../sim/embind.js';
export type { CrossingEvent, SplashEvent } from '../sim/events.js';
export { createWater, loadModule } from '../sim/lite.js';
export type { Model, Swell, WaterOptions, WaterSettings } from '../sim/options.js';
export type { Point } from '../sim/points.js';
export { type Preset, type PresetName, presets } from '../sim/presets.js';
export type { Water } from '../sim/water.js';
