// Paints the falls of a tile map, which may be thicker than the lakes that they leave are deep.
import type { Slug } from '../full/parcels.js';
import { fill } from '../path.js';
import type { Context } from '../style.js';

/** px that a slug's back bulges, at most. A round one would stand out of a shallow lake. */
const BULGE = 3;
/** A lake pales toward a lip from this many of the fall's half widths away. */
const INTAKE = 3;

export function drawJets(context: Context, slugs: Slug[], color: string): void {
  context.beginPath();
  for (const [[x0, y0, r0], [x1, y1, r1]] of slugs) {
    // One of no length has no heading.
    if (x0 === x1 && y0 === y1) continue;
    const side = Math.atan2(y1 - y0, x1 - x0) + Math.PI / 2;
    context.moveTo(x0 + r0 * Math.cos(side), y0 + r0 * Math.sin(side));
    context.ellipse(x0, y0, r0, Math.min(r0, BULGE), side, 0, Math.PI);
    context.arc(x1, y1, r1, side + Math.PI, side + 2 * Math.PI);
  }
  fill(context, color);
}

/** Takes a lake to the colour of the falls that leave it. Clip to the lake first. `color` is spelled rgba(). */
export function drawIntakes(context: Context, roots: Slug[], color: string): void {
  for (const [, [x, y, radius]] of roots) {
    const reach = INTAKE * radius;
    const paling = context.createRadialGradient(x, y, radius / 2, x, y, reach);
    paling.addColorStop(0, color);
    paling.addColorStop(1, color.replace(/[^,]*$/, '0)'));
    context.fillStyle = paling;
    context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }
}
