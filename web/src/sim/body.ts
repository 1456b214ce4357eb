import { POSITION } from '../generated/rules.js';
import { checkNumber } from './check.js';
import type { Core } from './core.js';
import { native } from './module.js';
import type { Fields } from './options.js';
import type { Outline } from './shapes.js';
import { type BodyTraits, DEFAULT_TRAITS, decodeTraits, encodeTraits, TRAIT_NAMES } from './traits.js';

/** What keeps a pool's bodies. */
export interface BodyHost {
  readonly core: Core;
  changed(body: Body): void;
  forget(body: Body): void;
}

/** Something in or above the water. Its fields follow it, and keep their last values once it is removed. */
export class Body implements BodyTraits {
  /** What it was made as. */
  declare readonly shape: 'circle' | 'box' | 'polygon' | 'rock';
  /** From the centre of mass to the farthest point, px. */
  declare readonly radius: number;
  /** The corners around the centre of mass at angle 0, as x, y pairs, px. Empty for a circle or rock. */
  declare readonly points: readonly number[];
  /** Relative to water. */
  declare readonly density: number;
  /** Density times area, px². */
  declare readonly mass: number;
  /** Whether the caller moves it, by `moveTo`. */
  declare kinematic: boolean;
  /** A factor on the water's drag, or one along each of its own axes. */
  declare drag: BodyTraits['drag'];
  /** A factor on the waves and spray that it makes. */
  declare wake: number;
  /** Whether it rights itself. */
  declare upright: boolean;
  /** An x to which it drifts back, px. */
  declare anchor: number | null;
  /** The share of its speed that it keeps at a wall or the floor. */
  declare bounce: number;
  /** Of the centre of mass, px. */
  readonly x: number = 0;
  /** Of the centre of mass, px. */
  readonly y: number = 0;
  /** Clockwise, rad. */
  readonly angle: number = 0;
  /** Rightward, px/s. */
  readonly vx: number = 0;
  /** Downward, px/s. */
  readonly vy: number = 0;
  /** Clockwise, rad/s. */
  readonly spin: number = 0;
  /** The share of its area under water, 0 to 1. */
  readonly submerged: number = 0;
  /** 1, falling to 0 as a rock on the floor fades away. */
  readonly opacity: number = 1;
  /** Whether it has left the pool. */
  readonly removed: boolean = false;
  /** Unique within its pool, and rising in order of creation. */
  readonly id: number;

  readonly #host: BodyHost;
  /** As last seen, for when it has been removed. */
  #traits: Fields;

  static #define(name: keyof BodyTraits): void {
    Object.defineProperty(Body.prototype, name, {
      get(this: Body) {
        if (!this.removed) this.#traits = native.factsOf(this.#handle(), this.id);
        return decodeTraits(this.#traits)[name];
      },
      set(this: Body, value: unknown) {
        const change = encodeTraits({ [name]: value ?? null });
        this.#traits = { ...native.factsOf(this.#handle(), this.id), ...change };
        native.setTraits(this.#handle(), this.id, this.#traits);
        this.#host.changed(this);
      },
    });
  }

  static {
    for (const name of TRAIT_NAMES) Body.#define(name);
  }

  /** @internal */
  constructor(host: BodyHost, id: number, outline: Outline, traits = DEFAULT_TRAITS) {
    this.#host = host;
    this.id = id;
    this.#traits = traits;
    Object.assign(this, outline);
  }

  /** Keeps Vue and its kin from wrapping it in a proxy, which private fields do not survive. */
  get [Symbol.toStringTag](): string {
    return 'Body';
  }

  /**
   * Changes the velocity by impulse / `mass`: `applyImpulse(0, -300 * body.mass)` adds 300 px/s upward.
   * @param x - rightward, px³/s
   * @param y - downward, px³/s
   * @param atX - where it acts, px; by default the centre of mass
   * @param atY - where it acts, px
   */
  applyImpulse(x: number, y: number, atX?: number, atY?: number): void {
    const handle = this.#handle();
    const impulse = [checkNumber('x', x), checkNumber('y', y)] as const;
    const central = atX === undefined && atY === undefined;
    const [pointX, pointY] = central
      ? [Number.NaN, Number.NaN]
      : [checkNumber('atX', atX, POSITION), checkNumber('atY', atY, POSITION)];
    native.applyImpulse(handle, this.id, ...impulse, pointX, pointY);
    this.#host.changed(this);
  }

  /** Takes a kinematic body to `x`, `y` px and `angle` rad over the next `step`, and puts any other body there at once. */
  moveTo(x: number, y: number, angle?: number): void {
    const turn = angle === undefined ? Number.NaN : checkNumber('angle', angle);
    native.moveBody(this.#handle(), this.id, checkNumber('x', x, POSITION), checkNumber('y', y, POSITION), turn);
    this.#host.changed(this);
  }

  /** Takes it out of the pool. */
  remove(): void {
    native.removeBody(this.#handle(), this.id);
    this.#host.forget(this);
    this.#host.core.changed();
  }

  #handle(): ReturnType<Core['open']> {
    const handle = this.#host.core.open();
    if (this.removed) throw new Error('springwater: this body has been removed');
    return handle;
  }
}
