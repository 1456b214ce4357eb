// Pools on the full build.
import { INTERNALS } from '../core/key.js';
import { FullParts } from '../full/parts.js';
import { DEFAULTS, merge, type WaterOptions } from '../options.js';
import type { FullNative, PoolNative } from '../wasm/native.js';
import { startPool } from '../wasm/pool.js';
import { runtimeLoader } from '../wasm/runtime.js';
import { Water } from '../water.js';
import { createHandle, PoolCore } from './core.js';
import { type Module, moduleOf } from './embind.js';

const loadRuntime = runtimeLoader<PoolNative & FullNative>(startPool);

/** Loads the WebAssembly module, which is inlined: nothing is fetched. Every call gives the same one. */
export function loadModule(): Promise<Module> {
  return loadRuntime().then(moduleOf);
}

/** Makes a pool. The first call loads the WebAssembly module, which is inlined: nothing is fetched. */
export async function createWater(options: WaterOptions = {}): Promise<Water> {
  const settings = merge(DEFAULTS, options);
  const runtime = await loadRuntime();
  return new Water(new PoolCore(runtime, createHandle(runtime, settings), settings, FullParts));
}

/** Moves a pool of the small build to the full module. It keeps its options and listeners, and starts calm, with no rocks. */
export async function upgradeWater(water: Water): Promise<void> {
  const runtime = await loadRuntime();
  const small = water[INTERNALS];
  if (small.disposed) return;
  const { settings, watcher, followers, unseen } = small;
  const full = new PoolCore(runtime, createHandle(runtime, settings), settings, FullParts);
  water[INTERNALS] = Object.assign(full, { watcher, followers, unseen });
  full.contain(small.vessel);
  full.turn(small.frame.toUpright.angle);
  if (small.vessel) water.reset();
  small.dispose();
  full.changed();
}
