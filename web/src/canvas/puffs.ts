// Soft discs: mist, and the paling of a lake toward a fall.
import type { Palette } from '../picture/palette.js';
import type { Disc } from '../picture/shapes.js';
import type { Context } from '../picture/style.js';

/** The share of a puff's radius from which it fades, for each colour that a puff may have. */
const CORES = { foam: 0.2, falling: 1 / 6 };
const SPRITE_RADIUS = 32; // px

type Shade = keyof typeof CORES;

/** A sprite is rasterised in under half the time of a gradient. */
const sprites = new WeakMap<Palette, Partial<Record<Shade, OffscreenCanvas>>>();

function spriteOf(palette: Palette, shade: Shade): OffscreenCanvas {
  const [middle, side] = [SPRITE_RADIUS, 2 * SPRITE_RADIUS];
  // It stays off the GPU, or the pixel look would read it back for every puff.
  const options = { willReadFrequently: true };
  const context = new OffscreenCanvas(side, side).getContext('2d', options) as OffscreenCanvasRenderingContext2D;
  const glow = context.createRadialGradient(middle, middle, 0, middle, middle, SPRITE_RADIUS);
  glow.addColorStop(CORES[shade], palette[shade]);
  // A palette spells its shades as rgba().
  glow.addColorStop(1, palette[shade].replace(/[^,]*$/, '0)'));
  context.fillStyle = glow;
  context.fillRect(0, 0, side, side);
  return context.canvas;
}

/** A disc of one of a palette's colours, that fades to nothing at its rim. */
export function drawPuff(context: Context, [x, y, radius]: Disc, palette: Palette, shade: Shade): void {
  const own = sprites.get(palette) ?? {};
  sprites.set(palette, own);
  own[shade] ??= spriteOf(palette, shade);
  context.drawImage(own[shade], x - radius, y - radius, 2 * radius, 2 * radius);
}
