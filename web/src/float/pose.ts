// Where an element is in a tag, with all the transforms that the page has given it.
import { selfAndAncestors } from '../mount/tree.js';
import type { Point } from '../sim/points.js';

/** The centre of an element's border box and its clockwise angle, in the tag's px. */
export interface Pose extends Point {
  angle: number;
  /** What is left of its transform without that angle: any scale, mirroring or skew. */
  stretch: DOMMatrix;
  /** The transform of the frame that it lies in, without any translation. */
  frame: DOMMatrix;
}

const DEGREES = 180 / Math.PI;

/** An element's own `rotate`, `scale` and `transform`, flattened, without any translation. */
function linearOf(node: Node): DOMMatrix {
  if (!(node instanceof Element)) return new DOMMatrix();
  const { rotate, scale, transform } = getComputedStyle(node);
  // An element that is not displayed keeps lengths in its transform that a matrix cannot read.
  if (!node.checkVisibility()) return new DOMMatrix();
  const [turn, ...axis] = rotate.split(' ').reverse();
  const turning = axis.length > 1 ? `rotate3d(${[...axis.reverse(), turn]})` : `rotate${axis[0] ?? ''}(${turn})`;
  const { a, b, c, d } = new DOMMatrix(
    [
      rotate === 'none' ? '' : turning,
      scale === 'none' ? '' : `scale(${scale.split(' ').slice(0, 2)})`,
      transform === 'none' ? '' : transform,
    ]
      .join(' ')
      .trim(),
  );
  return new DOMMatrix([a, b, c, d, 0, 0]);
}

const productOf = (nodes: Node[]): DOMMatrix =>
  nodes.reduce((matrix, node) => linearOf(node).multiply(matrix), new DOMMatrix());

export const angleOf = ({ a, b }: DOMMatrix): number => Math.atan2(b, a);

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives a function that measures elements in a tag, as the page is laid out now. */
export function posesIn(tag: HTMLElement): (element: Element) => Pose {
  const fromScreen = productOf(selfAndAncestors(tag)).inverse();
  const origin = centreOf(tag);
  const middle = { x: tag.offsetWidth / 2 - tag.clientLeft, y: tag.offsetHeight / 2 - tag.clientTop };
  return (element) => {
    const line = selfAndAncestors(element);
    const frame = productOf(line.slice(1, line.indexOf(tag)));
    const linear = frame.multiply(linearOf(element));
    const centre = centreOf(element);
    const { x, y } = fromScreen.transformPoint({ x: centre.x - origin.x, y: centre.y - origin.y });
    // The angle is that of its upright axis, so a glass that is mirrored from side to side still stands.
    const angle = Math.atan2(-linear.c, linear.d);
    return {
      x: middle.x + x,
      y: middle.y + y,
      angle,
      stretch: new DOMMatrix().rotate(-angle * DEGREES).multiply(linear),
      frame,
    };
  };
}

export const turned = ({ x, y }: Point, angle: number): Point => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});
