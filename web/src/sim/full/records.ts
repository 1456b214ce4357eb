// A body's facts and shapes, on their way in and out of the module's memory.
import { FACTS } from '../../generated/rules.js';
import type { Handle } from '../runtime.js';
import { exchange, native, runtime } from './module.js';

/** Flat numbers by name, as the core takes them. */
export type Fields = Record<string, number>;

/** A polygon or a circle, as the core takes it. */
export type CorePart = { points: Float64Array } | { x: number; y: number; radius: number };

export function factsOf(handle: Handle, id: number): Fields {
  native.writeFacts(handle, id);
  const { facts } = exchange();
  const fields: Fields = {};
  for (const name in FACTS) fields[name] = facts[FACTS[name as keyof typeof FACTS]];
  return fields;
}

/** For the next call. */
export function sendFacts(fields: Fields): void {
  const { facts } = exchange();
  for (const [name, at] of Object.entries(FACTS)) facts[at] = fields[name];
}

/** For the next call, as cpp/bindings/full/parts.hpp lays them out. */
export function sendParts(parts: CorePart[]): void {
  runtime.sendNumbers(
    parts.flatMap((part) =>
      'points' in part ? [part.points.length / 2, ...part.points] : [0, part.x, part.y, part.radius],
    ),
  );
}
