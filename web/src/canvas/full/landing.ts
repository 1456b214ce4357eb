// Where a fall lands.
import { TICK } from '../../generated/rules.js';
import type { Water } from '../../sim/water.js';
import type { Falls } from './falls.js';
import { luckOf } from './luck.js';
import type { Disc, Parcel } from './parcels.js';

const [PUFFS, PUFF_LIFE] = [8, 0.9]; // at each landing; s
const [FLECKS, FLECK_LIFE] = [56, 0.3]; // likewise
/** px³/s² of flux × speed that raises half the thickest mist. */
const MISTY = 3e6;
/** The share of that mist below which none is painted. */
const FAINTEST = 0.05;

/** What lies under a fall: a pool, or one gap of a tile map. */
export interface Basin extends Pick<Water, 'surfaceAt' | 'depthAt'> {
  options: Pick<Water['options'], 'x' | 'width' | 'spray'>;
}

/** Mist that swells and rises, and flecks that dive and fan out, if this parcel is about to land. */
export function addLanding(
  { mist, streaks }: Falls,
  water: Basin,
  { x, y, vx, vy, area, radius, rock }: Parcel,
  ticks: number,
): void {
  const { x: left, width, spray } = water.options;
  const surface = water.surfaceAt(x);
  if (!spray || x < left || x > left + width || y + 2 * vy * TICK < surface) return;
  // On a bare face it only slides on.
  if (rock && water.depthAt(x) < 2 * radius) return;
  const force = (area / TICK) * Math.max(vy, 0);
  const strength = force / (force + MISTY);
  if (strength < FAINTEST) return;
  const [middle, size] = [x + (vx * TICK) / 2, 8 + 26 * strength];
  /** Each of `count` lives again and again, with new luck, and every other one goes left. */
  const eachLife = (count: number, life: number, visit: (age: number, way: number, luck: number) => void): void => {
    for (let i = 0; i < count; i++) {
      const phase = (ticks * TICK) / life + i * 0.618;
      visit(phase % 1, i % 2 ? 1 : -1, luckOf(Math.floor(phase), i));
    }
  };
  for (const way of [-1, 1]) mist.push([middle + (way * size) / 4, surface, size / 2 + radius / 2, strength]);
  eachLife(PUFFS, PUFF_LIFE, (age, way, luck) => {
    const drift = way * (0.3 + 1.4 * luck) * size * (0.35 + age);
    const thickness = strength * Math.min(6 * age, 1) * (1 - age);
    mist.push([middle + drift, surface - (0.1 + age * (1 - luck)) * size, size * (0.45 + 0.6 * age), thickness]);
  });
  eachLife(FLECKS * strength, FLECK_LIFE, (age, way, luck) => {
    const fleck = (at: number, girth: number): Disc => {
      const across = middle + way * luck * (radius + 1.3 * size * at);
      const dive = Math.min((1.1 - luck) * size * Math.sin(2.2 * at), 0.8 * water.depthAt(across));
      return [across, water.surfaceAt(across) + dive, girth];
    };
    const girth = (0.6 + strength) * (1 - age);
    streaks.push([fleck(0.75 * age, girth / 2), fleck(age, girth)]);
  });
}
