// The light that glowing liquids throw around them, as a coarse image that a painter stretches over the picture.
import type { View } from '../sim/internals.js';
import { mixed, type Rgba } from './color.js';
import type { Palette } from './palette.js';
import type { Picture } from './picture.js';
import { eachSection, outlinesOf } from './sections.js';
import { boxAround, type Comb, type Disc, eachStretch, grown, isEmpty, overlap } from './shapes.js';
import { soften } from './soften.js';

/** The `glow` above which a liquid lights what is around it. Slime's is less. */
const DIMMEST = 0.25;
const FINEST_CELL = 5; // px
const MOST_CELLS = 20000;
/** px: over which the light falls by about e, and at which it has gone. */
const [SPREAD, REACH] = [8, 60];
/** The light's opacity at the edge of a lake. */
const BRIGHTEST = 0.4;

/** 0 to 1: how far a liquid with this `glow` is from only being bright, and how near to being molten. */
export const heatOf = (glow = 0): number => Math.max((glow - DIMMEST) / (1 - DIMMEST), 0);

export interface Lamp {
  liquid: number;
  heat: number;
  colors: Pick<Palette<Rgba>, 'middle' | 'line'>;
}

export interface Glow {
  /** What the image covers. */
  box: View;
  image: ImageData;
}

interface Grid {
  comb: Comb;
  top: number;
  rows: number;
  /** The share of each cell that glows, column by column. */
  shares: Float32Array;
}

function addSpan({ comb, top, rows, shares }: Grid, column: number, from: number, to: number): void {
  const [start, end] = [Math.max((from - top) / comb.spacing, 0), Math.min((to - top) / comb.spacing, rows)];
  for (let row = Math.floor(start); row < end; row++)
    shares[column * rows + row] += Math.max(Math.min(end, row + 1) - Math.max(start, row), 0);
}

/** Shares px² out among the four cells around a point. */
function addSpot({ comb, top, rows, shares }: Grid, x: number, y: number, area: number): void {
  const [across, down] = [(x - comb.first) / comb.spacing, (y - top) / comb.spacing - 0.5];
  for (const column of [Math.floor(across), Math.floor(across) + 1])
    for (const row of [Math.floor(down), Math.floor(down) + 1])
      if (column >= 0 && column < comb.count && row >= 0 && row < rows)
        shares[column * rows + row] +=
          ((1 - Math.abs(across - column)) * (1 - Math.abs(down - row)) * area) / comb.spacing ** 2;
}

function blur({ comb, rows, shares }: Grid): void {
  const line = new Float32Array(comb.count);
  const reach = SPREAD / comb.spacing;
  for (let at = 0; at < shares.length; at += rows) soften(shares.subarray(at, at + rows), reach);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < comb.count; column++) line[column] = shares[column * rows + row];
    soften(line, reach);
    for (let column = 0; column < comb.count; column++) shares[column * rows + row] = line[column];
  }
}

/** The light of one liquid within the view. Undefined if there is none. */
export function glowOf(picture: Picture, { liquid, heat, colors }: Lamp): Glow | undefined {
  const { view, bounds, hasShores, hasCaves } = picture;
  const near = grown(view, REACH);
  const outlines = outlinesOf(picture.lakesIn(near).filter((lake) => lake.liquid === liquid));
  const hollows = picture.hollows.filter(({ lake }) => lake?.liquid === liquid);
  const { drops, falls } = picture.sprays[liquid];
  const spots = [...drops, ...falls.drops].map(({ x, y, radius }) => [x, y, Math.PI * radius ** 2]);
  for (const [[x0, y0, r0], [x1, y1, r1]] of falls.jets)
    spots.push([(x0 + x1) / 2, (y0 + y1) / 2, (r0 + r1) * Math.hypot(x1 - x0, y1 - y0)]);

  const corners = spots.map(([x, y]): Disc => [x, y, 0]);
  for (const points of [...outlines.map((strip) => strip.points), ...hollows.map(({ outline }) => outline)])
    for (let i = 0; i < points.length; i += 2) corners.push([points[i], points[i + 1], 0]);
  let lit = overlap(grown(boxAround(corners), REACH), near);
  // A pool is a cut through a wider one, so its ends and its bottom throw no light.
  if (!hasCaves) lit = overlap(lit, { ...bounds, top: -Infinity });
  if (isEmpty(overlap(lit, view))) return;

  // The grid is fixed in the world, or the light would flicker as the view moves. It fits the water's width.
  const width = bounds.right - bounds.left;
  const wanted = Math.max(FINEST_CELL, Math.sqrt(((near.right - near.left) * (near.bottom - near.top)) / MOST_CELLS));
  const cell = width > wanted ? width / Math.round(width / wanted) : wanted;
  const left = bounds.left + cell * Math.floor((lit.left - bounds.left) / cell);
  const top = cell * Math.floor(lit.top / cell);
  const [count, rows] = [lit.right - left, lit.bottom - top].map((side) => Math.max(Math.round(side / cell), 1));
  const comb = { first: left + cell / 2, spacing: cell, count };
  const grid = { comb, top, rows, shares: new Float32Array(count * rows) };

  for (const outline of outlines)
    eachSection(outline, comb, (column, { top, floor }) => addSpan(grid, column, top, hasShores ? floor : Infinity));
  for (const { outline, surfaceAt } of hollows)
    eachStretch([outline], comb, (column, roof, floor) =>
      addSpan(grid, column, Math.max(roof, surfaceAt(comb.first + column * cell)), floor),
    );
  for (const [x, y, area] of spots) addSpot(grid, x, y, area);
  blur(grid);

  const image = new ImageData(count, rows);
  const [red, green, blue, alpha] = mixed(colors.middle, colors.line, 0.1).map((value) => 255 * value);
  const { data } = image;
  for (let row = 0, at = 0; row < rows; row++)
    for (let column = 0; column < count; column++, at += 4) {
      // It is brightest at the liquid's edge, where the share is a half, and rises steeply so that a thin fall glows too.
      const share = Math.min(grid.shares[column * rows + row], 1);
      const edge = 4 * share * (1 - share);
      data[at] = red;
      data[at + 1] = green;
      data[at + 2] = blue;
      data[at + 3] = alpha * heat * BRIGHTEST * edge * (share < 0.5 ? 1.4 - 0.4 * edge : edge);
    }
  return { box: { left, top, right: left + count * cell, bottom: top + rows * cell }, image };
}
