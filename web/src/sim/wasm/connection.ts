// One water's embind object, and what JavaScript remembers of it so that reading costs no call.
import { ANSWER } from '../../generated/rules.js';
import { type Frame, UPRIGHT } from '../frame.js';
import { ONLY_WATER } from '../liquid-names.js';
import type { WaterSettings } from '../options.js';
import type { View } from '../points.js';
import type { Handle, SharedNative } from './native.js';
import type { Runtime } from './runtime.js';

export type { View };

const forgotten = new FinalizationRegistry<Handle>((handle) => handle.delete());

export class Connection<Native extends SharedNative = SharedNative, OwnHandle extends Handle = Handle> {
  readonly native: Native;
  /** Null once disposed. */
  handle: OwnHandle | null;
  asleep = true;
  /** The name of each liquid, by its index in the core. */
  liquidNames = ONLY_WATER;
  /** The frame in which public calls take and give places. Native calls are all in the upright one. */
  frame: Frame = UPRIGHT;
  /** Called after any change but a step. */
  watcher: (() => void) | undefined;

  constructor(
    readonly runtime: Runtime<Native>,
    handle: OwnHandle,
    /** For a tile map, `x`, `y`, `width` and `depth` are its box. */
    public settings: Readonly<WaterSettings>,
  ) {
    this.native = runtime.native;
    this.handle = handle;
    forgotten.register(this, handle, this);
    this.changed();
  }

  get disposed(): boolean {
    return !this.handle;
  }

  /** The handle, or an error if the water has been disposed. */
  open(): OwnHandle {
    if (!this.handle) throw new Error('springwater: this water has been disposed');
    return this.handle;
  }

  /** Follows every call that may have woken the water. */
  changed(): void {
    this.asleep = !this.handle || this.native.asleep(this.handle);
    this.watcher?.();
  }

  /** `changed`, after a call that gives false when it is refused. */
  changedBy(result: boolean): void {
    this.runtime.accepted(result);
    this.changed();
  }

  /** A box that holds all the water and the ground. */
  bounds(withFalls = false): View {
    this.native.writeBounds(this.open(), withFalls);
    const { answer } = this.runtime.exchange();
    const [left, top, right, bottom] = [ANSWER.left, ANSWER.top, ANSWER.right, ANSWER.bottom].map((at) => answer[at]);
    return { left, top, right, bottom };
  }

  dispose(): void {
    forgotten.unregister(this);
    this.handle?.delete();
    this.handle = null;
  }
}
