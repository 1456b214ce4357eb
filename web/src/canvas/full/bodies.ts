import type { Body } from '../../sim/body.js';
import { drawRock } from '../bodies.js';
import { addDisc, fill, stroke, trace } from '../path.js';
import type { Context } from '../style.js';

function drawBall(context: Context, { radius }: Body): void {
  context.beginPath();
  addDisc(context, 0, 0, radius);
  fill(context, '#e5483c');
  context.beginPath();
  context.ellipse(0, 0, radius, 0.36 * radius, 0, 0, 7);
  fill(context, '#fff4e0');
}

function drawTimber(context: Context, { shape, points, radius }: Body): void {
  const edge = Math.min(2, radius / 8);
  trace(context, points);
  context.closePath();
  fill(context, shape === 'box' ? '#d09a55' : '#a5542f');
  stroke(context, '#5f3a1a', edge);
  if (shape !== 'box') return;
  const [x, y] = [points[4], points[5]].map((half) => half - 0.25 * Math.min(points[4], points[5]));
  trace(context, [-x, y, -x, -y, x, -y, x, y, -x, y, x, -y]);
  stroke(context, '#8a5a28', edge);
}

export function drawBuiltIn(context: Context, body: Body): void {
  (body.shape === 'rock' ? drawRock : body.shape === 'circle' ? drawBall : drawTimber)(context, body);
}
