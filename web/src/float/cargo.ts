// A `data-float` element that lies in a vessel, as an ice cube does. Its body is free, and the element follows it.
import type { Point } from '../sim/points.js';
import type { Water } from '../sim/water.js';
import type { Standing } from './fixtures.js';
import { boxOutline, type Styled, sizeOf } from './outlines.js';
import { angleOf, type Pose, turned } from './pose.js';
import { type Placing, Prop } from './prop.js';

/** That of ice, less a little, so that more of it shows. */
const DENSITY = 0.86;
const FRICTION = 0.1;

/** The `translate` that an element has now, px. */
function translateOf(element: Element): Point {
  const { width, height } = sizeOf(element);
  const [x = 0, y = 0] = getComputedStyle(element)
    .translate.split(' ')
    .map((length, axis) => (Number.parseFloat(length) || 0) * (length.endsWith('%') ? [width, height][axis] / 100 : 1));
  return { x, y };
}

/** Where a point is across a box and down it, as shares of its size from its centre. */
export function shareWithin(box: Standing, { x, y }: Point): Point {
  const own = turned({ x: x - box.x, y: y - box.y }, -box.angle);
  return { x: own.x / box.width, y: own.y / box.height };
}

export const isWithin = (box: Standing, point: Point): boolean =>
  Object.values(shareWithin(box, point)).every((share) => Math.abs(share) <= 0.5);

export class Cargo {
  #prop: Prop | undefined;
  #made = '';
  readonly #ownStyle: { translate: string; rotate: string };

  constructor(
    readonly element: Styled,
    private readonly water: Water,
  ) {
    const { translate, rotate } = element.style;
    this.#ownStyle = { translate, rotate };
  }

  get #placing(): Placing | undefined {
    return this.#prop && !this.#prop.body.removed ? this.#prop.placing : undefined;
  }

  /** Gives it a body, or another if its size has changed. */
  fit(pose: Pose): void {
    const { width, height } = sizeOf(this.element);
    const made = [width * pose.stretch.a, height * pose.stretch.d].map(Math.round);
    if (made.join() === this.#made) return;
    this.#made = made.join();
    const start = { ...pose, ...this.#placing };
    this.#prop?.remove();
    const traits = { density: DENSITY * this.water.options.density, friction: FRICTION };
    this.#prop = made.includes(0)
      ? undefined
      : new Prop(this.element, this.water, boxOutline(this.element), start, traits);
  }

  /** If it lies in a vessel that has been put elsewhere, it goes along. */
  carry(from: Standing, to: Standing): void {
    const placing = this.#placing;
    if (!placing || !isWithin(from, placing)) return;
    const share = shareWithin(from, placing);
    const { x, y } = turned({ x: share.x * to.width, y: share.y * to.height }, to.angle);
    this.#prop?.moveTo({ x: to.x + x, y: to.y + y, angle: placing.angle + to.angle - from.angle });
  }

  /** Gives a function that moves the element from `pose` to its body. So all can be measured before any is moved. */
  planMove(pose: Pose): () => void {
    const placing = this.#placing;
    if (!placing) return () => {};
    const way = pose.frame.inverse().transformPoint({ x: placing.x - pose.x, y: placing.y - pose.y });
    const { x, y } = translateOf(this.element);
    const angle = placing.angle - angleOf(pose.frame);
    return () => {
      this.element.style.translate = `${(x + way.x).toFixed(2)}px ${(y + way.y).toFixed(2)}px`;
      this.element.style.rotate = `${angle.toFixed(3)}rad`;
    };
  }

  remove(): void {
    this.#prop?.remove();
    Object.assign(this.element.style, this.#ownStyle);
  }
}
