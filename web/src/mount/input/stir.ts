// How a moving pointer pushes the water.
import { internalsOf } from '../../sim/internals.js';
import type { Point } from '../../sim/points.js';
import type { Water } from '../../sim/water.js';

/** A pointer's place, and the time in ms at which it was there. */
export interface Trace extends Point {
  time: number;
}

const CROSSING_PUSH = 0.12; // share of the pointer's downward speed that the surface takes
const WAKE_PUSH = 3; // px/s for each px that the pointer moves
const MAX_PUSH = 140; // px/s
const REACH_ABOVE = 14; // px over the surface within which a pointer leaves a wake
const WAKE_RADIUS = 24; // px, at the surface
const WAKE_SPREAD = 0.25; // px of radius for each px of depth
/** A wake's height grows about as its radius squared, so a push that falls faster than that fades with depth. */
const WAKE_FALLOFF = 2.5;
const SHORTEST_MOVE = 8; // ms

const limited = (push: number): number => Math.max(-MAX_PUSH, Math.min(push, MAX_PUSH));

/** The places are in the upright frame. A pointer strikes the surface where it crosses it. Along or under it, it leaves a wake that is wider and lower with depth. */
function push(water: Water, from: Trace, to: Trace): void {
  const [startDepth, depth] = [from, to].map(({ x, y }) => y - water.surfaceAt(x));
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (startDepth * depth < 0 && dy) {
    const seconds = Math.max(to.time - from.time, SHORTEST_MOVE) / 1000;
    water.splash(from.x + (dx * startDepth) / (startDepth - depth), limited((CROSSING_PUSH * dy) / seconds));
  } else if (depth > 0 ? water.wetAt(to.x, to.y) : depth > -REACH_ABOVE) {
    const radius = WAKE_RADIUS + WAKE_SPREAD * Math.max(depth, 0);
    const speed = limited(WAKE_PUSH * (Math.abs(dx) + (depth > 0 ? dy / 2 : 0)));
    if (speed) water.splash(to.x, speed * (WAKE_RADIUS / radius) ** WAKE_FALLOFF, radius);
  }
}

export function stir(water: Water, from: Trace, to: Trace): void {
  const core = internalsOf(water);
  const [start, end] = [from, to].map(({ x, y, time }) => ({ ...core.frame.toUpright.point(x, y), time }));
  core.upright(() => push(water, start, end));
}
