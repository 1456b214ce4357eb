// CSS shapes. The browser checks one and computes its lengths, but has no call that gives its outline.
import { refuse } from '../../sim/check.js';
import { lengthsIn, pxOf } from '../settings/css-lengths.js';
import { cached, canMeasurePaths, type Figure, fitted, type Rect, readPath } from './figure.js';

/** A CSS property through which the browser computes a shape for us. It has no effect on a canvas. */
export const SHAPE_CARRIER = 'shape-outside';
const EXPECTED = 'path data, or a circle(), ellipse(), inset(), polygon() or path() that has an area';
const CSS_PATH = /^path\(\s*(?:(nonzero|evenodd)\s*,\s*)?["']([^"']*)["']\s*\)$/i;

type Size = [width: number, height: number];

/** Adds a shape to `path`, and returns its bounds. `text` is what stands between its brackets. */
type Tracer = (path: Path2D, text: string, size: Size) => Rect;

/** Whether its lengths depend on the box and the page. Those of a path do not. */
export const followsBox = (shape: unknown): shape is string =>
  typeof shape === 'string' && shape.includes('(') && !CSS_PATH.test(shape.trim());

/** Reads path data, bare or in `path()`. The even-odd rule keeps an icon's holes whichever way they wind. */
export function readPathShape(shape: string): Figure {
  const [, rule = 'nonzero', data] = CSS_PATH.exec(shape.trim()) ?? [];
  return data === undefined ? readPath(shape, 'evenodd') : readPath(data, rule.toLowerCase() as CanvasFillRule);
}

export function checkShapeText(shape: string): void {
  if (!followsBox(shape)) {
    if (canMeasurePaths()) readPathShape(shape);
  } else if (!/^\s*(circle|ellipse|inset|rect|xywh|polygon|var)\(/i.test(shape) || !CSS.supports(SHAPE_CARRIER, shape))
    refuse(RangeError, 'shape', EXPECTED, shape);
}

function traceOval(path: Path2D, text: string, size: Size, isCircle: boolean): Rect {
  const [radiusText, centreText = '50% 50%'] = text.split(/\bat /);
  const [x, y] = lengthsIn(centreText).map((length, axis) => pxOf(length, size[axis]));
  const toSides = [x, y].map((centre, axis) => [Math.abs(centre), Math.abs(size[axis] - centre)]);
  const [across, down] = [0, 1].map((axis) => {
    const radius = lengthsIn(radiusText)[isCircle ? 0 : axis] ?? 'closest-side';
    const distances = isCircle ? toSides.flat() : toSides[axis];
    if (radius.endsWith('-side')) return (radius === 'closest-side' ? Math.min : Math.max)(...distances);
    // A circle's percentage is of the box's diagonal over √2.
    return Math.max(pxOf(radius, isCircle ? Math.hypot(...size) / Math.SQRT2 : size[axis]), 0);
  });
  path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  return [x - across, y - down, 2 * across, 2 * down];
}

/** Expands one to four lengths, as for `margin`. */
function fourOf(list: string): string[] {
  const [first, second = first, third = first, fourth = second] = lengthsIn(list);
  return [first, second, third, fourth];
}

const traceInset: Tracer = (path, text, [width, height]) => {
  const [insets, rounding = '0px'] = text.split(' round ');
  const [top, right, bottom, left] = fourOf(insets).map((inset, side) => pxOf(inset, side % 2 ? width : height));
  const [across, down = across] = rounding.split(' / ').map(fourOf);
  const bounds: Rect = [left, top, width - left - right, height - top - bottom];
  const radii = across.map((x, corner) => ({ x: pxOf(x, width), y: pxOf(down[corner], height) }));
  path.roundRect(...bounds, radii);
  return bounds;
};

const tracePolygon: Tracer = (path, text, size) => {
  const numbers = lengthsIn(text.replace(/^(nonzero|evenodd)/, '')).map((length, i) => pxOf(length, size[i % 2]));
  const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, i) => i % 2 === axis));
  for (const [i, x] of xs.entries()) path.lineTo(x, ys[i]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
};

const TRACERS: Record<string, Tracer> = {
  circle: (...given) => traceOval(...given, true),
  ellipse: (...given) => traceOval(...given, false),
  inset: traceInset,
  polygon: tracePolygon,
};

function figureOf(computed: string, size: Size): Figure {
  const [, name, text] = /^(\w+)\((.*)\)/.exec(computed) ?? [];
  if (!TRACERS[name] || /-corner|^polygon\([^,]*round/.test(computed)) refuse(RangeError, 'shape', EXPECTED, computed);
  const path = new Path2D();
  const [x, y, width, height] = TRACERS[name](path, text, size);
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const place: Rect = [left, top, Math.min(x + width, size[0]) - left, Math.min(y + height, size[1]) - top];
  const rule = text.startsWith('evenodd') ? 'evenodd' : 'nonzero';
  return { ...fitted((context) => context.fill(path, rule), place, computed), place };
}

/** `computed` is the browser's text for the shape. It keeps its place in the box, as a `clip-path` does. */
export const readCssShape = (computed: string, size: Size): Figure =>
  cached(`${size} ${computed}`, () => figureOf(computed, size));
