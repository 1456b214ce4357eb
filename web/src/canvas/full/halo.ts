// How far a droplet reaches for others, in both looks.

/** px, for a droplet's radius. */
export const haloOf = (radius: number): number => 1.4 * Math.abs(radius) + 4;
/** Halos that add up to a half make a sheet. That takes a quarter of the air for fine drops, and two large ones. */
export const peakOf = (radius: number): number => Math.min(6 * (radius / haloOf(radius)) ** 2, 0.34);
/** px above the surface within which spray joins it. */
export const JOIN = 6;
