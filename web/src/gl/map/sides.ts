// A slab's values at its two sides, which it shares with its neighbours, so that no seam shows between columns.
import { LAST_POINT, type Slab } from './slabs.js';

/** Times that a head is averaged with those beside it: moving water has steps in its pressure. */
const SMOOTHINGS = 3;
/** Columns beyond the view that have a say in it. */
export const MARGIN = SMOOTHINGS + 2;
/** px; a larger step between two surfaces is a wall. */
const JOINED = 1;
const STEEPEST = 1;

/** Of the water that touches it there, weighed by the height over which it does. */
function headBeside(slab: Slab, side: number): number {
  let [sum, weight] = [0, 0];
  for (const other of slab.beside[side]) {
    const shared =
      Math.min(slab.floor, other.floor) -
      Math.max(slab.surface[side * LAST_POINT], other.surface[(1 - side) * LAST_POINT]);
    sum += shared * other.head;
    weight += shared;
  }
  return weight ? sum / weight : slab.head;
}

export function smoothHeads(slabs: Slab[]): void {
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    const heads = slabs.map((slab) => (headBeside(slab, 0) + slab.head + headBeside(slab, 1)) / 3);
    for (const [i, slab] of slabs.entries()) slab.head = heads[i];
  }
}

export interface Side {
  head: number;
  foam: number;
  /** dy/dx, over the two columns. */
  slope: number;
  /** 0 if the water goes on there without its surface, and otherwise 1. */
  openness: number;
}

/** `side` is 0 for the left and 1 for the right, and `size` a tile's side. */
export function sideOf(slab: Slab, side: number, size: number): Side {
  const [near, far] = [side * LAST_POINT, (1 - side) * LAST_POINT];
  const head = (slab.head + headBeside(slab, side)) / 2;
  const next = slab.beside[side].find(
    ({ roofed, surface }) => !roofed && Math.abs(surface[far] - slab.surface[near]) < JOINED,
  );
  if (slab.roofed || !next) return { head, foam: slab.foam, slope: 0, openness: +!slab.beside[side].length };
  const slope = ((next.surface[near] - slab.surface[far]) * (side - 0.5)) / size;
  return {
    head,
    foam: (slab.foam + next.foam) / 2,
    slope: Math.max(-STEEPEST, Math.min(slope, STEEPEST)),
    openness: 1,
  };
}
