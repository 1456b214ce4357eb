import type { Context } from './style.js';

/** Starts a path through x, y pairs, `down` px lower. */
export function trace(context: Context, points: ArrayLike<number>, down = 0): void {
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1] + down);
}

export function addDisc(context: Context, x: number, y: number, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 7);
}

export function fill(context: Context, paint: string | CanvasGradient): void {
  context.fillStyle = paint;
  context.fill();
}

export function stroke(context: Context, paint: string | CanvasGradient, width: number): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke();
}
