// The `debug` style: a pool's nodes, and the springs that hold them.
import type { CurveStyle } from '../sim/curve.js';
import { type AnyWater, internalsOf, type View } from '../sim/internals.js';
import type { Disc, Points } from './shapes.js';

/** px; nodes closer than this are shown one in so many. */
const CLOSEST = 6;

export interface Springs {
  vertical: Points[];
  horizontal: Points[];
  /** The line through the nodes, over dry land too. */
  curve: Points;
  nodes: Disc[];
}

/** A zigzag with a straight lead at each end. */
function spring([x, y, girth]: Disc, toX: number, toY: number, turns: number): Points {
  const [dx, dy] = [toX - x, toY - y];
  const across = girth / (Math.hypot(dx, dy) || 1);
  const line = [x, y];
  for (let i = -1; i <= 2 * turns; i++) {
    const along = 0.15 + (0.35 * Math.min(Math.max(i + 0.5, 0), 2 * turns)) / turns;
    const side = i < 0 || i === 2 * turns ? 0 : i % 2 ? across : -across;
    line.push(x + dx * along - dy * side, y + dy * along + dx * side);
  }
  return [...line, toX, toY];
}

/** Undefined for water that has no nodes. */
export function springsOf(water: AnyWater, view: View, { curve, steps }: CurveStyle): Springs | undefined {
  if (!('getCurvePoints' in water)) return;
  const { x, y, width, depth } = internalsOf(water).basin;
  const { verticalSprings, horizontalSprings } = internalsOf(water).liquid;
  const spacing = width / (water.nodes - 1);
  const every = Math.ceil(CLOSEST / spacing);
  const girth = Math.min(5, (spacing * every) / 4);
  // The range starts on a node that is shown, so that the same ones are shown in any view.
  const first = every * Math.max(Math.floor((view.left - x) / spacing / every), 0);
  const range = { from: Math.min(x + (first + 0.5) * spacing, view.right), to: view.right };
  const places = water.getCurvePoints({ ...range, curve: 'linear', steps: 1 });
  const springs: Springs = {
    vertical: [],
    horizontal: [],
    curve: water.getCurvePoints({ ...range, curve, steps }),
    nodes: [],
  };
  for (let at = 0; at < places.length; at += 2 * every) {
    const node: Disc = [places[at], places[at + 1], girth];
    const next = Math.min(at + 2 * every, places.length - 2);
    springs.nodes.push(node);
    if (verticalSprings) springs.vertical.push(spring(node, x + (first + at / 2) * spacing, y + depth, 9));
    if (horizontalSprings && next > at)
      springs.horizontal.push(spring(node, places[next], places[next + 1], girth > 3 ? 3 : 1));
  }
  return springs;
}
