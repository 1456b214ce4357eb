// Paints the lakes of several liquids, which may lie on one another.
import { outlinesOf } from '../picture/sections.js';
import { boxAround, type Disc, grown, isEmpty, overlap } from '../picture/shapes.js';
import type { Context } from '../picture/style.js';
import type { View } from '../sim/internals.js';
import type { Lake } from '../sim/lakes.js';
import { drawIntakes, drawLine, drawPlates, fillLake, type LakePaint, traceLakes } from './lakes.js';
import { DITHER_PERIOD } from './view.js';

let scratch: OffscreenCanvasRenderingContext2D | undefined;

/** The canvas's own pixels that the lakes may touch. */
function pixelsUnder(context: Context, lakes: Lake[]): View {
  const { a, b, c, d, e, f } = context.getTransform();
  const corners: Disc[] = [];
  for (const { points } of outlinesOf(lakes))
    for (let i = 0; i < points.length; i += 2)
      corners.push([a * points[i] + c * points[i + 1] + e, b * points[i] + d * points[i + 1] + f, 0]);
  const { left, top, right, bottom } = grown(boxAround(corners), 1);
  const startOf = (edge: number): number => DITHER_PERIOD * Math.floor(edge / DITHER_PERIOD);
  return overlap(
    { left: startOf(left), top: startOf(top), right: Math.ceil(right), bottom: Math.ceil(bottom) },
    { left: 0, top: 0, right: context.canvas.width, bottom: context.canvas.height },
  );
}

/**
 * Two layers each cover a part of the pixels on their boundary. Painted in turn, they would let the background through
 * there. So they are added up on a clear canvas, where the parts make a whole, and that is painted once.
 */
function fillLakes(context: Context, lakes: Lake[], paints: LakePaint[]): void {
  const box = pixelsUnder(context, lakes);
  if (isEmpty(box)) return;
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  // It only grows, since a new size costs a new texture.
  if (scratch.canvas.width < width) scratch.canvas.width = context.canvas.width;
  if (scratch.canvas.height < height) scratch.canvas.height = context.canvas.height;
  scratch.reset();
  scratch.setTransform(new DOMMatrix().translate(-box.left, -box.top).multiply(context.getTransform()));
  scratch.globalCompositeOperation = 'lighter';
  for (const [i, lake] of lakes.entries()) fillLake(scratch, lake, paints[i]);
  context.save();
  context.resetTransform();
  context.drawImage(scratch.canvas, 0, 0, width, height, box.left, box.top, width, height);
  context.restore();
}

function within(context: Context, lakes: Lake[], paint: () => void): void {
  context.save();
  traceLakes(context, lakes);
  context.clip();
  paint();
  context.restore();
}

/** `paints` has one for each lake. */
export function drawMixedLakes(context: Context, lakes: Lake[], paints: LakePaint[]): void {
  const { look, isMask } = paints[0].style;
  // A square of the pixel look is opaque in the end, so its shade needs no such care.
  if (look === 'pixel' && !isMask) for (const [i, lake] of lakes.entries()) fillLake(context, lake, paints[i]);
  else fillLakes(context, lakes, paints);
  if (look === 'flat') return;
  const drawAllIntakes = (overBrinks: boolean): void => {
    for (const [i, lake] of lakes.entries())
      if (paints[i].intakes.length) within(context, [lake], () => drawIntakes(context, paints[i], overBrinks));
  };
  for (const [i, lake] of lakes.entries()) drawPlates(context, lake, paints[i]);
  drawAllIntakes(false);
  // A film is thinner than its line, which lies on the layer under it too.
  within(context, lakes, () => {
    for (const [i, lake] of lakes.entries()) drawLine(context, lake, paints[i]);
  });
  drawAllIntakes(true);
}
