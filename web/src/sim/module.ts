// Loads the one WebAssembly module that all pools share.
import startGlue, { type MainModule } from '../generated/glue.mjs';
import { CHUNK_POINTS, MOST_DROPLETS, NUMBERS } from '../generated/rules.js';
import { COMMON, FIRST, PACKED, SYMBOLS } from '../generated/wasm.js';

export type { Water as Pool } from '../generated/glue.mjs';

export const DROPLET_STRIDE = 5;

/** The buffers through which arrays cross to and from C++. */
export interface Exchange {
  numbers: Float64Array;
  points: Float32Array;
  droplets: Float32Array;
}

let loading: Promise<MainModule> | undefined;
let loaded: MainModule & { memory(): WebAssembly.Memory };
let views: Exchange | undefined;

/** The reverse of web/scripts/pack-bytes.mjs. The first bytes are the table of common ones. */
function unpack(): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(PACKED.length);
  let length = 0;
  for (let i = 0; i < PACKED.length; ) {
    const code = PACKED.charCodeAt(i++) - FIRST;
    bytes[length++] = code < COMMON ? bytes[code] : (code - COMMON) * SYMBOLS + PACKED.charCodeAt(i++) - FIRST;
  }
  return bytes.subarray(COMMON, length);
}

export function loadModule(): Promise<MainModule> {
  loading ??= new Promise((resolve, reject) => {
    // The glue is told only of success: it would leave a failure unhandled.
    const instantiate = (_: unknown, imports: WebAssembly.Imports): Promise<unknown> => {
      const started = WebAssembly.instantiate(unpack(), imports);
      return new Promise((succeed) => started.then(succeed, reject));
    };
    startGlue({ instantiate }).then(resolve, reject);
  }).then(
    (module) => (loaded = module as typeof loaded),
    (cause: unknown) => {
      const needs = "WebAssembly with SIMD, and 'wasm-unsafe-eval' in any content security policy";
      throw new Error(`springwater: could not start. It needs ${needs}. ${cause}`, { cause });
    },
  );
  return loading;
}

/** Take it afresh after any call that allocates: a view goes empty when the memory grows. */
export function exchange(): Exchange {
  if (views?.points.length) return views;
  const { buffer } = loaded.memory();
  views = {
    numbers: new Float64Array(buffer, loaded.numbersAt, NUMBERS),
    points: new Float32Array(buffer, loaded.pointsAt, 2 * CHUNK_POINTS + 2),
    droplets: new Float32Array(buffer, loaded.dropletsAt, DROPLET_STRIDE * MOST_DROPLETS),
  };
  return views;
}
