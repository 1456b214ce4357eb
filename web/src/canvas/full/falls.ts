// The shapes of falling water, for both looks. Each parcel is a tick's worth: speed × tick long, and area / length wide.
import { PARCEL, TICK } from '../../generated/rules.js';
import type { Water } from '../../sim/water.js';
import { luckOf } from './luck.js';

/** A spout is as wide as if it were fed at this many times its critical speed, and this many px/s besides. */
const [NOZZLE, NOZZLE_SPEED] = [2.2, 100];
/** px of half width, under which a free stream breaks up, and which a film on a rock keeps. */
const [THINNEST, FILM] = [0.55, 0.8];
/** px from a rock's face within which water clings to it. */
const CLING = 3;
const [DROP_AREA, MOST_DROPS] = [9, 12]; // px², and for one parcel
const FRAYING_SPEED = 450; // px/s
const STREAK_SPACING = 3; // px across a stream, for each streak that leaves in a tick
const MOST_STREAKS = 8; // for one parcel
const [PUFFS, PUFF_LIFE] = [8, 0.7]; // at each landing; s
/** px³/s² of flux × speed that raises half the thickest mist. */
const MISTY = 3e6;

/** A place, and half the water's width there. */
export type Disc = [x: number, y: number, radius: number];
/** All that lies between two discs. */
export type Slug = [back: Disc, front: Disc];

export interface Falls {
  /** Unbroken water. */
  slugs: Slug[];
  /** As `getDroplets` gives them. */
  drops: number[];
  /** Light on the slugs, which moves with the water. */
  streaks: Slug[];
  /** `thickness` is from 0 to 1. */
  mist: [...Disc, thickness: number][];
}

interface Parcel {
  x: number;
  y: number;
  vx: number;
  vy: number;
  area: number;
  stream: number;
  /** Half its width. */
  radius: number;
  /** Whether it slides down a rock. */
  clings: boolean;
}

const clocks = new WeakMap<Water, { ticks: number; seenAt: number; state: number }>();

/** A steady stream has the same parcels in every tick, so its texture needs a clock. That stops when the water does. */
function ticksOf(water: Water, parcels: Float32Array): number {
  const state = parcels.reduce((sum, value) => sum + value, water.surfaceAt(parcels[PARCEL.x]));
  const seenAt = performance.now() / 1000;
  const last = clocks.get(water) ?? { ticks: 0, seenAt, state };
  const ticks = last.ticks + (state === last.state ? 0 : Math.min((seenAt - last.seenAt) / TICK, 3));
  clocks.set(water, { ticks, seenAt, state });
  return ticks;
}

function parcelOf(water: Water, [x, y, vx, vy, area, stream]: Float32Array): Parcel {
  const { gravity, x: left, width } = water.options;
  const flux = Math.max(area, 0) / TICK;
  // Water cannot leave an edge more slowly than this.
  const critical = Math.cbrt(gravity * flux);
  const speed = Math.hypot(vx, vy);
  const pace = stream < 0 ? Math.max(speed, critical, 1) : Math.hypot(speed, NOZZLE * critical + NOZZLE_SPEED);
  const radius = flux / pace / 2;
  const rockAt = (at: number): number => +(at >= left && at <= left + width && water.floorAt(at) < y + 1);
  const away = stream < 0 && radius < CLING ? rockAt(x - CLING) - rockAt(x + CLING) : 0;
  if (!away) return { x, y, vx, vy, area, stream, radius, clings: false };
  // The ground is painted over it, so it must stand clear.
  const film = Math.max(radius, FILM);
  return { x: x + away * film, y, vx, vy, area, stream, radius: film, clings: true };
}

/** The parcels of each stream, oldest first. */
function streamsOf(water: Water, parcels: Float32Array): Iterable<Parcel[]> {
  const streams = new Map<number, Parcel[]>();
  for (let i = 0; i < parcels.length; i += PARCEL.stride) {
    const parcel = parcelOf(water, parcels.subarray(i, i + PARCEL.stride));
    if (!streams.get(parcel.stream)?.push(parcel)) streams.set(parcel.stream, [parcel]);
  }
  return streams.values();
}

/** Where a parcel will be after a tick. */
const frontOf = ({ x, y, vx, vy, radius }: Parcel, gravity: number): Disc => [
  x + vx * TICK,
  y + (vy + (gravity * TICK) / 2) * TICK,
  radius,
];

function touches(parcel: Parcel | undefined, ahead: Parcel | undefined, gravity: number): boolean {
  if (!parcel || !ahead) return false;
  const [x, y] = frontOf(parcel, gravity);
  const slack = parcel.clings && ahead.clings ? 2 * CLING : 0.5;
  return Math.hypot(x - ahead.x, y - ahead.y) < parcel.radius + ahead.radius + slack;
}

/**
 * Visits the marks that the water of a slug carries, `count` to a tick. `born` is the tick in which its back left.
 * Each has a serial number that it keeps as it falls, and a place from the back, 0, to the front, 1.
 */
function eachMark(born: number, count: number, visit: (serial: number, along: number) => void): void {
  for (let lane = 0; lane < count; lane++) {
    const phase = born + lane * 0.618;
    visit(Math.floor(phase) * MOST_DROPS + lane, phase - Math.floor(phase));
  }
}

/** A place in a slug. `across` runs from one bank, -1, to the other, 1. */
function placeIn([[x0, y0, r0], [x1, y1, r1]]: Slug, along: number, across: number): [number, number] {
  const aside = (across * (r0 + (r1 - r0) * along)) / (Math.hypot(x1 - x0, y1 - y0) || 1);
  return [x0 + (x1 - x0) * along - (y1 - y0) * aside, y0 + (y1 - y0) * along + (x1 - x0) * aside];
}

function addDrops({ drops }: Falls, slug: Slug, { vx, vy, area, radius }: Parcel, born: number): void {
  const count = Math.min(Math.ceil(area / DROP_AREA), MOST_DROPS);
  const size = Math.sqrt(area / count / Math.PI);
  eachMark(born, count, (serial, along) => {
    const across = (2 * luckOf(serial, 1) - 1) * (1 + (Math.abs(vy) * TICK) / 8 / radius);
    const [x, y] = placeIn(slug, along + 0.6 * (luckOf(serial, 2) - 0.5), across);
    drops.push(x, y, vx, vy, size * (0.6 + 0.6 * luckOf(serial)));
  });
}

function addStreaks({ streaks }: Falls, slug: Slug, { vy, radius }: Parcel, born: number): void {
  if (radius < 1 || !vy) return;
  eachMark(born, Math.min(Math.ceil((2 * radius) / STREAK_SPACING), MOST_STREAKS), (serial, along) => {
    if (luckOf(serial, 1) < 0.35) return;
    const across = 1.6 * (luckOf(serial) - 0.5);
    const [reach, girth] = [0.4 + 0.6 * luckOf(serial, 2), Math.min(0.3 * radius, 0.4 + 0.6 * luckOf(serial, 3))];
    streaks.push([
      [...placeIn(slug, along - reach, across), girth / 3],
      [...placeIn(slug, along + reach, across), girth],
    ]);
  });
}

/** A fast fall sheds drops from its banks. */
function addFray({ drops }: Falls, slug: Slug, { vx, vy, radius }: Parcel, born: number): void {
  const ripeness = vy / FRAYING_SPEED - 1;
  if (radius < 2 || ripeness <= 0) return;
  eachMark(born, 3, (serial, along) => {
    const aside =
      (luckOf(serial, 4) < 0.5 ? -1 : 1) * (1 + (8 * Math.min(ripeness, 2) * luckOf(serial, 5) ** 2) / radius);
    drops.push(...placeIn(slug, along, aside), vx, vy, 0.5 + 0.7 * luckOf(serial, 6));
  });
}

/** Puffs that swell, rise and fade, if this parcel is about to land. */
function addMist({ mist }: Falls, water: Water, { x, y, vx, vy, area }: Parcel, ticks: number): void {
  const { x: left, width, spray } = water.options;
  const surface = water.surfaceAt(x);
  if (!spray || x < left || x > left + width || y + 2 * vy * TICK < surface) return;
  const force = (area / TICK) * Math.max(vy, 0);
  const strength = force / (force + MISTY);
  const size = 8 + 26 * strength;
  for (let i = 0; i < PUFFS; i++) {
    const phase = (ticks * TICK) / PUFF_LIFE + i / PUFFS;
    const age = phase % 1;
    const drift = (i % 2 ? 1 : -1) * (0.4 + luckOf(Math.floor(phase), i)) * size * (0.2 + age);
    const thickness = strength * Math.min(8 * age, 1) * (1 - age);
    mist.push([x + (vx * TICK) / 2 + drift, surface - 0.7 * size * age, size * (0.5 + 0.7 * age), thickness]);
  }
}

export function fallsOf(water: Water, parcels: Float32Array): Falls {
  const falls: Falls = { slugs: [], drops: [], streaks: [], mist: [] };
  if (!parcels.length) return falls;
  const { gravity } = water.options;
  const ticks = ticksOf(water, parcels);
  for (const stream of streamsOf(water, parcels)) {
    addMist(falls, water, stream[0], ticks);
    for (const [i, parcel] of stream.entries()) {
      const { x, y, vy, radius, clings } = parcel;
      const ahead = stream[i - 1];
      const joined = touches(parcel, ahead, gravity);
      const slug: Slug = [[x, y, radius], joined ? [ahead.x, ahead.y, ahead.radius] : frontOf(parcel, gravity)];
      const born = ticks - (stream.length - i);
      // It has not had the time to break up.
      const fresh = vy < 4 * gravity * TICK;
      const whole = radius > THINNEST && (joined || (!ahead && touches(stream[1], parcel, gravity)));
      if (clings || fresh || whole) {
        falls.slugs.push(slug);
        addStreaks(falls, slug, parcel, born);
        if (parcel.stream < 0 && !clings) addFray(falls, slug, parcel, born);
      } else {
        addDrops(falls, slug, parcel, born);
      }
    }
  }
  return falls;
}
