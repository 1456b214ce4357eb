import { CROSSING, DIRECTION } from '../generated/rules.js';
import { checkChoice, checkType } from './check.js';

/** A body going into a liquid, or out of one. */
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
  /** The liquid's name. */
  liquid: string;
}

/** An impact on the surface: a body going in or out, a blast, or a call of `splash`. */
export interface SplashEvent<BodyType> {
  /** The kind of event. */
  type: 'splash';
  /** What made it. Null for a blast, a call, or a physics engine's body. */
  body: BodyType | null;
  /** Where on the surface, px. */
  x: number;
  /** Where on the surface, px. */
  y: number;
  /** The width of the water that was struck, px. */
  width: number;
  /** What the water was given, in `mass` px²/s². */
  energy: number;
  /** The name of the liquid that was struck. */
  liquid: string;
}

/** Two liquids of a map have reacted. */
export interface ReactEvent {
  /** The kind of event. */
  type: 'react';
  /** Their names, as in the rule. */
  between: readonly string[];
  /** `'rock'`, a liquid's name, or null. */
  gives: string | null;
  /** Where, px. */
  x: number;
  /** Where, px. */
  y: number;
  /** What each of the two has lost, px². What they give takes the room of both. */
  area: number;
}

export type WaterEvent<BodyType> = CrossingEvent<BodyType> | SplashEvent<BodyType> | ReactEvent;

export const CROSSING_TYPES = ['enter', 'exit'];
export const EVENT_TYPES = [...CROSSING_TYPES, 'splash', 'react'];

/** Reads the record that starts at `at`. */
export function readCrossing<BodyType>(
  body: BodyType,
  records: Float64Array,
  at: number,
  liquids: readonly string[],
): CrossingEvent<BodyType> {
  const type = records[at + CROSSING.direction] === DIRECTION.enter ? 'enter' : 'exit';
  const [x, y, speed] = [records[at + CROSSING.x], records[at + CROSSING.y], records[at + CROSSING.speed]];
  return { type, body, x, y, speed, liquid: liquids[records[at + CROSSING.liquid]] };
}

export function readEvent<BodyType>(
  body: BodyType | undefined,
  records: Float64Array,
  at: number,
  liquids: readonly string[],
): WaterEvent<BodyType> {
  const crossing = readCrossing(body as BodyType, records, at, liquids);
  if (records[at + CROSSING.direction]) return crossing;
  const { x, y, liquid } = crossing;
  const [width, energy] = [records[at + CROSSING.width], records[at + CROSSING.energy]];
  return { type: 'splash', body: body ?? null, x, y, width, energy, liquid };
}

export class Listeners<Event extends { type: string }> {
  readonly entries = new Set<{ type: string; listener: (event: Event) => void }>();

  constructor(readonly types: string[]) {}

  on(type: string, listener: (event: Event) => void): () => void {
    checkChoice('the event', type, this.types);
    checkType('the listener', listener, 'function');
    const entry = { type, listener };
    this.entries.add(entry);
    return () => void this.entries.delete(entry);
  }

  /** A listener that throws keeps no other from hearing. The first error is thrown at the end. */
  emit(events: Event[]): void {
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
