/// <reference lib="esnext.disposable" preserve="true" />
import * as rules from '../generated/rules.js';
import type { Body } from './body.js';
import { checkInto, checkKeys, checkNumber, checkWhole, NOT_NEGATIVE } from './check.js';
import { CORE, Core } from './core.js';
import { type CurveOptions, CurveReader } from './curve.js';
import { type CrossingEvent, Listeners, readCrossing } from './events.js';
import { DROPLET_STRIDE, exchange, loadModule } from './module.js';
import { DEFAULTS, merge, type WaterOptions, type WaterSettings } from './options.js';
import { refusal } from './refusals.js';
import { type BodyOptions, describeBody, disc } from './shapes.js';

/** No frame takes this many seconds five times running, but every frame takes this many milliseconds. */
const LONG_STEP = 2;
const LONG_RUN = 5;

/** A pool of water, from `createWater`. Pixels, y down, seconds, radians. */
export class Water {
  readonly #core: Core;
  readonly #curve = new CurveReader();
  readonly #listeners = new Listeners<Body>();
  #longSteps = 0;

  /** @internal */
  constructor(core: Core) {
    this.#core = core;
  }

  /** @internal */
  get [CORE](): Core {
    return this.#core;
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
    return [...this.#core.bodies] as Body[];
  }

  /**
   * Advances time in fixed inner ticks, carrying the remainder, and then fires the events.
   * @param dt - seconds, 1/60 by default. Above 0.25 counts as 0.25, and below 0 as 0.
   */
  step(dt: number = rules.TICK): void {
    const core = this.#core;
    const pool = core.open();
    if (this.#longSteps < LONG_RUN || !Number.isFinite(dt)) {
      this.#longSteps = checkNumber('dt', dt) < LONG_STEP ? 0 : this.#longSteps + 1;
      if (this.#longSteps === LONG_RUN) console.warn(`springwater: step takes seconds; is ${dt} in milliseconds?`);
    }
    if (core.asleep) return;
    const outcome = pool.step(dt);
    core.asleep = (outcome & 1) > 0;
    if (core.bodies.length) this.#followBodies(outcome >> 1);
  }

  #followBodies(crossings: number): void {
    const core = this.#core;
    const events: CrossingEvent<Body>[] = [];
    // Before the update, which drops a rock that crossed and faded within this step.
    for (let i = 0; i < crossings && this.#listeners.entries.size; i++) {
      const id = core.open().readCrossing(i);
      events.push(readCrossing(core.bodies.find((body) => body.id === id) as Body, exchange().numbers, 0));
    }
    core.readBodies();
    this.#listeners.emit(events);
  }

  /**
   * Pushes the surface. Outside the pool it does nothing.
   * @param x - px
   * @param speed - px/s, positive down; capped at 5,000
   * @param radius - px each side of `x`, 24 by default, with a raised rim that keeps the volume. 0 kicks the two nearest nodes.
   */
  splash(x: number, speed: number, radius: number = rules.DEFAULT_SPLASH_RADIUS): void {
    const pool = this.#core.open();
    pool.splash(checkNumber('x', x), checkNumber('speed', speed), checkNumber('radius', radius, NOT_NEGATIVE));
    this.#core.changed();
  }

  /** The surface as x, y pairs, px: a new array, or the filled part of `into`. */
  getCurvePoints(options: CurveOptions = {}): Float32Array {
    return this.#curve.read(this.#core, options);
  }

  /** The nodes as x, y pairs, px. */
  getNodes(): Float32Array {
    return this.getCurvePoints({ curve: 'linear', steps: 1 });
  }

  /** The y of the Catmull-Rom curve at `x`, px. `x` is clamped to the pool. */
  surfaceAt(x: number): number {
    return this.#core.open().surfaceAt(checkNumber('x', x));
  }

  /** dy/dx of the surface at `x` px. */
  slopeAt(x: number): number {
    return this.#core.open().slopeAt(checkNumber('x', x));
  }

  /** The downward speed of the surface at `x` px, px/s. */
  velocityAt(x: number): number {
    return this.#core.open().velocityAt(checkNumber('x', x));
  }

  /** Holds a node at `x`, `y` px until it is released. Only `springs` and `chain` follow `x`. */
  holdNode(index: number, x: number, y: number): void {
    const code = this.#core.open().holdNode(this.#checkNode(index), checkNumber('x', x), checkNumber('y', y));
    if (code) throw refusal(code, this.options);
    this.#core.changed();
  }

  /** Lets a held node go, at rest. */
  releaseNode(index: number): void {
    this.#core.open().releaseNode(this.#checkNode(index));
    this.#core.changed();
  }

  #checkNode(index: number): number {
    return checkWhole('index', index, [0, this.nodes - 1]);
  }

  /** Changes options live, keeping the waves. A new width, node count or model lets go of held nodes. */
  configure(options: WaterOptions): void {
    this.#core.configure(merge(this.options, options));
  }

  /** Calms the water: waves, droplets and holds go, and bodies stay. */
  reset(): void {
    this.#core.open().reset();
    this.#core.readBodies();
    this.#core.changed();
  }

  /** Drops a rock of `radius` px (12 by default) from `x`, `y` px. It splashes, sinks and is removed. */
  dropRock(x: number, y: number, radius: number = rules.DEFAULT_ROCK_RADIUS): Body {
    const pool = this.#core.open();
    const outline = disc('rock', radius, rules.ROCK_DENSITY);
    const id = pool.dropRock(checkNumber('x', x, rules.POSITION), checkNumber('y', y, rules.POSITION), radius);
    return this.#core.adopt(id, outline);
  }

  /** Adds a body. It meets the water, the walls and the floor, but not other bodies. */
  addBody(options: BodyOptions): Body {
    const { outline, numbers } = describeBody(options);
    const pool = this.#core.open();
    exchange().numbers.set(numbers);
    return this.#core.adopt(pool.addBody(outline.density), outline);
  }

  /**
   * Spray and rain in the air, five floats each: x, y (px), vx, vy (px/s) and radius (px).
   * A new array, or the filled part of `into`; 5,120 floats always suffice.
   */
  getDroplets(options: Pick<CurveOptions, 'into'> = {}): Float32Array {
    checkKeys('getDroplets', options, ['into']);
    const length = DROPLET_STRIDE * this.#core.open().readDroplets();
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
  const pool = (await loadModule()).open();
  if (!pool) throw refusal(rules.OUT_OF_MEMORY, settings);
  const core = new Core(pool);
  try {
    core.configure(settings);
  } catch (error) {
    core.dispose();
    throw error;
  }
  return new Water(core);
}
