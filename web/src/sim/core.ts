// One pool's embind object, and what JavaScript remembers of it so that reading costs no call.
import { applySettings, type Water as BoundWater } from './embind.js';
import { exchange, type Handle, native } from './module.js';
import type { WaterSettings } from './options.js';

/** Under these keys a Water opens itself to the renderers and adapters, also those of another copy of the library. */
export const CORE: unique symbol = Symbol.for('springwater');
export const GUESTS: unique symbol = Symbol.for('springwater.guests');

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

  /** Fills `heights` with the swell's, at places `spacing` px apart. */
  readSwell(from: number, spacing: number, heights: Float32Array): void {
    native.writeSwell(this.open(), from, spacing, heights.length);
    heights.set(exchange().points.subarray(0, heights.length));
  }

  dispose(): void {
    forgotten.unregister(this);
    this.handle?.delete();
    this.handle = null;
  }
}
