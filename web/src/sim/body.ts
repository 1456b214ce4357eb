import { DEFAULT_DRAG, DEFAULT_FRICTION, DEFAULT_WAKE } from '../generated/rules.js';
import type { Frame, Motion } from './frame.js';
import type { Point } from './points.js';

/** How a body feels. Each can be given to `addBody`, and set live on the body. */
export interface BodyTraits {
  /** The caller moves it, by `moveTo`. It makes waves, spray and events, and reads `submerged`. @defaultValue false */
  kinematic: boolean;
  /** A factor on the water's drag, 0 to 1,000, or one along each of the body's own axes. @defaultValue 1 */
  drag: number | Readonly<Point>;
  /** A factor on the waves and spray that it makes, 0 to 1,000. @defaultValue 1 */
  wake: number;
  /** It sways, but rights itself. @defaultValue false */
  upright: boolean;
  /** An x to which it drifts back, px. @defaultValue null */
  anchor: number | null;
  /** The share of its speed that it keeps at a wall, the floor or another body, 0 to 1. @defaultValue 0 */
  bounce: number;
  /** It meets the other bodies that have this. @defaultValue false */
  collide?: boolean;
  /** Its friction against the ground and other bodies, 0 to 100. @defaultValue 0.6 */
  friction?: number;
  /** A concave polygon's largest upward pocket holds air until water comes over its rim, and holds that water when lifted. @defaultValue false */
  hollow?: boolean;
  /** The water in its hollow, px². More than fits is left out. @defaultValue 0 */
  contents?: number;
}

/** The traits of a body that was given none. */
export const PLAIN_TRAITS: Required<BodyTraits> = {
  kinematic: false,
  drag: DEFAULT_DRAG,
  wake: DEFAULT_WAKE,
  upright: false,
  anchor: null,
  bounce: 0,
  collide: false,
  friction: DEFAULT_FRICTION,
  hollow: false,
  contents: 0,
};
export const TRAIT_NAMES = Object.keys(PLAIN_TRAITS) as (keyof BodyTraits)[];

/** What a body is made as. */
export type BodyBuild = Pick<Body, 'shape' | 'radius' | 'points' | 'density' | 'mass'>;

const SETTABLE = ['density', 'vx', 'vy', 'spin'];
/** The fields that depend on the frame. */
const TURNING = ['x', 'y', 'angle', 'vx', 'vy'];
const UNPLACED = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0, submerged: 0, opacity: 1, removed: false };

/** What a body's own fields read, in the upright frame. Only its owner writes it. */
export type BodyState = typeof UNPLACED & { -readonly [Key in keyof BodyBuild | 'id']: Body[Key] };

/** The set that a body belongs to, which makes its calls on the core. */
export interface BodyOwner {
  readonly frame: Frame;
  traitsOf(body: Body): Required<BodyTraits>;
  capacityOf(body: Body): number;
  set(body: Body, name: string, value: unknown): void;
  applyImpulse(body: Body, x: number, y: number, atX?: number, atY?: number): void;
  moveTo(body: Body, x: number, y: number, angle?: number): void;
  remove(body: Body): void;
}

/** What `dropRock` takes. */
export interface RockOptions {
  /** Its size, px. @defaultValue 12 */
  radius?: number;
  /** It meets the other bodies that have this. @defaultValue false */
  collide?: boolean;
}

/** Something in or above the water. Its fields follow it, and keep their last values once it is removed. */
export class Body implements BodyTraits {
  /** What it was made as. */
  declare readonly shape: 'circle' | 'box' | 'polygon' | 'rock';
  /** From the centre of mass to the farthest point, px. */
  declare readonly radius: number;
  /** The corners around the centre of mass at angle 0, as x, y pairs, px. Empty for a circle or rock. */
  declare readonly points: readonly number[];
  /** Relative to water, 0.001 to 1,000. Set it as ballast: `mass` follows. */
  declare density: number;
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
  /** The share of its speed that it keeps at a wall, the floor or another body. */
  declare bounce: number;
  /** Whether it meets the other bodies that have this. */
  declare collide: boolean;
  /** Its friction against the ground and other bodies. */
  declare friction: number;
  /** Whether its hollow keeps water out, or in. */
  declare hollow: boolean;
  /** The water in its hollow, px². Set it for a leak or a pump. */
  declare contents: number;
  /** The x of its centre of mass, px. */
  declare readonly x: number;
  /** The y of its centre of mass, px. */
  declare readonly y: number;
  /** Clockwise, rad. */
  declare readonly angle: number;
  /** Rightward, px/s. It can be set. */
  declare vx: number;
  /** Downward, px/s. Set it for a jump of a given speed. */
  declare vy: number;
  /** Clockwise, rad/s. It can be set. */
  declare spin: number;
  /** The share of its area under water, 0 to 1. */
  declare readonly submerged: number;
  /** 1, falling to 0 as a rock that has come to rest fades away. */
  declare readonly opacity: number;
  /** Whether it has left the water. */
  declare readonly removed: boolean;
  /** Unique within its water, and rising in order of creation. */
  declare readonly id: number;

  readonly #owner: BodyOwner;
  readonly #state: BodyState;

  /** Shared, so that all bodies have one hidden class. */
  static readonly #accessors: PropertyDescriptorMap = {};

  /** An `own` field reads the body's state. The others are traits, which are asked of the core. */
  static #define(on: Body, name: string, own: boolean): void {
    const turns = TURNING.includes(name);
    Body.#accessors[name] ??= {
      enumerable: own,
      get(this: Body) {
        if (!own) return this.#owner.traitsOf(this)[name as keyof BodyTraits];
        const { fromUpright } = this.#owner.frame;
        if (turns && fromUpright.angle) return fromUpright.motion(this.#state)[name as keyof Motion];
        return this.#state[name as keyof BodyState];
      },
      set(this: Body, value: unknown) {
        if (own && !SETTABLE.includes(name))
          throw new TypeError(
            `springwater: a body's ${name} is read-only; use moveTo, applyImpulse, vx, vy, spin or density`,
          );
        this.#owner.set(this, name, value);
      },
    };
    Object.defineProperty(on, name, Body.#accessors[name]);
  }

  static {
    for (const name of TRAIT_NAMES) Body.#define(Body.prototype, name, false);
  }

  /** @internal */
  static stateOf(body: Body): BodyState {
    return body.#state;
  }

  /** @internal */
  constructor(owner: BodyOwner, id: number, build: BodyBuild) {
    this.#owner = owner;
    // With a spread in first place, V8 would give each state a hidden class of its own, and be slow to update them.
    this.#state = { id, ...UNPLACED, ...build };
    // The fields are own and enumerable, so that a spread or JSON copies them.
    for (const name in this.#state) Body.#define(this, name, true);
  }

  /** Keeps Vue and its kin from wrapping it in a proxy, which private fields do not survive. */
  get [Symbol.toStringTag](): string {
    return 'Body';
  }

  /** The most water that its hollow holds, px². It is 0 unless the body is `hollow`. */
  get capacity(): number {
    return this.#owner.capacityOf(this);
  }

  /**
   * Gives it momentum, which it shares at once with the water that clings to it. In the air, that is `mass` times the change of velocity.
   * @param x - rightward, px³/s
   * @param y - downward, px³/s
   * @param atX - where it acts, px; by default the centre of mass
   * @param atY - where it acts, px
   */
  applyImpulse(x: number, y: number, atX?: number, atY?: number): void {
    this.#owner.applyImpulse(this, x, y, atX, atY);
  }

  /** Takes a kinematic body to `x`, `y` px and `angle` rad over the next `step`, and puts any other body there at once. */
  moveTo(x: number, y: number, angle?: number): void {
    this.#owner.moveTo(this, x, y, angle);
  }

  /** Takes it out of the water. */
  remove(): void {
    this.#owner.remove(this);
  }
}
