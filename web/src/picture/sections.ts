// Reads an outline of water at evenly spaced places, between its stations.
import { STATION } from '../generated/rules.js';
import type { Lake, Strip } from '../sim/lakes.js';
import type { Comb } from './shapes.js';

/** A vertical cut through an outline. Heights are y, px. */
export interface Section {
  top: number;
  floor: number;
  /** The ground overhead, or -Infinity under the sky. */
  roof: number;
  /** 0 to 1 */
  foam: number;
  /** The top's dy/dx. It changes smoothly across stations, since light would show every corner. */
  slope: number;
  /** Whether the top is a free surface, and not a roof. */
  free: boolean;
}

/** px that a tangent may stray from its chord, over the chord's length. A long chord stands for a straight surface. */
const MOST_STRAY = 1;
const { stride, x: X, top: TOP, floor: FLOOR, roof: ROOF, foam: FOAM } = STATION;

/** The top's slope at one end of the chord from station `at`: that of a parabola through it and the chord from `other`. */
function tangentOf(stations: Float32Array, at: number, other: number): number {
  const run = stations[at + stride + X] - stations[at + X];
  const slope = (stations[at + stride + TOP] - stations[at + TOP]) / run;
  const otherRun = stations[other + stride + X] - stations[other + X];
  if (!(otherRun > 0)) return slope;
  const otherSlope = (stations[other + stride + TOP] - stations[other + TOP]) / otherRun;
  const turn = ((otherSlope - slope) * run) / (run + otherRun);
  return slope + Math.max(-MOST_STRAY / run, Math.min(turn, MOST_STRAY / run));
}

/** Visits each line of the comb that crosses an outline, from left to right. One `Section` serves for all the visits. */
export function eachSection(
  { stations }: Strip,
  { first, spacing, count }: Comb,
  visit: (line: number, section: Section) => void,
): void {
  const section: Section = { top: 0, floor: 0, roof: 0, foam: 0, slope: 0, free: true };
  const mix = (at: number, share: number): number => stations[at] + (stations[at + stride] - stations[at]) * share;
  let line = Math.max(Math.ceil((stations[X] - first) / spacing), 0);
  for (let at = 0; at + stride < stations.length && line < count; at += stride) {
    const [left, right] = [stations[at + X], stations[at + stride + X]];
    if (right <= left || first + line * spacing >= right) continue;
    const [leftSlope, rightSlope] = [tangentOf(stations, at, at - stride), tangentOf(stations, at, at + stride)];
    section.free = stations[at + STATION.free] > 0;
    const underSky = stations[at + ROOF] === -Infinity;
    for (; line < count && first + line * spacing < right; line++) {
      const share = (first + line * spacing - left) / (right - left);
      section.top = mix(at + TOP, share);
      section.floor = mix(at + FLOOR, share);
      section.roof = underSky ? -Infinity : mix(at + ROOF, share);
      section.foam = mix(at + FOAM, share);
      section.slope = leftSlope + (rightSlope - leftSlope) * share;
      visit(line, section);
    }
  }
}

export const outlinesOf = (lakes: Lake[]): Strip[] => lakes.flatMap(({ outlines }) => outlines);
