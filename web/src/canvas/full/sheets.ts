// Near droplets merge into sheets. Each spreads its water over a halo, and a sheet is where the halos add up to enough.
import { DROPLET } from '../../generated/rules.js';
import type { WaterInternals } from '../../sim/internals.js';
import { isRain } from '../particles.js';
import { fill } from '../path.js';
import type { Context } from '../style.js';
import { haloOf, JOIN, peakOf, SKIRT_DEPTH, SKIRT_HALO, SKIRT_HEIGHT, skirtOf } from './halo.js';

const FINEST_CELL = 2.5; // px
const MOST_CELLS = 60000;
const ENOUGH = 0.5;
const FOOT = 2.5; // px under the surface

interface Grid {
  values: Float32Array;
  columns: number;
  /** px */
  left: number;
  top: number;
  cell: number;
}

let buffer = new Float32Array(0);

/** Around all the halos, with an empty rim. `spray` has the index of each droplet. */
function gridAround(drops: Float32Array, spray: number[]): Grid {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const i of spray) {
    const reach = Math.max(haloOf(drops[i + DROPLET.radius]), SKIRT_HEIGHT + SKIRT_DEPTH + SKIRT_HALO);
    left = Math.min(left, drops[i + DROPLET.x] - reach);
    right = Math.max(right, drops[i + DROPLET.x] + reach);
    top = Math.min(top, drops[i + DROPLET.y] - reach);
    bottom = Math.max(bottom, drops[i + DROPLET.y] + reach);
  }
  const [width, height] = [right - left, bottom - top];
  const cell = Math.max(FINEST_CELL, Math.sqrt((width * height) / MOST_CELLS), (width + height) / MOST_CELLS);
  const [columns, rows] = [Math.ceil(width / cell) + 4, Math.ceil(height / cell) + 4];
  if (buffer.length < columns * rows) buffer = new Float32Array(columns * rows);
  // Fixed in the world, or the outline would crawl.
  [left, top] = [left, top].map((edge) => cell * (Math.floor(edge / cell) - 1));
  return { values: buffer.subarray(0, columns * rows).fill(0), columns, left, top, cell };
}

function addHalo({ values, columns, left, top, cell }: Grid, x: number, y: number, halo: number, peak: number): void {
  const [column, row, reach] = [(x - left) / cell, (y - top) / cell, halo / cell];
  for (let j = Math.ceil(row - reach); j < row + reach; j++) {
    for (let i = Math.ceil(column - reach); i < column + reach; i++) {
      const bell = 1 - ((i - column) ** 2 + (j - row) ** 2) / reach ** 2;
      if (bell > 0) values[j * columns + i] += peak * bell * bell;
    }
  }
}

/** The surface adds to the halos near it, so that a sheet has a foot. That ends just under it. */
function addSurface({ values, columns, top, cell }: Grid, surface: Float32Array): void {
  for (let i = 0; i < columns; i++) {
    const row = (surface[i] - top) / cell;
    for (let j = Math.max(Math.ceil(row - JOIN / cell), 0); j * columns < values.length; j++) {
      const [at, depth] = [j * columns + i, (j - row) * cell];
      if (!values[at]) continue;
      const joined = values[at] + ENOUGH * Math.min(1 + depth / JOIN, 1) ** 2 * Math.min(8 * values[at], 1);
      values[at] = Math.min(joined, ENOUGH + (FOOT - depth) / JOIN);
    }
  }
}

/** Marching squares. An edge is named by twice the index of its first corner, and one more if it runs down. */
function outline(context: Context, { values, columns, left, top, cell }: Grid): void {
  const next = new Map<number, number>();
  for (let at = 0; at + columns + 1 < values.length; at++) {
    const upper = +(values[at] > ENOUGH) | (+(values[at + 1] > ENOUGH) << 1);
    const corners = upper | (+(values[at + columns + 1] > ENOUGH) << 2) | (+(values[at + columns] > ENOUGH) << 3);
    if (corners === 0 || corners === 15) continue;
    const edges = [2 * at, 2 * at + 3, 2 * (at + columns), 2 * at + 1];
    const wet = (corner: number): number => (corners >> (corner % 4)) & 1;
    // Clockwise, from an edge that leaves the water to the next that enters it.
    for (let side = 0; side < 4; side++) {
      if (!wet(side) || wet(side + 1)) continue;
      let to = side + 1;
      while (!wet(to + 1)) to++;
      next.set(edges[side], edges[to % 4]);
    }
  }
  for (const start of next.keys()) {
    for (let edge = start, to = next.get(edge); to !== undefined; edge = to, to = next.get(edge)) {
      const [at, down] = [edge >> 1, edge & 1];
      const share = (ENOUGH - values[at]) / (values[at + (down ? columns : 1)] - values[at]);
      const x = left + cell * ((at % columns) + (down ? 0 : share));
      context[edge === start ? 'moveTo' : 'lineTo'](x, top + cell * (Math.floor(at / columns) + down * share));
      next.delete(edge);
    }
  }
}

/** Those between two x. They go over the surface line, which would cut them off from the water. */
export function drawSheets(
  context: Context,
  water: Pick<WaterInternals, 'read'>,
  drops: Float32Array,
  from: number,
  to: number,
  color: string,
): void {
  const spray: number[] = [];
  for (let i = 0; i < drops.length; i += DROPLET.stride) {
    const x = drops[i + DROPLET.x];
    if (x >= from && x <= to && !isRain(drops[i + DROPLET.vy])) spray.push(i);
  }
  if (!spray.length) return;
  const grid = gridAround(drops, spray);
  const surface = new Float32Array(grid.columns);
  water.read('surface', grid.left, grid.cell, surface);
  for (const i of spray) {
    const [x, y, radius] = [drops[i + DROPLET.x], drops[i + DROPLET.y], drops[i + DROPLET.radius]];
    addHalo(grid, x, y, haloOf(radius), peakOf(radius));
    const below = surface[Math.round((x - grid.left) / grid.cell)];
    const skirt = skirtOf(radius, drops[i + DROPLET.vy], below - y);
    if (skirt) addHalo(grid, x, below + SKIRT_DEPTH, SKIRT_HALO, skirt);
  }
  addSurface(grid, surface);
  context.beginPath();
  outline(context, grid);
  fill(context, color);
}
