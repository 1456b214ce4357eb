// The colour of standing water, from shallow to deep.
import { css, mixed, parse, type Rgba } from '../picture/color.js';
import { type Depths, depthsOf } from '../picture/depths.js';
import type { Palette } from '../picture/palette.js';
import { CAVE_SHADING, type Picture } from '../picture/picture.js';
import type { Context, FullStyle } from '../picture/style.js';

/** What one liquid is painted with. */
export interface Ink {
  style: FullStyle;
  palette: Palette;
}

export type Shading = string | CanvasGradient | CanvasPattern;

/** The share of its darkening that a full `glow` takes away. */
const SELF_LIT = 0.8;
/** px above the surface at which the shallow colour is reached. */
const RISE = 20;
/** The share of the way from the shallow colour to the deep at which the middle one lies. */
const MIDDLE = 0.25;
const RAMP_STEPS = 256;

const ramps = new WeakMap<Palette, Uint32Array>();
/** One for each liquid, since their patterns are in use together. */
const scratches: { context: OffscreenCanvasRenderingContext2D; image: ImageData }[] = [];

/** What shines by itself hardly darkens, however far down or under a roof it lies. */
function deepOf(context: Context, { style: { glow }, palette: { deep, middle } }: Ink): string {
  return glow ? css(mixed(parse(context, 'color', deep), parse(context, 'color', middle), SELF_LIT * glow)) : deep;
}

/** For water that has one `level`, and darkens over `depth` px. */
export function shadingUnder(context: Context, ink: Ink, level: number, depth: number): Shading {
  const { style, palette } = ink;
  if (style.look === 'flat') return palette.middle;
  const shading = context.createLinearGradient(0, level - RISE, 0, level + depth);
  shading.addColorStop(0, palette.shallow);
  shading.addColorStop(MIDDLE, palette.middle);
  shading.addColorStop(1, deepOf(context, ink));
  return shading;
}

/** The same colours as that gradient has, each as the four bytes of a pixel. */
function rampOf(context: Context, ink: Ink): Uint32Array {
  const known = ramps.get(ink.palette);
  if (known) return known;
  const stops = [ink.palette.shallow, ink.palette.middle, deepOf(context, ink)];
  const [shallow, middle, deep] = stops.map((color) => parse(context, 'color', color));
  const between = (from: Rgba, to: Rgba, share: number): Rgba =>
    from.map((value, i) => 255 * (value + (to[i] - value) * share));
  const bytes = Array.from({ length: RAMP_STEPS + 1 }, (_, step) => step / RAMP_STEPS).flatMap((share) =>
    share < MIDDLE ? between(shallow, middle, share / MIDDLE) : between(middle, deep, (share - MIDDLE) / (1 - MIDDLE)),
  );
  const ramp = new Uint32Array(Uint8ClampedArray.from(bytes).buffer);
  ramps.set(ink.palette, ramp);
  return ramp;
}

function patternOf(context: Context, picture: Picture, depths: Depths, ink: Ink, liquid: number): CanvasPattern {
  const { box, columns, rows, values } = depths;
  const last = scratches[liquid];
  if (last?.image.width !== columns || last.image.height !== rows)
    scratches[liquid] = {
      context: new OffscreenCanvas(columns, rows).getContext('2d') as OffscreenCanvasRenderingContext2D,
      image: new ImageData(columns, rows),
    };
  const { context: scratch, image } = scratches[liquid];
  const [ramp, pixels] = [rampOf(context, ink), new Uint32Array(image.data.buffer)];
  const cell = (box.right - box.left) / columns;
  for (let row = 0, at = 0; row < rows; row++)
    for (let column = 0, y = box.top + (row + 0.5) * cell; column < columns; column++, at++) {
      const share = (values[at] + RISE) / (picture.shadingUnder(y - values[at]) + RISE);
      pixels[at] = ramp[share < 1 ? Math.trunc(RAMP_STEPS * share + 0.5) : RAMP_STEPS];
    }
  scratch.putImageData(image, 0, 0);
  const pattern = context.createPattern(scratch.canvas, 'repeat') as CanvasPattern;
  pattern.setTransform({ a: cell, d: cell, e: box.left, f: box.top });
  return pattern;
}

/** One for each of the picture's lakes. Lakes with shores join and part, so their colour goes by the water that is near. */
export function shadingsOf(context: Context, picture: Picture, inks: Ink[]): Shading[] {
  const { lakes, hasShores, hasCaves } = picture;
  const depths = hasShores && inks[0].style.look !== 'flat' && depthsOf(picture, hasCaves ? CAVE_SHADING : Infinity);
  const patterns: CanvasPattern[] = [];
  return lakes.map(({ liquid, level }) => {
    if (!depths) return shadingUnder(context, inks[liquid], level, picture.shadingUnder(level));
    patterns[liquid] ??= patternOf(context, picture, depths, inks[liquid], liquid);
    return patterns[liquid];
  });
}
