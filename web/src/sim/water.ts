/// <reference lib="esnext.disposable" preserve="true" />
import * as rules from '../generated/rules.js';
import type { Body } from './body.js';
import { checkInto, checkKeys, checkNumber, checkWhole } from './check.js';
import { CORE, Core, GUESTS } from './core.js';
import { type CurveOptions, CurveReader, checkCurve } from './curve.js';
import { loadModule } from './embind.js';
import { type CrossingEvent, Listeners } from './events.js';
import { Fleet } from './fleet.js';
import { Guests } from './guests.js';
import { exchange, native } from './module.js';
import { DEFAULTS, merge, type WaterOptions, type WaterSettings } from './options.js';
import { accepted } from './refusals.js';
import { type BodyOptions, circle, describeBody, outlineOf } from './shapes.js';

/** No frame takes this many seconds five times running, but every frame takes this many milliseconds. */
const LONG_STEP = 2;
const LONG_RUN = 5;

/** A pool of water, from `createWater`. Pixels, y down, seconds, radians. */
export class Water {
  readonly #core: Core;
  readonly #fleet: Fleet;
  readonly #curve = new CurveReader();
  readonly #listeners = new Listeners<Body>();
  #longSteps = 0;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
    this.#fleet = new Fleet(core);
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
    core.asleep = !handle.step(dt);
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
    return native.slopeAt(this.#core.open(), checkNumber('x', x));
  }

  /** The downward speed of the surface at `x` px, px/s. */
  velocityAt(x: number): number {
    return native.velocityAt(this.#core.open(), checkNumber('x', x));
  }

  /** Holds a node at `x`, `y` px until it is released. Only `springs` and `chain` follow `x`. */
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

  /** Calms the water: waves, droplets and holds go, and bodies stay. */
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
    return this.#fleet.adopt(() => native.addBody(this.#core.open(), part, start), outline);
  }

  /**
   * Spray and rain in the air, five floats each: x, y (px), vx, vy (px/s) and radius (px).
   * A new array, or the filled part of `into`; 5,120 floats always suffice.
   */
  getDroplets(options: Pick<CurveOptions, 'into'> = {}): Float32Array {
    checkKeys('getDroplets', options, ['into']);
    const length = rules.DROPLET.stride * native.writeDroplets(this.#core.open());
    const out = checkInto(options.into, length).subarray(0, length);
    out.set(exchange().droplets.subarray(0, length));
    return out;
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
