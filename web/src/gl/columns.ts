// What the shaders know of each column of pixels.
import { type Falls, fallsOf } from '../canvas/full/falls.js';
import { holdsOf, spanAt } from '../canvas/full/holds.js';
import { type AnyWater, internalsOf } from '../sim/internals.js';
import type { Water } from '../sim/water.js';
import { type Bands, bandsOf } from './bands.js';
import { type Area, type Daylight, ENDLESS } from './light.js';
import { BENDING } from './shaders.js';
import { soften } from './soften.js';
import type { Survey } from './survey.js';

export const MOST_COLUMNS = 4096;
/** px; thinner water is not painted. */
const THINNEST = 0.3;
/** The surface of a column with no water. */
export const NOWHERE = 1e7;
const SMOOTH_SLOPE = 7; // px each side
/** Of the view's size. */
const MOST_BENT = 0.008;
const WET_CELL = 2; // px
const MOST_WET_CELLS = 65536;
const DRYING = 3; // s

/** px that refraction may move a thing in this view. */
export const mostBentIn = ({ left, right, top, bottom }: Area): number =>
  MOST_BENT * Math.sqrt((right - left) * (bottom - top));

/** Fills a row of texels, for columns `step` px apart from x = `left`. */
export function writeHolds(water: AnyWater, row: Float32Array, left: number, step: number): void {
  const { y: level } = water.options;
  row.fill(0);
  for (const hold of holdsOf(water)) {
    const first = Math.max(Math.ceil((hold.left - left) / step), 0);
    for (let i = first, x = left + i * step; 4 * i < row.length && x < hold.right; i++, x += step) {
      const [top, bottom] = spanAt(hold.outline, x);
      const surface = hold.dry ? NOWHERE : hold.levelAt(x) - level;
      if (top < bottom) row.set([top - level, bottom - level, surface], 4 * i);
    }
  }
}

export class Columns implements Survey {
  /**
   * Three rows of four floats a column, with heights in px from the rest level.
   * The first: surface, floor and smoothed slope. The second: slope, foam and wetness.
   * The third: the top and bottom of a hollow body's hold, and the surface in it. They are equal where there is none.
   */
  texels = new Float32Array(0);
  count = 0;
  /** px, in the world: the highest wet surface. */
  crest = 0;
  /** For each stretch of the whole pool, when it was last under water. */
  #wetAt = new Float32Array(0);

  read(water: Water, view: Area, pixels: number, time: number, ease?: (y: number) => number): void {
    const { left, right } = view;
    const bent = mostBentIn(view);
    const { x, y: level, width, depth } = water.options;
    const count = Math.min(pixels, MOST_COLUMNS);
    const step = (right - left) / count;
    const first = left + step / 2;
    this.count = count;
    if (this.texels.length !== 12 * count) this.texels = new Float32Array(12 * count);
    const [surface, floor, foam, slopes, wetness] = [0, 0, 0, 0, 0].map(() => new Float32Array(count));
    const pool = internalsOf(water);
    const { hasShores } = pool.liquid;
    pool.read('surface', first, step, surface);
    if (ease) surface.set(surface.map(ease));
    if (hasShores) pool.read('floor', first, step, floor);
    else floor.fill(level + depth);
    if (pool.foamy) pool.read('foam', first, step, foam);

    const cell = Math.max(WET_CELL, width / MOST_WET_CELLS);
    const cells = hasShores ? Math.ceil(width / cell) + 1 : 0;
    if (this.#wetAt.length !== cells) this.#wetAt = new Float32Array(cells).fill(-Infinity);
    const { texels } = this;
    this.crest = Infinity;
    for (let i = 0; i < count; i++) {
      const along = first + i * step - x;
      const inside = along >= 0 && along <= width;
      const wet = inside && floor[i] - surface[i] > THINNEST;
      const rise = (surface[Math.min(i + 1, count - 1)] - surface[Math.max(i - 1, 0)]) / (2 * step);
      // Anything steeper is a cliff.
      slopes[i] = wet && Math.abs(rise) < 6 ? rise : 0;
      if (wet) {
        this.crest = Math.min(this.crest, surface[i]);
        if (cells) this.#wetAt[Math.round(along / cell)] = time;
      }
      texels[4 * i] = wet ? surface[i] - level : NOWHERE;
      texels[4 * i + 1] = inside ? floor[i] - level : NOWHERE;
      const second = 4 * (count + i);
      texels[second] = slopes[i];
      slopes[i] = Math.max(-bent / BENDING, Math.min(slopes[i], bent / BENDING));
      texels[second + 1] = foam[i];
      // No frame will come to dry what is still wet when the water falls asleep.
      const drying = cells && inside && !water.asleep;
      wetness[i] = wet ? 1 : drying ? Math.max(1 - (time - this.#wetAt[Math.round(along / cell)]) / DRYING, 0) : 0;
    }
    // Spread over three times its size, a shift changes by a third of a px for each px at most, so nothing is smeared.
    soften(slopes, Math.max(SMOOTH_SLOPE, 3 * bent) / step);
    const damp = cells ? soften(wetness.slice(), SMOOTH_SLOPE / step) : wetness;
    for (let i = 0; i < count; i++) {
      texels[4 * i + 2] = slopes[i];
      // The blur must not carry it up a cliff.
      texels[4 * (count + i) + 2] = Math.min(damp[i], wetness[i]);
    }
    writeHolds(water, texels.subarray(8 * count), first, step);
  }

  daylight(water: Water, top: number): Daylight {
    const pool = internalsOf(water);
    const { hasShores } = pool.liquid;
    const { x, y, width } = pool.settings;
    return {
      level: hasShores ? top : y,
      spread: ENDLESS,
      reach: ENDLESS,
      enter(first, gap, entries, depths) {
        pool.read('surface', first, gap, entries);
        if (hasShores) pool.read('depth', first, gap, depths);
        else depths.fill(1);
        // Dry ground stops a beam.
        for (let i = 0; i < depths.length; i++) if (!(depths[i] > 0)) entries[i] = ENDLESS;
        depths.fill(0, 0, Math.max((x - first) / gap, 0)).fill(0, Math.max((x + width - first) / gap + 1, 0));
      },
    };
  }

  falls(water: Water, parcels: Float32Array): Falls {
    return fallsOf(water, parcels);
  }

  get size(): number[] {
    return [this.count, 3];
  }

  bands(drops: number[], width: number, top: number, bottom: number, pixel: number[]): Bands {
    return bandsOf(this, drops, width, top, bottom, pixel);
  }
}
