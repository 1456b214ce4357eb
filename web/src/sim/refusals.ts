// Words for what only the core can refuse: combinations of options, outlines, and memory.
import * as rules from '../generated/rules.js';
import type { WaterSettings } from './options.js';

export function refusal(code: number, settings: WaterSettings): Error {
  const { nodes, width, waveSpeed, tension, viscosity, propagation, attenuation, restore } = settings;
  const stable = (1 + attenuation) / (2 * attenuation) - restore / 4;
  const reasons: Record<number, string> = {
    [rules.TOO_MANY_SUBSTEPS]: `nodes ${nodes} on width ${width} with waveSpeed ${waveSpeed}, tension ${tension} and viscosity ${viscosity} would need more than ${rules.MOST_SUBSTEPS} inner steps a tick; lower nodes, waveSpeed or viscosity`,
    [rules.UNSTABLE_CHAIN]: `propagation must be below ${stable} for this attenuation and restore, but got ${propagation}`,
    [rules.PINNED_DISPERSIVE]: 'ends must be reflect or absorb on the dispersive model, but got "fixed"',
    [rules.EMPTY_SHAPE]: 'points must enclose an area',
    [rules.CROSSED_SHAPE]: 'points must not cross or touch their own outline',
    [rules.TOO_MANY_BODIES]: `a pool holds at most ${rules.MOST_BODIES} bodies`,
    [rules.OUT_OF_MEMORY]: 'out of memory; dispose of pools or use fewer nodes',
  };
  return new RangeError(`springwater: ${reasons[code] ?? 'a size or place is out of range'}`);
}
