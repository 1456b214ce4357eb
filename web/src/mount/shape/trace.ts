// Finds the outline of what a figure paints. No browser gives the outline of a path, so it is read from a picture.
import type { Rings } from '../../sim/pool/vessel.js';
import { type Figure, scratchContext } from './figure.js';

/** The picture's width and height, px, for a figure that is shown no larger than the first, and for any other. */
const [SMALL, LARGE] = [128, 256];
/** px of the picture by which an edge may stray. A large circle then has some 64 corners. */
const TOLERANCE = 0.25;
/** A more intricate figure is traced more coarsely. */
const MOST_POINTS = 1024;
/** A cell's corners, clockwise from its top left. Its side `i` runs from corner `i` to the next. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** The step to the cell beyond each side. */
const BEYOND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Each figure's rings, by the size of its picture. */
const traced = new WeakMap<Figure, Record<number, Rings>>();

/** Marching squares: the loops on which `cover` is 0, with the positive on their right. Cells join the pixels' centres. */
function contoursOf(cover: (x: number, y: number) => number, size: number): Rings {
  const rings: Rings = [];
  // Every loop enters some cell through its top side.
  const entered = new Set<number>();
  const keyOf = (x: number, y: number): number => y * (size + 2) + x;
  for (let row = 0; row < size; row++)
    for (let column = 0; column < size; column++) {
      if (cover(column, row) <= 0 || cover(column + 1, row) > 0 || entered.has(keyOf(column, row))) continue;
      const ring: number[] = [];
      let [x, y, side] = [column, row, 0];
      do {
        if (!side) entered.add(keyOf(x, y));
        const values = CORNERS.map(([dx, dy]) => cover(x + dx, y + dy));
        const [from, to] = [CORNERS[side], CORNERS[(side + 1) % 4]];
        const share = values[side] / (values[side] - values[(side + 1) % 4]);
        ring.push(x + 0.5 + from[0] + share * (to[0] - from[0]), y + 0.5 + from[1] + share * (to[1] - from[1]));
        // It leaves by the next side that runs from outside to inside.
        do side = (side + 1) % 4;
        while (values[(side + 1) % 4] <= 0);
        [x, y, side] = [x + BEYOND[side][0], y + BEYOND[side][1], (side + 2) % 4];
      } while (x !== column || y !== row || side);
      rings.push(ring);
    }
  return rings;
}

/** Douglas and Peucker: keeps only the corners that stray from a straight edge by more than `tolerance`. */
function simplified(ring: number[], tolerance: number): number[] {
  const kept: number[] = [];
  const edges = [[0, ring.length]];
  for (let edge = edges.pop(); edge; edge = edges.pop()) {
    const [start, end] = edge;
    const [x, y] = [ring[start], ring[start + 1]];
    const [dx, dy] = [ring[end % ring.length] - x, ring[(end % ring.length) + 1] - y];
    const length = Math.hypot(dx, dy);
    let [farthest, most] = [0, tolerance];
    for (let at = start + 2; at < end; at += 2) {
      const [across, down] = [ring[at] - x, ring[at + 1] - y];
      const distance = length ? Math.abs(across * dy - down * dx) / length : Math.hypot(across, down);
      if (distance > most) [farthest, most] = [at, distance];
    }
    if (farthest) edges.push([farthest, end], [start, farthest]);
    else kept.push(x, y);
  }
  return kept;
}

function trace(figure: Figure, size: number): Rings {
  const probe = scratchContext(size, size);
  figure.paint(probe, [0, 0, size, size]);
  const { data } = probe.getImageData(0, 0, size, size);
  // An SVG may be translucent, so its edge is at half of its own greatest alpha.
  let greatest = 0;
  for (let at = 3; at < data.length; at += 4) greatest = Math.max(greatest, data[at]);
  const contours = contoursOf(
    (x, y) => (x >= 0 && y >= 0 && x < size && y < size ? data[4 * (y * size + x) + 3] : 0) - greatest / 2,
    size,
  );
  for (let tolerance = TOLERANCE; ; tolerance *= 1.5) {
    const rings = contours.map((ring) => simplified(ring, tolerance)).filter((ring) => ring.length >= 6);
    if (rings.flat().length <= 2 * MOST_POINTS) return rings.map((ring) => ring.map((value) => value / size));
  }
}

/** A figure's outline, in shares of its width and height. `shown` is its longer side on the page, px. */
export function ringsOf(figure: Figure, shown = Infinity): Rings {
  const size = shown <= SMALL ? SMALL : LARGE;
  const known = traced.get(figure) ?? {};
  known[size] ??= trace(figure, size);
  traced.set(figure, known);
  return known[size];
}
