import { DEFAULT_DRAG, DEFAULT_WAKE } from '../generated/rules.js';
import type { Fleet } from './fleet.js';
import type { Point } from './points.js';

/** How a body feels. Each can be given to `addBody`, and set live on the body. */
export interface BodyTraits {
  /** The caller moves it, by `moveTo`. It makes waves, spray and events, and reads `submerged`. @defaultValue false */
  kinematic: boolean;
  /** A factor on the water's drag, 0 to 1,000, or one along each of the body's own axes. @defaultValue 1 */
  drag: number | Readonly<Point>;
  /** A factor on the waves and spray that it makes, 0 to 1,000. @defaultValue 1 */
  wake: number;
  /** It rocks, but rights itself. @defaultValue false */
  upright: boolean;
  /** An x to which it drifts back, px. @defaultValue null */
  anchor: number | null;
  /** The share of its speed that it keeps at a wall or the floor, 0 to 1. @defaultValue 0 */
  bounce: number;
}

/** Those of a body that was given none. */
export const PLAIN_TRAITS: BodyTraits = {
  kinematic: false,
  drag: DEFAULT_DRAG,
  wake: DEFAULT_WAKE,
  upright: false,
  anchor: null,
  bounce: 0,
};
export const TRAIT_NAMES = Object.keys(PLAIN_TRAITS) as (keyof BodyTraits)[];

/** What a body is made as. */
export type BodyBuild = Pick<Body, 'shape' | 'radius' | 'points' | 'density' | 'mass'>;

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

  readonly #fleet: Fleet;

  static #define(name: keyof BodyTraits): void {
    Object.defineProperty(Body.prototype, name, {
      get(this: Body) {
        return this.#fleet.traitsOf(this)[name];
      },
      set(this: Body, value: unknown) {
        this.#fleet.core.fullFor(`setting ${name}`).fleet.setTrait(this, name, value);
      },
    });
  }

  static {
    for (const name of TRAIT_NAMES) Body.#define(name);
  }

  /** @internal */
  constructor(fleet: Fleet, id: number, build: BodyBuild) {
    this.#fleet = fleet;
    this.id = id;
    Object.assign(this, build);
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
    this.#fleet.core.fullFor('applyImpulse').fleet.applyImpulse(this, x, y, atX, atY);
  }

  /** Takes a kinematic body to `x`, `y` px and `angle` rad over the next `step`, and puts any other body there at once. */
  moveTo(x: number, y: number, angle?: number): void {
    this.#fleet.core.fullFor('moveTo').fleet.moveTo(this, x, y, angle);
  }

  /** Takes it out of the pool. */
  remove(): void {
    this.#fleet.remove(this);
  }
}
