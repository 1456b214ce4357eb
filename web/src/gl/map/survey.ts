// What the shaders know of a tile map: the slabs and the rock in the view, laid out as `MAP_LOOKUP` reads them.
import type { Falls } from '../../canvas/full/falls.js';
import { mapFallsOf } from '../../canvas/tiles/falls.js';
import type { TileWater } from '../../sim/tiles/water.js';
import type { Bands } from '../bands.js';
import { MOST_COLUMNS, NOWHERE, writeHolds } from '../columns.js';
import type { Area, Daylight } from '../light.js';
import type { Survey } from '../survey.js';
import { bandsOfMap, type Patch } from './bands.js';
import { daylightIn } from './daylight.js';
import { HEADER, MAP_LOOKUP, RECORD, ROW } from './shaders.js';
import { MARGIN, sideOf, smoothHeads } from './sides.js';
import { LAST_POINT, type Slab, Slabs } from './slabs.js';

/** Squares along a side of the rock's grid. In a view of more tiles than this, one stands for several. */
const MOST_SQUARES = 256;

/** px that a fall's mist and churn may reach from its parcel. */
const FALL_REACH = 80;

const grown = ({ left, right, top, bottom }: Area, by: number): Area => ({
  left: left - by,
  right: right + by,
  top: top - by,
  bottom: bottom + by,
});

/** The first tile and the count of those that lie between two places, given in tiles. */
function span(from: number, to: number, tiles: number): [first: number, count: number] {
  const first = Math.max(Math.floor(from), 0);
  return [first, Math.max(Math.min(Math.ceil(to), tiles) - first, 0)];
}

export class MapSurvey implements Survey {
  readonly lookup = MAP_LOOKUP;
  texels = new Float32Array(0);
  size = [ROW, 0];
  count = 0;
  crest = 0;
  #view: Area = { left: 0, right: 0, top: 0, bottom: 0 };
  #patches: Patch[] = [];

  falls(water: TileWater, parcels: Float32Array, view: Area): Falls {
    return mapFallsOf(water, parcels, grown(view, FALL_REACH));
  }

  read(water: TileWater, view: Area, pixels: number, _time: number, _ease: unknown, drops: number[]): void {
    const { x, y, size } = water.options;
    const [firstColumn, columns] = span((view.left - x) / size, (view.right - x) / size, water.options.columns);
    const [firstRow, rows] = span((view.top - y) / size, (view.bottom - y) / size, water.options.rows);
    const slabs = new Slabs(water, grown(view, MARGIN * size));
    smoothHeads(slabs.all);

    // The rock is needed only to keep falls and spray off it.
    const stride = Math.ceil(Math.max(columns, rows, 1) / MOST_SQUARES);
    const [across, down] = drops.length ? [Math.ceil(columns / stride), Math.ceil(rows / stride)] : [0, 0];
    this.count = Math.min(pixels, MOST_COLUMNS);
    const holdsAt = HEADER + columns + RECORD * slabs.all.length;
    const rockAt = holdsAt + this.count;
    this.size[1] = Math.ceil((rockAt + (across * down) / 4) / ROW);
    if (this.texels.length < 4 * ROW * this.size[1]) this.texels = new Float32Array(4 * ROW * this.size[1]);
    const { texels } = this;
    const left = x + firstColumn * size - view.left;
    texels.set([left, size, columns, holdsAt, left, firstRow * size, stride * size, 0, across, down, rockAt]);

    [this.#view, this.#patches, this.crest] = [view, [], Infinity];
    for (let i = 0, at = HEADER + columns; i < columns; i++) {
      const column = slabs.inColumn(firstColumn + i);
      texels.set([at, column.length], 4 * (HEADER + i));
      for (const slab of column) {
        this.#addSlab(slab, at, left + i * size, y, size);
        at += RECORD;
      }
    }
    this.#addHolds(water, texels.subarray(4 * holdsAt, 4 * rockAt));
    for (let i = 0; i < across * down; i++)
      texels[4 * rockAt + i] = +water.isSolid(
        firstColumn + (i % across) * stride,
        firstRow + Math.floor(i / across) * stride,
      );
  }

  #addSlab(slab: Slab, at: number, left: number, level: number, size: number): void {
    const points = slab.surface.map((y) => y - level);
    const [bottom, roof] = [slab.floor - level, Math.max(slab.roof - level, -NOWHERE)];
    const [near, far] = [sideOf(slab, 0, size), sideOf(slab, 1, size)];
    this.texels.set([bottom, roof, points[LAST_POINT], +slab.roofed], 4 * at);
    this.texels.set(points, 4 * (at + 1));
    this.texels.set([near.head - level, far.head - level, near.foam, far.foam], 4 * (at + 2));
    this.texels.set([near.slope, far.slope, near.openness, far.openness], 4 * (at + 3));
    const top = Math.min(...points);
    this.crest = Math.min(this.crest, top + level);
    this.#patches.push({
      left,
      right: left + size,
      top,
      bottom,
      trough: slab.roofed ? undefined : Math.max(...points),
    });
  }

  #addHolds(water: TileWater, row: Float32Array): void {
    const step = (this.#view.right - this.#view.left) / this.count;
    writeHolds(water, row, this.#view.left + step / 2, step);
    for (let i = 0; i < this.count; i++) {
      const [top, bottom] = [row[4 * i], row[4 * i + 1]];
      if (top < bottom) this.#patches.push({ left: i * step, right: (i + 1) * step, top, bottom, trough: bottom });
    }
  }

  daylight(water: TileWater, top: number): Daylight {
    return daylightIn(water, { ...this.#view, top });
  }

  bands(drops: number[], width: number, top: number, bottom: number, pixel: number[]): Bands {
    return bandsOfMap(this.#patches, drops, width, top, bottom, pixel);
  }
}
