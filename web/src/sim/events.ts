import { CROSSING, DIRECTION } from '../generated/rules.js';
import { checkChoice, checkType } from './check.js';

/** A body passing through the surface. */
export interface CrossingEvent<BodyType> {
  /** Into the water, or out of it. */
  type: 'enter' | 'exit';
  /** What crossed. */
  body: BodyType;
  /** Where on the surface, px. */
  x: number;
  /** Where on the surface, px. */
  y: number;
  /** The body's speed, px/s. */
  speed: number;
}

const TYPES = Object.keys(DIRECTION);

/** From the record that starts at `at`. */
export function readCrossing<BodyType>(body: BodyType, records: Float64Array, at: number): CrossingEvent<BodyType> {
  const type = records[at + CROSSING.direction] === DIRECTION.enter ? 'enter' : 'exit';
  return { type, body, x: records[at + CROSSING.x], y: records[at + CROSSING.y], speed: records[at + CROSSING.speed] };
}

export class Listeners<BodyType> {
  readonly entries = new Set<{ type: string; listener: (event: CrossingEvent<BodyType>) => void }>();

  on(type: string, listener: (event: CrossingEvent<BodyType>) => void): () => void {
    checkChoice('the event', type, TYPES);
    checkType('the listener', listener, 'function');
    const entry = { type, listener };
    this.entries.add(entry);
    return () => void this.entries.delete(entry);
  }

  /** A listener that throws keeps no other from hearing. The first error is thrown at the end. */
  emit(events: CrossingEvent<BodyType>[]): void {
    const errors: unknown[] = [];
    for (const event of events) {
      for (const entry of [...this.entries]) {
        try {
          if (entry.type === event.type && this.entries.has(entry)) entry.listener(event);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length) throw errors[0];
  }
}
