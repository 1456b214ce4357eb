// How far a droplet reaches for others, in both looks.

/** px, for a droplet's radius. */
export const haloOf = (radius: number): number => 1.4 * Math.abs(radius) + 4;
/** Halos that add up to a half make a sheet. That takes a quarter of the air for fine drops, and two large ones. */
export const peakOf = (radius: number): number => Math.min(6 * (radius / haloOf(radius)) ** 2, 0.34);
/** px above the surface within which spray joins it. */
export const JOIN = 6;

/** Spray that is rising from the surface drags a skirt of water with it: a wider halo, this many px under the surface. */
export const [SKIRT_HALO, SKIRT_DEPTH] = [17, 4];
const SKIRT_SHARE = 0.28; // of its own halo's peak
export const SKIRT_HEIGHT = 16; // px that a droplet rises before it lets go

/** That halo's peak, for a droplet `height` px above the surface. */
export const skirtOf = (radius: number, vy: number, height: number): number =>
  vy < 0 ? SKIRT_SHARE * peakOf(radius) * Math.max(1 - Math.abs(height) / SKIRT_HEIGHT, 0) : 0;
