// Cuts the view into rectangles by what they hold, so that a pixel runs no more shader than it needs.
import type { Picture } from '../picture/picture.js';
import { type Columns, END, FLOOR, OPENNESS, SLOPE, SURFACE } from './columns.js';
import { NOWHERE } from './shader-head.js';

/** The view is judged in cells of this many device px. */
const [CELL_WIDTH, CELL_HEIGHT] = [32, 4];
/** px above and below the surface that foam, reflection and the crests' glow reach. */
const [ABOVE, BELOW] = [7, 46];
/** The programs, from the cheapest. */
const KINDS = ['sky', 'deep', 'band'] as const;
const [DEEP, BAND] = [1, 2];

/** Gives the quads for each program. They meet on whole device px, so that neighbours neither overlap nor part. */
export function bandsOf(
  { view, datum }: Picture,
  columns: Columns,
  sprayQuads: number[],
  [, , width, height]: number[],
): Record<(typeof KINDS)[number], number[]> {
  const [pixelWidth, pixelHeight] = [(view.right - view.left) / width, (view.bottom - view.top) / height];
  const [across, down] = [Math.ceil(width / CELL_WIDTH), Math.ceil(height / CELL_HEIGHT)];
  const top = view.top - datum;
  const kinds = new Uint8Array(across * down);
  const mark = (kind: number, stripe: number, from: number, to: number): void => {
    const rowOf = (y: number): number => (y - top) / pixelHeight / CELL_HEIGHT;
    const end = stripe * down + Math.min(rowOf(to + pixelHeight), down);
    for (let at = stripe * down + Math.max(Math.floor(rowOf(from - pixelHeight)), 0); at < end; at++)
      kinds[at] = Math.max(kinds[at], kind);
  };

  const { texels, count } = columns;
  for (let stripe = 0; stripe < across; stripe++) {
    const first = Math.floor((stripe * CELL_WIDTH * count) / width);
    const end = Math.min(((stripe + 1) * CELL_WIDTH * count) / width, count);
    for (let at = 4 * first; at < 4 * end; at += 4)
      if (texels[at] < texels[at + 1]) mark(BAND, stripe, texels[at], texels[at + 1]);
    for (let storey = 0; storey < columns.storeys; storey++) {
      let [deepTop, deepBottom, bandTop, bandBottom] = [Infinity, -Infinity, Infinity, -Infinity];
      for (let column = first; column < end; column++) {
        const at = columns.indexOf(column, storey);
        const [surface, second] = [texels[at + SURFACE], at + 4 * count];
        if (texels[at + END] === NOWHERE) continue;
        deepTop = Math.min(deepTop, surface, texels[at + FLOOR]);
        deepBottom = Math.max(deepBottom, texels[at + END]);
        if (surface === NOWHERE || texels[second + OPENNESS] < 0) continue;
        bandTop = Math.min(bandTop, surface - ABOVE * (1 + Math.abs(texels[second + SLOPE])));
        bandBottom = Math.max(bandBottom, Math.min(surface + BELOW, texels[at + END]));
      }
      mark(DEEP, stripe, deepTop, deepBottom);
      mark(BAND, stripe, bandTop, bandBottom);
    }
  }
  for (let at = 0; at < sprayQuads.length; at += 8) {
    const [x, y, alongX, alongY, slimness] = sprayQuads.slice(at, at + 5);
    const reach = Math.hypot(alongX, alongY) * Math.hypot(1, slimness);
    const last = Math.min((x + reach) / pixelWidth / CELL_WIDTH, across - 1);
    for (let stripe = Math.max(Math.floor((x - reach) / pixelWidth / CELL_WIDTH), 0); stripe <= last; stripe++)
      mark(BAND, stripe, y - reach, y + reach);
  }

  const bands: ReturnType<typeof bandsOf> = { sky: [], deep: [], band: [] };
  const [halfWidth, halfHeight] = [(CELL_WIDTH * pixelWidth) / 2, (CELL_HEIGHT * pixelHeight) / 2];
  for (let stripe = 0; stripe < across; stripe++) {
    for (let start = 0, end = 0; start < down; start = end) {
      const kind = kinds[stripe * down + start];
      while (end < down && kinds[stripe * down + end] === kind) end++;
      const [x, y] = [(2 * stripe + 1) * halfWidth, top + (start + end) * halfHeight];
      bands[KINDS[kind]].push(x, y, halfWidth, 0, ((end - start) * halfHeight) / halfWidth, 0, 0, 0);
    }
  }
  return bands;
}
