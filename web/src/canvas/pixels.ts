// The pixel look. A frame is painted small and in greys, and each grey then picks a colour of the palette.
import { parse } from '../picture/color.js';
import { paletteOf } from '../picture/palette.js';
import type { Context, FullStyle } from '../picture/style.js';
import { checkNumber, refuse } from '../sim/check.js';
import { DITHER_PERIOD, viewOf } from './view.js';

const GREYS = { color: '#595959', deepColor: '#000', lineColor: '#fff' };
/** The line, foam and spray are lighter than this grey, out of 255, and the rest of the water is darker. */
const FOAM_GREY = 136;
/** Added to every other square, so that two bands of depth meet in a chequered one. */
const DITHER = 4;
/** Water of less opacity has every other square left out. */
const SEE_THROUGH = 0.75;
const CLEAR = '#0000';
/** Each liquid's colour in the mask. The first has no channel of its own. */
const MASKS = ['#000', '#f00', '#0f0', '#00f'];

let scratch: OffscreenCanvasRenderingContext2D | undefined;

function scratchContext(): OffscreenCanvasRenderingContext2D {
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  return scratch;
}

/** Checks the pixel look's settings, and gives the palette, with each colour as the four bytes of an opaque pixel. */
export function checkPixels(style: FullStyle): Uint32Array | undefined {
  checkNumber('pixel', style.pixel ?? 1, [0.01, 256]);
  const { palette, path = '' } = style;
  if (palette === undefined) return;
  const colors = typeof palette === 'string' ? palette.match(/[^\s,(]+(\(.*?\))?/g) : palette;
  if (!Array.isArray(colors) || !colors.length) refuse(TypeError, `${path}palette`, 'a list of CSS colours', palette);
  const bytes = (colors as string[]).flatMap((color) =>
    parse(scratchContext(), `${path}palette`, color).map((value, i) => 255 * (i < 3 ? value : 1)),
  );
  return new Uint32Array(Uint8ClampedArray.from(bytes).buffer);
}

function colorsFor(style: FullStyle): Uint32Array {
  const { line, shallow, middle, deep } = paletteOf(scratchContext(), style);
  return checkPixels({ ...style, palette: style.palette ?? [line, shallow, middle, deep] }) as Uint32Array;
}

/** The liquid that has most of a square of the mask. */
function liquidAt(mask: Uint8ClampedArray, at: number): number {
  let [liquid, most] = [0, 255 - mask[at] - mask[at + 1] - mask[at + 2]];
  for (let channel = 0; channel < 3; channel++)
    if (mask[at + channel] > most) [liquid, most] = [channel + 1, mask[at + channel]];
  return liquid;
}

/** `styles` has one for each liquid. Bodies and ground keep their own colours, on the same grid, and show through the water in every other square. */
export function drawPixels(
  context: Context,
  styles: FullStyle[],
  hasSolids: boolean,
  paint: (context: Context, styles: FullStyle[]) => void,
): void {
  const view = viewOf(context);
  const target = scratchContext();
  const palettes = styles.map(colorsFor);
  const [{ pixel = 1 }] = styles;
  // Squares much finer than the canvas's own would cost more and show nothing.
  const canvasPixel = Math.sqrt(
    ((view.right - view.left) * (view.bottom - view.top)) / context.canvas.width / context.canvas.height,
  );
  const side = pixel * Math.ceil(canvasPixel / pixel - 0.5) || pixel;
  const [left, top] = [view.left, view.top].map((edge) => DITHER_PERIOD * Math.floor(edge / side / DITHER_PERIOD));
  const [width, height] = [Math.ceil(view.right / side) - left, Math.ceil(view.bottom / side) - top];
  if (!(width * height > 0)) return;

  const capture = (changes: (style: FullStyle, liquid: number) => Partial<FullStyle>): ImageData => {
    // This also clears it.
    Object.assign(target.canvas, { width, height });
    target.setTransform(1 / side, 0, 0, 1 / side, -left, -top);
    paint(
      target,
      styles.map((style, liquid) => ({ ...style, opacity: 1, layers: 0, debug: false, ...changes(style, liquid) })),
    );
    return target.getImageData(0, 0, width, height);
  };
  const liquidsAlone = ({ lineWidth }: FullStyle): Partial<FullStyle> => ({
    floorColor: CLEAR,
    lineWidth: lineWidth && Math.max(lineWidth, side),
    drawBody() {},
  });
  const solids = hasSolids && capture(() => ({ look: 'flat', color: CLEAR })).data;
  const mask =
    styles.length > 1 &&
    capture((style, liquid) => ({ ...liquidsAlone(style), color: MASKS[liquid], glow: 0, isMask: true })).data;
  const image = capture((style) => ({ ...liquidsAlone(style), ...GREYS }));
  const { data } = image;
  const squares = new Uint32Array(data.buffer);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const odd = (column + row) & 1;
      const liquid = mask ? liquidAt(mask, at) : 0;
      const colors = palettes[liquid];
      const shade = Math.max(Math.ceil((1 - (data[at] + DITHER * odd) / FOAM_GREY) * (colors.length - 1)), 0);
      const solid = solids && solids[at + 3] > 127;
      const wet = data[at + 3] > 127 && !(odd && shade && (solid || styles[liquid].opacity < SEE_THROUGH));
      squares[at / 4] = wet ? colors[shade] : 0;
      if (solid && !wet) data.set([solids[at], solids[at + 1], solids[at + 2], 255], at);
    }
  }
  target.putImageData(image, 0, 0);
  context.save();
  context.imageSmoothingEnabled = false;
  context.drawImage(target.canvas, left * side, top * side, width * side, height * side);
  context.restore();
}
