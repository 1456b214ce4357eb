// Snapshots on their way in and out of the module's memory.
import { describe, refuse } from '../check.js';
import type { Handle } from '../runtime.js';
import { native, runtime } from './module.js';

function checkBytes(name: string, bytes: Uint8Array): Uint8Array {
  // The tag admits an array from another realm, such as an iframe.
  const sound = bytes instanceof Uint8Array || describe(bytes) === '[object Uint8Array]';
  return sound ? bytes : refuse(TypeError, name, 'a Uint8Array', bytes);
}

export function save(handle: Handle, into: Uint8Array | undefined): Uint8Array {
  const size = runtime.accepted(native.save(handle));
  const out = into === undefined ? new Uint8Array(size) : checkBytes('into', into);
  if (out.length < size) refuse(RangeError, 'into.length', `at least ${size}`, out.length);
  const start = native.reserveScratch(size);
  out.set(runtime.exchange().bytes.subarray(start, start + size));
  return out.length === size ? out : out.subarray(0, size);
}

export function restore(handle: Handle, given: Uint8Array | ArrayBuffer): void {
  const bytes = checkBytes('bytes', given instanceof ArrayBuffer ? new Uint8Array(given) : given);
  const start = runtime.accepted(native.reserveScratch(bytes.length));
  runtime.exchange().bytes.set(bytes, start);
  runtime.accepted(native.restore(handle, bytes.length));
}
