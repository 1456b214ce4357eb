// An element that has an unseen body of its own outline.
import type { Body } from '../sim/body.js';
import type { BodyOptions } from '../sim/full/shapes.js';
import { internalsOf } from '../sim/internals.js';
import type { Point } from '../sim/points.js';
import type { Water } from '../sim/water.js';
import { setBodyOf } from './body-of.js';
import type { Styled } from './outlines.js';
import { type Pose, turned } from './pose.js';

export type Placing = Pick<Pose, 'x' | 'y' | 'angle'>;

export class Prop {
  readonly body: Body;
  /** From the element's centre to the body's centre of mass, at angle 0. */
  readonly #offset: Point;

  /** `outline` is around the element's centre, before its transforms. */
  constructor(
    readonly element: Styled,
    water: Water,
    outline: Point[],
    pose: Pose,
    traits: Partial<Omit<BodyOptions, 'shape'>>,
  ) {
    const points = outline.map(({ x, y }) => pose.stretch.transformPoint({ x, y }));
    this.#offset = centroidOf(points);
    this.body = water.addBody({ ...traits, ...this.#bodyAt(pose), shape: 'polygon', points, collide: true });
    internalsOf(water).unseen.add(this.body);
    setBodyOf(element, this.body);
  }

  /** Where its element's centre is, by its body. */
  get placing(): Placing {
    const { x, y, angle } = this.body;
    const offset = turned(this.#offset, angle);
    return { x: x - offset.x, y: y - offset.y, angle };
  }

  #bodyAt({ x, y, angle }: Placing): Placing {
    const offset = turned(this.#offset, angle);
    return { x: x + offset.x, y: y + offset.y, angle };
  }

  moveTo(placing: Placing): void {
    const { x, y, angle } = this.#bodyAt(placing);
    this.body.moveTo(x, y, angle);
  }

  /** What it holds goes with it. */
  remove(): void {
    if (this.body.removed) return;
    if (this.body.hollow) this.body.contents = 0;
    this.body.remove();
  }
}

function centroidOf(points: Point[]): Point {
  let [area, x, y] = [0, 0, 0];
  for (const [i, to] of points.entries()) {
    const from = points.at(i - 1) as Point;
    const twice = from.x * to.y - from.y * to.x;
    [area, x, y] = [area + twice, x + (from.x + to.x) * twice, y + (from.y + to.y) * twice];
  }
  return { x: x / (3 * area), y: y / (3 * area) };
}
