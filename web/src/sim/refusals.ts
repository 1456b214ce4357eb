// Errors for what only the core can refuse: combinations of options, outlines, and memory.
import { ERROR, MOST_BODIES, MOST_SOURCES, MOST_SUBSTEPS } from '../generated/rules.js';
import { describe } from './check.js';
import type { WaterSettings } from './options.js';

export interface Refusal {
  error: number;
  subject: string;
  explanation: string;
  /** For the options that were refused. */
  propagationLimit(): number;
}

export function wordsFor({ error, subject, explanation, propagationLimit }: Refusal, settings?: WaterSettings): string {
  const sentence = `${subject} ${explanation}`;
  if (error === ERROR.tooManyBodies) return `${sentence}: a pool holds at most ${MOST_BODIES} bodies`;
  if (error === ERROR.tooManySources) return `${sentence}: a pool holds at most ${MOST_SOURCES}`;
  if (error === ERROR.outOfMemory) return `${sentence}; dispose of pools or use fewer nodes`;
  if (!settings || !(subject in settings)) return sentence;
  const { nodes, width, waveSpeed, tension, viscosity, propagation } = settings;
  if (error === ERROR.tooManySubsteps) {
    return `${subject} ${nodes} on width ${width} with waveSpeed ${waveSpeed}, tension ${tension} and viscosity ${viscosity} would need more than ${MOST_SUBSTEPS} inner steps a tick; lower nodes, waveSpeed or viscosity`;
  }
  if (error === ERROR.unstableChain) {
    return `${subject} must be below ${propagationLimit()} for this attenuation and restore, but got ${propagation}`;
  }
  return `${sentence}, but got ${describe(settings[subject as keyof WaterSettings])}`;
}
