import type { Body } from '../sim/body.js';
import { refuse } from '../sim/check.js';
import { CORE } from '../sim/keys.js';
import type { Water } from '../sim/water.js';
import { drawBodies } from './bodies.js';
import { drawDebug } from './debug.js';
import { type Palette, paletteOf } from './palette.js';
import { drawBubbles, drawDroplets, drawFoam, drawStreams, type Particles, particlesOf } from './particles.js';
import { fill, stroke, thin, trace } from './path.js';
import { drawGround, groundOf, type Lake, lakesOf } from './shore.js';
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
const MOST_LAYER_POINTS = 4000;
/** px of ground under the lowest floor. */
const GROUND = 40;
/** The light under the surface: strokes of these widths, in lines, and strengths. The last is the line itself. */
const GLOW = [
  [9, 0.035],
  [6, 0.045],
  [3.5, 0.06],
  [1, 0.72],
];
/** Steps at least, for the curve to find a shore. */
const SHORE_STEPS = 4;

let curveBuffer = new Float32Array(0);

/** All that one frame shows of a pool. */
export interface Picture {
  /** The curve, thinned. Empty for no water at all. */
  surface: Float32Array;
  bodies: Body[];
  particles: Particles;
  /** px, down to which the ground is painted. */
  bottom?: number;
}

export function pictureOf(water: Water, { curve, steps }: FullStyle, from?: number, to?: number): Picture {
  const fine = water.options.model === 'flow' ? Math.max(steps, SHORE_STEPS) : steps;
  // A range is as a rule far shorter than its pool, so it gets no buffer of the pool's size.
  const most = 2 * ((water.nodes - 1) * fine + 1);
  if (curveBuffer.length < most && most < 2 ** 22) curveBuffer = new Float32Array(most);
  const into = curveBuffer.length < most ? undefined : curveBuffer;
  const surface = thin(water.getCurvePoints({ curve, steps: fine, from, to, into }));
  return {
    surface,
    bodies: water.bodies.filter((body) => !water[CORE].unseen.has(body)),
    particles: particlesOf(water),
  };
}

/** Water down to a flat floor. */
export const tankOf = (surface: ArrayLike<number>, floor: number): Lake => ({
  surface,
  floor: [surface[surface.length - 2], floor, surface[0], floor],
});

/** The bodies of water. It is all there is to paint when the simulation cannot run. */
export function drawLiquid(context: Context, lakes: Lake[], y: number, depth: number, style: FullStyle): void {
  const palette = paletteOf(context, style);
  let paint: string | CanvasGradient = palette.middle;
  if (style.look !== 'flat') {
    paint = context.createLinearGradient(0, y - 20, 0, y + depth);
    paint.addColorStop(0, palette.shallow);
    paint.addColorStop(0.25, palette.middle);
    paint.addColorStop(1, palette.deep);
  }
  const alpha = context.globalAlpha;
  for (const { surface, floor } of lakes) {
    context.globalAlpha = alpha * style.opacity;
    trace(context, surface);
    for (let i = 0; i < floor.length; i += 2) context.lineTo(floor[i], floor[i + 1]);
    fill(context, paint);
    if (!style.lineWidth || style.look === 'flat') continue;
    context.save();
    // Thin water has no room for the glow.
    if (floor.length > 4 || lakes.length > 1 || depth < GLOW[0][0] * style.lineWidth) context.clip();
    // All lie just under the surface, which keeps its edge sharp against a pale sky.
    for (const [spread, strength] of GLOW) {
      const width = spread * style.lineWidth;
      context.globalAlpha = alpha * strength;
      trace(context, surface, width / 2 + 0.7);
      stroke(context, palette.line, width);
    }
    context.restore();
  }
  context.globalAlpha = alpha;
}

/** px above the rest level that the layers can reach. */
export const layersReach = ({ options }: Water, layers: number): number =>
  layers && layers * LAYER_RISE + 1.2 * options.swell.height;

/** Each layer is a farther stretch of the same swell. */
function drawLayers(context: Context, water: Water, surface: Float32Array, layers: number, palette: Palette): void {
  const { x, y, depth, swell, width: whole, gravity, gravityX } = water.options;
  const left = surface[0];
  const width = surface[surface.length - 2] - left;
  const gaps = Math.min(Math.max(Math.ceil(width / LAYER_SPACING), 12), MOST_LAYER_POINTS);
  const heights = new Float32Array(gaps + 1);
  // In a small or nearly empty vessel they must not stand for more water than there is.
  const rise = Math.min(LAYER_RISE, depth / 8, whole / 40);
  for (let layer = layers; layer > 0; layer--) {
    water[CORE].read('swell', left + 2.37 * layer * swell.wavelength, width / gaps, heights);
    context.beginPath();
    for (let i = 0; i <= gaps; i++) {
      const at = left + (width * i) / gaps;
      context.lineTo(
        at,
        Math.min(y - layer * rise + heights[i] - ((at - x - whole / 2) * gravityX) / gravity, y + depth),
      );
    }
    context.lineTo(left + width, y + depth);
    context.lineTo(left, y + depth);
    fill(context, palette.middle);
  }
}

/** `drawWater`, for a style that has been checked. */
export function drawPicture(
  context: Context,
  water: Water,
  { surface, bodies, particles, bottom }: Picture,
  style: FullStyle,
): void {
  const { y, depth, model, floor } = water.options;
  const [left, right] = [surface[0], surface[surface.length - 2]];
  const ground = model === 'flow' && floor && groundOf(water, left, right);
  const lowest = ground ? water[CORE].bounds().bottom : y + depth;
  const flat = style.look === 'flat';
  context.save();
  try {
    const palette = paletteOf(context, style);
    const airborne = flat ? palette.middle : palette.shallow;
    const alpha = context.globalAlpha;
    context.lineJoin = 'round';
    context.globalAlpha = alpha * 0.28;
    if (style.layers && surface.length && !ground) drawLayers(context, water, surface, style.layers, palette);
    // Bodies go under the water, and again faintly over it: that tints just their sunken part.
    drawBodies(context, bodies, alpha, style);
    context.globalAlpha = alpha;
    if (particles.droplets.length) drawDroplets(context, particles.droplets, airborne);
    if (particles.parcels.length) drawStreams(context, particles.parcels, airborne);
    if (surface.length)
      drawLiquid(
        context,
        model === 'flow' ? lakesOf(water, surface) : [tankOf(surface, lowest)],
        y,
        Math.max(lowest - y, 1),
        style,
      );
    drawBodies(
      context,
      bodies.filter((body) => body.submerged),
      alpha * CLARITY,
      style,
    );
    context.globalAlpha = alpha * 0.55;
    if (!flat && particles.bubbles.length) drawBubbles(context, particles.bubbles, palette.foam);
    context.globalAlpha = alpha * 0.85;
    if (!flat && surface.length && water[CORE].foamy) drawFoam(context, water, left, right, palette.foam);
    context.globalAlpha = alpha;
    if (ground) drawGround(context, ground, y, bottom ?? Math.max(lowest + GROUND, y + depth), palette, flat);
    if (style.debug && surface.length)
      drawDebug(context, water, surface, water.getCurvePoints({ curve: 'linear', steps: 1, from: left, to: right }));
  } finally {
    context.restore();
  }
}

/**
 * Paints one frame: water, bodies, spray and ground, in the water's own coordinates under the context's transform.
 * It clears nothing, and leaves the context's state as it was.
 */
export function drawWater(context: Context, water: Water, style: DrawOptions = {}): void {
  if (!context?.createLinearGradient) refuse(TypeError, 'context', 'a 2D canvas context', context);
  if (!water?.[CORE]) refuse(TypeError, 'water', 'the awaited result of createWater', water);
  const full = completeStyle(style, DRAW_NAMES);
  drawPicture(context, water, pictureOf(water, full, style.from, style.to), full);
}
