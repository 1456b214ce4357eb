// How deep the water looks at each place, on a coarse grid. Depth is summed from the top down: water adds to it, air
// wipes it out, and rock takes that of the water beside it. It never asks what is joined to what, so the colour changes
// only as fast as the water moves.
import type { View } from '../sim/internals.js';
import type { Lake } from '../sim/lakes.js';
import type { Picture } from './picture.js';
import { eachSection, outlinesOf } from './sections.js';
import { type Comb, grown, isEmpty, overlap } from './shapes.js';

const FINEST_CELL = 8; // px
const MOST_CELLS = 30000;
/** px of air over which the depth falls by e. A crack between two waters hardly lightens the lower. */
const AIRING = 6;
/** px above the highest water at which the sum starts, so that the air there counts. */
const HEADROOM = 12 * AIRING;
/** px: over which the weight of water beside rock falls by e, and beyond which that water is left out. */
const [SIDE_REACH, SIDE_MARGIN] = [48, 192];
/** px of depth that rock tends to, far from any water, and the px of rock over which it does. */
const [LONE_DEPTH, FORGETTING] = [40, 64];
/** px of rock over which it takes the depth of water that is all around it. */
const LEARNING = 4;
/** The weight of a dry cell among its neighbours. A full one has 1 more. */
const DRY_WEIGHT = 0.001;

export interface Depths {
  /** What the grid covers. Each value is for the middle of its cell. */
  box: View;
  columns: number;
  rows: number;
  /** px, row by row. */
  values: Float32Array;
}

/** The shares of each cell, row by row, that are water, and that are air over a free surface. The rest counts as rock. */
function sharesOf(lakes: Lake[], comb: Comb, top: number, rows: number): Float32Array[] {
  const { spacing, count } = comb;
  const [water, air] = [new Float32Array(count * rows), new Float32Array(count * rows)];
  const add = (shares: Float32Array, column: number, from: number, to: number): void => {
    const start = Math.max((from - top) / spacing, 0);
    const end = Math.min((to - top) / spacing, rows);
    if (!(start < end)) return;
    // Every cell that it touches counts in full, less what the two at its ends lack.
    const [first, last] = [Math.floor(start), Math.ceil(end) - 1];
    for (let row = first; row <= last; row++) shares[row * count + column] += 1;
    shares[first * count + column] -= start - first;
    shares[last * count + column] -= last + 1 - end;
  };
  for (const outline of outlinesOf(lakes))
    eachSection(outline, comb, (column, section) => {
      add(water, column, section.top, section.floor);
      if (section.free) add(air, column, section.roof, section.top);
    });
  // A lake may hang in the air over another.
  for (let i = 0; i < air.length; i++) if (air[i]) air[i] = Math.max(Math.min(air[i], 1 - water[i]), 0);
  return [water, air];
}

/** One row of the grid. */
interface Row {
  water: Float32Array;
  air: Float32Array;
  /** px, which each step changes in place. */
  depths: Float32Array;
  /** px */
  cell: number;
}

function passWaterAndAir({ water, air, depths, cell }: Row, deepest: number): void {
  const wiped = Math.exp(-cell / AIRING);
  for (let i = 0; i < depths.length; i++) {
    const left = air[i] === 0 ? 1 : air[i] === 1 ? wiped : wiped ** air[i];
    depths[i] = Math.min(depths[i] * left + cell * water[i], deepest);
  }
}

/** `weights` and `sums` are room to work in. */
function passRock({ water, air, depths, cell }: Row, weights: Float64Array, sums: Float64Array): void {
  // The water to each side counts for less with its distance.
  const kept = Math.exp(-cell / SIDE_REACH);
  const share = (1 - kept) / (1 + kept);
  for (let i = 0, weight = 0, sum = 0; i < depths.length; i++) {
    weights[i] = weight = kept * weight + water[i];
    sums[i] = sum = kept * sum + water[i] * depths[i];
  }
  for (let i = depths.length - 1, weight = 0, sum = 0; i >= 0; i--) {
    const nearWeight = share * (weights[i] + weight);
    const nearSum = share * (sums[i] + sum);
    weight = kept * (weight + water[i]);
    sum = kept * (sum + water[i] * depths[i]);
    const rock = cell * (1 - water[i] - air[i]);
    if (rock <= 0) continue;
    const pulled = depths[i] + rock * ((nearSum + nearWeight * rock) / LEARNING + LONE_DEPTH / FORGETTING);
    depths[i] = pulled / (1 + rock * (nearWeight / LEARNING + 1 / FORGETTING));
  }
}

/** Depth spreads sideways through water as it goes down, so that nothing above leaves a stripe. */
function spread({ water, depths }: Row): void {
  for (let i = 0, left = 0, leftSum = 0; i < depths.length; i++) {
    const right = i + 1 < depths.length ? water[i + 1] : 0;
    const depth = depths[i];
    const own = water[i] + DRY_WEIGHT;
    if (left + right > 0) depths[i] = (own * depth + leftSum + (right && right * depths[i + 1])) / (own + left + right);
    left = water[i];
    leftSum = left * depth;
  }
}

/** Gives the depth at the foot of each cell. Without caves, no water lies under rock. */
function sumDown(
  [water, air]: Float32Array[],
  { spacing: cell, count }: Comb,
  deepest: number,
  hasCaves: boolean,
): Float32Array {
  const values = new Float32Array(water.length);
  const depths = new Float32Array(count).fill(hasCaves ? LONE_DEPTH : 0);
  const [weights, sums] = [new Float64Array(count), new Float64Array(count)];
  for (let start = 0; start < values.length; start += count) {
    const row = { water: water.subarray(start, start + count), air: air.subarray(start, start + count), depths, cell };
    passWaterAndAir(row, deepest);
    if (hasCaves) passRock(row, weights, sums);
    spread(row);
    values.set(depths, start);
  }
  return values;
}

/** The depths in a picture's view, up to `deepest` px. Undefined if it has no lakes. */
export function depthsOf(picture: Picture, deepest: number): Depths | undefined {
  const { view, bounds, lakes, hasCaves } = picture;
  const shown = overlap(view, { ...bounds, top: bounds.top - HEADROOM });
  if (!lakes.length || isEmpty(shown)) return;
  const wanted = { ...grown(view, SIDE_MARGIN), top: view.top - deepest, bottom: view.bottom };
  const area = overlap(wanted, { ...bounds, top: bounds.top - HEADROOM });
  // The grid is fixed in the world, or the colours would crawl as the view moves.
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const least = Math.max(Math.sqrt((width * height) / MOST_CELLS), (10 * (width + height)) / MOST_CELLS);
  const cell = Math.max(FINEST_CELL, 2 ** Math.ceil(Math.log2(least)));
  const [left, top] = [area.left, area.top].map((edge) => cell * (Math.floor(edge / cell) - 1));
  const [count, allRows] = [area.right - left, area.bottom - top].map((side) => Math.ceil(side / cell) + 1);
  const comb = { first: left + cell / 2, spacing: cell, count };
  const seesAll = area.left >= view.left && area.right <= view.right && (!hasCaves || bounds.top >= view.top);
  const around = seesAll ? lakes : picture.lakesIn({ ...area, bottom: top + allRows * cell });
  const all = sumDown(sharesOf(around, comb, top, allRows), comb, deepest, hasCaves);

  const firstColumn = Math.max(Math.floor((shown.left - left) / cell) - 1, 0);
  const firstRow = Math.max(Math.floor((shown.top - top) / cell) - 1, 0);
  const columns = Math.min(Math.ceil((shown.right - left) / cell) + 1, count) - firstColumn;
  const rows = allRows - firstRow;
  const values = new Float32Array(columns * rows);
  for (let row = 0, at = firstRow * count + firstColumn; row < rows; row++, at += count)
    values.set(all.subarray(at, at + columns), row * columns);
  const [x, y] = [left + firstColumn * cell, top + (firstRow + 0.5) * cell];
  return { box: { left: x, top: y, right: x + columns * cell, bottom: y + rows * cell }, columns, rows, values };
}
