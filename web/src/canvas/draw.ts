import type { Body } from '../sim/body.js';
import { refuse } from '../sim/check.js';
import { checkWater, internalsOf } from '../sim/internals.js';
import type { Lake, Outlines } from '../sim/outlines.js';
import type { Water } from '../sim/water.js';
import { drawBodies, drawRock } from './bodies.js';
import { drawDebug } from './debug.js';
import { type Palette, paletteOf } from './palette.js';
import { drawDroplets, type Particles, particlesOf } from './particles.js';
import { fill, stroke, trace } from './path.js';
import { type Context, completeStyle, type FullStyle, STYLE_NAMES, type WaterStyle } from './style.js';

/** What `drawWater` takes. */
export interface DrawOptions extends WaterStyle {
  /** Paints the surface only from this x, px: for a pool wider than the view. */
  from?: number;
  /** Paints the surface only up to this x, px. */
  to?: number;
  /** The top of the view of a tile map, px. Each side that is not given is that of the canvas. */
  top?: number;
  /** The bottom of the view of a tile map, px. */
  bottom?: number;
}

export const DRAW_NAMES = [...STYLE_NAMES, 'from', 'to'];
/** How much of a sunken body shows through the water. */
export const CLARITY = 0.42;
const LAYER_RISE = 9; // px
const LAYER_SPACING = 10; // px between a layer's points
const MOST_LAYER_POINTS = 4000;
export const LINE_STRENGTH = 0.7;
/** px over which a lake darkens, at least. */
export const LEAST_SHADING = 60;

/** Paints one frame in a style. */
export type Paint = (context: Context, style: FullStyle) => void;

/** Paints what only the full build has. */
export interface FullPainter {
  drawBuiltIn(context: Context, body: Body): void;
  drawLakes(context: Context, water: Water, picture: Picture, style: FullStyle): void;
  /** All that goes over the lakes and their bodies. */
  drawFront(context: Context, water: Water, picture: Picture, style: FullStyle): void;
  drawPixels(context: Context, style: FullStyle, hasSolids: boolean, paint: Paint): void;
  /** Throws if the pixel look's settings are bad. */
  checkPixels(style: FullStyle): void;
}

/** All that one frame shows of a pool. */
export interface Picture extends Outlines {
  bodies: Body[];
  particles: Particles;
  /** px, down to which the ground is painted. */
  bottom?: number;
}

export function pictureOf(water: Water, outlines: Outlines): Picture {
  const { unseen } = internalsOf(water);
  return { ...outlines, bodies: water.bodies.filter((body) => !unseen.has(body)), particles: particlesOf(water) };
}

/** Darkens from the level `y` over `depth` px. */
export function shadingOf(context: Context, palette: Palette, y: number, depth: number): CanvasGradient {
  const paint = context.createLinearGradient(0, y - 20, 0, y + depth);
  paint.addColorStop(0, palette.shallow);
  paint.addColorStop(0.25, palette.middle);
  paint.addColorStop(1, palette.deep);
  return paint;
}

/** The bodies of water. It is all there is to paint when the simulation cannot run. */
export function drawLiquid(context: Context, lakes: Lake[], y: number, depth: number, style: FullStyle): void {
  const palette = paletteOf(context, style);
  const paint = style.look === 'flat' ? palette.middle : shadingOf(context, palette, y, depth);
  const alpha = context.globalAlpha;
  for (const { surface, floor } of lakes) {
    context.globalAlpha = alpha * style.opacity;
    trace(context, surface);
    for (let i = 0; i < floor.length; i += 2) context.lineTo(floor[i], floor[i + 1]);
    fill(context, paint);
    if (!style.lineWidth || style.look === 'flat') continue;
    context.save();
    // Thin water has no room for the line.
    if (floor.length > 4 || floor[1] - y < LEAST_SHADING) context.clip();
    // Its top is the water's edge. Any lower, and the water above it would show as a second line.
    context.globalAlpha = alpha * LINE_STRENGTH;
    trace(context, surface, style.lineWidth / 2);
    stroke(context, palette.line, style.lineWidth);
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
    internalsOf(water).read('swell', left + 2.37 * layer * swell.wavelength, width / gaps, heights);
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
  picture: Picture,
  style: FullStyle,
  full: FullPainter | undefined,
): void {
  const { lakes, curve, ground, lowest, bodies, particles } = picture;
  if (style.look === 'pixel' && full) {
    full.drawPixels(context, style, !!(bodies.length || ground), (small, plain) =>
      drawPicture(small, water, picture, plain, full),
    );
    return;
  }
  const { y, rain } = water.options;
  const { drawBody = full?.drawBuiltIn ?? drawRock } = style;
  context.save();
  try {
    const palette = paletteOf(context, style);
    const spray = style.look === 'flat' ? palette.middle : palette.spray;
    const alpha = context.globalAlpha;
    context.lineJoin = 'round';
    context.globalAlpha = alpha * 0.28;
    if (style.layers && curve.length && !ground) drawLayers(context, water, curve, style.layers, palette);
    // Bodies go under the water, and again faintly over it: that tints just their sunken part.
    drawBodies(context, bodies, alpha, drawBody);
    context.globalAlpha = alpha;
    drawDroplets(context, particles.droplets, spray, rain > 0);
    if (full) full.drawLakes(context, water, picture, style);
    else drawLiquid(context, lakes, y, Math.max(lowest - y, 1), style);
    drawBodies(
      context,
      bodies.filter((body) => body.submerged),
      alpha * CLARITY,
      drawBody,
    );
    context.globalAlpha = alpha;
    full?.drawFront(context, water, picture, style);
    if (style.debug && curve.length)
      drawDebug(
        context,
        water,
        curve,
        water.getCurvePoints({ curve: 'linear', steps: 1, from: curve[0], to: curve.at(-2) }),
      );
  } finally {
    context.restore();
  }
}

/** `drawWater`, with the painter of a build. */
export function drawWith(full: FullPainter | undefined, context: Context, water: Water, options: DrawOptions): void {
  if (!context?.createLinearGradient) refuse(TypeError, 'context', 'a 2D canvas context', context);
  checkWater(water);
  const style = completeStyle(options, DRAW_NAMES);
  const { from, to } = options;
  const outlines = internalsOf(water).outlines({ curve: style.curve, steps: style.steps, from, to });
  drawPicture(context, water, pictureOf(water, outlines), style, full);
}
