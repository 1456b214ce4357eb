// Cuts the view of a tile map into squares by what they hold, so that a pixel runs no more shader than it needs.
import { ABOVE, type Bands, BELOW } from '../bands.js';
import type { Area } from '../light.js';

const SQUARE = 16; // device px
/** From the cheapest. */
const KINDS = ['sky', 'deep', 'band'] as const;
const [DEEP, BAND] = [1, 2];

/** Where there is water, in px from the view's left and the map's top. */
export interface Patch extends Area {
  /** The lowest y of its free surface, if it has one. `top` is the highest. */
  trough?: number;
}

export function bandsOfMap(
  patches: Patch[],
  drops: number[],
  width: number,
  top: number,
  bottom: number,
  pixel: number[],
): Bands {
  const [across, down] = pixel.map((side) => side * SQUARE);
  // Rounding must not add a square of no size.
  const [columns, rows] = [width / across, (bottom - top) / down].map((count) => Math.ceil(count - 1e-6));
  const kinds = new Uint8Array(columns * rows);
  const mark = (kind: number, left: number, right: number, from: number, to: number): void => {
    const [lastColumn, lastRow] = [Math.min(right / across, columns - 1), Math.min((to - top) / down, rows - 1)];
    for (let row = Math.max(Math.floor((from - top) / down), 0); row <= lastRow; row++)
      for (let column = Math.max(Math.floor(left / across), 0); column <= lastColumn; column++)
        kinds[row * columns + column] = Math.max(kinds[row * columns + column], kind);
  };
  for (const patch of patches) {
    mark(DEEP, patch.left, patch.right, patch.top, patch.bottom);
    if (patch.trough !== undefined)
      mark(BAND, patch.left, patch.right, patch.top - ABOVE - pixel[1], Math.min(patch.trough + BELOW, patch.bottom));
  }
  for (let i = 0; i < drops.length; i += 8) {
    const reach = Math.hypot(drops[i + 2], drops[i + 3]) * Math.hypot(1, drops[i + 4]);
    mark(BAND, drops[i] - reach, drops[i] + reach, drops[i + 1] - reach, drops[i + 1] + reach);
  }

  const bands: Bands = { sky: [], band: [], deep: [] };
  for (let row = 0; row < rows; row++) {
    for (let start = 0, end = 0; start < columns; start = end) {
      const kind = kinds[row * columns + start];
      while (end < columns && kinds[row * columns + end] === kind) end++;
      const half = ((end - start) * across) / 2;
      bands[KINDS[kind]].push(start * across + half, top + (row + 0.5) * down, half, 0, down / 2 / half, 0, 0, 0);
    }
  }
  return bands;
}
