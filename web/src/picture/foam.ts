// Foam as streaks along the surface, which thin, shorten and part as it fades.
import { STATION } from '../generated/rules.js';
import type { View } from '../sim/internals.js';
import type { Lake, Strip } from '../sim/lakes.js';
import { eachSection } from './sections.js';
import type { Comb, Points } from './shapes.js';

const SPACING = 3; // px between a streak's points
const MOST_POINTS = 2000;
/** `under` the surface and `thickest` are px; `share` is how much of the row's length shows. */
const ROWS = [
  { under: 0, thickest: 2.2, share: 1.25, opacity: 0.85 },
  { under: 3, thickest: 1.7, share: 0.55, opacity: 0.55 },
  { under: 6, thickest: 1.4, share: 0.3, opacity: 0.35 },
];

export interface FoamRow {
  streaks: Points[];
  opacity: number;
}

export function hasFoam({ stations }: Strip): boolean {
  for (let at = STATION.foam; at < stations.length; at += STATION.stride) if (stations[at]) return true;
  return false;
}

function streaksOf(outline: Strip, comb: Comb, { under, thickest, share }: (typeof ROWS)[number]): Points[] {
  const streaks: Points[] = [];
  let [upper, lower]: number[][] = [[], []];
  const finish = (): void => {
    if (!upper.length) return;
    // Both ends are pointed.
    for (let i = lower.length - 4; i > 0; i -= 2) upper.push(lower[i], lower[i + 1]);
    if (lower.length > 4) streaks.push(upper);
    [upper, lower] = [[], []];
  };
  eachSection(outline, comb, (line, { top, floor, foam, free }) => {
    const room = free ? (floor - top) / 2 - under : 0;
    if (!upper.length && !(foam && room > 0)) return;
    const x = comb.first + line * comb.spacing;
    // The surface's height shifts the pattern, so that it stirs with the waves.
    const phase = x + 2 * top + 40 * under;
    const lace = 0.3 * Math.sin(phase * 0.17 + 2 * Math.sin(x * 0.047 + under)) + 0.2 * Math.sin(phase * 0.071);
    const amount = Math.sqrt(foam);
    const body = Math.min(amount * share - 0.25 + lace, amount);
    const thickness = Math.min(thickest * body, room);
    const y = top + under * (1 + lace / 2);
    if (Math.abs(y - upper[upper.length - 1]) > 3 * comb.spacing) finish();
    if (thickness <= 0 && !upper.length) return;
    upper.push(x, y);
    lower.push(x, y + thickness);
    if (thickness <= 0) finish();
  });
  finish();
  return streaks;
}

/** A lake's foam within a view. It has no rows if it has no foam. */
export function foamOf(lake: Lake, { left, right }: View): FoamRow[] {
  const foamy = lake.outlines.filter(hasFoam);
  if (!foamy.length) return [];
  const spacing = Math.max(SPACING, (right - left) / MOST_POINTS);
  // The points are fixed in the world, or the pattern would crawl with the view.
  const comb = { first: spacing * Math.floor(left / spacing), spacing, count: (right - left) / spacing + 2 };
  return ROWS.map((row) => ({
    streaks: foamy.flatMap((outline) => streaksOf(outline, comb, row)),
    opacity: row.opacity,
  }));
}
