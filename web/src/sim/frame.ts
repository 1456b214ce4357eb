// The two frames of a vessel that is turned. Users see the vessel's own. The core works in the upright one, where gravity points down.
import type { Point, View } from './points.js';

/** rad; a smaller tilt is rounding error. */
const LEVEL = 1e-9;
/** px; a view with no bounds is cut to this, so that turning it cannot overflow. */
const FAR = 1e9;

/** A place and a velocity, with an angle. */
export interface Motion extends Point {
  angle: number;
  vx: number;
  vy: number;
}

/** A clockwise rotation about a pivot. */
export class Rotation {
  /** False at any whole number of turns. */
  readonly tilts: boolean;
  readonly #cos: number;
  readonly #sin: number;

  constructor(
    readonly angle: number,
    readonly pivot: Point,
  ) {
    this.#cos = Math.cos(angle);
    this.#sin = Math.sin(angle);
    this.tilts = Math.abs(this.#sin) > LEVEL || this.#cos < 0;
  }

  vector(x: number, y: number): Point {
    return this.tilts ? { x: x * this.#cos - y * this.#sin, y: x * this.#sin + y * this.#cos } : { x, y };
  }

  point(x: number, y: number): Point {
    if (!this.tilts) return { x, y };
    const { pivot } = this;
    const arm = this.vector(x - pivot.x, y - pivot.y);
    return { x: pivot.x + arm.x, y: pivot.y + arm.y };
  }

  motion({ x, y, angle, vx, vy }: Motion): Motion {
    const velocity = this.vector(vx, vy);
    return { ...this.point(x, y), angle: angle + this.angle, vx: velocity.x, vy: velocity.y };
  }

  /** Turns records in place. Each starts with x and y, and goes on with vx and vy if it `moves`. */
  records<List extends Float32Array | number[]>(list: List, stride = 2, moves = false): List {
    for (let at = 0; this.tilts && at < list.length; at += stride) {
      ({ x: list[at], y: list[at + 1] } = this.point(list[at], list[at + 1]));
      if (moves) ({ x: list[at + 2], y: list[at + 3] } = this.vector(list[at + 2], list[at + 3]));
    }
    return list;
  }

  /** The box around a box that is turned. */
  view(view: View): View {
    if (!this.tilts) return view;
    const { left, top, right, bottom } = view;
    const corners = [left, top, right, top, right, bottom, left, bottom];
    return boundsOf(this.records(corners.map((value) => Math.max(-FAR, Math.min(value, FAR)))));
  }
}

/** The box around x, y pairs. */
export function boundsOf(points: number[]): View {
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, i) => i % 2 === axis));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export interface Frame {
  toUpright: Rotation;
  fromUpright: Rotation;
}

/** The frame of a vessel that is turned clockwise by `angle` rad. */
export const frameOf = (angle: number, pivot: Point): Frame => ({
  toUpright: new Rotation(angle, pivot),
  fromUpright: new Rotation(-angle, pivot),
});

export const UPRIGHT = frameOf(0, { x: 0, y: 0 });

/** The same direction as an angle from −π to π. */
export const leastAngle = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
