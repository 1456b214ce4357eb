// Drops in the air. Each drop of spray spreads its water over a halo, and a sheet is where the halos add up to a half.
import { DROPLET } from '../generated/rules.js';
import type { WaterInternals } from '../sim/internals.js';
import { gapAt, type Hollow } from './hollows.js';
import { type Disc, nearestOn } from './shapes.js';

/** px/s. Rain falls at its terminal speed, which spray seldom reaches. */
const RAIN_SPEED = 899;
const RAIN_STREAK = 8; // px each way
/** px; a finer drop would not be seen. */
export const FINEST = 0.75;
/** Spray that rises from the surface drags a skirt of water with it: a wide halo, this many px under the surface. */
const [SKIRT_RADIUS, SKIRT_DEPTH] = [17, 4];
const SKIRT_SHARE = 0.28; // as a share of the peak of the drop's own halo
const SKIRT_HEIGHT = 16; // px that a drop rises before it lets go

/** A bell of density: `peak` × (1 − distance² / radius²)². */
export type Halo = [...Disc, peak: number];

/** An ellipse that points along its velocity. */
export interface Drop {
  x: number;
  y: number;
  /** rad */
  heading: number;
  /** Half its width and half its length, px. */
  radius: number;
  length: number;
  /** Only spray has a halo. Rain and the drops of a fall merge with nothing. */
  halo?: Halo;
}

/** A drop that is all but round, however fast it flies. */
export function dropOf(x: number, y: number, vx: number, vy: number, size: number): Drop {
  const radius = Math.max(size, FINEST);
  const length = radius * (1 + Math.min(Math.hypot(vx, vy) / 1200, 0.6));
  return { x, y, heading: Math.atan2(vy, vx), radius, length, halo: undefined };
}

/** The shapes of `DROPLET` records, and the skirts that they raise. */
export function dropsOf(
  water: WaterInternals,
  hollows: Hollow[],
  records: Float32Array[],
): { drops: Drop[]; skirts: Halo[] } {
  const skirts: Halo[] = [];
  const drops = records.map((record): Drop => {
    const [x, y, vx, vy] = [record[DROPLET.x], record[DROPLET.y], record[DROPLET.vx], record[DROPLET.vy]];
    const size = Math.abs(record[DROPLET.radius]);
    if (water.settings.rain > 0 && vy > RAIN_SPEED) {
      const drop = dropOf(x, y, vx, vy, 0.7 * size);
      return { ...drop, length: drop.radius + RAIN_STREAK };
    }
    // Fine drops make a sheet where they fill a quarter of the air, and so do two large ones that meet.
    const reach = 1.4 * size + 4;
    const peak = Math.min(6 * (size / reach) ** 2, 0.34);
    const gap = vy < 0 ? gapAt(hollows, x, y) : undefined;
    const surface = gap?.surface ?? (vy < 0 ? water.columnAt(x, y).surface : Infinity);
    const grip = 1 - Math.abs(surface - y) / SKIRT_HEIGHT;
    if (grip > 0) {
      // It must not reach through the walls of a hollow.
      const room = gap ? nearestOn(gap.hollow.outline, x, surface + SKIRT_DEPTH)[2] : Infinity;
      if (room > SKIRT_DEPTH && surface !== gap?.floor)
        skirts.push([x, surface + SKIRT_DEPTH, Math.min(SKIRT_RADIUS, room), SKIRT_SHARE * peak * grip]);
    }
    const drop = dropOf(x, y, vx, vy, size);
    drop.halo = [x, y, reach, peak];
    return drop;
  });
  return { drops, skirts };
}
