import { internalsOf } from '../sim/internals.js';
import type { Water } from '../sim/water.js';
import { addDisc, fill, stroke, trace } from './path.js';
import type { Context } from './style.js';

/** px; nodes closer than this are shown one in so many. */
const CLOSEST = 6;

/** Adds a zigzag with a straight lead at each end. */
function addSpring(context: Context, x: number, y: number, dx: number, dy: number, turns: number, girth: number): void {
  const across = girth / (Math.hypot(dx, dy) || 1);
  context.moveTo(x, y);
  for (let i = -1; i <= 2 * turns; i++) {
    const along = 0.15 + (0.35 * Math.min(Math.max(i + 0.5, 0), 2 * turns)) / turns;
    const side = i < 0 || i === 2 * turns ? 0 : i % 2 ? across : -across;
    context.lineTo(x + dx * along - dy * side, y + dy * along + dx * side);
  }
  context.lineTo(x + dx, y + dy);
}

export function drawDebug(context: Context, water: Water, curve: Float32Array, nodes: Float32Array): void {
  const { x, y, width, depth } = water.options;
  const { liquid } = internalsOf(water);
  const spacing = width / (water.nodes - 1);
  const every = Math.ceil(CLOSEST / spacing);
  const girth = Math.min(5, (spacing * every) / 4);
  const each = (draw: (nodeX: number, nodeY: number, at: number) => void): void => {
    context.beginPath();
    for (let at = 0; at < nodes.length; at += 2 * every) draw(nodes[at], nodes[at + 1], at);
  };

  if (liquid.verticalSprings) {
    const first = Math.round((nodes[0] - x) / spacing);
    each((nodeX, nodeY, at) =>
      addSpring(context, nodeX, nodeY, x + (first + at / 2) * spacing - nodeX, y + depth - nodeY, 9, girth),
    );
    stroke(context, '#ffffffb0', 1);
  }
  if (liquid.horizontalSprings) {
    each((nodeX, nodeY, at) => {
      const next = Math.min(at + 2 * every, nodes.length - 2);
      if (next > at)
        addSpring(context, nodeX, nodeY, nodes[next] - nodeX, nodes[next + 1] - nodeY, girth > 3 ? 3 : 1, girth);
    });
    stroke(context, '#e07b00', 1.5);
  }
  // Over the springs, which would otherwise hide it.
  trace(context, curve);
  stroke(context, '#12365c', 1.5);
  each((nodeX, nodeY) => addDisc(context, nodeX, nodeY, girth));
  fill(context, '#e5304c');
}
