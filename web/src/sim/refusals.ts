// Errors for what only the core can refuse: combinations of options, outlines, and memory.
import { ERROR, MOST_BODIES, MOST_SOURCES, MOST_SUBSTEPS } from '../generated/rules.js';
import { describe } from './check.js';
import { native } from './module.js';
import { encode, type WaterSettings } from './options.js';

function wordsFor(settings?: WaterSettings): string {
  const { error, subject, explanation } = native.refusal() as NonNullable<ReturnType<typeof native.refusal>>;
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
    return `${subject} must be below ${native.propagationLimit(encode(settings))} for this attenuation and restore, but got ${propagation}`;
  }
  return `${sentence}, but got ${describe(settings[subject as keyof WaterSettings])}`;
}

/** Why the core refused its last call. `settings` are the options that it was given, if any. */
export const refusal = (settings?: WaterSettings): Error => new RangeError(`springwater: ${wordsFor(settings)}`);

/** For a call whose result does not tell. */
export function throwIfRefused(): void {
  if (native.refusal()) throw refusal();
}

/** The result of a call that the core can refuse, which then gives false, 0 or null. */
export function accepted<Result>(result: Result | null): Result {
  if (!result) throw refusal();
  return result;
}
