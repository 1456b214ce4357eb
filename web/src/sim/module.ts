// Loads the one WebAssembly module that all pools share.
import startGlue, { type MainModule } from '../generated/glue.mjs';
import * as rules from '../generated/rules.js';
import { COMMON, FIRST, PACKED, SYMBOLS } from '../generated/wasm.js';

export type { Water as Handle } from '../generated/glue.mjs';

/** The buffers of cpp/bindings/bulk.cpp. */
export interface Exchange {
  points: Float32Array;
  droplets: Float32Array;
  bubbles: Float32Array;
  parcels: Float32Array;
  sources: Float64Array;
  bodies: Float64Array;
  crossings: Float64Array;
  guests: Float64Array;
  /** The whole memory, for snapshots. */
  bytes: Uint8Array;
}

/** What cpp/bindings exports, once `startModule` has finished. */
export let native: MainModule & { memory(): WebAssembly.Memory };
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

export async function startModule(): Promise<void> {
  try {
    native = await new Promise((resolve, reject) => {
      // The glue is told only of success: it would leave a failure unhandled.
      const instantiate = (_: unknown, imports: WebAssembly.Imports): Promise<unknown> => {
        const started = WebAssembly.instantiate(unpack(), imports);
        return new Promise((succeed) => started.then(succeed, reject));
      };
      startGlue({ instantiate }).then((module) => resolve(module as typeof native), reject);
    });
  } catch (cause) {
    const needs = "WebAssembly with SIMD, and 'wasm-unsafe-eval' in any content security policy";
    throw new Error(`springwater: could not start. It needs ${needs}. ${cause}`, { cause });
  }
}

/** Take it afresh after any call that allocates: a view goes empty when the memory grows. */
export function exchange(): Exchange {
  if (views?.points.length) return views;
  const { buffer } = native.memory();
  views = {
    points: new Float32Array(buffer, native.pointsAt, 2 * rules.CHUNK_POINTS + 2),
    droplets: new Float32Array(buffer, native.dropletsAt, rules.DROPLET.stride * rules.MOST_DROPLETS),
    bubbles: new Float32Array(buffer, native.bubblesAt, rules.BUBBLE.stride * rules.MOST_BUBBLES),
    parcels: new Float32Array(buffer, native.parcelsAt, rules.PARCEL.stride * rules.MOST_PARCELS),
    sources: new Float64Array(buffer, native.sourcesAt, rules.SOURCE.stride * rules.MOST_SOURCES),
    bytes: new Uint8Array(buffer),
    bodies: new Float64Array(buffer, native.bodiesAt, rules.BODY.stride * rules.BATCH),
    crossings: new Float64Array(buffer, native.crossingsAt, rules.CROSSING.stride * rules.BATCH),
    guests: new Float64Array(buffer, native.guestsAt, rules.GUEST.stride * rules.BATCH),
  };
  return views;
}
