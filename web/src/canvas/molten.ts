// What makes a liquid look molten: dark plates with bright veins between them, and the light around it.
import { mixed, parse } from '../picture/color.js';
import { glowOf, heatOf } from '../picture/glow.js';
import { colorsOf, type Palette } from '../picture/palette.js';
import type { Picture } from '../picture/picture.js';
import { hash } from '../picture/shapes.js';
import type { Context, FullStyle } from '../picture/style.js';

/** The pattern repeats after this many plates each way. */
const PLATES = 6;
/** px across a plate, and down it. */
const [PLATE_WIDTH, PLATE_HEIGHT] = [40, 22];
/** The share of a plate's size that a vein's light reaches. */
const VEIN = 0.2;

let clearances: Float32Array | undefined;
const tiles = new WeakMap<Palette, OffscreenCanvas>();
let scratch: OffscreenCanvasRenderingContext2D | undefined;

/** How far a place is from a vein, in plates: Worley's noise, on a grid that is warped so that no vein is straight. */
function clearanceAt(across: number, down: number): number {
  const turn = (2 * Math.PI) / PLATES;
  const x = across + 0.16 * Math.sin(5 * turn * down + 2 * turn * across);
  const y = down + 0.14 * Math.sin(7 * turn * across - turn * down);
  let [nearest, second] = [Infinity, Infinity];
  for (let column = Math.floor(x) - 1; column < x + 1; column++)
    for (let row = Math.floor(y) - 1; row < y + 1; row++) {
      const plate = ((column + PLATES) % PLATES) * PLATES + ((row + PLATES) % PLATES);
      const distance = Math.hypot(column + 0.1 + 0.8 * hash(plate, 1) - x, row + 0.1 + 0.8 * hash(plate, 2) - y);
      second = Math.min(second, Math.max(nearest, distance));
      nearest = Math.min(nearest, distance);
    }
  // Some veins have cooled, and are all but closed.
  return second - nearest + 0.07 * (1 + Math.sin(2 * turn * across + 1) * Math.sin(turn * (across + 2 * down)));
}

function tileOf(context: Context, palette: Palette): OffscreenCanvas {
  const [width, height] = [PLATES * PLATE_WIDTH, PLATES * PLATE_HEIGHT];
  clearances ??= Float32Array.from({ length: width * height }, (_, i) =>
    clearanceAt((i % width) / PLATE_WIDTH, Math.floor(i / width) / PLATE_HEIGHT),
  );
  const [line, middle, deep] = [palette.line, palette.middle, palette.deep].map((color) =>
    parse(context, 'color', color),
  );
  const crust = mixed(deep, middle, 0.2);
  const image = new ImageData(width, height);
  for (let i = 0; i < clearances.length; i++) {
    const clearance = clearances[i];
    const color = clearance < VEIN ? line : crust;
    const strength = clearance < VEIN ? (1 - clearance / VEIN) ** 1.5 : 0.62 * (1 - Math.exp(4 * (VEIN - clearance)));
    for (let channel = 0; channel < 3; channel++) image.data[4 * i + channel] = 255 * color[channel];
    image.data[4 * i + 3] = 255 * strength * middle[3];
  }
  const tile = new OffscreenCanvas(width, height);
  tile.getContext('2d')?.putImageData(image, 0, 0);
  return tile;
}

/** To be filled over a lake's own colour. It is fixed in the world. */
export function platesOf(context: Context, palette: Palette): CanvasPattern {
  const tile = tiles.get(palette) ?? tileOf(context, palette);
  tiles.set(palette, tile);
  return context.createPattern(tile, 'repeat') as CanvasPattern;
}

/** Lights what has been painted around a liquid, and the liquid's own edge. */
export function drawGlow(context: Context, picture: Picture, liquid: number, style: FullStyle): void {
  const heat = heatOf(style.glow);
  const glow = heat && glowOf(picture, { liquid, heat, colors: colorsOf(context, style) });
  if (!glow) return;
  const { left, top, right, bottom } = glow.box;
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  Object.assign(scratch.canvas, { width: glow.image.width, height: glow.image.height });
  scratch.putImageData(glow.image, 0, 0);
  const { view } = picture;
  context.save();
  context.beginPath();
  context.rect(view.left, view.top, view.right - view.left, view.bottom - view.top);
  context.clip();
  context.imageSmoothingEnabled = true;
  if (context.globalCompositeOperation === 'source-over') context.globalCompositeOperation = 'screen';
  context.drawImage(scratch.canvas, left, top, right - left, bottom - top);
  context.restore();
}
