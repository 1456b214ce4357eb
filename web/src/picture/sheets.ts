// The outlines of sheets of spray: where the halos of near drops, summed on a grid, come to enough.
import type { Halo } from './drops.js';
import type { Picture, Spray } from './picture.js';
import { eachSection, outlinesOf, type Section } from './sections.js';
import { boxAround, type Disc, eachStretch, type Points } from './shapes.js';

const FINEST_CELL = 2.5; // px
const MOST_CELLS = 60000;
const ENOUGH = 0.5;
/** px above the surface within which spray joins it. */
const JOIN = 6;
/** px under the surface at which a sheet ends. */
const FOOT = 2.5;
/** px under the surface that a skirt may reach, however shallow the water. */
const SKIRT_REACH = 24;

interface Grid {
  values: Float32Array;
  columns: number;
  /** px */
  left: number;
  top: number;
  cell: number;
}

let buffer = new Float32Array(0);

/** It has an empty rim, so that every contour closes. */
function gridAround(halos: Halo[]): Grid {
  const box = boxAround(halos.map(([x, y, radius]): Disc => [x, y, radius]));
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const cell = Math.max(FINEST_CELL, Math.sqrt((width * height) / MOST_CELLS), (width + height) / MOST_CELLS);
  const [columns, rows] = [Math.ceil(width / cell) + 4, Math.ceil(height / cell) + 4];
  if (buffer.length < columns * rows) buffer = new Float32Array(columns * rows);
  // The grid is fixed in the world, or the outline would crawl.
  const [left, top] = [box.left, box.top].map((edge) => cell * (Math.floor(edge / cell) - 1));
  return { values: buffer.subarray(0, columns * rows).fill(0), columns, left, top, cell };
}

function addHalo({ values, columns, left, top, cell }: Grid, [x, y, radius, peak]: Halo): void {
  const [column, row, reach] = [(x - left) / cell, (y - top) / cell, radius / cell];
  for (let j = Math.ceil(row - reach); j < row + reach; j++) {
    for (let i = Math.ceil(column - reach); i < column + reach; i++) {
      const bell = 1 - ((i - column) ** 2 + (j - row) ** 2) / reach ** 2;
      if (bell > 0) values[j * columns + i] += peak * bell * bell;
    }
  }
}

/** The surface adds to the halos near it, so that a sheet has a foot. That ends just under it. */
function addSurface({ values, columns, top, cell }: Grid, column: number, water: Pick<Section, 'top' | 'floor'>): void {
  const row = (water.top - top) / cell;
  const end = Math.min((Math.max(water.floor, water.top + SKIRT_REACH) - top) / cell, values.length / columns);
  for (let j = Math.max(Math.ceil(row - JOIN / cell), 0); j < end; j++) {
    const [at, depth] = [j * columns + column, (j - row) * cell];
    if (!values[at]) continue;
    const joined = values[at] + ENOUGH * Math.min(1 + depth / JOIN, 1) ** 2 * Math.min(8 * values[at], 1);
    values[at] = Math.min(joined, ENOUGH + (FOOT - depth) / JOIN);
  }
}

/** Marching squares. An edge is named by twice the index of its first corner, and one more if it runs down. */
function contoursOf({ values, columns, left, top, cell }: Grid): Points[] {
  const next = new Map<number, number>();
  for (let at = 0, corners = 0; at + columns + 1 < values.length; at++) {
    // A bit for each wet corner, clockwise from the top left. The left two are the right two of the square before.
    corners = ((corners & 2) >> 1) | ((corners & 4) << 1);
    if (values[at + 1] > ENOUGH) corners |= 2;
    if (values[at + columns + 1] > ENOUGH) corners |= 4;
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
  const contours: Points[] = [];
  for (const start of next.keys()) {
    const contour: number[] = [];
    for (let edge = start, to = next.get(edge); to !== undefined; edge = to, to = next.get(edge)) {
      const [at, down] = [edge >> 1, edge & 1];
      const share = (ENOUGH - values[at]) / (values[at + (down ? columns : 1)] - values[at]);
      const x = left + cell * ((at % columns) + (down ? 0 : share));
      contour.push(x, top + cell * (Math.floor(at / columns) + down * share));
      next.delete(edge);
    }
    contours.push(contour);
  }
  return contours;
}

export function sheetsOf({ lakes, hollows }: Picture, { drops, skirts }: Spray): Points[] {
  const halos = drops.flatMap(({ halo }) => (halo ? [halo] : [])).concat(skirts);
  if (!halos.length) return [];
  const grid = gridAround(halos);
  for (const halo of halos) addHalo(grid, halo);
  const comb = { first: grid.left, spacing: grid.cell, count: grid.columns };
  for (const outline of outlinesOf(lakes))
    eachSection(outline, comb, (column, section) => addSurface(grid, column, section));
  for (const { outline, lake, surfaceAt } of hollows)
    eachStretch(lake ? [outline] : [], comb, (column, roof, floor) => {
      const top = surfaceAt(comb.first + column * comb.spacing);
      if (top > roof && top < floor) addSurface(grid, column, { top, floor });
    });
  return contoursOf(grid);
}
