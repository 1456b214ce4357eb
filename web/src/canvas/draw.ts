import { CHUNK_POINTS, DROPLET, MOST_DROPLETS } from '../generated/rules.js';
import { refuse } from '../sim/check.js';
import { CORE } from '../sim/core.js';
import type { Water } from '../sim/water.js';
import { drawBodies } from './bodies.js';
import { drawDebug } from './debug.js';
import { type Palette, paletteOf } from './palette.js';
import { fill, stroke, thin, trace } from './path.js';
import { type Context, completeStyle, type FullStyle, STYLE_NAMES, type WaterStyle } from './style.js';

/** What `drawWater` takes. */
export interface DrawOptions extends WaterStyle {
  /** Paints the surface only from this x, px: for a pool wider than the view. */
  from?: number;
  /** Paints the surface only up to this x, px. */
  to?: number;
}

const DRAW_NAMES = [...STYLE_NAMES, 'from', 'to'];
/** How much of a sunken body shows through the water. */
const CLARITY = 0.42;
const LAYER_RISE = 9; // px
const LAYER_SPACING = 10; // px between a layer's points
const RAIN_STREAK = 0.016; // s of its flight

let curveBuffer = new Float32Array(0);
let dropletBuffer: Float32Array | undefined;

function traceDown(context: Context, points: ArrayLike<number>, floor: number): void {
  trace(context, points);
  context.lineTo(points[points.length - 2], floor);
  context.lineTo(points[0], floor);
}

/** The body of water under a surface. It is all there is to paint when the simulation cannot run. */
export function drawLiquid(
  context: Context,
  surface: ArrayLike<number>,
  y: number,
  depth: number,
  style: FullStyle,
): void {
  const palette = paletteOf(context, style);
  const gradient = context.createLinearGradient(0, y - 20, 0, y + depth);
  gradient.addColorStop(0, palette.shallow);
  gradient.addColorStop(0.25, palette.middle);
  gradient.addColorStop(1, palette.deep);
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * style.opacity;
  traceDown(context, surface, y + depth);
  fill(context, gradient);
  // A wide glow, then the line. Both lie just under the surface, which keeps its edge sharp against a pale sky.
  for (const spread of style.lineWidth ? [4, 1] : []) {
    const width = spread * style.lineWidth;
    context.globalAlpha = alpha * (spread > 1 ? 0.16 : 0.9);
    trace(context, surface, width / 2 + 1);
    stroke(context, palette.line, width);
  }
  context.globalAlpha = alpha;
}

/** Each layer is a farther stretch of the same swell. */
function drawLayers(context: Context, water: Water, surface: Float32Array, layers: number, palette: Palette): void {
  const { y, depth, swell } = water.options;
  const left = surface[0];
  const width = surface[surface.length - 2] - left;
  const gaps = Math.min(Math.ceil(width / LAYER_SPACING), CHUNK_POINTS);
  const heights = new Float32Array(layers && gaps + 1);
  for (let layer = layers; layer > 0; layer--) {
    water[CORE].readSwell(left + 2.37 * layer * swell.wavelength, width / gaps, heights);
    context.beginPath();
    for (let i = 0; i <= gaps; i++) context.lineTo(left + (width * i) / gaps, y - layer * LAYER_RISE + heights[i]);
    context.lineTo(left + width, y + depth);
    context.lineTo(left, y + depth);
    fill(context, palette.middle);
  }
}

/** Spray is a bead with a tail. Rain, which is finer and faster, is only the streak. */
function drawDroplets(context: Context, water: Water, palette: Palette): void {
  dropletBuffer ??= new Float32Array(DROPLET.stride * MOST_DROPLETS);
  const drops = water.getDroplets({ into: dropletBuffer });
  context.beginPath();
  for (let i = 0; i < drops.length; i += DROPLET.stride) {
    const x = drops[i + DROPLET.x];
    const y = drops[i + DROPLET.y];
    const vx = drops[i + DROPLET.vx];
    const vy = drops[i + DROPLET.vy];
    const heading = Math.atan2(vy, vx);
    context.moveTo(x - vx * RAIN_STREAK, y - vy * RAIN_STREAK);
    context.arc(x, y, drops[i + DROPLET.radius], heading - 1.7, heading + 1.7);
  }
  fill(context, palette.shallow);
}

/**
 * Paints one frame: water, bodies and spray, in the water's own coordinates under the context's transform.
 * It clears nothing, and leaves the context's state as it was.
 */
export function drawWater(context: Context, water: Water, style: DrawOptions = {}): void {
  if (!context?.createLinearGradient) refuse(TypeError, 'context', 'a 2D canvas context', context);
  if (!water?.[CORE]) refuse(TypeError, 'water', 'the awaited result of createWater', water);
  const full = completeStyle(style, DRAW_NAMES);
  const { curve, steps } = full;
  const { from, to } = style;
  const { bodies, options } = water;
  // A range is as a rule far shorter than its pool, so it gets no buffer of the pool's size.
  const most = 2 * ((water.nodes - 1) * steps + 1);
  if (curveBuffer.length < most && most < 2 ** 22) curveBuffer = new Float32Array(most);
  const into = curveBuffer.length < most ? undefined : curveBuffer;
  const surface = thin(water.getCurvePoints({ curve, steps, from, to, into }));

  context.save();
  try {
    const palette = paletteOf(context, full);
    const alpha = context.globalAlpha;
    context.lineJoin = 'round';
    context.globalAlpha = alpha * 0.28;
    drawLayers(context, water, surface, full.layers, palette);
    // Bodies go under the water, and again faintly over it: that tints just their sunken part.
    drawBodies(context, bodies, alpha, full);
    context.globalAlpha = alpha;
    drawDroplets(context, water, palette);
    drawLiquid(context, surface, options.y, options.depth, full);
    drawBodies(
      context,
      bodies.filter((body) => body.submerged),
      alpha * CLARITY,
      full,
    );
    if (full.debug) drawDebug(context, water, water.getCurvePoints({ curve: 'linear', steps: 1, from, to, into }));
  } finally {
    context.restore();
  }
}
