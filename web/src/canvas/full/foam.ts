import type { WaterInternals } from '../../sim/internals.js';
import { fill } from '../path.js';
import type { Context } from '../style.js';

const SPACING = 3; // px
const MOST_POINTS = 2000;
/** px under the surface, px thick, how much of its length shows, and how strongly. */
const STREAKS = [
  [0, 2.2, 1.25, 0.85],
  [3, 1.7, 0.55, 0.55],
  [6, 1.4, 0.3, 0.35],
];

/** Streaks along the surface, which thin, shorten and part as the foam fades. */
export function drawFoam(
  context: Context,
  water: Pick<WaterInternals, 'read'>,
  from: number,
  to: number,
  color: string,
): void {
  const spacing = Math.max(SPACING, (to - from) / MOST_POINTS);
  const first = Math.ceil(from / spacing);
  const count = Math.max(Math.floor(to / spacing) - first + 1, 0);
  const [amounts, surface, depths] = (['foam', 'surface', 'depth'] as const).map((field) => {
    const values = new Float32Array(count);
    water.read(field, first * spacing, spacing, values);
    return values;
  });
  const alpha = context.globalAlpha;
  for (const [under, thickest, share, strength] of STREAKS) {
    context.beginPath();
    let underside: number[] = [];
    for (let i = 0; i < count; i++) {
      const x = (first + i) * spacing;
      // The surface's height shifts the pattern, so that it stirs with the waves.
      const phase = x + 2 * surface[i] + 40 * under;
      const lace = 0.3 * Math.sin(phase * 0.17 + 2 * Math.sin(x * 0.047 + under)) + 0.2 * Math.sin(phase * 0.071);
      const amount = Math.sqrt(amounts[i]);
      const body = Math.min(amount * share - 0.25 + lace, amount);
      const thickness = Math.min(thickest * body, depths[i] / 2 - under);
      const y = surface[i] + under * (1 + lace / 2);
      const goesOn = thickness > 0 && i + 1 < count && Math.abs(surface[i + 1] - surface[i]) < 3 * spacing;
      if (!goesOn && !underside.length) continue;
      context[underside.length ? 'lineTo' : 'moveTo'](x, y);
      if (goesOn) {
        underside.push(x, underside.length ? y + thickness : y);
        continue;
      }
      for (let j = underside.length - 2; j >= 0; j -= 2) context.lineTo(underside[j], underside[j + 1]);
      underside = [];
    }
    context.globalAlpha = alpha * strength;
    fill(context, color);
  }
  context.globalAlpha = alpha;
}
