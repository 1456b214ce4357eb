/// <reference lib="esnext.disposable" preserve="true" />
import * as rules from '../generated/rules.js';
import type { Body, RockOptions } from './body.js';
import { checkInto, checkKeys, checkNumber, checkType, checkWhole } from './check.js';
import type { Core, ParticleKind } from './core.js';
import { type CurveOptions, checkCurve } from './curve.js';
import { type CrossingEvent, EVENT_TYPES, Listeners, type SplashEvent, type WaterEvent } from './events.js';
import type { Guests } from './full/guests.js';
import type { BodyOptions } from './full/shapes.js';
import type { Source, SourceOptions } from './full/source.js';
import { GUESTS, INTERNALS } from './internals.js';
import { merge, type WaterOptions, type WaterSettings } from './options.js';

/** What `explode` takes. */
export interface BlastOptions {
  /** Within which it has most of its strength, px. It reaches four times as far. @defaultValue 60 */
  radius?: number;
  /** That it gives what is at its centre, px/s. @defaultValue 600 */
  speed?: number;
}

/** No frame takes this many seconds five times running, but every frame takes this many milliseconds. */
const LONG_STEP = 2;
const LONG_RUN = 5;

/** A pool of water, from `createWater`. Pixels, y down, seconds, radians. */
export class Water {
  #core: Core;
  readonly #listeners = new Listeners<WaterEvent<Body>>(EVENT_TYPES);
  #longSteps = 0;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
  }

  /** @internal */
  get [INTERNALS](): Core {
    return this.#core;
  }

  /** @internal */
  set [INTERNALS](core: Core) {
    this.#core = core;
  }

  /** @internal */
  [GUESTS](): Guests {
    return this.#core.openGuests();
  }

  /** Keeps Vue and its kin from wrapping it in a proxy, which private fields do not survive. */
  get [Symbol.toStringTag](): string {
    return 'Water';
  }

  /** The present options, frozen. */
  get options(): Readonly<WaterSettings> {
    return this.#core.settings;
  }

  /** How many nodes the surface has. */
  get nodes(): number {
    return this.#core.nodes;
  }

  /** True when nothing moves. The surface is then exactly at rest, and `step` costs next to nothing. */
  get asleep(): boolean {
    return this.#core.asleep;
  }

  /** The live bodies, oldest first, in an array that is the caller's own. */
  get bodies(): Body[] {
    return [...this.#core.fleet.bodies.values()];
  }

  /** The live sources, oldest first, in an array that is the caller's own. */
  get sources(): Source[] {
    return [...(this.#core.full?.sources.handles.live.values() ?? [])];
  }

  /** Of the water in the pool, with that which is falling, px². */
  get volume(): number {
    return this.#core.native.volume(this.#core.open());
  }

  /**
   * Advances time in fixed inner ticks, carrying the remainder, and then fires the events.
   * @param dt - seconds, 1/60 by default. Above 0.25 counts as 0.25, and below 0 as 0.
   */
  step(dt: number = rules.TICK): void {
    const core = this.#core;
    const handle = core.open();
    if (this.#longSteps < LONG_RUN || !Number.isFinite(dt)) {
      this.#longSteps = checkNumber('dt', dt) < LONG_STEP ? 0 : this.#longSteps + 1;
      if (this.#longSteps === LONG_RUN) console.warn(`springwater: step takes seconds; is ${dt} in milliseconds?`);
    }
    if (core.asleep) return;
    core.asleep = !core.runtime.bound.step.call(handle, dt);
    const events = this.#listeners.entries.size ? core.fleet.events() : undefined;
    if (core.fleet.bodies.size) core.fleet.read();
    if (events) this.#listeners.emit(events);
  }

  /**
   * Pushes the surface. Outside the pool it does nothing.
   * @param x - px
   * @param speed - px/s, positive down; capped at 5,000
   * @param radius - px each side of `x`, 24 by default, with a raised rim that keeps the volume. 0 kicks the two nearest nodes.
   */
  splash(x: number, speed: number, radius: number = rules.DEFAULT_SPLASH_RADIUS): void {
    this.#core.open().splash(x, speed, radius);
    this.#core.changed();
  }

  /** The surface as x, y pairs, px: a new array, or the filled part of `into`. */
  getCurvePoints(options: CurveOptions = {}): Float32Array {
    const checked = checkCurve(options);
    const { into } = options;
    // Only now: a getter among the options could have disposed of it.
    return this.#core.curves.read(this.#core.open(), checked, into);
  }

  /** The nodes as x, y pairs, px. */
  getNodes(): Float32Array {
    return this.getCurvePoints({ curve: 'linear', steps: 1 });
  }

  /** The y of the Catmull-Rom curve at `x`, px. `x` is clamped to the pool. */
  surfaceAt(x: number): number {
    return this.#core.open().surfaceAt(x);
  }

  /** dy/dx of the surface at `x` px. */
  slopeAt(x: number): number {
    return this.#core.sample('slope', x);
  }

  /** The downward speed of the surface at `x` px, px/s. */
  velocityAt(x: number): number {
    return this.#core.sample('velocity', x);
  }

  /** The y of the floor at `x`, px. */
  floorAt(x: number): number {
    return this.#core.sample('floor', x);
  }

  /** The water above the floor at `x`, px. It is 0 on dry land, where `surfaceAt` is `floorAt`. */
  depthAt(x: number): number {
    return this.#core.sample('depth', x);
  }

  /** The water's mean rightward speed at `x` px, px/s. */
  flowAt(x: number): number {
    return this.#core.sample('flow', x);
  }

  /** How much foam there is at `x` px, 0 to 1. */
  foamAt(x: number): number {
    return this.#core.sample('foam', x);
  }

  /**
   * Sets the surface from a function of x, px. A y at or under the floor is dry.
   * @param yAt - the y at each node
   * @param flowAt - the mean rightward speed there, px/s; `flow` only. Without it the water starts at rest.
   */
  setSurface(yAt: (x: number) => number, flowAt?: (x: number) => number): void {
    const { options, nodes } = this;
    const sampled = (name: string, valueAt: (x: number) => number): number[] => {
      checkType(name, valueAt, 'function');
      return Array.from({ length: nodes }, (_, i) => {
        const x = options.x + (options.width * i) / (nodes - 1);
        return checkNumber(`${name}(${x})`, valueAt(x));
      });
    };
    const [ys, flows] = [sampled('yAt', yAt), flowAt === undefined ? [] : sampled('flowAt', flowAt)];
    const core = this.#core;
    core.runtime.sendNumbers(ys.concat(flows));
    core.changedBy(core.native.setSurface(core.open(), ys.length, flows.length));
  }

  /** Adds `area` px² of water at `x` px, or takes it if negative. Returns what it moved. `flow` only. */
  addWater(x: number, area: number): number {
    return this.#core.fullFor('addWater').addWater(x, area);
  }

  /** Adds a stream that falls from a point, or a drain. On models other than `flow` it churns the water and adds none. */
  addSource(options: SourceOptions): Source {
    return this.#core.fullFor('addSource').sources.add(options);
  }

  /** Gives all the water `speed` px/s rightward, against its container. */
  slosh(speed: number): void {
    this.#core.changedBy(this.#core.native.slosh(this.#core.open(), checkNumber('speed', speed)));
  }

  /** Pushes water and bodies away from `x`, `y` px, with a plume, spray and bubbles that suit its depth. */
  explode(x: number, y: number, options: BlastOptions = {}): void {
    this.#core.fullFor('explode').explode(x, y, options);
  }

  /** The spray and foam of a body of `radius` px (12 by default) that hit the water at `x` px and `speed` px/s. */
  throwSpray(x: number, speed: number, radius: number = rules.DEFAULT_ROCK_RADIUS): void {
    this.#core.changedBy(
      this.#core.native.throwSpray(
        this.#core.open(),
        checkNumber('x', x),
        checkNumber('speed', speed),
        checkNumber('radius', radius, rules.BODY_SIZE),
      ),
    );
  }

  /** Holds a node at `x`, `y` px until it is released. Only `springs` and `chain` follow `x`, and `flow` refuses. */
  holdNode(index: number, x: number, y: number): void {
    this.#core.changedBy(
      this.#core.native.holdNode(this.#core.open(), this.#checkNode(index), checkNumber('x', x), checkNumber('y', y)),
    );
  }

  /** Lets a held node go, at rest. */
  releaseNode(index: number): void {
    this.#core.native.releaseNode(this.#core.open(), this.#checkNode(index));
    this.#core.changed();
  }

  #checkNode(index: number): number {
    return checkWhole('index', index, [0, this.nodes - 1]);
  }

  /** Changes options live, keeping the waves. A new width, node count or model lets go of held nodes. */
  configure(options: WaterOptions): void {
    this.#core.configure(merge(this.options, options, this.#core.runtime.readFloor));
    this.#core.fleet.read();
    this.#core.changed();
  }

  /** Calms the water: waves, spray and holds go, and `flow` is filled to `y` again. Bodies and sources stay. */
  reset(): void {
    this.#core.native.reset(this.#core.open());
    this.#core.fleet.read();
    this.#core.changed();
  }

  /** Drops a rock of `radius` px (12 by default) from `x`, `y` px, or one with options. It splashes, sinks and is removed. */
  dropRock(x: number, y: number, radius: number | RockOptions = {}): Body {
    return this.#core.fleet.dropRock(x, y, radius);
  }

  /** Adds a body. It meets the water, the walls and the floor, and with `collide` other bodies. */
  addBody(options: BodyOptions): Body {
    return this.#core.fullFor('addBody').fleet.addBody(options);
  }

  /**
   * Spray and rain in the air, five floats each: x, y (px), vx, vy (px/s) and radius (px).
   * A new array, or the filled part of `into`; 5,120 floats always suffice.
   */
  getDroplets(options: Pick<CurveOptions, 'into'> = {}): Float32Array {
    return this.#particles('getDroplets', options, 'droplets');
  }

  /** Bubbles, three floats each: x, y and radius, px. A new array, or the filled part of `into`; 768 floats always suffice. */
  getBubbles(options: Pick<CurveOptions, 'into'> = {}): Float32Array {
    return this.#particles('getBubbles', options, 'bubbles');
  }

  /**
   * Falling water, oldest first, six floats for each tick's worth: x, y (px), vx, vy (px/s), area (px²), and a number
   * that is the same all along one stream. A new array, or the filled part of `into`; 6,144 floats always suffice.
   */
  getStreams(options: Pick<CurveOptions, 'into'> = {}): Float32Array {
    return this.#particles('getStreams', options, 'parcels');
  }

  #particles(name: string, options: Pick<CurveOptions, 'into'>, kind: ParticleKind): Float32Array {
    checkKeys(name, options, ['into']);
    const { into } = options;
    const particles = this.#core.particles(kind);
    const out = checkInto(into, particles.length).subarray(0, particles.length);
    out.set(particles);
    return out;
  }

  /** The whole state: a new array, or the filled part of `into`. Later versions of the package can read it. */
  save(options: { into?: Uint8Array } = {}): Uint8Array {
    return this.#core.fullFor('save').save(options);
  }

  /**
   * Goes on from a snapshot of any pool, bit for bit, with its options. Bodies and sources that existed at the save
   * are valid again, and the others read as removed. Listeners stay. Bytes that are refused change nothing.
   */
  restore(bytes: Uint8Array | ArrayBuffer): void {
    this.#core.fullFor('restore').restore(bytes);
  }

  /** A whole number that is equal when states are. */
  checksum(): number {
    return this.#core.fullFor('checksum').checksum();
  }

  /** Listens for bodies that cross the surface, and returns the function that stops it. A listener may call anything. */
  on(type: 'enter' | 'exit', listener: (event: CrossingEvent<Body>) => void): () => void;
  /** Listens for each impact on the surface. Those of `splash` and `explode` are heard after the next `step`. */
  on(type: 'splash', listener: (event: SplashEvent<Body>) => void): () => void;
  on(type: string, listener: (event: never) => void): () => void {
    this.#core.open();
    return this.#listeners.on(type, listener as (event: WaterEvent<Body>) => void);
  }

  /**
   * The rate at which streams, breaking waves and wading lose energy, in `mass` px²/s² a second: 0 when calm.
   * @param from - only from this x, px
   * @param to - only up to this x, px
   */
  agitation(from?: number, to?: number): number {
    return this.#core.fullFor('agitation').agitation(from, to);
  }

  /** Frees the pool. Safe to call twice. A pool that is forgotten is freed when it is collected. */
  dispose(): void {
    this.#listeners.entries.clear();
    this.#core.dispose();
    this.#core.changed();
  }

  /** `dispose`, for a `using` declaration. */
  declare [Symbol.dispose]: () => void;
}

// Where the symbol is missing, compilers that lower `using` look for this one.
const disposeKey: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');
Water.prototype[disposeKey] = Water.prototype.dispose;
