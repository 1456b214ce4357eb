// The `data-solid` and `data-vessel` elements of a tag. The page moves each, and its kinematic body follows.
import { normalize, readNumber } from '../element/numbers.js';
import { followsBox } from '../mount/shape/css-shape.js';
import { describe } from '../sim/check.js';
import type { Water } from '../sim/water.js';
import { boxOutline, type Size, type Styled, sizeOf, vesselOutline } from './outlines.js';
import type { Pose } from './pose.js';
import { Prop } from './prop.js';

/** px in one frame. An element that goes farther was put there by the layout, and spills nothing. */
const JUMP = 100;
/** px by which an element may seem to move, since the layout is rounded. */
const TREMBLE = 0.02;

/** An element's pose, with the size that it has on the screen. */
export type Standing = Pose & Size;

/** Says that a vessel has been put somewhere else, or given another size. */
export type Replaced = (from: Standing, to: Standing) => void;

function shareIn(element: Element): number {
  const text = element.getAttribute('data-contents') ?? '';
  const percent = readNumber(normalize(text).replace(/ ?%$/, ''));
  if (!text.trim() || percent === 0) return 0;
  if (typeof percent === 'number' && percent > 0 && percent <= 100 && normalize(text).endsWith('%'))
    return percent / 100;
  console.warn(`springwater: data-contents must be from 0% to 100%, with the % sign, but got ${describe(text)}`);
  return 0;
}

export class Fixture {
  /** Undefined while it has no size, or its shape cannot be read. */
  prop: Prop | undefined;
  standing: Standing | undefined;
  /** All that its outline was made from. */
  #made = '';
  #warnedOf: string | null | undefined;
  #givenContents: string | null | undefined;
  /** How full it was when it last had a body. */
  #share = 0;

  constructor(
    readonly element: Styled,
    private readonly water: Water,
    private readonly replaced: Replaced,
  ) {}

  get isVessel(): boolean {
    return this.element.hasAttribute('data-vessel');
  }

  /** With `relaid`, a change is one of layout, and not motion. */
  follow(pose: Pose, relaid: boolean): void {
    const { element, standing: last } = this;
    const size = sizeOf(element);
    const { a, c, d } = pose.stretch;
    const now = { ...pose, width: Math.abs(a) * size.width, height: d * size.height };
    const { borderRadius, borderWidth } = getComputedStyle(element);
    const sides = [a * size.width, c * size.height, now.height].map(Math.round);
    const made = [sides, borderRadius, borderWidth, JSON.stringify(element.getAttribute('data-vessel'))].join();
    const turn = last
      ? Math.hypot(Math.cos(now.angle) - Math.cos(last.angle), Math.sin(now.angle) - Math.sin(last.angle))
      : 0;
    const way = last ? Math.hypot(now.x - last.x, now.y - last.y) : 0;
    const moved = way + turn * (now.width + now.height) > TREMBLE;
    if (made !== this.#made || way > JUMP || (relaid && way > TREMBLE)) {
      this.#made = made;
      this.#rebuild(now);
    } else if (moved) {
      if (!this.prop?.body.removed) this.prop?.moveTo(now);
      this.standing = now;
    }
    this.#fill();
  }

  #rebuild(now: Standing): void {
    const { element, standing: last } = this;
    this.remove();
    // A hidden element has no place.
    if (!(now.width * now.height >= 1)) return;
    this.standing = now;
    const shape = element.getAttribute('data-vessel');
    // A path is no better in a box of another size.
    if (shape && shape === this.#warnedOf && !followsBox(shape)) return;
    try {
      const outline = shape === null ? boxOutline(element) : vesselOutline(element, shape);
      this.prop = new Prop(element, this.water, outline, now, { kinematic: true, hollow: shape !== null });
    } catch (error) {
      const expected = 'path data or a CSS shape that has an area, or empty for the box';
      const message = `springwater: data-vessel must be ${expected}, but got ${describe(shape)}`;
      if (shape !== this.#warnedOf) console.warn(shape ? message : (error as Error).message);
      this.#warnedOf = shape;
      return;
    }
    if (shape === null) return;
    this.prop.body.contents = this.#share * this.prop.body.capacity;
    if (last) this.replaced(last, now);
  }

  /** It is filled when it starts, and again if the page changes `data-contents`. */
  #fill(): void {
    const body = this.prop?.body;
    const given = this.element.getAttribute('data-contents');
    if (given === this.#givenContents || !body || body.removed || !body.hollow) return;
    this.#givenContents = given;
    body.contents = shareIn(this.element) * body.capacity;
  }

  remove(): void {
    const body = this.prop?.body;
    if (body && !body.removed && body.hollow) this.#share = body.contents / body.capacity;
    this.prop?.remove();
    this.prop = undefined;
  }
}
