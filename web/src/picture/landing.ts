// Where a fall lands: mist that swells and rises, and flecks that dive and fan out.
import { TICK } from '../generated/rules.js';
import type { Gap } from './hollows.js';
import type { OwnWater } from './liquids.js';
import { type Capsule, type Disc, hash, nearestOn } from './shapes.js';
import type { Parcel } from './streams.js';

const [PUFFS, PUFF_LIFE] = [8, 0.9]; // at each landing, and s
const [FLECKS, FLECK_LIFE] = [56, 0.3]; // at the hardest landing, and s
/** px³/s² of flux × speed that raises half the thickest mist. */
const MISTY = 3e6;
/** The share of the thickest mist below which none is painted. */
const FAINTEST = 0.05;
/** px; a surface that is farther above or below the landing is another lake's. */
const SAME_LAKE = 24;
/** px short of the water in a hollow at which a stream may land, since it digs a trough there. */
const PLUNGE_REACH = 6;
/** px; the size of the meniscus at a stream's foot. */
const FLARE = 2;

/** `thickness` is from 0 to 1. */
export type Puff = [...Disc, thickness: number];

/** Adds nothing unless this parcel is about to land. */
export function addLanding(
  { mist, streaks }: { mist: Puff[]; streaks: Capsule[] },
  water: OwnWater,
  { x, y, vx, vy, area, radius, wall }: Parcel,
  ticks: number,
): void {
  const { surface, floor } = water.columnAt(x, y);
  if (!water.settings.spray || !(y + 2 * vy * TICK >= surface)) return;
  // It has sunk through a lighter liquid, and lands out of the air's reach.
  if (Math.min(y, water.layerAt(x, y).surface) > surface + SAME_LAKE) return;
  // On a bare wall it only slides on.
  if (wall && floor - surface < 2 * radius) return;
  const force = (area / TICK) * Math.max(vy, 0);
  const strength = force / (force + MISTY);
  if (strength < FAINTEST) return;
  const [middle, size] = [x + (vx * TICK) / 2, 8 + 26 * strength];
  /** Each of `count` is born again and again, with a new random number, and every other one goes left. */
  const eachLife = (count: number, life: number, visit: (age: number, way: number, random: number) => void): void => {
    for (let i = 0; i < count; i++) {
      const phase = (ticks * TICK) / life + i * 0.618;
      visit(phase % 1, i % 2 ? 1 : -1, hash(Math.floor(phase), i));
    }
  };
  for (const way of [-1, 1]) mist.push([middle + (way * size) / 4, surface, size / 2 + radius / 2, strength]);
  eachLife(PUFFS, PUFF_LIFE, (age, way, random) => {
    const drift = way * (0.3 + 1.4 * random) * size * (0.35 + age);
    const thickness = strength * Math.min(6 * age, 1) * (1 - age);
    mist.push([middle + drift, surface - (0.1 + age * (1 - random)) * size, size * (0.45 + 0.6 * age), thickness]);
  });
  eachLife(FLECKS * strength, FLECK_LIFE, (age, way, random) => {
    const fleck = (at: number, girth: number): Disc => {
      const across = middle + way * random * (radius + 1.3 * size * at);
      const there = water.columnAt(across, surface - 1);
      if (!(Math.abs(there.surface - surface) < SAME_LAKE)) return [across, surface, girth];
      const dive = Math.min((1.1 - random) * size * Math.sin(2.2 * at), 0.8 * (there.floor - there.surface));
      return [across, there.surface + dive, girth];
    };
    const girth = (0.6 + strength) * (1 - age);
    streaks.push([fleck(0.75 * age, girth / 2), fleck(age, girth)]);
  });
}

/** Leads a stream that is about to land in a hollow down into its water, where it flares. Gives the stream's new tip. */
export function addPlunge(
  { jets }: { jets: Capsule[] },
  { hollow, surface, floor }: Gap,
  { vx, vy }: Parcel,
  tip: Disc,
): Disc {
  const [tipX, tipY, radius] = tip;
  if (vy <= 0 || surface - tipY > PLUNGE_REACH + (vy * TICK) / 2) return tip;
  const slant = Math.max(-1, Math.min(vx / vy, 1));
  const x = tipX + slant * (surface - tipY);
  const room = nearestOn(hollow.outline, x, surface)[2];
  // Its round end must not show through a thin base.
  if (room < radius) return [tipX, Math.min(tipY, floor - radius), radius];
  const flare = Math.min(radius, FLARE, room - radius);
  const at = (rise: number, share: number): Disc => [
    x - slant * rise * flare,
    surface - rise * flare,
    radius + share * flare,
  ];
  jets.push([at(4, 0), at(1.2, 0.25)], [at(1.2, 0.25), at(-0.6, 1)]);
  return [x, surface, radius];
}
