import { PARCEL, TICK } from '../../generated/rules.js';
import type { AnyWater } from '../../sim/internals.js';

const LONGEST_FRAME = 3; // ticks

const clocks = new WeakMap<AnyWater, { ticks: number; seenAt: number; state: number }>();

/** A steady stream has the same parcels in every tick, so its texture needs a clock. That stops when the water does. */
export function ticksOf(water: AnyWater, parcels: Float32Array): number {
  const state = parcels.reduce((sum, value) => sum + value, water.surfaceAt(parcels[PARCEL.x], parcels[PARCEL.y]) || 0);
  const seenAt = performance.now() / 1000;
  const last = clocks.get(water) ?? { ticks: 0, seenAt, state };
  const ticks = last.ticks + (state === last.state ? 0 : Math.min((seenAt - last.seenAt) / TICK, LONGEST_FRAME));
  clocks.set(water, { ticks, seenAt, state });
  return ticks;
}
