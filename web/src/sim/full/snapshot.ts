// Snapshots on their way in and out of the module's memory.
import { describe, refuse } from '../check.js';
import { native, runtime } from './module.js';

function checkBytes(name: string, bytes: Uint8Array): Uint8Array {
  // The tag admits an array from another realm, such as an iframe.
  const sound = bytes instanceof Uint8Array || describe(bytes) === '[object Uint8Array]';
  return sound ? bytes : refuse(TypeError, name, 'a Uint8Array', bytes);
}

/** Copies one of `size` bytes out of the scratch memory. */
export function takeSnapshot(size: number, into: Uint8Array | undefined): Uint8Array {
  runtime.accepted(size);
  const out = into === undefined ? new Uint8Array(size) : checkBytes('into', into);
  if (out.length < size) refuse(RangeError, 'into.length', `at least ${size}`, out.length);
  const start = native.reserveScratch(size);
  out.set(runtime.exchange().bytes.subarray(start, start + size));
  return out.length === size ? out : out.subarray(0, size);
}

/** Copies one into the scratch memory. Gives its size. */
export function sendSnapshot(given: Uint8Array | ArrayBuffer): number {
  const bytes = checkBytes('bytes', given instanceof ArrayBuffer ? new Uint8Array(given) : given);
  const start = runtime.accepted(native.reserveScratch(bytes.length));
  runtime.exchange().bytes.set(bytes, start);
  return bytes.length;
}
