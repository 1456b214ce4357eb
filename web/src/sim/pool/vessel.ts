// The closed vessel that holds a mount's water, and what stands at one x of it while it is tilted.
import type { Frame } from '../frame.js';
import { LIQUIDS } from '../liquid.js';
import { DEFAULTS, type WaterOptions } from '../options.js';
import type { Point } from '../points.js';

/** Closed loops of x, y pairs, px. An outer one runs clockwise on the screen, and a hole the other way. */
export type Rings = number[][];

export interface Vessel {
  rings: Rings;
  /** What it turns about. */
  pivot: Point;
}

/** px between the places at which a column is searched for the surface. */
const SEARCH_STEP = 4;
const HALVINGS = 24;
/** px by which a column keeps inside the vessel's ends. */
const INSET = 1e-6;

/** Water with shores or with open ends has no walls to turn. */
export const fitsVessel = ({ model = DEFAULTS.model, ends, floor }: WaterOptions): boolean =>
  !LIQUIDS[model].hasShores && !floor && ends !== 'open' && ends !== 'absorb';

/** Where the line on which `axis` (0 for x, 1 for y) has `value` crosses the rings, in order. Each pair is a stretch inside. */
export function crossingsOf(rings: Rings, axis: 0 | 1, value: number): number[] {
  const crossings: number[] = [];
  for (const ring of rings)
    for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
      const [from, to] = [ring[j + axis] - value, ring[i + axis] - value];
      const [start, end] = [ring[j + 1 - axis], ring[i + 1 - axis]];
      if (from > 0 !== to > 0) crossings.push(start + ((end - start) * from) / (from - to));
    }
  return crossings.sort((a, b) => a - b);
}

/** What stands at one x of a vessel, in its own frame. */
export interface Column {
  /** The y of the top of the liquid, or `floor` where there is none. */
  surface: number;
  /** The y of the vessel's bottom. */
  floor: number;
  /** The px of liquid between the two. */
  depth: number;
  /** The upright x at which the free surface crosses the column, or else that of the column's middle. */
  uprightX: number;
}

/** `surfaceAt` is in the upright frame. `x` is clamped to the vessel. */
export function columnOf({ rings }: Vessel, { toUpright }: Frame, surfaceAt: (x: number) => number, x: number): Column {
  const xs = rings.flatMap((ring) => ring.filter((_, i) => i % 2 === 0));
  const at = Math.max(Math.min(...xs) + INSET, Math.min(x, Math.max(...xs) - INSET));
  const isWet = (y: number): boolean => {
    const place = toUpright.point(at, y);
    return place.y >= surfaceAt(place.x);
  };
  const crossingBetween = (above: number, below: number, wetAbove: boolean): number => {
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (above + below) / 2;
      if (isWet(middle) === wetAbove) above = middle;
      else below = middle;
    }
    return (above + below) / 2;
  };

  const ends = crossingsOf(rings, 0, at);
  // Between separate parts, the floor is the lowest point of them all.
  const floor = ends.at(-1) ?? Math.max(...rings.flatMap((ring) => ring.filter((_, i) => i % 2)));
  let [surface, depth] = [floor, 0];
  let free: number | undefined;
  for (let i = 0; i < ends.length; i += 2) {
    let wet = isWet(ends[i]);
    for (let y = ends[i]; y < ends[i + 1]; y += SEARCH_STEP) {
      const next = Math.min(y + SEARCH_STEP, ends[i + 1]);
      const wetNext = isWet(next);
      const crossing = wet === wetNext ? undefined : crossingBetween(y, next, wet);
      const [top, bottom] = wet ? [y, crossing ?? next] : [crossing ?? next, next];
      if (bottom > top) surface = Math.min(surface, top);
      depth += bottom - top;
      free ??= crossing;
      wet = wetNext;
    }
  }
  return { surface, floor, depth, uprightX: toUpright.point(at, free ?? ((ends[0] ?? floor) + floor) / 2).x };
}
