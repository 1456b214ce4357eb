// What a water has only in the full build: any body, sources, blasts, engines' bodies and snapshots.
import * as rules from '../../generated/rules.js';
import { checkKeys, checkNumber, NOT_NEGATIVE, refuse } from '../check.js';
import type { Frame } from '../frame.js';
import { optionalLiquid } from '../liquid-names.js';
import { type Region, sendRegion } from '../region.js';
import { FullBodySet } from './bodies.js';
import { EngineLinks, Guests } from './guests.js';
import type { FullConnection } from './records.js';
import { restoreSnapshot, takeSnapshot } from './snapshot.js';
import { Sources } from './source.js';

/** What `explode` takes. */
export interface BlastOptions {
  /** The distance within which it has most of its strength, px. It reaches four times as far. @defaultValue 60 */
  radius?: number;
  /** The speed that it gives to what is at its centre, px/s. @defaultValue 600 */
  speed?: number;
}

export class FullParts {
  readonly bodies: FullBodySet;
  readonly sources: Sources;
  readonly #links = new EngineLinks();

  constructor(private readonly connection: FullConnection) {
    this.bodies = new FullBodySet(connection, this.#links);
    this.sources = new Sources(connection);
  }

  agitation(from: number = -Number.MAX_VALUE, to: number = Number.MAX_VALUE): number {
    if (checkNumber('from', from) > checkNumber('to', to)) refuse(RangeError, 'from', `at most to, ${to}`, from);
    return this.connection.native.agitation(this.connection.open(), from, to);
  }

  volumeIn(region: Region, liquid?: string): number {
    const index = optionalLiquid(this.connection.liquidNames, liquid);
    const sent = sendRegion(this.connection, region);
    if (!sent) return 0;
    const volume = this.connection.native.volumeIn(this.connection.open(), ...sent, index);
    this.connection.runtime.throwIfRefused();
    return volume;
  }

  explode(x: number, y: number, options: BlastOptions): void {
    checkKeys('explode', options, ['radius', 'speed']);
    const { radius = rules.DEFAULT_BLAST_RADIUS, speed = rules.DEFAULT_BLAST_SPEED } = options;
    const place = this.connection.frame.toUpright.point(
      checkNumber('x', x, rules.POSITION),
      checkNumber('y', y, rules.POSITION),
    );
    const blast = [checkNumber('radius', radius, rules.BODY_SIZE), checkNumber('speed', speed, NOT_NEGATIVE)] as const;
    for (const link of this.#links.joined) link.gather?.(place.x, place.y, rules.BLAST_REACH * radius);
    this.connection.changedBy(this.connection.native.explode(this.connection.open(), place.x, place.y, ...blast));
    this.bodies.read();
  }

  /** Sources and kinematic bodies keep their places in a vessel that has turned from the frame `before`. */
  carry(before: Frame): void {
    this.sources.carry();
    this.bodies.carry(before);
  }

  openGuests(): Guests {
    this.connection.open();
    return new Guests(this.connection, this.#links);
  }

  save(options: { into?: Uint8Array }): Uint8Array {
    checkKeys('save', options, ['into']);
    const { into } = options;
    this.#noteSnapshot();
    return takeSnapshot(this.connection, into);
  }

  restore(bytes: Uint8Array | ArrayBuffer): void {
    restoreSnapshot(this.connection, bytes);
    this.#links.restores++;
    this.bodies.match();
    this.sources.match();
    this.#noteSnapshot();
  }

  /** The live bodies and sources are in a snapshot, which may bring them back once they are removed. */
  #noteSnapshot(): void {
    this.bodies.registry.saved();
    this.sources.registry.saved();
  }

  checksum(): number {
    return this.connection.native.checksum(this.connection.open());
  }
}
