// A picture's lakes, ground and hollows as a texture, with a column of texels for each column of pixels.
//
// Row 0 has the top of the highest hollow, the bottom of the lowest, how many there are, and how wet the ground is.
// Then each storey, from the highest, has two rows. A storey is air down to its surface, water down to its floor, and
// ground down to its end. Its first row has the surface, the floor, the slope that bends the view, and the end.
// Its second has the true slope, the foam, a spare value, and the openness, which is -1 under a roof.
// With several liquids a storey's water is a stack of layers, and it has two more rows. The third has the tops of the
// three layers under the highest. The fourth has their liquids, with half the cosine of each top's slope as the fraction,
// and then the highest's liquid.
// Then each of a column's hollows, from the outermost, has four rows. The first has its top, its bottom, and the cosines
// of their slopes. The second has the surface, its slope, the foam and the level. The third has the place of a jet that
// leaves it, and its thickness. The fourth has how fast the water darkens, as a factor, the hollow's `inAir`, and its liquid.
// Heights are px below the picture's datum.
import { STATION } from '../generated/rules.js';
import type { Hollow } from '../picture/hollows.js';
import { LEAST_SHADING, type Picture } from '../picture/picture.js';
import { eachSection, outlinesOf, type Section } from '../picture/sections.js';
import { type Comb, eachStretch } from '../picture/shapes.js';
import { soften } from '../picture/soften.js';
import { type Layer, type Run, runsOf, stacksOf } from '../picture/stacks.js';
import { isWet } from '../picture/streams.js';
import type { View } from '../sim/internals.js';
import type { Strip } from '../sim/lakes.js';
import { BENDING, NOWHERE } from './shader-head.js';

const MOST_COLUMNS = 4096;
/** Every GPU takes a texture of 2,048 rows. */
const [MOST_STOREY_ROWS, MOST_TIERS] = [1800, 60];
/** px of open water that are as dark as the end of a vessel's shading. */
const VESSEL_DEPTH = 150;
/** px; thinner water is not painted. */
const THINNEST = 0.1;
/** px between a floor and the ground under it, within which they are one. */
const SEAM = 0.5;
/** The share of a pixel, from its middle, within which water counts as being in it. */
const PIXEL_REACH = 0.45;
/** dy/dx; anything steeper is a cliff. */
const STEEPEST = 6;
const SMOOTH_SLOPE = 7; // px each side
/** The share of the view's size by which refraction may move a thing. */
const MOST_BENT = 0.008;
/** px over which the glow under a surface fades, where the water goes on under a roof. */
const FADE_TO_ROOF = 8;
/** px under a surface's end at which to look for water that goes on. */
const GLOW_DEPTHS = [8, 24, 40];
const WET_CELL = 2; // px
const MOST_WET_CELLS = 65536;
const DRYING = 3; // s

/** The places of a storey's values within its texels. */
export const [SURFACE, FLOOR, BEND, END] = [0, 1, 2, 3];
export const [SLOPE, FOAM, OPENNESS] = [0, 1, 3];

/** px that refraction may move a thing in this view. */
export const mostBentIn = ({ left, right, top, bottom }: View): number =>
  MOST_BENT * Math.sqrt((right - left) * (bottom - top));

type End = [x: number, top: number, floor: number];

/** Water with one top and one floor in each column that it reaches. */
interface Reach {
  /** Visits its columns from left to right. */
  eachCut(visit: (column: number, cut: Section & { layers?: Layer[] }) => void): void;
  /** The left and the right. */
  ends: End[];
}

const reachOfOutline = (outline: Strip, comb: Comb): Reach => ({
  eachCut: (visit) => eachSection(outline, comb, visit),
  ends: [0, outline.stations.length - STATION.stride].map(
    (at) => [STATION.x, STATION.top, STATION.floor].map((field) => outline.stations[at + field]) as End,
  ),
});

function reachOfRun({ first, stacks }: Run, comb: Comb): Reach {
  // It ends somewhere short of the next column.
  const endAt = (i: number, way: number): End => [
    comb.first + (first + i + way) * comb.spacing,
    stacks[i].top,
    stacks[i].floor,
  ];
  return {
    eachCut(visit) {
      for (const [i, stack] of stacks.entries()) visit(first + i, stack);
    },
    ends: [endAt(0, -1), endAt(stacks.length - 1, 1)],
  };
}

/** Whether water goes on under a roof beside an end, on the side `way`. */
function goesOn({ view, columnAt }: Picture, [x, top, floor]: End, way: number): boolean {
  const inView = x > view.left && x < view.right;
  return inView && GLOW_DEPTHS.some((depth) => top + depth < floor && isWet(columnAt, x + way / 2, top + depth));
}

export class Columns {
  texels = new Float32Array(0);
  count = 0;
  storeys = 0;
  /** The most hollows that a column has. */
  tiers = 0;
  /** The y of the highest water, in the world. */
  crest = 0;
  /** The rows that a storey has. */
  #storeyRows = 2;
  /** How many storeys each column has. */
  #used = new Uint16Array(0);
  /** When each stretch of the whole ground was last under water, s. */
  #wetAt = new Float32Array(0);

  get rows(): number {
    return 1 + this.#storeyRows * this.storeys + 4 * this.tiers;
  }

  /** Where a storey's first texel is in `texels`. Its second is a row further on. */
  indexOf(column: number, storey: number): number {
    return 4 * ((1 + this.#storeyRows * storey) * this.count + column);
  }

  read(picture: Picture, pixels: number, time: number): void {
    const { view, datum } = picture;
    const count = Math.min(pixels, MOST_COLUMNS);
    const spacing = (view.right - view.left) / count;
    const comb = { first: view.left + spacing / 2, spacing, count };
    [this.count, this.storeys, this.crest, this.#used] = [count, 0, Infinity, new Uint16Array(count)];
    const isMixed = picture.sprays.length > 1;
    [this.tiers, this.#storeyRows] = [0, isMixed ? 4 : 2];
    this.#addStorey();
    this.texels.fill(0, 0, 4 * count);

    // From the top down, few storeys have to make way for another.
    const outlines = outlinesOf(picture.lakes).sort((a, b) => a.stations[STATION.floor] - b.stations[STATION.floor]);
    const reaches = isMixed
      ? runsOf(stacksOf(picture.lakes, comb)).map((run) => reachOfRun(run, comb))
      : outlines.map((outline) => reachOfOutline(outline, comb));
    for (const reach of reaches) this.#addWater(picture, reach, comb);
    eachStretch(picture.ground, comb, (column, top, bottom) => this.#addGround(column, top - datum, bottom - datum));
    if (picture.hasCaves) for (const outline of outlines) this.#meetRock(outline, comb, datum);
    if (picture.paintsGround) this.#addWetness(picture, comb, time);
    // The shader's search ends on an empty storey.
    if (picture.hasCaves) this.#addStorey();
    for (const hollow of picture.hollows) this.#addHollow(picture, hollow, comb);
  }

  #makeRoom(): void {
    const length = 4 * this.count * this.rows;
    if (this.texels.length >= length) return;
    const larger = new Float32Array(2 * length);
    larger.set(this.texels);
    this.texels = larger;
  }

  #addStorey(): void {
    const start = this.indexOf(0, this.storeys++);
    this.#makeRoom();
    for (let at = start; at < start + 4 * this.count; at += 4) this.#empty(at);
  }

  #addHollow({ view, datum }: Picture, { outline, box, lake, outlets, shading, inAir }: Hollow, whole: Comb): void {
    const { spacing } = whole;
    const start = Math.max(Math.floor((box.left - whole.first) / spacing), 0);
    const count = Math.min(Math.ceil((box.right - whole.first) / spacing) + 1, whole.count) - start;
    if (count <= 0 || box.bottom < view.top || box.top > view.bottom) return;
    const comb = { first: whole.first + start * spacing, spacing, count };
    const waters: number[][] = [];
    if (lake)
      eachSection(lake.outlines[0], comb, (line, { top, slope, foam }) => {
        waters[line] = [top - datum, Math.max(-STEEPEST, Math.min(slope, STEEPEST)), foam, lake.level - datum];
      });
    const [jet] = [...outlets].sort((a, b) => b.thickness - a.thickness);
    const outlet = jet ? [jet.x - view.left, jet.y - datum, jet.thickness, 0] : [0, 0, 0, 0];
    const darkening = 1 + (VESSEL_DEPTH / Math.max(shading, LEAST_SHADING) - 1) * inAir;
    eachStretch([outline], comb, (line, top, bottom, topSlope, bottomSlope) => {
      const summary = 4 * (start + line);
      const tier = this.texels[summary + 2];
      if (tier === MOST_TIERS) return;
      this.tiers = Math.max(this.tiers, tier + 1);
      this.#makeRoom();
      const [{ texels }, row] = [this, 4 * this.count];
      texels[summary] = Math.min(top - datum, tier ? texels[summary] : Infinity);
      texels[summary + 1] = Math.max(bottom - datum, tier ? texels[summary + 1] : -Infinity);
      texels[summary + 2] = tier + 1;
      const at = this.indexOf(start + line, this.storeys) + 4 * tier * row;
      texels.set([top - datum, bottom - datum, 1 / Math.hypot(1, topSlope), 1 / Math.hypot(1, bottomSlope)], at);
      texels.set(waters[line] ?? [NOWHERE, 0, 0, NOWHERE], at + row);
      texels.set(outlet, at + 2 * row);
      texels.set([darkening, inAir, lake?.liquid ?? 0, 0], at + 3 * row);
    });
  }

  #empty(at: number): void {
    const [{ texels }, second] = [this, at + 4 * this.count];
    texels[at + SURFACE] = texels[at + FLOOR] = texels[at + END] = NOWHERE;
    texels[at + BEND] = texels[second + SLOPE] = texels[second + FOAM] = 0;
    texels[second + OPENNESS] = 1;
    if (this.#storeyRows > 2) this.#setLayers(at, [], 0);
  }

  #setLayers(at: number, layers: Layer[], datum: number): void {
    const [{ texels }, tops, liquids] = [this, at + 8 * this.count, at + 12 * this.count];
    texels[liquids + 3] = layers[0]?.liquid ?? 0;
    for (let i = 0; i < 3; i++) {
      const layer = layers[i + 1];
      texels[tops + i] = layer ? layer.top - datum : NOWHERE;
      texels[liquids + i] = layer ? layer.liquid + 0.5 / Math.hypot(1, Math.min(Math.abs(layer.slope), STEEPEST)) : 0.5;
    }
  }

  /** Makes room in a column for a dry storey, and gives its index. */
  #insert(column: number, floor: number, end: number): number {
    const row = 4 * this.count;
    const step = this.#storeyRows * row;
    // In a column that is full, it takes the place of the lowest.
    let storey = Math.min(this.#used[column], MOST_STOREY_ROWS / this.#storeyRows - 1);
    this.#used[column] = storey + 1;
    if (storey === this.storeys) this.#addStorey();
    let at = this.indexOf(column, storey);
    for (; storey > 0 && this.texels[at - step + END] > end; storey--, at -= step)
      for (let to = at; to < at + step; to += row) this.texels.copyWithin(to, to - step, to - step + 4);
    this.#empty(at);
    this.texels[at + FLOOR] = floor;
    this.texels[at + END] = end;
    return at;
  }

  #addWater(picture: Picture, { eachCut, ends }: Reach, comb: Comb): void {
    const { datum } = picture;
    const row = 4 * this.count;
    const bent = mostBentIn(picture.view);
    const [places, bends, openness]: number[][] = [[], [], []];
    eachCut((column, { top, floor, foam, slope, free, layers }) => {
      if (floor - top < THINNEST) return;
      const at = this.#insert(column, floor - datum, floor - datum);
      const gentle = Math.abs(slope) < STEEPEST ? slope : 0;
      this.crest = Math.min(this.crest, top);
      this.texels[at + SURFACE] = top - datum;
      this.texels[at + row + SLOPE] = gentle;
      this.texels[at + row + FOAM] = foam;
      if (layers) this.#setLayers(at, layers, datum);
      places.push(at);
      bends.push(Math.max(-bent / BENDING, Math.min(gentle, bent / BENDING)));
      openness.push(free ? 1 : -1);
    });
    // Spread over three times its size, a shift changes by a third of a px for each px at most, so nothing is smeared.
    soften(bends, Math.max(SMOOTH_SLOPE, 3 * bent) / comb.spacing);
    for (const way of picture.hasCaves ? [1, -1] : []) {
      // Each pass starts at one end, and lets the openness grow again after every roof.
      let open = goesOn(picture, ends[way > 0 ? 0 : 1], -way) ? 0 : 1;
      for (let i = way > 0 ? 0 : places.length - 1; i >= 0 && i < places.length; i += way) {
        openness[i] = Math.min(openness[i], open);
        open = openness[i] < 0 ? 0 : open + comb.spacing / FADE_TO_ROOF;
      }
    }
    for (let i = 0; i < places.length; i++) {
      this.texels[places[i] + BEND] = bends[i];
      this.texels[places[i] + row + OPENNESS] = openness[i];
    }
  }

  /** Ground lengthens the storey that ends on it, or else has one of its own. */
  #addGround(column: number, top: number, bottom: number): void {
    const { texels } = this;
    for (let storey = this.#used[column] - 1; storey >= 0; storey--) {
      const at = this.indexOf(column, storey);
      if (texels[at + END] < top - SEAM) break;
      // The tip of an overhang is thinner than a seam, and the water under it is not the water on it.
      if (Math.min(texels[at + SURFACE], texels[at + FLOOR]) > Math.min(top + SEAM, (top + bottom) / 2)) continue;
      texels[at + FLOOR] = Math.min(texels[at + FLOOR], top);
      texels[at + END] = Math.max(texels[at + END], bottom);
      return;
    }
    this.#insert(column, top, bottom);
  }

  /** The game's rock has a soft edge. This takes the water into each pixel of that edge, or the sky would show through it. */
  #meetRock(outline: Strip, comb: Comb, datum: number): void {
    const { texels } = this;
    const reach = PIXEL_REACH * comb.spacing;
    for (const aside of [-reach, reach])
      eachSection(outline, { ...comb, first: comb.first + aside }, (column, { top, floor, free }) => {
        for (let storey = this.#used[column] - 1; storey >= 0; storey--) {
          const at = this.indexOf(column, storey);
          if (texels[at + FLOOR] <= top - datum) break;
          if (texels[at + SURFACE] >= floor - datum) continue;
          const isRoofed = !free && texels[at + 4 * this.count + OPENNESS] < 0;
          if (isRoofed) this.#raiseRoof(column, storey, top - datum - reach);
          texels[at + FLOOR] = Math.max(texels[at + FLOOR], floor - datum + reach);
          texels[at + END] = Math.max(texels[at + END], texels[at + FLOOR]);
        }
      });
  }

  #raiseRoof(column: number, storey: number, roof: number): void {
    const [{ texels }, at, above] = [this, this.indexOf(column, storey), this.indexOf(column, storey - 1)];
    texels[at + SURFACE] = Math.min(texels[at + SURFACE], roof);
    if (storey) texels[above + END] = Math.min(texels[above + END], roof);
  }

  #addWetness({ bounds, asleep }: Picture, { first, spacing, count }: Comb, time: number): void {
    const width = bounds.right - bounds.left;
    const cell = Math.max(WET_CELL, width / MOST_WET_CELLS);
    const cells = Math.ceil(width / cell) + 1;
    if (this.#wetAt.length !== cells) this.#wetAt = new Float32Array(cells).fill(-Infinity);
    const wetness = new Float32Array(count).map((_, column) => {
      const stretch = Math.round((first + column * spacing - bounds.left) / cell);
      if (stretch < 0 || stretch >= cells) return 0;
      const wet = this.texels[this.indexOf(column, 0) + SURFACE] < NOWHERE;
      if (wet) this.#wetAt[stretch] = time;
      // No frame will come to dry what is still wet when the water falls asleep.
      return wet ? 1 : asleep ? 0 : Math.max(1 - (time - this.#wetAt[stretch]) / DRYING, 0);
    });
    const blurred = wetness.slice();
    soften(blurred, SMOOTH_SLOPE / spacing);
    // The blur must not carry it up a cliff.
    for (let column = 0; column < count; column++)
      this.texels[4 * column + 3] = Math.min(blurred[column], wetness[column]);
  }
}
