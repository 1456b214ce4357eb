import { internalsOf } from '../../sim/internals.js';
import type { Lake } from '../../sim/outlines.js';
import type { Water } from '../../sim/water.js';

const SAMPLES = 48;

/** The y about which a lake stands. Deep water counts for most, so a stream that feeds it does not move this. */
export function levelOf(water: Water, { surface }: Lake): number {
  const spacing = (surface[surface.length - 2] - surface[0]) / SAMPLES;
  const [ys, depths] = [new Float32Array(SAMPLES), new Float32Array(SAMPLES)];
  internalsOf(water).read('surface', surface[0] + spacing / 2, spacing, ys);
  internalsOf(water).read('depth', surface[0] + spacing / 2, spacing, depths);
  const weight = depths.reduce((sum, depth) => sum + depth ** 2, 0);
  return weight ? ys.reduce((sum, y, i) => sum + y * depths[i] ** 2, 0) / weight : surface[1];
}
