import type { Body } from 'springwater';
import type { Game } from './game.js';
import { FLAG, LEVER, SPRING } from './map.js';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

function shape(context: Context, color: string, points: readonly number[]): void {
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  context.fillStyle = color;
  context.fill();
}

function slab(context: Context, color: string, x: number, y: number, width: number, height: number): void {
  context.beginPath();
  context.roundRect(x, y, width, height, 8);
  context.fillStyle = color;
  context.fill();
}

/** What is behind the water. The renderer paints the ground. */
export function paintScenery(context: Context, { water, state }: Game, camera: number): void {
  const { width, height } = context.canvas;
  const sky = context.createLinearGradient(0, 0, 0, 380);
  sky.addColorStop(0, '#a9d3ee');
  sky.addColorStop(1, '#fdeedb');
  context.resetTransform();
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  for (const [color, top, pace] of [
    ['#bcc6da', 270, 0.2],
    ['#93b3ae', 330, 0.45],
  ] as const) {
    const ridge = (x: number): number => top + 34 * Math.sin(x / 170 + top) + 14 * Math.sin(x / 61);
    const points = Array.from({ length: Math.ceil(width / 16) + 1 }, (_, i) => [16 * i, ridge(16 * i + pace * camera)]);
    shape(context, color, [0, height, ...points.flat(), width, height]);
  }

  context.translate(-camera, 0);
  slab(context, '#6d6a68', SPRING.x - 50, SPRING.y - 12, 52, 24);
  slab(context, '#6d6a68', SPRING.x - 56, SPRING.y - 12, 24, 70);
  const pole = water.floorAt(FLAG);
  slab(context, '#5f3a1a', FLAG, pole - 90, 5, 100);
  shape(context, '#f2b632', [FLAG + 5, pole - 90, FLAG + 55, pole - 74, FLAG + 5, pole - 58]);
  context.translate(LEVER, state.gate);
  context.rotate(state.pulled ? 0.7 : -0.7);
  slab(context, '#5f3a1a', -3, -40, 6, 46);
  slab(context, '#e5483c', -8, -50, 16, 16);
}

export function paintBody(context: Context, body: Body): void {
  if (body.kinematic) {
    slab(context, '#e5483c', -12, -20, 24, 40);
    for (const x of [-7, 2]) slab(context, '#fff', x, -13, 5, 8);
  } else if (body.shape === 'box') {
    slab(context, '#7a4c22', -36, -7, 72, 14);
  } else {
    shape(context, '#a5542f', body.points);
    slab(context, '#fff4e0', -72, -16, 144, 5);
  }
}
