/// <reference lib="esnext.disposable" preserve="true" />
import { TICK } from '../generated/rules.js';
import type { Body, RockOptions } from './body.js';
import { checkInto, checkKeys, checkNumber } from './check.js';
import { type Core, PARTICLES, type ParticleKind } from './core/core.js';
import { INTERNALS } from './core/key.js';
import { type OutlineView, outlinesIn } from './core/outlines.js';
import {
  type CrossingEvent,
  EVENT_TYPES,
  Listeners,
  type ReactEvent,
  type SplashEvent,
  type WaterEvent,
} from './events.js';
import type { BlastOptions } from './full/parts.js';
import type { BodyOptions } from './full/shapes.js';
import type { Source, SourceOptions } from './full/source.js';
import type { Outline } from './lakes.js';
import type { Region } from './region.js';

/** `LONG_RUN` steps in a row of `LONG_STEP` or more are taken as a sign that `dt` is in milliseconds. */
const LONG_STEP = 2;
const LONG_RUN = 5;

/** What a pool and a tile map have in common. Pixels, y down, seconds, radians. */
export abstract class Scene {
  readonly #listeners = new Listeners<WaterEvent<Body>>(EVENT_TYPES);
  #longSteps = 0;

  /** @internal */
  abstract get [INTERNALS](): Core;

  get #core(): Core {
    return this[INTERNALS];
  }

  /** True when nothing moves. The water is then exactly at rest, and `step` costs next to nothing. */
  get asleep(): boolean {
    return this.#core.asleep;
  }

  /** The live bodies, oldest first, in an array that is the caller's own. */
  get bodies(): Body[] {
    return [...this.#core.bodies.live.values()];
  }

  /** The live sources, oldest first, in an array that is the caller's own. */
  get sources(): Source[] {
    return [...(this.#core.full?.sources.registry.live.values() ?? [])];
  }

  /** All the water, with that which is falling or held, px². On a tile map its cost grows with the map. */
  get volume(): number {
    return this.#core.native.volume(this.#core.open());
  }

  /**
   * Advances time in fixed inner ticks, carrying the remainder, and then fires the events.
   * @param dt - seconds, 1/60 by default. Above 0.25 counts as 0.25, and below 0 as 0.
   */
  step(dt: number = TICK): void {
    const core = this.#core;
    const handle = core.open();
    if (this.#longSteps < LONG_RUN || !Number.isFinite(dt)) {
      this.#longSteps = checkNumber('dt', dt) < LONG_STEP ? 0 : this.#longSteps + 1;
      if (this.#longSteps === LONG_RUN) console.warn(`springwater: step takes seconds; is ${dt} in milliseconds?`);
    }
    if (core.asleep) return;
    core.asleep = !handle.step(dt);
    const events = this.#listeners.entries.size ? core.events() : undefined;
    if (core.bodies.live.size) core.bodies.read();
    if (events) this.#listeners.emit(events);
  }

  /** Calms the water: `flow` is filled to `y` again, and a map gets back its first tiles and water. Bodies and sources stay. */
  reset(): void {
    this.#core.runtime.accepted(this.#core.native.reset(this.#core.open()));
    this.#core.refresh();
  }

  /** Whether the point `x`, `y` px is in water. */
  wetAt(x: number, y: number): boolean {
    const handle = this.#core.open();
    const place = this.#core.frame.toUpright.point(checkNumber('x', x), checkNumber('y', y));
    return this.#core.native.wetAt(handle, place.x, place.y);
  }

  /**
   * The liquid in a region, px², with that which is falling or in a hollow. A body counts as what it displaces.
   * @param liquid - the name of the only one to count
   */
  volumeIn(region: Region, liquid?: string): number {
    return this.#core.fullFor('volumeIn').volumeIn(region, liquid);
  }

  /** The water that a view touches, as polygons. Its cost grows with the view, not with the water. */
  getOutlines(view: OutlineView = {}): Outline[] {
    return outlinesIn(this.#core, view);
  }

  /** Adds a stream that falls from a point, or a drain. On a pool that is not `flow` it churns the water and adds none. */
  addSource(options: SourceOptions): Source {
    return this.#core.fullFor('addSource').sources.add(options);
  }

  /** Pushes water and bodies away from `x`, `y` px, with a plume, spray and bubbles that suit its depth. It breaks no tiles. */
  explode(x: number, y: number, options: BlastOptions = {}): void {
    this.#core.fullFor('explode').explode(x, y, options);
  }

  /** Drops a rock of `radius` px (12 by default) from `x`, `y` px, or one with options. It splashes, sinks and is removed. */
  dropRock(x: number, y: number, radius: number | RockOptions = {}): Body {
    return this.#core.bodies.dropRock(x, y, radius);
  }

  /** Adds a body. It meets the water, the walls and the ground, and with `collide` other bodies. */
  addBody(options: BodyOptions): Body {
    return this.#core.fullFor('addBody').bodies.addBody(options);
  }

  /**
   * Spray and rain in the air, five floats each: x, y (px), vx, vy (px/s) and radius (px).
   * A new array, or the filled part of `into`; 5,120 floats always suffice.
   */
  getDroplets(options: { into?: Float32Array } = {}): Float32Array {
    return this.#particles('getDroplets', options, 'droplets');
  }

  /** Bubbles, three floats each: x, y and radius, px. A new array, or the filled part of `into`; 768 floats always suffice. */
  getBubbles(options: { into?: Float32Array } = {}): Float32Array {
    return this.#particles('getBubbles', options, 'bubbles');
  }

  /**
   * Falling water, oldest first, six floats for each tick's worth: x, y (px), vx, vy (px/s), area (px²), and a number
   * that is the same all along one stream. A new array, or the filled part of `into`; 6,144 floats always suffice.
   */
  getStreams(options: { into?: Float32Array } = {}): Float32Array {
    return this.#particles('getStreams', options, 'parcels');
  }

  #particles(name: string, options: { into?: Float32Array }, kind: ParticleKind): Float32Array {
    checkKeys(name, options, ['into']);
    const { into } = options;
    const particles = this.#core.particles(kind);
    const out = checkInto(into, particles.length).subarray(0, particles.length);
    out.set(particles);
    const [, stride, moves] = PARTICLES[kind];
    return this.#core.frame.fromUpright.records(out, stride, moves);
  }

  /** The whole state: a new array, or the filled part of `into`. Later versions of the package can read it. */
  save(options: { into?: Uint8Array } = {}): Uint8Array {
    return this.#core.fullFor('save').save(options);
  }

  /**
   * Goes on from a snapshot of the same kind of water, bit for bit, with its options and any tiles. Bodies and sources
   * that existed at the save are valid again, and the others read as removed. Listeners stay. Refused bytes change nothing.
   */
  restore(bytes: Uint8Array | ArrayBuffer): void {
    this.#core.restore(bytes);
  }

  /** A whole number that is equal when states are. */
  checksum(): number {
    return this.#core.fullFor('checksum').checksum();
  }

  /** Listens for bodies that cross the surface, and returns the function that stops it. A listener may call anything. */
  on(type: 'enter' | 'exit', listener: (event: CrossingEvent<Body>) => void): () => void;
  /** Listens for each impact on the surface. Those of `splash` and `explode` are heard after the next `step`. */
  on(type: 'splash', listener: (event: SplashEvent<Body>) => void): () => void;
  /** Listens for a map's liquids that react. */
  on(type: 'react', listener: (event: ReactEvent) => void): () => void;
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

  /** Frees the water. Safe to call twice. Water that is forgotten is freed when it is collected. */
  dispose(): void {
    this.#listeners.entries.clear();
    this.#core.dispose();
  }

  /** `dispose`, for a `using` declaration. */
  declare [Symbol.dispose]: () => void;
}

// Where the symbol is missing, compilers that lower `using` look for this one.
const disposeKey: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');
Scene.prototype[disposeKey] = Scene.prototype.dispose;
