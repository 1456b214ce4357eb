import type { Context } from '../picture/style.js';
import type { View } from '../sim/internals.js';

/** Pixels after which a browser's own dithering repeats. A scratch canvas starts on that pattern, or it would crawl with the view. */
export const DITHER_PERIOD = 8;

/** The box around all that the canvas shows under its transform. Its sides are NaN if that shows nothing. */
export function viewOf(context: Context): View {
  const { width, height } = context.canvas;
  const { a, b, c, d, e, f } = context.getTransform().inverse();
  const spanOf = (start: number, across: number, down: number): number[] =>
    [Math.min, Math.max].map((end) => start + end(across * width, 0) + end(down * height, 0));
  const [[left, right], [top, bottom]] = [spanOf(e, a, c), spanOf(f, b, d)];
  return { left, top, right, bottom };
}
