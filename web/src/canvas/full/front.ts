import { internalsOf } from '../../sim/internals.js';
import type { Water } from '../../sim/water.js';
import type { Picture } from '../draw.js';
import { paletteOf } from '../palette.js';
import type { Context, FullStyle } from '../style.js';
import { drawFoam } from './foam.js';
import { drawGround } from './ground.js';
import { holdsOf } from './holds.js';
import { aroundHolds } from './lakes.js';
import { drawBubbles, drawFalls } from './particles.js';
import { drawSheets } from './sheets.js';

/** px of ground under the lowest floor. */
const GROUND = 40;

/** A pool's bubbles, foam, sheets of spray, falls and ground. */
export function drawFront(context: Context, water: Water, picture: Picture, style: FullStyle): void {
  const { curve, ground, lowest, particles, bottom } = picture;
  const { y, depth } = water.options;
  const [left, right] = [curve[0], curve[curve.length - 2]];
  const pool = internalsOf(water);
  const palette = paletteOf(context, style);
  const flat = style.look === 'flat';
  if (!flat && particles.bubbles.length) drawBubbles(context, water, particles.bubbles, palette.foam);
  if (!flat && curve.length && pool.foamy)
    aroundHolds(context, holdsOf(water), () => drawFoam(context, pool, left, right, palette.foam));
  drawSheets(context, pool, particles.droplets, left, right, flat ? palette.middle : palette.spray);
  if (particles.parcels.length) drawFalls(context, water, particles.parcels, palette, flat);
  if (ground) drawGround(context, ground, y, bottom ?? Math.max(lowest + GROUND, y + depth), palette, flat);
}
