// The shapes of water and ground, as a painter takes them: x, y pairs in px.
import type { CurveOptions } from './curve.js';

export type OutlineOptions = Required<Pick<CurveOptions, 'curve' | 'steps'>> & Pick<CurveOptions, 'from' | 'to'>;

/** One body of water. Its surface and then its floor go round it. */
export interface Lake {
  /** From left to right. */
  surface: Float32Array | number[];
  /** From right to left. */
  floor: number[];
}

export interface Outlines {
  lakes: Lake[];
  /** The line through the nodes, over dry land too. */
  curve: Float32Array;
  /** The top of the ground from left to right, if there is any to paint. */
  ground?: number[];
  /** The y of the lowest floor. */
  lowest: number;
}

/** Water down to a flat floor. */
export const tankOf = (surface: Float32Array, floor: number): Lake => ({
  surface,
  floor: [surface[surface.length - 2], floor, surface[0], floor],
});
