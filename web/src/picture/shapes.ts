// The plain geometry that a picture is made of. Lengths are px, in the water's own coordinates.
import type { View } from '../sim/internals.js';

export type Disc = [x: number, y: number, radius: number];
/** All that lies between two discs. */
export type Capsule = [back: Disc, front: Disc];
/** x, y pairs. */
export type Points = Float32Array | number[];

/** Evenly spaced vertical lines, the first of them at x = `first`. */
export interface Comb {
  first: number;
  spacing: number;
  count: number;
}

export const grown = ({ left, top, right, bottom }: View, by: number): View => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export const contains = ({ left, top, right, bottom }: View, x: number, y: number): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

export const isEmpty = ({ left, top, right, bottom }: View): boolean => !(left < right && top < bottom);

export const overlap = (a: View, b: View): View => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** The least box that holds the discs. It is empty if there are none. */
export function boxAround(discs: Disc[]): View {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y, radius] of discs) {
    box.left = Math.min(box.left, x - radius);
    box.top = Math.min(box.top, y - radius);
    box.right = Math.max(box.right, x + radius);
    box.bottom = Math.max(box.bottom, y + radius);
  }
  return box;
}

export const boxOf = (points: number[]): View =>
  boxAround(Array.from({ length: points.length / 2 }, (_, i): Disc => [points[2 * i], points[2 * i + 1], 0]));

/** The place on a polygon's edges that is nearest to a point, and the px between the two. */
export function nearestOn(polygon: Points, x: number, y: number): Disc {
  let nearest: Disc = [x, y, Infinity];
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    const [dx, dy] = [polygon[j] - polygon[i], polygon[j + 1] - polygon[i + 1]];
    const along = ((x - polygon[i]) * dx + (y - polygon[i + 1]) * dy) / (dx * dx + dy * dy) || 0;
    const share = Math.max(0, Math.min(along, 1));
    const [footX, footY] = [polygon[i] + dx * share, polygon[i + 1] + dy * share];
    const distance = Math.sqrt((x - footX) ** 2 + (y - footY) ** 2);
    if (distance < nearest[2]) nearest = [footX, footY, distance];
  }
  return nearest;
}

/** Visits each line of the comb that crosses a polygon, with the highest and lowest y at which it does. */
export function eachSpan(
  polygon: Points,
  { first, spacing, count }: Comb,
  visit: (line: number, top: number, bottom: number) => void,
): void {
  const lineFrom = (x: number): number => Math.min(Math.max(Math.ceil((x - first) / spacing), 0), count);
  let [start, end] = [count, 0];
  for (let i = 0; i < polygon.length; i += 2) {
    start = Math.min(start, lineFrom(polygon[i]));
    end = Math.max(end, lineFrom(polygon[i]));
  }
  if (end <= start) return;
  const [tops, bottoms] = [Infinity, -Infinity].map((y) => new Array<number>(end - start).fill(y));
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    const slope = (polygon[j + 1] - polygon[i + 1]) / (polygon[j] - polygon[i]);
    const last = lineFrom(Math.max(polygon[i], polygon[j]));
    for (let line = lineFrom(Math.min(polygon[i], polygon[j])); line < last; line++) {
      const y = polygon[i + 1] + slope * (first + line * spacing - polygon[i]);
      tops[line - start] = Math.min(tops[line - start], y);
      bottoms[line - start] = Math.max(bottoms[line - start], y);
    }
  }
  for (let line = start; line < end; line++) visit(line, tops[line - start], bottoms[line - start]);
}

/** Visits each stretch of a line of the comb that lies inside closed loops, from the top down. A loop within another is a hole. */
export function eachStretch(
  loops: Points[],
  { first, spacing, count }: Comb,
  visit: (line: number, top: number, bottom: number, topSlope: number, bottomSlope: number) => void,
): void {
  if (!loops.length) return;
  const lineFrom = (x: number): number => Math.min(Math.max(Math.ceil((x - first) / spacing), 0), count);
  const crossings = Array.from({ length: count }, (): [y: number, slope: number][] => []);
  for (const loop of loops) {
    for (let i = 0, j = loop.length - 2; i < loop.length; j = i, i += 2) {
      const slope = (loop[j + 1] - loop[i + 1]) / (loop[j] - loop[i]);
      const last = lineFrom(Math.max(loop[i], loop[j]));
      for (let line = lineFrom(Math.min(loop[i], loop[j])); line < last; line++)
        crossings[line].push([loop[i + 1] + slope * (first + line * spacing - loop[i]), slope]);
    }
  }
  for (const [line, ys] of crossings.entries()) {
    ys.sort((a, b) => a[0] - b[0]);
    for (let i = 0; i < ys.length; i += 2) visit(line, ys[i][0], ys[i + 1][0], ys[i][1], ys[i + 1][1]);
  }
}

/** Whether a line from x0, y0 to x1, y1 passes through an edge of a polygon. */
export function crosses(polygon: Points, [x0, y0, x1, y1]: number[]): boolean {
  const sideOf = (at: number): number => (x1 - x0) * (polygon[at + 1] - y0) - (y1 - y0) * (polygon[at] - x0);
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    const [dx, dy] = [polygon[i] - polygon[j], polygon[i + 1] - polygon[j + 1]];
    const from = dx * (y0 - polygon[j + 1]) - dy * (x0 - polygon[j]);
    const to = dx * (y1 - polygon[j + 1]) - dy * (x1 - polygon[j]);
    if (sideOf(i) * sideOf(j) < 0 && from * to < 0) return true;
  }
  return false;
}

export function encloses(polygon: Points, x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, j = polygon.length - 2; i < polygon.length; j = i, i += 2) {
    if (polygon[i] > x === polygon[j] > x) continue;
    const share = (x - polygon[i]) / (polygon[j] - polygon[i]);
    if (polygon[i + 1] + (polygon[j + 1] - polygon[i + 1]) * share > y) inside = !inside;
  }
  return inside;
}

/** The y of a polygon's top and bottom at an x. They are infinite, and the wrong way round, if it is not there. */
export function spanAt(polygon: Points, x: number): [top: number, bottom: number] {
  let span: [number, number] = [Infinity, -Infinity];
  eachSpan(polygon, { first: x, spacing: 1, count: 1 }, (_, top, bottom) => {
    span = [top, bottom];
  });
  return span;
}

/** How far a value has gone from one end of a range to the other, from 0 to 1. */
export const ramp = (value: number, range: readonly number[]): number =>
  Math.max(0, Math.min((value - range[0]) / (range[1] - range[0]), 1));

/** A number from 0 to 1 that looks random, and is always the same for the same arguments. */
export function hash(serial: number, salt = 0): number {
  const value = Math.sin(serial * 12.9898 + salt * 78.233) * 43758.5453;
  return value - Math.floor(value);
}
