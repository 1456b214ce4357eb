// The small build: waves about a rest level, the rock and its spray.
import startGlue from '../generated/lite-glue.mjs';
import { COMMON, FIRST, PACKED, SYMBOLS } from '../generated/lite-wasm.js';
import { LITE_EXPLANATIONS } from '../generated/rules.js';
import { Core } from './core.js';
import { finishClass, type Module } from './embind.js';
import { checkLite, lacks } from './lacks.js';
import { DEFAULTS, merge, type WaterOptions } from './options.js';
import { instantiate, Runtime } from './runtime.js';
import { Water } from './water.js';

const refuseFloor = (): never => lacks('floor');

let runtime: Runtime;
let loading: Promise<Module> | undefined;

/** Loads the small WebAssembly module, which is inlined: nothing is fetched. Every call gives the same one. */
export function loadModule(): Promise<Module> {
  loading ??= instantiate(startGlue, { COMMON, FIRST, PACKED, SYMBOLS }).then((native) => {
    runtime = new Runtime(native, LITE_EXPLANATIONS, refuseFloor, checkLite);
    return finishClass(runtime);
  });
  return loading;
}

/** Makes a pool on the small module. What that lacks throws an error that names the full import. */
export async function createWater(options: WaterOptions = {}): Promise<Water> {
  const settings = merge(DEFAULTS, options, refuseFloor);
  const module = await loadModule();
  return new Water(new Core(runtime, new module.Water(settings), settings));
}
