// The outlines of elements, as polygons around the centres of their border boxes.
import { cornersOf } from '../mount/shape/corners.js';
import { checkShapeText, followsBox, readCssShape, readPathShape, SHAPE_CARRIER } from '../mount/shape/css-shape.js';
import type { Figure, Rect } from '../mount/shape/figure.js';
import { ringsOf } from '../mount/shape/trace.js';
import { refuse } from '../sim/check.js';
import type { Point } from '../sim/points.js';

/** px of glass that lie around a vessel's shape. */
const WALL = 3;
/** px under a shape's top at which it is opened. Tracing rounds its corners by less. */
const RIM = 0.75;
/** px. A shape that comes to a point at its top is opened where it is this wide. */
const NARROWEST_MOUTH = 6;
/** px by which a rounded corner's polygon may stray from it. */
const SAGITTA = 0.4;

export type Styled = Element & ElementCSSInlineStyle;

export interface Size {
  width: number;
  height: number;
}

/** The px of an element's border on its top, right, bottom and left. */
const bordersOf = (style: CSSStyleDeclaration): number[] =>
  ['top', 'right', 'bottom', 'left'].map(
    (side) => Number.parseFloat(style.getPropertyValue(`border-${side}-width`)) || 0,
  );

/** Its border box, before any transform. An `<svg>` has no `offsetWidth`. */
export function sizeOf(element: Element): Size {
  const [top, right, bottom, left] = bordersOf(getComputedStyle(element));
  const {
    offsetWidth: width = element.clientWidth + left + right,
    offsetHeight: height = element.clientHeight + top + bottom,
  } = element as HTMLElement;
  return { width, height };
}

/** A box with rounded corners, clockwise. Radii that are too large for it shrink together, as in CSS. */
function roundedBox([left, top, width, height]: Rect, radii: Point[]): Point[] {
  const [a, b, c, d] = radii;
  const fit = Math.min(1, ...[width / (a.x + b.x), width / (c.x + d.x), height / (a.y + d.y), height / (b.y + c.y)]);
  const points = radii.flatMap((radius, corner) => {
    const [across, down] = [radius.x * fit, radius.y * fit];
    const x = left + (corner === 0 || corner === 3 ? across : width - across);
    const y = top + (corner < 2 ? down : height - down);
    const steps = Math.ceil((Math.PI / 2) * Math.sqrt(Math.max(across, down) / (8 * SAGITTA)));
    return Array.from({ length: steps + 1 }, (_, step) => {
      const angle = (Math.PI / 2) * (corner + 2 + step / (steps || 1));
      return { x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) };
    });
  });
  return points.filter(
    ({ x, y }, i) => Math.hypot(x - (points.at(i - 1) as Point).x, y - (points.at(i - 1) as Point).y) > 0.01,
  );
}

/** An element's border box, with its `border-radius`. */
export function boxOutline(element: Element): Point[] {
  const style = getComputedStyle(element);
  const { width, height } = sizeOf(element);
  const [top, right, bottom, left] = bordersOf(style);
  const { radii } = cornersOf(style, width - left - right, height - top - bottom);
  const outer = radii.map(({ x, y }, corner) =>
    x && y ? { x: x + (corner % 3 ? right : left), y: y + (corner < 2 ? top : bottom) } : { x: 0, y: 0 },
  );
  return roundedBox([-width / 2, -height / 2, width, height], outer);
}

function areaOf(ring: Point[]): number {
  return ring.reduce(
    (sum, { x, y }, i) => sum + ((ring.at(i - 1) as Point).x * y - (ring.at(i - 1) as Point).y * x) / 2,
    0,
  );
}

/** The largest loop of a figure, once that is stretched over a rectangle. */
function loopOf(figure: Figure, [left, top, width, height]: Rect): Point[] {
  const loops = ringsOf(figure).map((ring) =>
    Array.from({ length: ring.length / 2 }, (_, i) => ({
      x: left + ring[2 * i] * width,
      y: top + ring[2 * i + 1] * height,
    })),
  );
  return loops.reduce((largest, loop) => (areaOf(loop) > areaOf(largest) ? loop : largest), []);
}

/** The browser works out a CSS shape's lengths as a property of the element, which has no effect unless it floats. */
function computedShape(element: Styled, shape: string): string {
  const { style } = element;
  const before = style.getPropertyValue(SHAPE_CARRIER);
  style.setProperty(SHAPE_CARRIER, shape);
  const computed = getComputedStyle(element).getPropertyValue(SHAPE_CARRIER);
  style.setProperty(SHAPE_CARRIER, before);
  return computed;
}

/** The space that a vessel's liquid may fill: its shape, or its box, inside its border. */
function interiorOf(element: Styled, shape: string): Point[] {
  const style = getComputedStyle(element);
  const size = sizeOf(element);
  const [top, right, bottom, left] = bordersOf(style);
  const [x, y, width, height] = [
    left - size.width / 2,
    top - size.height / 2,
    size.width - left - right,
    size.height - top - bottom,
  ];
  if (!shape) return roundedBox([x, y, width, height], cornersOf(style, width, height).radii);
  checkShapeText(shape);
  const figure = followsBox(shape)
    ? readCssShape(computedShape(element, shape), [width, height])
    : readPathShape(shape);
  const wide = Math.min(width, height * figure.aspect);
  const [across, down, ...sides] = figure.place ?? [
    (width - wide) / 2,
    (height - wide / figure.aspect) / 2,
    wide,
    wide / figure.aspect,
  ];
  return loopOf(figure, [x + across, y + down, sides[0], sides[1]]);
}

/** The part of a clockwise loop that lies under `y`, from its right end round the bottom to its left. */
function underside(loop: Point[], y: number): Point[] {
  const crossings = loop.flatMap((to, index) => {
    const from = loop.at(index - 1) as Point;
    if (from.y > y === to.y > y) return [];
    return { x: from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y), y, index };
  });
  if (!crossings.length) return [];
  crossings.sort((a, b) => a.x - b.x);
  const [left, right] = [crossings[0], crossings[crossings.length - 1]];
  const count = (left.index - right.index + loop.length) % loop.length;
  return [right, ...Array.from({ length: count }, (_, i) => loop[(right.index + i) % loop.length]), left];
}

/** A loop that lies `WALL` px outside another. It is traced from a stroke, since that cannot cross itself. */
function outsideOf(loop: Point[]): Point[] {
  const [xs, ys] = [loop.map(({ x }) => x), loop.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 2 * WALL, Math.min(...ys) - 2 * WALL];
  const [width, height] = [Math.max(...xs) + 2 * WALL - left, Math.max(...ys) + 2 * WALL - top];
  const paint: Figure['paint'] = (context, [x, y, across, down]) => {
    context.transform(across / width, 0, 0, down / height, x, y);
    context.translate(-left, -top);
    for (const point of loop) context.lineTo(point.x, point.y);
    context.closePath();
    Object.assign(context, { lineWidth: 2 * WALL, miterLimit: 2 });
    context.fill();
    context.stroke();
  };
  return loopOf({ aspect: width / height, paint }, [left, top, width, height]);
}

/** The walls of a vessel, which is open along its top edge. It throws if `shape` cannot be read. */
export function vesselOutline(element: Styled, shape: string): Point[] {
  const interior = interiorOf(element, shape.trim());
  for (let rim = Math.min(...interior.map(({ y }) => y)) + RIM; ; rim++) {
    const inner = underside(interior, rim);
    if (inner.length < 3) refuse(RangeError, 'shape', `at least ${NARROWEST_MOUTH} px wide`, shape);
    if (inner[0].x - inner[inner.length - 1].x >= NARROWEST_MOUTH)
      return [...underside(outsideOf(interior), rim), ...inner.reverse()];
  }
}
