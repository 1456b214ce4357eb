// The water of a view, as stretches in each column of tiles that know their neighbours.
import { SLAB, SLAB_POINTS } from '../../generated/rules.js';
import { type AnyWater, internalsOf, type MapInternals, type View } from '../../sim/internals.js';

/** Heights are y in the world, px. */
export interface Slab {
  column: number;
  floor: number;
  roof: number;
  roofed: boolean;
  head: number;
  foam: number;
  /** From its left side to its right. */
  surface: Float32Array;
  /** Those that its water touches, to the left and to the right. */
  beside: [Slab[], Slab[]];
}

export const LAST_POINT = SLAB_POINTS - 1;

/** The y of its top, from its left side, 0, to its right, 1. */
export function topAt({ surface }: Slab, share: number): number {
  const point = Math.min(Math.floor(share * LAST_POINT), LAST_POINT - 1);
  return surface[point] + (surface[point + 1] - surface[point]) * (share * LAST_POINT - point);
}

function join(lefts: Slab[], rights: Slab[]): void {
  for (let i = 0, j = 0; i < lefts.length && j < rights.length; ) {
    const [left, right] = [lefts[i], rights[j]];
    const [leftTop, rightTop] = [left.surface[LAST_POINT], right.surface[0]];
    if (Math.max(leftTop, rightTop) < Math.min(left.floor, right.floor)) {
      left.beside[1].push(right);
      right.beside[0].push(left);
    }
    if (leftTop > rightTop) i++;
    else j++;
  }
}

export class Slabs {
  /** px: a tile's side, and the map's left. */
  readonly size: number;
  readonly left: number;
  readonly all: Slab[] = [];
  readonly #columns = new Map<number, Slab[]>();

  constructor(water: AnyWater, view: View) {
    const map = internalsOf(water).map as MapInternals;
    [this.size, this.left] = [map.size, water.options.x];
    const records = map.slabs(view).slice();
    for (let at = 0; at < records.length; at += SLAB.stride) {
      const slab: Slab = {
        column: records[at + SLAB.column],
        floor: records[at + SLAB.floor],
        roof: records[at + SLAB.roof],
        roofed: records[at + SLAB.roofed] > 0,
        head: records[at + SLAB.head],
        foam: records[at + SLAB.foam],
        surface: records.subarray(at + SLAB.surface, at + SLAB.surface + SLAB_POINTS),
        beside: [[], []],
      };
      this.all.push(slab);
      if (!this.#columns.has(slab.column)) this.#columns.set(slab.column, []);
      this.inColumn(slab.column).push(slab);
    }
    for (const [column, slabs] of this.#columns) join(slabs, this.inColumn(column + 1));
  }

  /** From the bottom up. */
  inColumn(column: number): Slab[] {
    return this.#columns.get(column) ?? [];
  }

  /** In tiles, from the map's left. */
  placeOf(x: number): number {
    return (x - this.left) / this.size;
  }
}
