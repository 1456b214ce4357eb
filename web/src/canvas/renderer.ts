// What a mount paints through, and the 2D canvas's way of doing it.
import type { Point } from '../sim/shapes.js';
import type { Water } from '../sim/water.js';
import { drawLiquid, drawWater } from './draw.js';
import { fill, trace } from './path.js';
import type { FullStyle } from './style.js';

/** All that one picture shows. Lengths are CSS px. */
export interface Scene {
  width: number;
  height: number;
  /** Null until the simulation runs, and for good if it cannot. */
  water: Water | null;
  /** Where still water stands. */
  y: number;
  style: FullStyle;
  /** Where a key would drop a rock. */
  aim: Point | undefined;
}

export interface Renderer {
  /** The canvas already has its size in device px. */
  paint(canvas: HTMLCanvasElement, scene: Scene): void;
}

export const canvasRenderer: Renderer = {
  paint(canvas, { width, height, water, y, style, aim }) {
    const context = canvas.getContext('2d');
    if (!context) return;
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    if (water) drawWater(context, water, style);
    else drawLiquid(context, [0, y, width, y], y, height - y, style);
    if (!aim) return;
    trace(context, [aim.x - 7, aim.y - 5, aim.x + 7, aim.y - 5, aim.x, aim.y + 6]);
    fill(context, style.color);
  },
};
