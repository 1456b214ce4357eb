// Sunlight under the surface. Parallel beams are bent where they enter, by Snell's law, and summed where they pass:
// so every ripple throws its own shaft. It is a coarse grid, worked out here and not on the GPU, where summing would
// need float targets.

const REFRACTIVE_INDEX = 1.33;
const FINEST_CELL = 3; // px
const MOST_COLUMNS = 420;
const MOST_ROWS = 100;
/** Blur grows by this many px for each px of depth. */
const BLUR = 0.012;
/** The slope of ripples too fine to simulate, which give calm water some light too. */
const SHIMMER = 0.075;
/** Share of the light that gets round a body. */
const SHADE = 0.3;
/** A texel of 255 is this many times even light. */
export const BRIGHTEST = 4;

/** Something that casts a shade. */
export interface Shade {
  /** Of its middle, px. */
  x: number;
  /** Of its middle, px. */
  y: number;
  /** px */
  width: number;
}

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Where the sun meets the water. Beams are `gap` px apart, from x = `first`. */
export interface Daylight {
  /** The y from which beams slant and blur. */
  level: number;
  /** Fills in each beam's y at the surface, and a depth that is 0 where there is no water. */
  enter(first: number, gap: number, entries: Float32Array, depths: Float32Array): void;
  /** If anything stops beams: gives the share of a beam that gets to a y. `slants` are dx/dy. */
  follow?(first: number, gap: number, entries: Float32Array, slants: Float32Array): (beam: number, y: number) => number;
  /** px that a beam may spread to each side. */
  spread: number;
}

/** dx/dy of a beam under a surface of this slope. */
function bend(sun: number, slope: number): number {
  const tilt = Math.atan(slope);
  return Math.tan(Math.asin(Math.sin(sun + tilt) / REFRACTIVE_INDEX) - tilt);
}

const shimmerAt = (x: number, time: number): number =>
  SHIMMER *
  (0.55 * Math.sin(x * 0.043 + time * 0.8 + 2 * Math.sin(x * 0.0113)) +
    0.4 * Math.sin(x * 0.101 - time * 1.1 + 1.7 * Math.sin(x * 0.0171 + time * 0.2)));

export class Light {
  /** Row by row. */
  texels = new Uint8Array(0);
  columns = 0;
  rows = 0;
  /** px: the first texel's middle, and the size of each. */
  left = 0;
  top = 0;
  across = 1;
  down = 1;

  /** 1 is even light. */
  at(x: number, y: number): number {
    const column = Math.max(0, Math.min((x - this.left) / this.across, this.columns - 1.001));
    const index =
      Math.max(0, Math.min(Math.round((y - this.top) / this.down), this.rows - 1)) * this.columns + Math.floor(column);
    return ((this.texels[index] + (this.texels[index + 1] - this.texels[index]) * (column % 1)) * BRIGHTEST) / 255;
  }

  trace(daylight: Daylight, area: Area, shades: readonly Shade[], sun: number, quality: number, time: number): void {
    // On a grid that is fixed in the world, or it would crawl as the camera moves.
    const across = Math.max(FINEST_CELL, (area.right - area.left) / MOST_COLUMNS) / quality;
    const down =
      2 * across * 2 ** Math.max(Math.ceil(Math.log2((area.bottom - area.top) / (2 * across * MOST_ROWS))), 0);
    const [left, top] = [across * Math.floor(area.left / across), down * Math.floor(area.top / down)];
    const [columns, rows] = [Math.ceil((area.right - left) / across) + 2, Math.ceil((area.bottom - top) / down) + 2];
    Object.assign(this, { left, top, across, down, columns, rows });
    if (this.texels.length < columns * rows) this.texels = new Uint8Array(columns * rows);

    // Two beams a column, and more on each side, whose light slants in.
    const { level } = daylight;
    const flat = bend(sun, 0);
    const margin = Math.min(
      Math.ceil((Math.max(area.bottom - level, 0) * (Math.abs(flat) + 0.15)) / across) + 8,
      2 * MOST_COLUMNS,
    );
    const count = 2 * (columns + 2 * margin);
    const [first, gap] = [left - margin * across, across / 2];
    const [entries, depths, slants] = [0, 0, 0].map(() => new Float32Array(count));
    daylight.enter(first, gap, entries, depths);
    for (let i = 0; i < count; i++) {
      const wet = depths[i - 1] > 0 && depths[i + 1] > 0;
      const slope = wet ? Math.max(-1, Math.min((entries[i + 1] - entries[i - 1]) / across, 1)) : 0;
      slants[i] = bend(sun, slope + shimmerAt(first + i * gap, time));
    }

    const shareOf = daylight.follow?.(first, gap, entries, slants);
    const shadedFrom = new Float32Array(count).fill(Infinity);
    for (const { x, y, width } of shades) {
      const reach = width / 2 + Math.abs(y - level) + 20;
      for (
        let i = Math.max(Math.floor((x - reach - first) / gap), 0);
        i < Math.min((x + reach - first) / gap, count);
        i++
      ) {
        const passing = first + i * gap + (y - entries[i]) * (y > entries[i] ? slants[i] : Math.tan(sun));
        if (Math.abs(passing - x) < width / 2) shadedFrom[i] = Math.min(shadedFrom[i], y);
      }
    }

    // Running totals of each row, from which a box blur of any width costs the same.
    const totals = new Float32Array(columns + 2 * margin + 2);
    for (let row = 0; row < rows; row++) {
      const y = top + row * down;
      totals.fill(0);
      for (let i = 0; i < count; i++) {
        const drop = y - entries[i];
        const place = i / 2 + (drop > 0 ? (drop * slants[i]) / across : 0);
        const column = place | 0;
        if (!(place >= 0 && column < totals.length - 1)) continue;
        const power = (y > shadedFrom[i] ? SHADE / 2 : 0.5) * (shareOf ? shareOf(i, y) : 1);
        totals[column] += power * (1 - (place - column));
        totals[column + 1] += power * (place - column);
      }
      for (let i = 1; i < totals.length; i++) totals[i] += totals[i - 1];
      const blur = Math.min(0.5 + (Math.max(y - level, 0) * BLUR) / across, 6, daylight.spread / across);
      const [whole, part] = [Math.floor(blur), blur % 1];
      const scale = 255 / BRIGHTEST / (2 * blur + 1);
      for (let i = 0, at = margin; i < columns; i++, at++) {
        const inner = totals[at + whole] - totals[at - whole - 1];
        const outer = totals[at + whole + 1] - totals[at - whole - 2];
        this.texels[row * columns + i] = Math.min((inner + (outer - inner) * part) * scale + 0.5, 255);
      }
    }
  }
}
