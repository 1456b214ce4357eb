// The hollows of bodies, where the water has a level of its own, for both looks.
import type { Body } from '../../sim/body.js';
import { type AnyWater, internalsOf } from '../../sim/internals.js';

/** px between the levels inside and out, under which they are one water. */
const AWASH = 1.5;
/** Water that leaves a weir at the critical speed drops by x² / (4/3 head). Its top is faster than that. */
const NAPPE = 2;
/** px over the surface at its lips, up to which a flooding hold is open to the air. */
const HEADROOM = 4;

export interface Hold {
  /** Its corners in the world, as x, y pairs. */
  outline: number[];
  left: number;
  right: number;
  dry: boolean;
  /** The y of the surface of its water. */
  levelAt(x: number): number;
}

/** Takes x, y pairs out of a body's frame. */
export function inWorld({ x, y, angle }: Body, points: readonly number[]): number[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map((value, i) =>
    i % 2 ? y + value * cos + points[i - 1] * sin : x + value * cos - points[i + 1] * sin,
  );
}

/** Those that are not simply part of the pool, as a sunken boat's is. */
export function holdsOf(water: AnyWater): Hold[] {
  const holds: Hold[] = [];
  for (const { body, points, level, contents, capacity } of internalsOf(water).hollows?.() ?? []) {
    const outline = inWorld(body, points);
    const slope = -internalsOf(water).settings.gravityX / water.options.gravity;
    const restAt = (x: number): number => body.y + level * Math.hypot(1, slope) + (x - body.x) * slope;
    const lips = [outline.slice(0, 2), outline.slice(-2)].map(([x, y]) => ({ x, y, outside: water.surfaceAt(x, y) }));
    const drowned = body.submerged ? lips.filter(({ y, outside }) => y > outside) : [];
    const full = contents > 0.999 * capacity;
    if (drowned.some(({ x, outside }) => full || Math.abs(restAt(x) - outside) < AWASH)) continue;

    // Water that comes over the lip of an upright hold falls into it, from the surface outside.
    const weirs = lips[0].x < lips[1].x ? drowned : [];
    if (weirs.length) for (const { x, y, outside } of lips.reverse()) outline.push(x, Math.min(y, outside - HEADROOM));
    const levelAt = (at: number): number =>
      Math.min(restAt(at), ...weirs.map(({ x, y, outside }) => outside + (at - x) ** 2 / (NAPPE * (y - outside))));
    const xs = outline.filter((_, i) => i % 2 === 0);
    holds.push({ outline, left: Math.min(...xs), right: Math.max(...xs), dry: !contents, levelAt });
  }
  return holds;
}

/** The y of an outline's top and bottom at an x. */
export function spanAt(outline: number[], x: number): [top: number, bottom: number] {
  let [top, bottom] = [Infinity, -Infinity];
  for (let i = 0, j = outline.length - 2; i < outline.length; j = i, i += 2) {
    if (outline[i] < x === outline[j] < x) continue;
    const y = outline[i + 1] + ((outline[j + 1] - outline[i + 1]) * (x - outline[i])) / (outline[j] - outline[i]);
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return [top, bottom];
}
