// Where a painter must not paint.
import type { View } from '../../sim/internals.js';
import type { TileWater } from '../../sim/tiles/water.js';
import type { Context } from '../style.js';

export const isRock = (water: TileWater, x: number, y: number): boolean => Number.isNaN(water.surfaceAt(x, y));

/** Clips to the part of a box that is not rock. */
export function clipToOpen(context: Context, water: TileWater, box: View): void {
  const { x, y, size, columns, rows, edges } = water.options;
  const closed = edges === 'closed';
  const left = closed ? Math.max(box.left, x) : box.left;
  const right = closed ? Math.min(box.right, x + columns * size) : box.right;
  const bottom = closed ? Math.min(box.bottom, y + rows * size) : box.bottom;
  context.beginPath();
  context.rect(left, box.top, Math.max(right - left, 0), Math.max(bottom - box.top, 0));
  context.clip();

  const [first, end] = [Math.max(Math.floor((left - x) / size), 0), Math.min(Math.ceil((right - x) / size), columns)];
  const endRow = Math.min((bottom - y) / size, rows);
  for (let row = Math.max(Math.floor((box.top - y) / size), 0); row < endRow; row++) {
    for (let column = first, start = first; column <= end; column++) {
      if (column < end && water.isSolid(column, row)) continue;
      if (column > start) context.rect(x + start * size, y + row * size, (column - start) * size, size);
      start = column + 1;
    }
  }
  context.clip('evenodd');
}
