// Sunlight under the surface. Parallel beams are bent where they enter, by Snell's law, so every ripple throws its own
// shaft. Each is a soft quad, and the GPU sums them on a coarse grid.
import type { Picture } from '../picture/picture.js';
import type { Comb } from '../picture/shapes.js';
import { soften } from '../picture/soften.js';
import { ENDLESS, reachOf, type Sunbeams, sunbeamsOf } from '../picture/sunbeams.js';
import type { View } from '../sim/internals.js';
import type { FullLook } from './look.js';

const REFRACTIVE_INDEX = 1.33;
const FINEST_CELL = 3; // px
const MOST_COLUMNS = 320;
const MOST_ROWS = 100;
/** A beam's half width grows by this many px for each px of depth. */
const BLUR = 0.02;
/** Its half width at first and at most, in gaps between beams. */
const [NARROWEST, WIDEST] = [2, 14];
/** The share of the thinnest wall by which a beam may spread, so that no blur gets through it. */
const WALL_SHARE = 0.4;
/** The slope of ripples too fine to simulate, which give calm water some light too. */
const SHIMMER = 0.075;
/** px to each side over which a vessel's breadth is judged. */
const BROAD = 150;
const [GLASS_WIDTH, BOWL_WIDTH] = [115, 150]; // px
/** The share of that stretch that is water, in such a glass and such a bowl. */
const [GLASS, BOWL] = [0.32, 0.39];

/** How much of the light under a roof shows, 0 to 1. A map as narrow as a glass has none, as it has no shafts. */
export const ambientOf = ({ bounds }: Picture, { shaftsAnywhere }: FullLook): number =>
  shaftsAnywhere
    ? 1
    : Math.max(0, Math.min((bounds.right - bounds.left - GLASS_WIDTH) / (BOWL_WIDTH - GLASS_WIDTH), 1));

/** Something that casts a shade. */
export interface Shade {
  /** The x of its middle, px. */
  x: number;
  /** The y of its middle, px. */
  y: number;
  /** Its width, px. */
  width: number;
}

/** The beams of a view, and the grid that they are summed on. */
export interface Light {
  columns: number;
  rows: number;
  /** px: the grid's corner in the world, and its size. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** The beams for the `beam` program, in px from that corner. */
  quads: number[];
  uniforms: Float32Array;
}

/** dx/dy of a beam under a surface of this slope. `sine` and `cosine` are of the sun's angle. */
function bend(sine: number, cosine: number, slope: number): number {
  // The sine and tangent of the angle from the surface's normal, once through it.
  const through = (sine + cosine * slope) / Math.sqrt(1 + slope * slope) / REFRACTIVE_INDEX;
  const tangent = through / Math.sqrt(1 - through * through);
  return (tangent - slope) / (1 + tangent * slope);
}

const shimmerAt = (x: number, time: number): number =>
  SHIMMER *
  (0.55 * Math.sin(x * 0.043 + time * 0.8 + 2 * Math.sin(x * 0.0113)) +
    0.4 * Math.sin(x * 0.101 - time * 1.1 + 1.7 * Math.sin(x * 0.0171 + time * 0.2)));

/** Unless `shaftsAnywhere`, the beams in a narrow vessel stay parallel, and its light is even. */
function slantsOf(
  { slopes, depths }: Sunbeams,
  { first, spacing: gap }: Comb,
  look: FullLook,
  time: number,
): Float32Array {
  const { sun, shaftsAnywhere } = look;
  const [sine, cosine] = [Math.sin(sun), Math.cos(sun)];
  const means = soften(depths.slice(), BROAD / gap);
  const squares = depths.map((depth) => depth * depth);
  soften(squares, BROAD / gap);
  const slants = new Float32Array(depths.length);
  for (let i = 0; i < slants.length; i++) {
    // This is the wet share if the depth is even, and a film beside a glass hardly adds to it.
    const share = (means[i] * means[i]) / (squares[i] || 1);
    const breadth = shaftsAnywhere ? 1 : (share - GLASS) / (BOWL - GLASS);
    const ripple = depths[i] > 0 ? slopes[i] + shimmerAt(first + i * gap, time) : 0;
    slants[i] = bend(sine, cosine, ripple * Math.max(0, Math.min(breadth, 1)));
  }
  return slants;
}

export function lightOf(picture: Picture, area: View, shades: readonly Shade[], look: FullLook, time: number): Light {
  // The grid is fixed in the world, or it would crawl as the camera moves.
  const gap = Math.max(FINEST_CELL, (area.right - area.left) / MOST_COLUMNS) / look.quality;
  const down = 2 * gap * 2 ** Math.max(Math.ceil(Math.log2((area.bottom - area.top) / (2 * gap * MOST_ROWS))), 0);
  const [left, top] = [gap * (Math.floor(area.left / gap) - 1), down * (Math.floor(area.top / down) - 1)];
  // The grid keeps its size while the view does, so that its texture is not made again.
  const [columns, rows] = [Math.ceil((area.right - area.left) / gap) + 3, MOST_ROWS + 3];
  const [width, height] = [columns * gap, rows * down];

  // There is a beam for each column, and more on each side, whose light slants in.
  const reach = reachOf(picture);
  const highest = picture.lakes.reduce((least, lake) => Math.min(least, lake.level), area.top);
  const level = Math.max(highest, area.top - reach);
  const aside = Math.max(area.bottom - level, 0) * (Math.abs(bend(Math.sin(look.sun), Math.cos(look.sun), 0)) + 0.15);
  const margin = Math.min(Math.ceil(Math.max(aside, BROAD) / gap) + 8, 2 * MOST_COLUMNS);
  const count = columns + 2 * margin;
  const first = left - margin * gap;
  const comb = { first, spacing: gap, count };
  const beams = sunbeamsOf(picture, comb);
  const { entries, slopes } = beams;
  const slants = slantsOf(beams, comb, look, time);

  const shadedFrom = new Float32Array(count).fill(ENDLESS);
  const slantInAir = Math.tan(look.sun);
  for (const { x, y, width } of shades) {
    const sweep = width / 2 + Math.abs(y - level) + 20;
    const last = Math.min((x + sweep - first) / gap, count);
    for (let i = Math.max(Math.floor((x - sweep - first) / gap), 0); i < last; i++) {
      const passing = first + i * gap + (y - entries[i]) * (y > entries[i] ? slants[i] : slantInAir);
      if (Math.abs(passing - x) < width / 2) shadedFrom[i] = Math.min(shadedFrom[i], y - top);
    }
  }

  const widest = Math.min(WIDEST * gap, WALL_SHARE * picture.thinnestWall);
  // Beams start this far above the surface and end below the view, so that neither edge is dim.
  const lead = 2 * down;
  const quads: number[] = [];
  for (let i = 1; i < count - 1; i++) {
    const x = first + i * gap;
    const slant = slants[i];
    const end = Math.min(beams.endOf(i, slant), area.bottom + 2 * lead);
    const half = (end - entries[i] + lead) / 2;
    if (!(end > entries[i])) continue;
    // Beams that part grow wider, so that no dark lines show between them.
    const growth = BLUR + Math.max(slants[i + 1] - slants[i - 1], 0) * 0.7;
    const breadth = Math.min(NARROWEST * gap + 2 * half * growth, widest);
    const middle = x - left + (half - lead) * slant;
    if (Math.abs(middle - width / 2) > width / 2 + Math.abs(half * slant) + breadth) continue;
    const thinness = breadth / half / (1 + slant * slant);
    // A slope that faces the sun catches more of it.
    const power = beams.strengths[i] * Math.max(0, Math.min(1 - slopes[i] * slant, 1.9));
    quads.push(middle, end - half - top, half * slant, half, thinness, growth, shadedFrom[i], (i % 4) + power / 2);
  }
  const uniforms = Float32Array.of(width, height, -height, gap, NARROWEST * gap, widest, lead, reach);
  return { columns, rows, left, top, width, height, quads, uniforms };
}
