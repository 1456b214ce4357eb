// The standing water of a tile map.
import { SLAB, SLAB_POINTS } from '../../generated/rules.js';
import type { Field } from '../../sim/internals.js';
import { outlinesOf } from '../../sim/tiles/outlines.js';
import { LINE_STRENGTH, shadingOf } from '../draw.js';
import { drawFoam } from '../full/foam.js';
import type { Slug } from '../full/parcels.js';
import { paletteOf } from '../palette.js';
import { fill, stroke } from '../path.js';
import type { Context, FullStyle } from '../style.js';
import { drawIntakes } from './jets.js';

/** px over which a lake darkens. It is fixed, since a lake's floor may be out of view. */
export const SHADING = 220;
const LAST = SLAB_POINTS - 1;

/** A record that `SLAB` lays out. */
type Slab = Float32Array;

/** The map's left and a tile's side, px. */
type Grid = { x: number; size: number };

const touch = (left: Slab, right: Slab): boolean =>
  Math.max(left[SLAB.surface + LAST], right[SLAB.surface]) <= Math.min(left[SLAB.floor], right[SLAB.floor]);

const holds = (slab: Slab, grid: Grid, x: number, y: number): boolean =>
  slab[SLAB.column] === Math.floor((x - grid.x) / grid.size) && y <= slab[SLAB.floor] && y >= slab[SLAB.roof];

/** The slabs that touch one another, each lot in the order given. */
export function lakesOf(records: Float32Array): Slab[][] {
  const slabs: Slab[] = [];
  const parents: number[] = [];
  const rootOf = (slab: number): number => {
    while (parents[slab] !== slab) slab = parents[slab] = parents[parents[slab]];
    return slab;
  };
  for (let i = 0, first = 0; i * SLAB.stride < records.length; i++) {
    const slab = records.subarray(i * SLAB.stride, (i + 1) * SLAB.stride);
    slabs.push(slab);
    parents.push(i);
    while (slabs[first][SLAB.column] < slab[SLAB.column] - 1) first++;
    for (let j = first; slabs[j][SLAB.column] < slab[SLAB.column]; j++)
      if (touch(slabs[j], slab)) parents[rootOf(i)] = rootOf(j);
  }
  const lakes = new Map<number, Slab[]>();
  for (const [i, slab] of slabs.entries()) if (!lakes.get(rootOf(i))?.push(slab)) lakes.set(rootOf(i), [slab]);
  return [...lakes.values()];
}

/** Deep water counts for most, so a stream that feeds a lake does not move this. */
function levelOf(lake: Slab[]): number {
  let [sum, weights] = [0, 0];
  for (const slab of lake) {
    const weight = (slab[SLAB.floor] - slab[SLAB.surface + LAST / 2]) ** 2;
    sum += weight * slab[SLAB.head];
    weights += weight;
  }
  return weights ? sum / weights : lake[0][SLAB.floor];
}

/** The runs of slabs whose free surfaces go on from one to the next. */
function reachesOf(lake: Slab[]): Slab[][] {
  const reaches: Slab[][] = [];
  for (const slab of lake) {
    if (slab[SLAB.roofed]) continue;
    const reach = reaches.find((each) => {
      const last = each[each.length - 1];
      return (
        last[SLAB.column] === slab[SLAB.column] - 1 && Math.abs(last[SLAB.surface + LAST] - slab[SLAB.surface]) < 1
      );
    });
    if (!reach?.push(slab)) reaches.push([slab]);
  }
  return reaches;
}

function drawFoamOn(context: Context, reach: Slab[], { x, size }: Grid, color: string): void {
  const left = x + reach[0][SLAB.column] * size;
  const slabAt = (place: number): Slab => reach[Math.max(Math.min(Math.floor(place), reach.length - 1), 0)];
  const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
  /** `place` is in tiles from the left. */
  const valueAt = (field: Field, place: number): number => {
    if (field === 'foam') return mix(slabAt(place - 0.5)[SLAB.foam], slabAt(place + 0.5)[SLAB.foam], (place + 0.5) % 1);
    const slab = slabAt(place);
    const along = (place - slab[SLAB.column] + reach[0][SLAB.column]) * LAST;
    const point = Math.max(Math.min(Math.floor(along), LAST - 1), 0);
    const surface = mix(slab[SLAB.surface + point], slab[SLAB.surface + point + 1], along - point);
    return field === 'depth' ? slab[SLAB.floor] - surface : surface;
  };
  const read = (field: Field, from: number, spacing: number, values: Float32Array): void => {
    for (let i = 0; i < values.length; i++) values[i] = valueAt(field, (from + i * spacing - left) / size);
  };
  drawFoam(context, { read }, left, left + reach.length * size, color);
}

function addLine(context: Context, points: Float32Array): void {
  context.moveTo(points[0], points[1]);
  for (let i = 2; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
}

export function drawLake(context: Context, lake: Slab[], grid: Grid, roots: Slug[], style: FullStyle): void {
  const palette = paletteOf(context, style);
  const flat = style.look === 'flat';
  const records = new Float32Array(lake.length * SLAB.stride);
  for (const [i, slab] of lake.entries()) records.set(slab, i * SLAB.stride);
  const outlines = outlinesOf(records, grid.x, grid.size);
  const surfaces = outlines.flatMap((outline) => outline.surfaces);
  const alpha = context.globalAlpha;
  context.save();
  // In one path, or the edges that pieces share would show.
  context.beginPath();
  for (const { points } of outlines) addLine(context, points);
  context.globalAlpha = alpha * style.opacity;
  fill(context, flat ? palette.middle : shadingOf(context, palette, levelOf(lake), SHADING));
  if (!flat && (surfaces.length || roots.length)) {
    context.clip();
    drawIntakes(
      context,
      roots.filter(([[x, y]]) => lake.some((slab) => holds(slab, grid, x, y))),
      palette.falling,
    );
    context.beginPath();
    for (const surface of surfaces) addLine(context, surface);
    context.globalAlpha = alpha * LINE_STRENGTH;
    // The clip leaves the half that is in the water.
    if (style.lineWidth) stroke(context, palette.line, 2 * style.lineWidth);
    context.globalAlpha = alpha;
    if (lake.some((slab) => slab[SLAB.foam]))
      for (const reach of reachesOf(lake)) drawFoamOn(context, reach, grid, palette.foam);
  }
  context.restore();
}
