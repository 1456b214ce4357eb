// What lies behind a `Scene`, for a pool and a tile map alike. `PoolCore` and `MapCore` add their own.
import { ANSWER, BUBBLE, DROPLET, PARCEL } from '../../generated/rules.js';
import type { Body } from '../body.js';
import { type CurveStyle, checkCurve } from '../curve.js';
import type { WaterEvent } from '../events.js';
import { type Frame, UPRIGHT } from '../frame.js';
import type { Guests } from '../full/guests.js';
import type { Hollow } from '../full/hollows.js';
import type { FullParts } from '../full/parts.js';
import { lacks } from '../lacks.js';
import { type Lake, readLakes } from '../lakes.js';
import type { Liquid } from '../liquid.js';
import { ANY_LIQUID } from '../liquid-names.js';
import type { WaterSettings } from '../options.js';
import { Connection, type View } from '../wasm/connection.js';
import type { Handle, SharedNative } from '../wasm/native.js';
import type { Runtime } from '../wasm/runtime.js';
import { BodySet } from './bodies.js';

/** Each kind's call, its floats a record, and whether a record has a velocity. */
export const PARTICLES = {
  droplets: ['writeDroplets', DROPLET.stride, true],
  bubbles: ['writeBubbles', BUBBLE.stride, false],
  parcels: ['writeParcels', PARCEL.stride, true],
} as const;

export type ParticleKind = keyof typeof PARTICLES;

/** Where the water rests, in the upright frame: its left end, its level, its width and its depth, px. */
export type Basin = Pick<WaterSettings, 'x' | 'y' | 'width' | 'depth'>;

export abstract class Core<
  Native extends SharedNative = SharedNative,
  OwnHandle extends Handle = Handle,
> extends Connection<Native, OwnHandle> {
  /** Undefined on the small build. */
  readonly full: FullParts | undefined;
  readonly bodies: BodySet;
  /** Bodies that stand for something else, and are not to be painted. */
  readonly unseen = new WeakSet<object>();
  /** Called before a mount steps the water. */
  readonly leaders = new Set<() => void>();
  /** Called after a mount has painted the water. */
  readonly followers = new Set<() => void>();
  /** The frame of the water's vessel, which `upright` does not hide. */
  protected vesselFrame: Frame = UPRIGHT;

  /** The full build passes its `Parts` in, so that the small one imports none of that code. */
  constructor(
    runtime: Runtime<Native>,
    handle: OwnHandle,
    settings: Readonly<WaterSettings>,
    Parts?: new (connection: Connection<Native>) => FullParts,
  ) {
    super(runtime, handle, settings);
    this.full = Parts && new Parts(this);
    this.bodies = this.full?.bodies ?? new BodySet(this);
  }

  abstract readonly liquid: Liquid;
  /** Whether painters paint the ground too, as under a pool with a `floor`. A game paints its own tiles. */
  abstract readonly paintsGround: boolean;
  /** The ground in a view: the top of a pool's floor from left to right, or the loops round a map's rock. */
  abstract ground(view: View): Float32Array[];
  /** Reads back what is remembered of the water's layout. */
  protected abstract readLayout(): void;

  /** The full build's parts, or on the small build an error that names `feature`. */
  fullFor(feature: string): FullParts {
    return this.full ?? lacks(feature);
  }

  get basin(): Readonly<Basin> {
    return this.settings;
  }

  /** Runs `work` with the water's public calls in the upright frame, as painters and pointers want them. */
  upright<Result>(work: () => Result): Result {
    const isNested = this.frame !== this.vesselFrame;
    this.frame = UPRIGHT;
    try {
      return work();
    } finally {
      if (!isNested) this.frame = this.vesselFrame;
    }
  }

  restore(bytes: Uint8Array | ArrayBuffer): void {
    this.fullFor('restore').restore(bytes);
    this.refresh();
  }

  /** Follows a call that may have changed anything. */
  refresh(): void {
    this.readLayout();
    this.bodies.read();
    this.changed();
  }

  configure(settings: WaterSettings): void {
    const handle = this.open();
    this.runtime.sendSettings(settings);
    this.runtime.accepted(handle.configure(), settings);
    this.settings = settings;
    this.refresh();
  }

  /**
   * The gap that holds a point. The two are equal where it is dry, NaN past a wall, and infinite past an open edge.
   * With a liquid's index they are the top and the underside of its layer.
   */
  columnAt(x: number, y: number, liquid: number = ANY_LIQUID): { surface: number; floor: number } {
    this.native.writeSpan(this.open(), x, y, liquid);
    const { answer } = this.runtime.exchange();
    return { surface: answer[ANSWER.surface], floor: answer[ANSWER.floor] };
  }

  /** The water that a view touches. */
  lakes({ left, top, right, bottom }: View, style: CurveStyle = {}): Lake[] {
    const [curve, steps] = checkCurve(style);
    this.runtime.accepted(this.native.writeOutlines(this.open(), left, top, right, bottom, curve, steps));
    return readLakes(this.runtime.exchange().answer);
  }

  /** A view of the module's memory, which is valid until the next call. */
  particles(kind: ParticleKind): Float32Array {
    const [write, stride] = PARTICLES[kind];
    const count = this.native[write](this.open());
    return this.runtime.exchange()[kind].subarray(0, count * stride);
  }

  /** The index of the liquid of each of those particles. It too is valid until the next call. */
  particleLiquids(kind: ParticleKind): Uint8Array {
    return new Uint8Array(this.particles(kind).length / PARTICLES[kind][1]);
  }

  /** The events of the last step. */
  events(): WaterEvent<Body>[] {
    return this.bodies.events();
  }

  /** How many ticks' worth of its stream a parcel has: 1 unless parcels have run short. */
  parcelTicks(index: number): number {
    return this.native.parcelTicks(this.open(), index);
  }

  /** The hollows of the bodies that have one. */
  hollows(): Hollow[] {
    return this.full?.bodies.hollows() ?? [];
  }

  /** Makes room for the bodies of one physics engine. */
  openGuests(): Guests {
    return this.fullFor("floating an engine's bodies").openGuests();
  }

  override dispose(): void {
    super.dispose();
    this.bodies.forgetAll();
    this.full?.sources.forgetAll();
    this.changed();
  }
}
