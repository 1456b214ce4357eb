// The 2D canvas's way of painting a mount.
import { paletteOf } from '../picture/palette.js';
import {
  drawAim,
  drawBackdrop,
  lakesIn,
  pictureIn,
  placeContext,
  type Renderer,
  type Scene,
  turnContext,
} from '../picture/scene.js';
import { type Context, type FullStyle, styles } from '../picture/style.js';
import type { Water } from '../sim/water.js';
import { drawShapes } from './draw.js';
import { drawLake } from './lakes.js';
import { drawPixels } from './pixels.js';
import { shadingUnder } from './shading.js';

/** A mount has `glow` among the real look's settings, or else from its preset. */
function styleOf({ style, real, preset }: Scene): FullStyle {
  const { glow = preset && styles[preset].glow } = real;
  return glow ? { ...style, glow } : style;
}

/** Still water is all there is to paint until the simulation runs. */
function drawStill(context: Context, scene: Scene): void {
  const paint = (target: Context, [style]: FullStyle[]): void => {
    const palette = paletteOf(target, style);
    const depth = scene.height - scene.y;
    for (const lake of lakesIn(scene)) {
      const shading = shadingUnder(target, { style, palette }, lake.level, depth);
      drawLake(target, lake, { style, palette, shading, depth, hasShores: false, intakes: [] });
    }
  };
  if (scene.style.look === 'pixel') drawPixels(context, [styleOf(scene)], false, paint);
  else paint(context, [styleOf(scene)]);
}

/** The squares of the pixel look keep to the box, however it is turned. */
function drawRunning(context: Context, scene: Scene, water: Water): void {
  const picture = pictureIn(scene, water);
  const paint = (target: Context, inStyles: FullStyle[]): void => {
    target.save();
    try {
      turnContext(target, scene.frame.fromUpright);
      drawShapes(target, water, picture, inStyles);
    } finally {
      target.restore();
    }
  };
  if (scene.style.look !== 'pixel') paint(context, [styleOf(scene)]);
  else drawPixels(context, [styleOf(scene)], picture.paintsGround || picture.bodies.length > 0, paint);
}

/** Chromium's accelerated canvas can skip a single clear of all of it, which would leave water in an emptied gauge. */
function clear(context: Context): void {
  const { width, height } = context.canvas;
  context.clearRect(0, 0, width, 1);
  context.clearRect(0, 1, width, height - 1);
}

/** It repaints the whole canvas in every frame: under a clip, an accelerated canvas can lose rows that were painted before. */
export class CanvasRenderer implements Renderer {
  paint(canvas: HTMLCanvasElement, scene: Scene): boolean {
    const context = canvas.getContext('2d');
    if (!context) return false;
    const { width, height, water } = scene;
    context.save();
    try {
      clear(context);
      placeContext(context, scene);
      if (scene.background) drawBackdrop(context, scene.background, width, height);
      if (water) drawRunning(context, scene, water);
      else drawStill(context, scene);
      drawAim(context, scene);
    } finally {
      context.restore();
    }
    return true;
  }
}
