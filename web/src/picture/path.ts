// Short ways to build and paint paths on a 2D context.
import type { Context } from './style.js';

/** Adds a line through x, y pairs to the path, `down` px lower. */
export function addLine(context: Context | Path2D, points: ArrayLike<number>, down = 0): void {
  if (points.length) context.moveTo(points[0], points[1] + down);
  for (let i = 2; i < points.length; i += 2) context.lineTo(points[i], points[i + 1] + down);
}

/** Starts a path through x, y pairs. */
export function trace(context: Context, points: ArrayLike<number>): void {
  context.beginPath();
  addLine(context, points);
}

/** Starts one path through several lines. Polygons that are filled as one show no seam where they meet. */
export function traceAll(context: Context, lines: ArrayLike<number>[], down = 0): void {
  context.beginPath();
  for (const line of lines) addLine(context, line, down);
}

export function addDisc(context: Context, x: number, y: number, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 7);
}

export function fill(context: Context, paint: string | CanvasGradient | CanvasPattern): void {
  context.fillStyle = paint;
  context.fill();
}

export function stroke(context: Context, paint: string | CanvasGradient, width: number): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke();
}
