// Falling water, and bubbles.
import { BUBBLE } from '../../generated/rules.js';
import type { AnyWater } from '../../sim/internals.js';
import type { Water } from '../../sim/water.js';
import type { Palette } from '../palette.js';
import { drawDroplets } from '../particles.js';
import { addDisc, fill, stroke } from '../path.js';
import type { Context } from '../style.js';
import { type Falls, fallsOf } from './falls.js';
import type { Disc, Slug } from './parcels.js';

const MIST_STRENGTH = 0.4;
const [ROOT_COATS, ROOT_COAT_STRENGTH] = [4, 0.42];

function drawSlugs(context: Context, slugs: Slug[], color: string): void {
  context.beginPath();
  for (const [[x0, y0, r0], [x1, y1, r1]] of slugs) {
    const side = Math.atan2(y1 - y0, x1 - x0) + Math.PI / 2;
    context.moveTo(x0 + r0 * Math.cos(side), y0 + r0 * Math.sin(side));
    context.arc(x0, y0, r0, side, side + Math.PI);
    context.arc(x1, y1, r1, side + Math.PI, side + 2 * Math.PI);
  }
  fill(context, color);
}

/** Each fades into its lake: shorter and shorter lengths of it lie one on another. */
function drawRoots(context: Context, roots: Slug[], color: string): void {
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * ROOT_COAT_STRENGTH;
  for (let coat = 0; coat < ROOT_COATS; coat++) {
    const shortened = roots.map(
      ([back, front]): Slug => [
        back.map((value, i) => value + ((front[i] - value) * coat) / ROOT_COATS) as Disc,
        front,
      ],
    );
    drawSlugs(context, shortened, color);
  }
  context.globalAlpha = alpha;
}

/** As slim kites, which cost far less than round ends. */
export function drawStreaks(context: Context, streaks: Slug[], color: string): void {
  context.beginPath();
  for (const [[x0, y0], [x1, y1, radius]] of streaks) {
    const share = (1.2 * radius) / (Math.hypot(x1 - x0, y1 - y0) || 1);
    const [dx, dy] = [(x1 - x0) * share, (y1 - y0) * share];
    context.moveTo(x0, y0);
    context.lineTo(x1 - dx - dy, y1 - dy + dx);
    context.lineTo(x1 + dx, y1 + dy);
    context.lineTo(x1 - dx + dy, y1 - dy - dx);
  }
  fill(context, color);
}

/** `color` is spelled rgba(). */
export function drawMist(context: Context, mist: Falls['mist'], color: string): void {
  const puff = context.createRadialGradient(0, 0, 0.2, 0, 0, 1);
  puff.addColorStop(0, color);
  puff.addColorStop(1, color.replace(/[^,]*$/, '0)'));
  for (const [x, y, radius, thickness] of mist) {
    context.save();
    context.globalAlpha *= thickness * MIST_STRENGTH;
    context.transform(radius, 0, 0, radius, x, y);
    context.fillStyle = puff;
    context.fillRect(-1, -1, 2, 2);
    context.restore();
  }
}

export function drawFalls(
  context: Context,
  water: Water,
  parcels: Float32Array,
  palette: Palette,
  flat: boolean,
): void {
  const color = flat ? palette.middle : palette.falling;
  const { slugs, roots, drops, streaks, mist } = fallsOf(water, parcels);
  drawRoots(context, roots, color);
  drawSlugs(context, slugs, color);
  drawDroplets(context, drops, color, false);
  if (flat) return;
  drawStreaks(context, streaks, palette.line);
  drawMist(context, mist, palette.foam);
}

/** Each is a pale ball, with a rim and a glint. It shrinks to fit under the surface. */
export function drawBubbles(context: Context, water: AnyWater, bubbles: Float32Array, color: string): void {
  const alpha = context.globalAlpha;
  const sunken: Disc[] = [];
  for (let i = 0; i < bubbles.length; i += BUBBLE.stride) {
    const [x, y] = [bubbles[i + BUBBLE.x], bubbles[i + BUBBLE.y]];
    const radius = Math.min(Math.abs(bubbles[i + BUBBLE.radius]), y - water.surfaceAt(x, y));
    if (radius > 0) sunken.push([x, y, radius]);
  }
  const addAll = (aside: number, size: number): void => {
    context.beginPath();
    for (const [x, y, radius] of sunken) addDisc(context, x - aside * radius, y - aside * radius, size * radius);
  };
  addAll(0, 1);
  context.globalAlpha = alpha * 0.34;
  fill(context, color);
  stroke(context, color, 1);
  addAll(0.35, 0.33);
  context.globalAlpha = alpha * 0.9;
  fill(context, color);
  context.globalAlpha = alpha;
}
