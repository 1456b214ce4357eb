// A parcel is a tick's worth of falling water: speed × tick long, and area / length wide.
import { PARCEL, TICK } from '../../generated/rules.js';
import type { Water } from '../../sim/water.js';

/** A spout is as wide as if it were fed at this many times its critical speed, and this many px/s besides. */
const [NOZZLE, NOZZLE_SPEED] = [2.2, 100];
/** px of half width that a film on a rock keeps. */
export const FILM = 1;
/** px from a rock's face within which water clings to it. */
const CLING = 2;
/** dx/dy. Water that moves away from a rock any faster is not sliding down it. */
const GENTLEST_FACE = 0.6;

/** A place, and half the water's width there. */
export type Disc = [x: number, y: number, radius: number];
/** All that lies between two discs. */
export type Slug = [back: Disc, front: Disc];

export interface Parcel {
  x: number;
  y: number;
  vx: number;
  vy: number;
  area: number;
  stream: number;
  /** Half its width. */
  radius: number;
  /** The side on which it has the rock that it slides down, or 0. */
  rock: number;
}

/** The side on which there is rock within reach, or 0, and how far off it is. */
function rockBeside(water: Water, x: number, y: number, reach: number): [side: number, gap: number] {
  const { x: left, width } = water.options;
  const isRock = (at: number): boolean => at >= left && at <= left + width && water.floorAt(at) < y;
  const side = +isRock(x + reach) - +isRock(x - reach);
  let gap = 0;
  for (let step = reach / 2; side && step > 0.25; step /= 2) if (!isRock(x + side * (gap + step))) gap += step;
  return [side, gap];
}

/** Half a parcel's width. */
export function radiusOf(gravity: number, vx: number, vy: number, area: number, stream: number): number {
  const flux = Math.max(area, 0) / TICK;
  // Water cannot leave an edge more slowly than this.
  const critical = Math.cbrt(gravity * flux);
  const speed = Math.hypot(vx, vy);
  const pace = stream < 0 ? Math.max(speed, critical, 1) : Math.hypot(speed, NOZZLE * critical + NOZZLE_SPEED);
  return flux / pace / 2;
}

function parcelOf(water: Water, [x, y, vx, vy, area, stream]: Float32Array): Parcel {
  const radius = radiusOf(water.options.gravity, vx, vy, area, stream);
  const film = Math.max(radius, FILM);
  const [side, gap] = stream < 0 ? rockBeside(water, x, y, film + CLING) : [0, 0];
  const leaps = -side * vx > vy * GENTLEST_FACE;
  if (!side || leaps) return { x, y, vx, vy, area, stream, radius, rock: 0 };
  // The ground is painted over it, so it must stand clear.
  return { x: x - side * Math.max(film - gap, 0), y, vx, vy, area, stream, radius: film, rock: side };
}

/** The parcels of each stream, oldest first. */
export function streamsOf(water: Water, parcels: Float32Array): Iterable<Parcel[]> {
  const streams = new Map<number, Parcel[]>();
  for (let i = 0; i < parcels.length; i += PARCEL.stride) {
    const parcel = parcelOf(water, parcels.subarray(i, i + PARCEL.stride));
    if (!streams.get(parcel.stream)?.push(parcel)) streams.set(parcel.stream, [parcel]);
  }
  return streams.values();
}

/** Where a parcel will be after a tick. */
export const frontOf = ({ x, y, vx, vy, radius }: Parcel, gravity: number): Disc => [
  x + vx * TICK,
  y + (vy + (gravity * TICK) / 2) * TICK,
  radius,
];

export function touches(parcel: Parcel | undefined, ahead: Parcel | undefined, gravity: number): boolean {
  if (!parcel || !ahead) return false;
  const [x, y] = frontOf(parcel, gravity);
  const slack = parcel.rock && ahead.rock ? 3 * CLING : 0.5;
  return Math.hypot(x - ahead.x, y - ahead.y) < parcel.radius + ahead.radius + slack;
}
