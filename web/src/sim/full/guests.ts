// Bodies that another engine moves, on their way through the core. All is in the water's px.
import { BATCH, CROSSING, EMPTY_SHAPE, GUEST, MOST_GUEST_PARTS, TOO_MANY_BODIES } from '../../generated/rules.js';
import { type CrossingEvent, readCrossing } from '../events.js';
import type { FullCore } from './core.js';
import { exchange, native, runtime } from './module.js';
import { type CorePart, sendParts } from './records.js';

/** An engine's link, which holds places in a pool. */
export interface EngineLink {
  /** Gives them up, and says so, if its engine has shut down or has not stepped since it was last asked. */
  leaveIfIdle(): boolean;
  /** Gives places to the bodies within `reach` px of a point that are too far from the water to have one. */
  gather?(x: number, y: number, reach: number): void;
}

const STATE = [
  'id',
  'x',
  'y',
  'angle',
  'vx',
  'vy',
  'spin',
  'mass',
  'inertia',
  'gravity',
  'asleep',
  'wasDry',
  'kinematic',
  'dragX',
  'dragY',
  'wakeFactor',
  'tag',
] as const;

export type GuestState = Record<(typeof STATE)[number], number>;

/** What the water does to a guest over one step. */
export interface GuestResponse {
  vx: number;
  vy: number;
  spin: number;
  submerged: number;
  /** The water has moved around it as it slept. */
  wake: boolean;
  crossing: CrossingEvent<null> | undefined;
}

export type Bounds = ReturnType<FullCore['bounds']>;

function readResponse(records: Float64Array, at: number): GuestResponse {
  const crossed = records[at + GUEST.crossing + CROSSING.direction];
  return {
    vx: records[at + GUEST.vxChange],
    vy: records[at + GUEST.vyChange],
    spin: records[at + GUEST.spinChange],
    submerged: records[at + GUEST.submerged],
    wake: records[at + GUEST.wake] > 0,
    crossing: crossed ? readCrossing(null, records, at + GUEST.crossing) : undefined,
  };
}

/** The guests that a snapshot has brought, by their tags, until an engine's link claims them. */
interface Orphans {
  restores: number;
  ids: Map<number, number[]>;
  /** The links that have yet to look. */
  awaited: Set<EngineLink>;
}

const orphansOf = new WeakMap<FullCore, Orphans>();

export class Guests {
  /** Whether the pool has turned a body away for want of room, since `begin`. */
  full = false;
  #warnedOfRoom = false;

  constructor(private readonly core: FullCore) {}

  /** Frees the places of engines that are gone. */
  reclaim(): void {
    this.core.reclaim();
  }

  /** How many snapshots the pool has taken on. Each voids the guests' ids. */
  get restores(): number {
    return this.core.restores;
  }

  join(link: EngineLink): void {
    this.core.links.add(link);
  }

  leave(link: EngineLink): void {
    this.core.links.delete(link);
  }

  /** Starts an engine's step. */
  begin(): Bounds {
    this.full = false;
    this.#orphans();
    return this.core.bounds();
  }

  #orphans(): Orphans {
    const { core } = this;
    let orphans = orphansOf.get(core);
    if (orphans?.restores !== core.restores) {
      orphans = { restores: core.restores, ids: new Map(), awaited: new Set(core.links) };
      for (let i = 0; core.restores && native.guestId(core.open(), i); i++) {
        const tag = native.guestTag(core.open(), i);
        orphans.ids.set(tag, [...(orphans.ids.get(tag) ?? []), native.guestId(core.open(), i)]);
      }
      orphansOf.set(core, orphans);
    }
    return orphans;
  }

  /** The id that a snapshot had for the body of this tag, or 0. */
  claim(tag: number): number {
    return this.#orphans().ids.get(tag)?.shift() ?? 0;
  }

  /** Once every link has looked, what is left belongs to no body. */
  endClaims(link: EngineLink): void {
    const { ids, awaited } = this.#orphans();
    for (const each of awaited) if (each === link || !this.core.links.has(each)) awaited.delete(each);
    if (awaited.size) return;
    for (const id of [...ids.values()].flat()) this.remove(id);
    ids.clear();
  }

  /** Reshapes the guest `id`, or for 0 adds one. Gives its id, or 0 with a warning if it is refused. */
  shape(id: number, parts: CorePart[], asker: EngineLink): number {
    if (parts.length > MOST_GUEST_PARTS) {
      console.warn(`springwater: a body of ${parts.length} parts will not float; the most is ${MOST_GUEST_PARTS}`);
      return 0;
    }
    sendParts(parts);
    const shaped = native.shapeGuest(this.core.open(), id, parts.length);
    const error = runtime.error;
    if (shaped || error === EMPTY_SHAPE) return shaped;
    const { message } = runtime.refusal();
    const full = error === TOO_MANY_BODIES;
    if (full && this.core.reclaim(asker)) return this.shape(id, parts, asker);
    if (!(full && this.#warnedOfRoom)) console.warn(`${message}, so a body will not float${full ? ' yet' : ''}`);
    this.full = full;
    this.#warnedOfRoom ||= full;
    return 0;
  }

  remove(id: number): void {
    if (this.core.handle) native.removeGuest(this.core.handle, id);
  }

  float(states: GuestState[], dt: number): GuestResponse[] {
    const handle = this.core.open();
    const { guests: records } = exchange();
    const responses: GuestResponse[] = [];
    for (let first = 0; first < states.length; first += BATCH) {
      const batch = states.slice(first, first + BATCH);
      for (const [i, state] of batch.entries())
        for (const name of STATE) records[i * GUEST.stride + GUEST[name]] = state[name];
      native.floatGuests(handle, batch.length, dt);
      for (let i = 0; i < batch.length; i++) responses.push(readResponse(records, i * GUEST.stride));
    }
    if (this.core.asleep && !native.asleep(handle)) this.core.changed();
    return responses;
  }
}
