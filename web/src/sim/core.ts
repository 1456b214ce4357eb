// One pool's embind object, and what JavaScript remembers of it so that reading costs no call.
import { CHUNK_POINTS, FIELDS } from '../generated/rules.js';
import { checkNumber } from './check.js';
import { applySettings, type Water as BoundWater, settingsOf } from './embind.js';
import { exchange, type Handle, native } from './module.js';
import type { WaterSettings } from './options.js';
import { restore } from './snapshot.js';

/** What can be asked of the water at an x. */
export type Field = (typeof FIELDS)[number];

/** An embind object, with its finished methods. The module's other functions take it too. */
export type BoundHandle = BoundWater & Handle;

/** An engine's link, which holds places in a pool. */
export interface Tenant {
  /** Gives them up, and says so, if its engine has shut down or has not stepped since it was last asked. */
  leaveIfIdle(): boolean;
}

const forgotten = new FinalizationRegistry<BoundWater>((handle) => handle.delete());

export class Core {
  /** Null once disposed. */
  handle: BoundHandle | null;
  settings: Readonly<WaterSettings>;
  nodes: number;
  asleep = true;
  /** How many snapshots it has taken on. Each voids the ids of the engines' bodies. */
  restores = 0;
  /** Bodies that stand for something else, and are not to be painted. */
  readonly unseen = new WeakSet<object>();
  /** Called after a mount has painted it. */
  readonly followers = new Set<() => void>();
  readonly tenants = new Set<Tenant>();
  /** Told of any change but a step. */
  watcher: (() => void) | undefined;

  constructor(handle: BoundWater, settings: WaterSettings) {
    this.handle = handle as BoundHandle;
    this.settings = settings;
    this.nodes = native.nodes(this.handle);
    forgotten.register(this, handle, this);
    this.changed();
  }

  open(): BoundHandle {
    if (!this.handle) throw new Error('springwater: this water has been disposed');
    return this.handle;
  }

  /** Of the WebAssembly memory, which all pools share. */
  get memoryBytes(): number {
    return native.memory().buffer.byteLength;
  }

  configure(settings: WaterSettings): void {
    applySettings(this.open(), settings);
    this.settings = settings;
    this.nodes = native.nodes(this.open());
  }

  /** As `configure`, at a tenth of the cost. Says whether it was accepted. */
  refill(y: number, depth: number, gravityX: number, height: number): boolean {
    if (!native.refill(this.open(), y, depth, gravityX, height)) return false;
    this.settings = Object.freeze({
      ...this.settings,
      y,
      depth,
      gravityX,
      swell: Object.freeze({ ...this.settings.swell, height }),
    });
    this.changed();
    return true;
  }

  /** Frees the places of engines that are gone. Says whether there were any. */
  reclaim(asker?: Tenant): boolean {
    const before = this.tenants.size;
    for (const tenant of this.tenants) if (tenant !== asker && tenant.leaveIfIdle()) this.tenants.delete(tenant);
    return this.tenants.size < before;
  }

  changed(): void {
    this.asleep = !this.handle || native.asleep(this.handle);
    this.watcher?.();
  }

  sample(field: Field, x: number): number {
    return native.sample(this.open(), FIELDS.indexOf(field), checkNumber('x', x));
  }

  /** Fills `values` with a field's, at places `spacing` px apart. */
  read(field: Field, from: number, spacing: number, values: Float32Array): void {
    for (let done = 0; done < values.length; done += CHUNK_POINTS) {
      const count = Math.min(values.length - done, CHUNK_POINTS);
      native.writeSamples(this.open(), FIELDS.indexOf(field), from + done * spacing, spacing, count);
      values.set(exchange().points.subarray(0, count), done);
    }
  }

  /** px; no water or floor is outside them. */
  bounds(): Record<'left' | 'top' | 'right' | 'bottom', number> {
    return native.bounds(this.open());
  }

  get foamy(): boolean {
    return native.foamy(this.open());
  }

  restore(bytes: Uint8Array | ArrayBuffer): void {
    const handle = this.open();
    const before = native.optionsHash(handle);
    restore(handle, bytes);
    this.restores++;
    if (native.optionsHash(handle) === before) return;
    this.settings = settingsOf(handle);
    this.nodes = native.nodes(handle);
  }

  dispose(): void {
    forgotten.unregister(this);
    this.handle?.delete();
    this.handle = null;
  }
}
