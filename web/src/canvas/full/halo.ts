// How far a droplet reaches for others, in both looks.

/** px, for a droplet's radius. */
export const haloOf = (radius: number): number => 1.4 * Math.abs(radius) + 4;
/** A halo's peak over the share of it that its droplet fills. Sheets then form where a quarter of the air is water. */
export const HALO_GAIN = 6;
/** px above the surface within which spray joins it. */
export const JOIN = 6;
