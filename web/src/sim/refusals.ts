// Errors for what only the core can refuse: combinations of options, outlines, and memory.
import {
  MOST_BODIES,
  MOST_SUBSTEPS,
  OUT_OF_MEMORY,
  TOO_MANY_BODIES,
  TOO_MANY_SUBSTEPS,
  UNSTABLE_CHAIN,
} from '../generated/rules.js';
import { describe } from './check.js';
import type { WaterSettings } from './options.js';
import type { Runtime } from './runtime.js';

export function wordsFor(runtime: Runtime, subject: string, settings?: WaterSettings): string {
  const { error } = runtime;
  const sentence = `${subject} ${runtime.explanations[error]}`;
  if (error === TOO_MANY_BODIES) return `${sentence}: a pool holds at most ${MOST_BODIES} bodies`;
  if (error === OUT_OF_MEMORY) return `${sentence}; dispose of pools or use fewer nodes`;
  if (!settings || !(subject in settings)) return sentence;
  const { nodes, width, waveSpeed, tension, viscosity, propagation } = settings;
  if (error === TOO_MANY_SUBSTEPS) {
    return `${subject} ${nodes} on width ${width} with waveSpeed ${waveSpeed}, tension ${tension} and viscosity ${viscosity} would need more than ${MOST_SUBSTEPS} inner steps a tick; lower nodes, waveSpeed or viscosity`;
  }
  if (error === UNSTABLE_CHAIN) {
    return `${subject} must be below ${runtime.native.propagationLimit()} for this attenuation and restore, but got ${propagation}`;
  }
  return `${sentence}, but got ${describe(settings[subject as keyof WaterSettings])}`;
}
