// Streams, bubbles and foam.
import { BUBBLE, PARCEL, TICK } from '../../generated/rules.js';
import { internalsOf } from '../../sim/internals.js';
import type { Water } from '../../sim/water.js';
import { addDisc, fill, stroke } from '../path.js';
import type { Context } from '../style.js';

const SLOWEST_STREAM = 150; // px/s; slower water would be drawn as wide as a pool
const BRINK = 6; // px from a cliff's edge to where its fall starts, at most
const FOAM_SPACING = 4; // px

/** A place on a stream, and half its width there. */
export type Bead = [x: number, y: number, radius: number];

/** Each unbroken stream, from where it lands back to where it starts. */
export function streamsOf(parcels: Float32Array): Bead[][] {
  const open = new Map<number, Bead[]>();
  const streams: Bead[][] = [];
  for (let i = 0; i < parcels.length; i += PARCEL.stride) {
    const [x, y, vx, vy, area, name] = parcels.subarray(i, i + PARCEL.stride);
    const speed = Math.hypot(vx, vy);
    const radius = Math.max(area / TICK / Math.hypot(speed, SLOWEST_STREAM) / 2, 0.5);
    let beads = open.get(name);
    const last = beads?.at(-1);
    if (!beads || !last || Math.hypot(x - last[0], y - last[1]) > 4 * speed * TICK + 20) {
      // A tick ahead, so that it reaches what it lands in.
      beads = [[x + vx * TICK, y + vy * TICK, radius]];
      open.set(name, beads);
      streams.push(beads);
    }
    beads.push([x, y, radius]);
    if (name < 0 && vy === 0) beads.push([x - Math.sign(vx) * BRINK, y, radius]);
  }
  return streams;
}

export function drawStreams(context: Context, parcels: Float32Array, color: string): void {
  context.beginPath();
  for (const beads of streamsOf(parcels)) {
    const bank = (side: number): number[][] =>
      beads.map(([x, y, radius], i) => {
        const [ahead, behind] = [beads[Math.max(i - 1, 0)], beads[i + 1] ?? beads[i]];
        const across = Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]) + (side * Math.PI) / 2;
        return [x + radius * Math.cos(across), y + radius * Math.sin(across)];
      });
    for (const [i, [x, y]] of [...bank(1), ...bank(-1).reverse()].entries()) context[i ? 'lineTo' : 'moveTo'](x, y);
  }
  fill(context, color);
}

export function drawBubbles(context: Context, bubbles: Float32Array, color: string): void {
  context.beginPath();
  for (let i = 0; i < bubbles.length; i += BUBBLE.stride)
    addDisc(context, bubbles[i + BUBBLE.x], bubbles[i + BUBBLE.y], Math.abs(bubbles[i + BUBBLE.radius]));
  stroke(context, color, 0.9);
}

/** A row of blobs, each with a size of its own, that swell with the foam. */
export function drawFoam(context: Context, water: Water, from: number, to: number, color: string): void {
  const spacing = Math.max(FOAM_SPACING, (to - from) / 2000);
  const first = Math.ceil(from / spacing);
  const amounts = new Float32Array(Math.max(Math.floor(to / spacing) - first + 1, 0));
  internalsOf(water).read('foam', first * spacing, spacing, amounts);
  context.beginPath();
  amounts.forEach((amount, i) => {
    // A sine of a large number serves as a hash.
    const luck = Math.sin((first + i) ** 2 * 12.9);
    const radius = Math.sqrt(amount) * (3.4 + 1.1 * luck) - 0.9;
    const x = (first + i) * spacing;
    if (radius > 0.3) addDisc(context, x, water.surfaceAt(x) + radius * (0.45 + 0.35 * Math.sin(luck * 99)), radius);
  });
  fill(context, color);
}
