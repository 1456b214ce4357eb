import type { Palette } from '../palette.js';
import { fill, stroke, trace } from '../path.js';
import type { Context } from '../style.js';

/** Down to `bottom` px. */
export function drawGround(
  context: Context,
  ground: number[],
  level: number,
  bottom: number,
  palette: Palette,
  flat: boolean,
): void {
  const gradient = context.createLinearGradient(0, level - 30, 0, bottom);
  gradient.addColorStop(0, palette.floor);
  gradient.addColorStop(1, palette.bedrock);
  const paint = flat ? palette.floor : gradient;
  trace(context, ground);
  // Over the seam with the water.
  stroke(context, paint, 1);
  context.lineTo(ground[ground.length - 2], bottom);
  context.lineTo(ground[0], bottom);
  fill(context, paint);
}
