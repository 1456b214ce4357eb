// Reads a frame's particles, and paints the spray.
import { BUBBLE, DROPLET, MOST_BUBBLES, MOST_DROPLETS, MOST_PARCELS, PARCEL } from '../generated/rules.js';
import type { AnyWater } from '../sim/internals.js';
import { fill } from './path.js';
import type { Context } from './style.js';

/** px/s. Rain falls at its terminal speed, which spray seldom reaches. */
const RAIN_SPEED = 899;
/** px; a finer drop would not be seen. */
export const FINEST = 0.75;
const STREAK = 8; // px each way

export const isRain = (vy: number): boolean => vy > RAIN_SPEED;

/** px by which a drop is longer than round, each way. */
export const stretchOf = (radius: number, speed: number, rain: boolean): number =>
  rain ? STREAK : radius * Math.min(speed / 1200, 0.6);

export type Particles = Record<'droplets' | 'bubbles' | 'parcels', Float32Array>;

let buffers: Record<keyof Particles, { into: Float32Array }> | undefined;

/** They hold until the next call. */
export function particlesOf(water: AnyWater): Particles {
  const room = (floats: number): { into: Float32Array } => ({ into: new Float32Array(floats) });
  buffers ??= {
    droplets: room(DROPLET.stride * MOST_DROPLETS),
    bubbles: room(BUBBLE.stride * MOST_BUBBLES),
    parcels: room(PARCEL.stride * MOST_PARCELS),
  };
  return {
    droplets: water.getDroplets(buffers.droplets),
    bubbles: water.getBubbles(buffers.bubbles),
    parcels: water.getStreams(buffers.parcels),
  };
}

/** Spray is all but round, and rain is a streak. */
export function drawDroplets(context: Context, drops: ArrayLike<number>, color: string, raining: boolean): void {
  context.beginPath();
  for (let i = 0; i < drops.length; i += DROPLET.stride) {
    const x = drops[i + DROPLET.x];
    const y = drops[i + DROPLET.y];
    const vx = drops[i + DROPLET.vx];
    const vy = drops[i + DROPLET.vy];
    const rain = raining && isRain(vy);
    const radius = Math.max(Math.abs(drops[i + DROPLET.radius]) * (rain ? 0.7 : 1), FINEST);
    const length = radius + stretchOf(radius, Math.hypot(vx, vy), rain);
    const heading = Math.atan2(vy, vx);
    context.moveTo(x + length * Math.cos(heading), y + length * Math.sin(heading));
    context.ellipse(x, y, length, radius, heading, 0, 7);
  }
  fill(context, color);
}
