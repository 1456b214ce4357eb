// Reads the core's particles.
import { BUBBLE, DROPLET, MOST_BUBBLES, MOST_DROPLETS, MOST_PARCELS, PARCEL, TICK } from '../generated/rules.js';
import type { AnyWater } from '../sim/internals.js';
import { internalsOf } from '../sim/internals.js';
import type { WaterSettings } from '../sim/options.js';

/** One record for each particle. Every kind starts with its x and y. */
export type Particles = Record<'droplets' | 'bubbles' | 'parcels', Float32Array[]>;

let buffers: Float32Array[] | undefined;

const split = (records: Float32Array, stride: number): Float32Array[] =>
  Array.from({ length: records.length / stride }, (_, i) => records.subarray(i * stride, (i + 1) * stride));

/** A coarse parcel as parcels of one tick each, which trail behind it along its parabola. */
function unrolled(parcel: Float32Array, ticks: number, { gravity, gravityX }: WaterSettings): Float32Array[] {
  if (ticks <= 1) return [parcel];
  const [x, y, vx, vy, area, stream] = parcel;
  return Array.from({ length: ticks }, (_, i) => {
    const ago = i * TICK;
    const [oldVx, oldVy] = [vx - gravityX * ago, vy < 0 ? vy - gravity * ago : Math.max(vy - gravity * ago, 0)];
    return Float32Array.of(
      x - ((vx + oldVx) / 2) * ago,
      y - ((vy + oldVy) / 2) * ago,
      oldVx,
      oldVy,
      area / ticks,
      stream,
    );
  });
}

/** The particles of each liquid. The records last until the next call. */
export function particlesOf(water: AnyWater): Particles[] {
  buffers ??= [DROPLET.stride * MOST_DROPLETS, BUBBLE.stride * MOST_BUBBLES, PARCEL.stride * MOST_PARCELS].map(
    (floats) => new Float32Array(floats),
  );
  const core = internalsOf(water);
  const all: Particles = {
    droplets: split(water.getDroplets({ into: buffers[0] }), DROPLET.stride),
    bubbles: split(water.getBubbles({ into: buffers[1] }), BUBBLE.stride),
    parcels: split(water.getStreams({ into: buffers[2] }), PARCEL.stride),
  };
  const byLiquid = core.liquidNames.map((): Particles => ({ droplets: [], bubbles: [], parcels: [] }));
  for (const kind of ['droplets', 'bubbles', 'parcels'] as const) {
    const liquids = byLiquid.length > 1 ? core.particleLiquids(kind).slice() : undefined;
    for (const [i, record] of all[kind].entries()) {
      const own = byLiquid[liquids?.[i] ?? 0][kind];
      if (kind === 'parcels') own.push(...unrolled(record, core.parcelTicks(i), core.settings));
      else own.push(record);
    }
  }
  return byLiquid;
}
