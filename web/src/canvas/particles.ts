// Reads a frame's particles, and paints the spray.
import { BUBBLE, DROPLET, MOST_BUBBLES, MOST_DROPLETS, MOST_PARCELS, PARCEL } from '../generated/rules.js';
import type { Water } from '../sim/water.js';
import { fill } from './path.js';
import type { Context } from './style.js';

const STREAK = 0.016; // s of a droplet's flight

export type Particles = Record<'droplets' | 'bubbles' | 'parcels', Float32Array>;

let buffers: Record<keyof Particles, { into: Float32Array }> | undefined;

/** They hold until the next call. */
export function particlesOf(water: Water): Particles {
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

/** Spray is a bead with a tail. Rain, which is finer and faster, is only the streak. */
export function drawDroplets(context: Context, drops: Float32Array, color: string): void {
  context.beginPath();
  for (let i = 0; i < drops.length; i += DROPLET.stride) {
    const x = drops[i + DROPLET.x];
    const y = drops[i + DROPLET.y];
    const vx = drops[i + DROPLET.vx];
    const vy = drops[i + DROPLET.vy];
    const heading = Math.atan2(vy, vx);
    context.moveTo(x - vx * STREAK, y - vy * STREAK);
    context.arc(x, y, Math.abs(drops[i + DROPLET.radius]), heading - 1.7, heading + 1.7);
  }
  fill(context, color);
}
