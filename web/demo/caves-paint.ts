// The Caves view's sky, earth and stone, and the marks that lie over them. All are in the map's px.
import type { Point } from 'springwater';
import type { CaveMap } from './caves-map.js';
import { pathOf } from './caves-shapes.js';

type Context = CanvasRenderingContext2D;

const STRATA = ['#a87c4f', '#9a6f48', '#8a6143', '#7b553f', '#6d493b', '#5f3e38'];

/** A hash of two numbers, from 0 to 1. */
const hashOf = (index: number, draw: number): number =>
  Math.abs(Math.sin(index * 12.9898 + draw * 78.233) * 43758.5453) % 1;

/** Scatters a pebble of up to `size` px in every `area` px² of the map. */
function scatter(context: Context, { width, height }: CaveMap, color: string, size: number, area: number): void {
  context.fillStyle = color;
  for (let i = 0; i < (width * height) / area; i++) {
    const [x, y, share, turn] = [1, 2, 3, 4].map((draw) => hashOf(i, draw + area));
    const radius = size * (0.4 + 0.6 * share);
    context.beginPath();
    context.ellipse(x * width, y * height, radius, 0.6 * radius, turn - 0.5, 0, 2 * Math.PI);
    context.fill();
  }
}

/** Fills all that lies under a wavy line at `y`. */
function fillUnder(context: Context, { width, height }: CaveMap, color: string, y: number, swing: number): void {
  context.fillStyle = color;
  context.beginPath();
  for (let x = 0; x <= width; x += 4)
    context.lineTo(x, y + swing * (Math.sin(x / 53 + y) + 0.4 * Math.sin(x / 21 + 2 * y)));
  context.lineTo(width, height);
  context.lineTo(0, height);
  context.fill();
}

/** The back wall of the caves, and the sky down to the land as it first stood. */
export function paintBack(context: Context, map: CaveMap, dusk: boolean): void {
  const { width, height, shore } = map;
  const wall = context.createLinearGradient(0, shore, 0, height);
  wall.addColorStop(0, '#33262a');
  wall.addColorStop(0.5, '#211a24');
  wall.addColorStop(1, '#3a1a1c');
  context.fillStyle = wall;
  context.fillRect(0, 0, width, height);
  scatter(context, map, '#ffffff08', 9, 700);

  context.save();
  context.clip(pathOf(map.sky));
  const sky = context.createLinearGradient(0, 0, 0, shore);
  sky.addColorStop(0, dusk ? '#1c2a55' : '#8fc6ee');
  sky.addColorStop(1, dusk ? '#b9807a' : '#f6e9cf');
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  fillUnder(context, map, dusk ? '#6a5c7c' : '#b9d0d2', 0.68 * shore, 7);
  fillUnder(context, map, dusk ? '#474a68' : '#9dbfb2', 0.9 * shore, 4);
  context.restore();
}

export function paintEarth(context: Context, map: CaveMap): void {
  for (const [i, color] of STRATA.entries())
    fillUnder(context, map, color, i ? map.height * (0.17 + 0.14 * i) : -20, 7);
  scatter(context, map, '#00000016', 5, 520);
  scatter(context, map, '#ffffff16', 2.5, 380);
}

export function paintGrass(context: Context, { width, shore, sky }: CaveMap): void {
  context.save();
  const aboveLake = new Path2D();
  aboveLake.rect(0, 0, 0.55 * width, shore);
  aboveLake.rect(0.55 * width, 0, width, 2 * shore);
  context.clip(aboveLake);
  for (const [color, lineWidth] of [
    ['#4c8636', 13],
    ['#7cc04e', 8],
  ] as const) {
    Object.assign(context, { strokeStyle: color, lineWidth });
    context.stroke(pathOf(sky));
  }
  context.restore();
}

export function paintStone(context: Context, map: CaveMap): void {
  context.fillStyle = '#56606e';
  context.fillRect(0, 0, map.width, map.height);
  scatter(context, map, '#00000030', 3, 60);
  scatter(context, map, '#ffffff30', 1.5, 90);
}

/** Strokes a path in yellow on black, which shows on any ground. */
function mark(context: Context, path: Path2D, dashes: number[] = []): void {
  context.save();
  context.lineCap = 'round';
  context.setLineDash(dashes);
  for (const [strokeStyle, lineWidth] of [
    ['#000a', 3.5],
    ['#ffe14a', 1.75],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.stroke(path);
  }
  context.restore();
}

export function paintRing(context: Context, { x, y }: Point, radius: number, dashes?: number[]): void {
  const ring = new Path2D();
  ring.arc(x, y, radius, 0, 2 * Math.PI);
  mark(context, ring, dashes);
}

/** An arrow that shows a newcomer where to dig. */
export function paintHint(context: Context, from: Point, to: Point): void {
  const tip = to.y - 10;
  mark(context, new Path2D(`M${from.x} ${from.y + 6}V${tip - 4}`), [3, 6]);
  mark(context, new Path2D(`M${to.x - 6} ${tip - 6}l6 6l6 -6`));
  context.save();
  Object.assign(context, { font: 'bold 13px system-ui', fillStyle: '#fff3b8', textBaseline: 'middle' });
  context.fillText('Dig here', from.x + 12, (from.y + to.y) / 2);
  context.restore();
}

/** The cleft that the spring comes out of. */
export function paintSpring(context: Context, { spring: { x, y } }: CaveMap): void {
  for (const [color, across, radius] of [
    ['#6f727c', 7, 11],
    ['#9a9da6', 5, 8.5],
    ['#211a24', 0, 3.5],
  ] as const) {
    context.fillStyle = color;
    context.beginPath();
    context.ellipse(x + across, y + across / 4, radius, 0.9 * radius, 0, 0, 2 * Math.PI);
    context.fill();
  }
}
