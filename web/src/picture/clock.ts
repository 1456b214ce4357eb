import { PARCEL, STATION, TICK } from '../generated/rules.js';
import type { WaterInternals } from '../sim/internals.js';
import type { Lake } from '../sim/lakes.js';
import { outlinesOf } from './sections.js';

const LONGEST_FRAME = 3; // ticks

const clocks = new WeakMap<WaterInternals, { ticks: number; seenAt: number; state: number }>();

/** A steady stream or roller has the same shape in every tick, so its texture needs a clock. That stops when the water does. */
export function ticksOf(water: WaterInternals, parcels: Float32Array[], breaking: Lake[]): number {
  if (!parcels.length && !breaking.length) return 0;
  let state = parcels.length ? water.columnAt(parcels[0][PARCEL.x], parcels[0][PARCEL.y]).surface : 0;
  if (!Number.isFinite(state)) state = 0;
  for (const parcel of parcels) for (let i = 0; i < parcel.length; i++) state += parcel[i];
  for (const { stations } of outlinesOf(breaking))
    for (let at = 0; at < stations.length; at += STATION.stride) state += stations[at + STATION.top];
  const seenAt = performance.now() / 1000;
  const last = clocks.get(water) ?? { ticks: 0, seenAt, state };
  const ticks = last.ticks + (state === last.state ? 0 : Math.min((seenAt - last.seenAt) / TICK, LONGEST_FRAME));
  clocks.set(water, { ticks, seenAt, state });
  return ticks;
}
