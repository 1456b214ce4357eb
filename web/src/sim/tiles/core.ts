// A tile map's embind object. Its bodies, sources and events are a pool's, through the part that the two share.
import type { TileWater as MapHandle } from '../../generated/full-glue.mjs';
import { SLAB } from '../../generated/rules.js';
import type { BoundHandle } from '../core.js';
import { FullCore } from '../full/core.js';
import { native, runtime } from '../full/module.js';
import type { MapInternals, View } from '../internals.js';
import { LIQUIDS, type Liquid } from '../liquid.js';
import type { WaterSettings } from '../options.js';

export class TileCore extends FullCore implements MapInternals {
  readonly map: MapInternals = this;
  readonly #handle: MapHandle;

  constructor(handle: MapHandle) {
    const shared = handle.sharedPart() as BoundHandle;
    super(runtime, shared, runtime.settingsOf(shared), handle, 0);
    this.#handle = handle;
  }

  /** Its own handle, unless it has been disposed. */
  openMap(): MapHandle {
    this.open();
    return this.#handle;
  }

  get size(): number {
    return this.openMap().size();
  }

  override get liquid(): Liquid {
    return LIQUIDS.flow;
  }

  /** Its slabs have the foam. */
  override get foamy(): boolean {
    return false;
  }

  override bounds(): View {
    const { x, y, width, depth } = this.settings;
    return { left: x, top: this.openMap().crest(), right: x + width, bottom: y + depth };
  }

  slabs({ left, top, right, bottom }: View): Float32Array {
    const count = this.openMap().writeSlabs(left, top, right, bottom);
    const start = runtime.accepted(native.reserveScratch(0));
    return new Float32Array(native.memory().buffer, start, count * SLAB.stride);
  }

  override configure(settings: WaterSettings): void {
    runtime.sendSettings(settings);
    if (!this.openMap().configure()) throw runtime.refusal(settings);
    this.settings = settings;
  }

  protected override writeSnapshot(): number {
    return this.openMap().save();
  }

  protected override readSnapshot(size: number): boolean {
    return this.openMap().restore(size);
  }

  protected override countNodes(): number {
    return 0;
  }

  override checksum(): number {
    return this.openMap().checksum();
  }

  override sample = oneSurfaceOnly;
  override read = oneSurfaceOnly;
  override outlines = oneSurfaceOnly;
  override setFill = oneSurfaceOnly;
}

function oneSurfaceOnly(): never {
  throw new TypeError('springwater: this needs a pool, with one surface at each x, but got a tile map');
}
