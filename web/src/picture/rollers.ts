// White water. Thick foam on a steep face is a roller, whose billows tumble forward. On a thin sheet it is swash.
import { STATION } from '../generated/rules.js';
import type { View } from '../sim/internals.js';
import type { Lake, Strip } from '../sim/lakes.js';
import { eachSection, outlinesOf } from './sections.js';
import { type Capsule, type Comb, type Disc, hash, ramp } from './shapes.js';
import { soften } from './soften.js';

const SPACING = 3; // px between the places that are asked
const MOST_PLACES = 2000;
/** The foam at which water starts to go white, and at which it is all white. */
const WHITENING = [0.4, 0.85];
/** The dy/dx at which a face starts to roll, and at which it rolls in full. */
const ROLLING = [0.2, 0.7];
/** px of depth up to which a sheet is white right through, and from which it is no sheet. */
const SHEET = [4, 12];
/** px across a roller, and through swash, at most. */
const [THICKEST_ROLLER, THICKEST_SWASH] = [16, 4];
/** px over which a roller spreads from its face to its crest and its toe. */
const SPREAD = 5;
/** px from a deep end at which water may start to roll, and may roll in full. */
const END = [10, 24];
const SPIN = 0.22; // rad in a tick
/** px of radius, under which nothing is painted. */
const FINEST = 0.4;

export interface Rollers {
  /** White billows and swash. They may stand a little out of the water. */
  froth: Capsule[];
  /** The paler water under a roller, which is full of air. */
  churn: Disc[];
}

interface Place {
  /** Its number in the world, which fixes its pattern. */
  serial: number;
  x: number;
  top: number;
  depth: number;
  slope: number;
  /** 0 to 1 */
  white: number;
}

function isWhite({ stations }: Strip): boolean {
  for (let at = STATION.foam; at < stations.length; at += STATION.stride) if (stations[at] > WHITENING[0]) return true;
  return false;
}

export const hasRollers = ({ outlines }: Lake): boolean => outlines.some(isWhite);

/** 0 to 1. Water that slopes to a brink or climbs a wall is not breaking, so nothing rolls near a deep end. */
function roomToRoll({ stations }: Strip, x: number): number {
  const roomFrom = (at: number): number =>
    1 -
    ramp(stations[at + STATION.floor] - stations[at + STATION.top], [2, 6]) *
      (1 - ramp(Math.abs(x - stations[at + STATION.x]), END));
  return Math.min(roomFrom(0), roomFrom(stations.length - STATION.stride));
}

/** The stretches of an outline's surface that have foam. */
function stretchesOf(outline: Strip, comb: Comb): Place[][] {
  const stretches: Place[][] = [];
  let last: Place | undefined;
  eachSection(outline, comb, (line, { top, floor, slope, foam, free }) => {
    if (!free || foam < WHITENING[0] / 2) {
      last = undefined;
      return;
    }
    // A step in the surface parts two stretches.
    if (!last || Math.abs(top - last.top) > THICKEST_ROLLER) stretches.push([]);
    const x = comb.first + line * comb.spacing;
    last = { serial: Math.round(x / comb.spacing), x, top, depth: floor - top, slope, white: ramp(foam, WHITENING) };
    stretches[stretches.length - 1].push(last);
  });
  return stretches;
}

function addSwash({ froth }: Rollers, places: Place[], ticks: number): void {
  let last: Disc | undefined;
  for (const { x, top, depth, slope, white } of places) {
    const lumps = 0.85 + 0.25 * Math.sin(0.37 * x + 0.3 * top + 2 * Math.sin(0.11 * x - 0.1 * ticks));
    const thickness = Math.min(depth / Math.hypot(1, slope) + Math.min(3 * depth, 1.5), THICKEST_SWASH);
    const radius = (white * (1 - ramp(depth, SHEET)) * lumps * thickness) / 2;
    const disc: Disc = [x, top + Math.min(depth - radius, radius / 2), radius];
    if (last && last[2] + radius > 2 * FINEST) froth.push([last, disc]);
    last = disc;
  }
}

/** Each billow goes round in the roller: down its face, and back up inside it. */
function addRoller({ froth, churn }: Rollers, outline: Strip, places: Place[], ticks: number): void {
  const rolling = soften(
    places.map(({ x, slope, white }) => white * roomToRoll(outline, x) * ramp(Math.abs(slope), ROLLING)),
    SPREAD / SPACING,
  );
  for (const [i, { serial, x, top, depth, slope }] of places.entries()) {
    const length = Math.hypot(1, slope);
    // A film on steep ground has no room to roll.
    const thickness = Math.min(Math.min(1.4 * rolling[i], 1) * THICKEST_ROLLER, (1.2 * depth) / length);
    if (thickness < 6 * FINEST) continue;
    const at = (along: number, inward: number, radius: number): Disc => [
      x + (thickness * (along - slope * inward)) / length,
      top + (thickness * (slope * along + inward)) / length,
      thickness * radius,
    ];
    const way = slope < 0 ? -1 : 1;
    for (let billow = 0; billow < Math.min(2 * length, 6); billow++) {
      const turn = 2 * Math.PI * hash(serial, billow) + SPIN * ticks * (0.7 + 0.6 * hash(serial, billow + 10));
      const [along, inward] = [0.3 * way * Math.sin(turn), 0.24 - 0.28 * Math.cos(turn)];
      // It swells as it comes to the face, and shrinks as it is drawn under.
      const radius = (0.1 + 0.14 * hash(serial, billow + 20)) * (1 + 0.35 * Math.cos(turn));
      froth.push([at(along - 0.08 * way, inward, 0.85 * radius), at(along, inward, radius)]);
      if (billow % 2 === 0) churn.push(at(-along, 0.5 + 0.25 * Math.sin(turn), 0.2 + 0.16 * hash(serial, billow + 30)));
    }
  }
}

/** The white water of lakes within a view. `ticks` is the clock of its tumbling. */
export function rollersOf(lakes: Lake[], { left, right }: View, ticks: number): Rollers {
  const rollers: Rollers = { froth: [], churn: [] };
  const spacing = Math.max(SPACING, (right - left) / MOST_PLACES);
  // The places are fixed in the world, or the pattern would crawl with the view.
  const comb = { first: spacing * Math.floor(left / spacing), spacing, count: (right - left) / spacing + 2 };
  for (const outline of outlinesOf(lakes).filter(isWhite))
    for (const places of stretchesOf(outline, comb)) {
      addSwash(rollers, places, ticks);
      addRoller(rollers, outline, places, ticks);
    }
  return rollers;
}
