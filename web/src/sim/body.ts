import { POSITION } from '../generated/rules.js';
import { checkNumber } from './check.js';
import type { Core } from './core.js';
import { native } from './module.js';
import type { Outline } from './shapes.js';

/** What keeps a pool's bodies. */
export interface BodyHost {
  readonly core: Core;
  changed(body: Body): void;
  forget(body: Body): void;
}

/** Something in or above the water. Its fields follow it, and keep their last values once it is removed. */
export class Body {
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

  /** @internal */
  constructor(host: BodyHost, id: number, outline: Outline) {
    this.#host = host;
    this.id = id;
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
    const [pointX, pointY] = central ? [0, 0] : [checkNumber('atX', atX, POSITION), checkNumber('atY', atY, POSITION)];
    native.applyImpulse(handle, this.id, ...impulse, !central, pointX, pointY);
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
