// Pools on the full module.
import { checkFloor } from '../floor.js';
import { INTERNALS } from '../internals.js';
import { DEFAULTS, merge, type WaterOptions } from '../options.js';
import { Water } from '../water.js';
import { FullCore } from './core.js';
import { loadModule, runtime } from './module.js';

export { loadModule };

/** Makes a pool. The first call loads the WebAssembly module, which is inlined: nothing is fetched. */
export async function createWater(options: WaterOptions = {}): Promise<Water> {
  const settings = merge(DEFAULTS, options, checkFloor);
  const module = await loadModule();
  return new Water(new FullCore(runtime, new module.Water(settings), settings));
}

/** Moves a pool of the small build to the full module. It keeps its options and listeners, and starts calm, with no rocks. */
export async function upgradeWater(water: Water): Promise<void> {
  const module = await loadModule();
  const small = water[INTERNALS];
  if (small.disposed) return;
  const { settings, watcher, followers, unseen } = small;
  const full = new FullCore(runtime, new module.Water(settings), settings);
  water[INTERNALS] = Object.assign(full, { watcher, followers, unseen });
  small.dispose();
  full.changed();
}
