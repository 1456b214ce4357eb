/// <reference lib="esnext.disposable" preserve="true" />
import * as rules from '../generated/rules.js';
import type { Body } from './body.js';
import { checkInto, checkKeys, checkNumber, checkType, checkWhole, NOT_NEGATIVE } from './check.js';
import { Core } from './core.js';
import { type CurveOptions, CurveReader, checkCurve } from './curve.js';
import { boundStep, loadModule } from './embind.js';
import { type CrossingEvent, Listeners } from './events.js';
import { Fleet } from './fleet.js';
import { Guests } from './guests.js';
import { CORE, GUESTS } from './keys.js';
import { exchange, native } from './module.js';
import { DEFAULTS, merge, type WaterOptions, type WaterSettings } from './options.js';
import { accepted, throwIfRefused } from './refusals.js';
import { type BodyOptions, circle, describeBody, outlineOf } from './shapes.js';
import { save } from './snapshot.js';
import { type Source, type SourceOptions, Sources } from './source.js';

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
  readonly #core: Core;
  readonly #fleet: Fleet;
  readonly #sources: Sources;
  readonly #curve = new CurveReader();
  readonly #listeners = new Listeners<Body>();
  #longSteps = 0;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
    this.#fleet = new Fleet(core);
    this.#sources = new Sources(core);
  }

  /** @internal */
  get [CORE](): Core {
    return this.#core;
  }

  /** @internal */
  [GUESTS](): Guests {
    return new Guests(this.#core);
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
    return [...this.#fleet.bodies.values()];
  }

  /** The live sources, oldest first, in an array that is the caller's own. */
  get sources(): Source[] {
    return [...this.#sources.handles.live.values()];
  }

  /** Of the water in the pool, with that which is falling, px². */
  get volume(): number {
    return native.volume(this.#core.open());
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
    core.asleep = !boundStep.call(handle, dt);
    if (!this.#fleet.bodies.size) return;
    const events = this.#listeners.entries.size ? this.#fleet.crossings() : undefined;
    this.#fleet.read();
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
    return this.#curve.read(this.#core.open(), checked, into);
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
    const sampled = (name: string, valueAt: (x: number) => number): Float64Array => {
      checkType(name, valueAt, 'function');
      return Float64Array.from({ length: nodes }, (_, i) => {
        const x = options.x + (options.width * i) / (nodes - 1);
        return checkNumber(`${name}(${x})`, valueAt(x));
      });
    };
    const [ys, flows] = [sampled('yAt', yAt), flowAt === undefined ? new Float64Array() : sampled('flowAt', flowAt)];
    this.#changed(native.setSurface(this.#core.open(), ys, flows));
  }

  /** Adds `area` px² of water at `x` px, or takes it if negative. Returns what it moved. `flow` only. */
  addWater(x: number, area: number): number {
    const moved = native.addWater(this.#core.open(), checkNumber('x', x), checkNumber('area', area));
    throwIfRefused();
    this.#core.changed();
    return moved || 0;
  }

  /** Adds a stream that falls from a point, or a drain. On models other than `flow` it churns the water and adds none. */
  addSource(options: SourceOptions): Source {
    return this.#sources.add(options);
  }

  /** Gives all the water `speed` px/s rightward, against its container. */
  slosh(speed: number): void {
    this.#changed(native.slosh(this.#core.open(), checkNumber('speed', speed)));
  }

  /** Pushes water and bodies away from `x`, `y` px, with a plume, spray and bubbles that suit its depth. */
  explode(x: number, y: number, options: BlastOptions = {}): void {
    checkKeys('explode', options, ['radius', 'speed']);
    const { radius = rules.DEFAULT_BLAST_RADIUS, speed = rules.DEFAULT_BLAST_SPEED } = options;
    const place = [checkNumber('x', x, rules.POSITION), checkNumber('y', y, rules.POSITION)] as const;
    this.#changed(
      native.explode(
        this.#core.open(),
        ...place,
        checkNumber('radius', radius, rules.BODY_SIZE),
        checkNumber('speed', speed, NOT_NEGATIVE),
      ),
    );
    this.#fleet.read();
  }

  /** The spray and foam of a body of `radius` px (12 by default) that hit the water at `x` px and `speed` px/s. */
  throwSpray(x: number, speed: number, radius: number = rules.DEFAULT_ROCK_RADIUS): void {
    this.#changed(
      native.throwSpray(
        this.#core.open(),
        checkNumber('x', x),
        checkNumber('speed', speed),
        checkNumber('radius', radius, rules.BODY_SIZE),
      ),
    );
  }

  /** Takes the result of a call that the core can refuse. */
  #changed(result: boolean): void {
    accepted(result);
    this.#core.changed();
  }

  /** Holds a node at `x`, `y` px until it is released. Only `springs` and `chain` follow `x`, and `flow` refuses. */
  holdNode(index: number, x: number, y: number): void {
    accepted(native.holdNode(this.#core.open(), this.#checkNode(index), checkNumber('x', x), checkNumber('y', y)));
    this.#core.changed();
  }

  /** Lets a held node go, at rest. */
  releaseNode(index: number): void {
    native.releaseNode(this.#core.open(), this.#checkNode(index));
    this.#core.changed();
  }

  #checkNode(index: number): number {
    return checkWhole('index', index, [0, this.nodes - 1]);
  }

  /** Changes options live, keeping the waves. A new width, node count or model lets go of held nodes. */
  configure(options: WaterOptions): void {
    this.#core.configure(merge(this.options, options));
    this.#fleet.read();
    this.#core.changed();
  }

  /** Calms the water: waves, spray and holds go, and `flow` is filled to `y` again. Bodies and sources stay. */
  reset(): void {
    native.reset(this.#core.open());
    this.#fleet.read();
    this.#core.changed();
  }

  /** Drops a rock of `radius` px (12 by default) from `x`, `y` px. It splashes, sinks and is removed. */
  dropRock(x: number, y: number, radius: number = rules.DEFAULT_ROCK_RADIUS): Body {
    const handle = this.#core.open();
    const outline = outlineOf('rock', circle(radius), rules.ROCK_DENSITY);
    const place = [checkNumber('x', x, rules.POSITION), checkNumber('y', y, rules.POSITION)] as const;
    return this.#fleet.adopt(() => native.dropRock(handle, ...place, radius), outline);
  }

  /** Adds a body. It meets the water, the walls and the floor, but not other bodies. */
  addBody(options: BodyOptions): Body {
    const { outline, part, start } = describeBody(options);
    return this.#fleet.adopt(() => native.addBody(this.#core.open(), part, start), outline, start);
  }

  /**
   * Spray and rain in the air, five floats each: x, y (px), vx, vy (px/s) and radius (px).
   * A new array, or the filled part of `into`; 5,120 floats always suffice.
   */
  getDroplets(options: Pick<CurveOptions, 'into'> = {}): Float32Array {
    return this.#particles('getDroplets', options, native.writeDroplets, 'droplets', rules.DROPLET.stride);
  }

  /** Bubbles, three floats each: x, y and radius, px. A new array, or the filled part of `into`; 768 floats always suffice. */
  getBubbles(options: Pick<CurveOptions, 'into'> = {}): Float32Array {
    return this.#particles('getBubbles', options, native.writeBubbles, 'bubbles', rules.BUBBLE.stride);
  }

  /**
   * Falling water, oldest first, six floats for each tick's worth: x, y (px), vx, vy (px/s), area (px²), and a number
   * that is the same all along one stream. A new array, or the filled part of `into`; 6,144 floats always suffice.
   */
  getStreams(options: Pick<CurveOptions, 'into'> = {}): Float32Array {
    return this.#particles('getStreams', options, native.writeParcels, 'parcels', rules.PARCEL.stride);
  }

  #particles(
    name: string,
    options: Pick<CurveOptions, 'into'>,
    write: typeof native.writeDroplets,
    buffer: 'droplets' | 'bubbles' | 'parcels',
    stride: number,
  ): Float32Array {
    checkKeys(name, options, ['into']);
    const { into } = options;
    const length = stride * write(this.#core.open());
    const out = checkInto(into, length).subarray(0, length);
    out.set(exchange()[buffer].subarray(0, length));
    return out;
  }

  /** The whole state: a new array, or the filled part of `into`. Later versions of the package can read it. */
  save(options: { into?: Uint8Array } = {}): Uint8Array {
    checkKeys('save', options, ['into']);
    const { into } = options;
    this.#noteSnapshot();
    return save(this.#core.open(), into);
  }

  /**
   * Goes on from a snapshot of any pool, bit for bit, with its options. Bodies and sources that existed at the save
   * are valid again, and the others read as removed. Listeners stay. Bytes that are refused change nothing.
   */
  restore(bytes: Uint8Array | ArrayBuffer): void {
    this.#core.restore(bytes);
    this.#fleet.match();
    this.#sources.match();
    this.#noteSnapshot();
    this.#core.changed();
  }

  /** The live bodies and sources are in a snapshot, which may bring them back once they are removed. */
  #noteSnapshot(): void {
    this.#fleet.handles.saved();
    this.#sources.handles.saved();
  }

  /** A whole number that is equal when states are. */
  checksum(): number {
    return native.checksum(this.#core.open());
  }

  /** Listens for bodies that cross the surface, and returns the function that stops it. A listener may call anything. */
  on(type: 'enter' | 'exit', listener: (event: CrossingEvent<Body>) => void): () => void {
    this.#core.open();
    return this.#listeners.on(type, listener);
  }

  /** Frees the pool. Safe to call twice. A pool that is forgotten is freed when it is collected. */
  dispose(): void {
    this.#listeners.entries.clear();
    this.#core.dispose();
    for (const body of this.bodies) this.#fleet.forget(body);
    for (const source of this.sources) this.#sources.handles.forget(source);
    this.#core.changed();
  }

  /** `dispose`, for a `using` declaration. */
  declare [Symbol.dispose]: () => void;
}

// Where the symbol is missing, compilers that lower `using` look for this one.
const disposeKey: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');
Water.prototype[disposeKey] = Water.prototype.dispose;

/** Makes a pool. The first call loads the WebAssembly module, which is inlined: nothing is fetched. */
export async function createWater(options: WaterOptions = {}): Promise<Water> {
  const settings = merge(DEFAULTS, options);
  const module = await loadModule();
  return new Water(new Core(new module.Water(settings), settings));
}
