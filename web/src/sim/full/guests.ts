// Guests are bodies that a physics engine moves. This passes them through the core. All lengths are in the water's px.
import { BATCH, CROSSING, EMPTY_SHAPE, GUEST, MOST_GUEST_PARTS, TOO_MANY_BODIES } from '../../generated/rules.js';
import { type CrossingEvent, readCrossing } from '../events.js';
import type { View } from '../wasm/connection.js';
import { type CorePart, type FullConnection, sendParts } from './records.js';

/** An engine's link, which holds places among a water's bodies. */
export interface EngineLink {
  /** Gives up its places, and returns true, if its engine has shut down or has not stepped since it was last asked. */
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

function readResponse(records: Float64Array, at: number, liquids: readonly string[]): GuestResponse {
  const crossed = records[at + GUEST.crossing + CROSSING.direction];
  return {
    vx: records[at + GUEST.vxChange],
    vy: records[at + GUEST.vyChange],
    spin: records[at + GUEST.spinChange],
    submerged: records[at + GUEST.submerged],
    wake: records[at + GUEST.wake] > 0,
    crossing: crossed ? readCrossing(null, records, at + GUEST.crossing, liquids) : undefined,
  };
}

/** The guests that a snapshot has brought, by their tags, until an engine's link claims them. */
interface Orphans {
  restores: number;
  ids: Map<number, number[]>;
  /** The links that have not yet claimed their guests. */
  awaited: Set<EngineLink>;
}

/** The engines that are linked to one water. */
export class EngineLinks {
  readonly joined = new Set<EngineLink>();
  /** How many snapshots the water has restored. Each makes the guests' ids invalid. */
  restores = 0;
  orphans: Orphans | undefined;

  /** Frees the places of engines that are gone. Says whether there were any. */
  reclaim(asker?: EngineLink): boolean {
    const before = this.joined.size;
    for (const link of this.joined) if (link !== asker && link.leaveIfIdle()) this.joined.delete(link);
    return this.joined.size < before;
  }
}

/** One engine's guests. */
export class Guests {
  /** Whether the water has turned a body away for want of room, since `begin`. */
  full = false;
  #warnedOfRoom = false;

  constructor(
    private readonly connection: FullConnection,
    private readonly links: EngineLinks,
  ) {}

  /** Frees the places of engines that are gone. */
  reclaim(): void {
    this.links.reclaim();
  }

  /** How many snapshots the water has restored. */
  get restores(): number {
    return this.links.restores;
  }

  join(link: EngineLink): void {
    this.links.joined.add(link);
  }

  leave(link: EngineLink): void {
    this.links.joined.delete(link);
  }

  /** Starts an engine's step, and gives a box that holds all the water, standing or falling. */
  begin(): View {
    this.full = false;
    this.#orphans();
    return this.connection.bounds(true);
  }

  #orphans(): Orphans {
    const { connection, links } = this;
    if (links.orphans?.restores === links.restores) return links.orphans;
    const ids = new Map<number, number[]>();
    for (let i = 0; links.restores && connection.native.guestId(connection.open(), i); i++) {
      const tag = connection.native.guestTag(connection.open(), i);
      ids.set(tag, [...(ids.get(tag) ?? []), connection.native.guestId(connection.open(), i)]);
    }
    links.orphans = { restores: links.restores, ids, awaited: new Set(links.joined) };
    return links.orphans;
  }

  /** The id that a snapshot had for the body of this tag, or 0. */
  claim(tag: number): number {
    return this.#orphans().ids.get(tag)?.shift() ?? 0;
  }

  /** Once every link has looked, what is left belongs to no body. */
  endClaims(link: EngineLink): void {
    const { ids, awaited } = this.#orphans();
    for (const each of awaited) if (each === link || !this.links.joined.has(each)) awaited.delete(each);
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
    const { native, runtime } = this.connection;
    sendParts(this.connection, parts);
    const shaped = native.shapeGuest(this.connection.open(), id, parts.length);
    const error = runtime.error;
    if (shaped || error === EMPTY_SHAPE) return shaped;
    const { message } = runtime.refusal();
    const full = error === TOO_MANY_BODIES;
    if (full && this.links.reclaim(asker)) return this.shape(id, parts, asker);
    if (!(full && this.#warnedOfRoom)) console.warn(`${message}, so a body will not float${full ? ' yet' : ''}`);
    this.full = full;
    this.#warnedOfRoom ||= full;
    return 0;
  }

  remove(id: number): void {
    if (this.connection.handle) this.connection.native.removeGuest(this.connection.handle, id);
  }

  float(states: GuestState[], dt: number): GuestResponse[] {
    const handle = this.connection.open();
    const { native, runtime } = this.connection;
    const records = runtime.doubles(native.guestsAt, GUEST.stride * BATCH);
    const responses: GuestResponse[] = [];
    for (let first = 0; first < states.length; first += BATCH) {
      const batch = states.slice(first, first + BATCH);
      for (const [i, state] of batch.entries())
        for (const name of STATE) records[i * GUEST.stride + GUEST[name]] = state[name];
      native.floatGuests(handle, batch.length, dt);
      for (let i = 0; i < batch.length; i++)
        responses.push(readResponse(records, i * GUEST.stride, this.connection.liquidNames));
    }
    if (this.connection.asleep && !native.asleep(handle)) this.connection.changed();
    return responses;
  }
}
