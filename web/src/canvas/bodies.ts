import type { Body } from '../sim/body.js';
import { fill, trace } from './path.js';
import type { Context } from './style.js';

const ROCK_CORNERS = 9;

export function drawRock(context: Context, { id, radius, angle }: Body): void {
  const corners: number[] = [];
  for (let i = 0; i < ROCK_CORNERS; i++) {
    // A sine of a large number serves as a hash, so each rock keeps a shape of its own.
    const turn = (2 * Math.PI * (i + 0.3 * Math.sin(id * 71 + i * i * 13))) / ROCK_CORNERS;
    const reach = radius * (1.02 + 0.13 * Math.sin(id * 37 + i * i * 29));
    corners.push(1.08 * reach * Math.cos(turn), 0.92 * reach * Math.sin(turn));
  }
  trace(context, corners);
  fill(context, '#6d6a68');
  // Facets, lit from the upper left however it turns.
  for (let i = 0; i < ROCK_CORNERS; i += 2) {
    const light = -Math.sin(angle + (2 * Math.PI * (i + 1)) / ROCK_CORNERS + 0.6);
    trace(context, [-0.2 * radius, 0.1 * radius, ...[...corners, corners[0], corners[1]].slice(2 * i, 2 * i + 6)]);
    fill(context, light > 0 ? `rgba(255,248,235,${0.35 * light})` : `rgba(10,10,20,${-0.5 * light})`);
  }
}

export function drawBodies(
  context: Context,
  bodies: Body[],
  alpha: number,
  drawBody: (context: Context, body: Body) => void,
): void {
  for (const body of bodies) {
    context.save();
    try {
      context.globalAlpha = alpha * body.opacity;
      context.translate(body.x, body.y);
      context.rotate(body.angle);
      drawBody(context, body);
    } finally {
      context.restore();
    }
  }
}
