// Round outlines, as the polygons that the water digs and the canvas paints.
import type { Point } from 'springwater';

/** The outline that a round brush covers on its way between two points. */
export function sweep(from: Point, to: Point, radius: number): Point[] {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const sides = 12; // in each half circle
  return [to, from].flatMap(({ x, y }, end) =>
    Array.from({ length: sides }, (_, i) => {
      const angle = heading + Math.PI * (end - 0.5 + (i + 0.5) / sides);
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    }),
  );
}

/** Rounds a closed outline by Chaikin's rule, which cuts a quarter off each end of every side. */
export function rounded(corners: Point[], passes = 3): Point[] {
  if (!passes) return corners;
  const cut = corners.flatMap((a, i) => {
    const b = corners[(i + 1) % corners.length];
    return [0.25, 0.75].map((share) => ({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) }));
  });
  return rounded(cut, passes - 1);
}

export function pathOf(...outlines: Point[][]): Path2D {
  const path = new Path2D();
  for (const outline of outlines) {
    path.moveTo(outline[0].x, outline[0].y);
    for (const { x, y } of outline) path.lineTo(x, y);
    path.closePath();
  }
  return path;
}

/** Turns a flat list of x, y pairs into points. */
export const pointsOf = (pairs: ArrayLike<number>): Point[] =>
  Array.from({ length: pairs.length / 2 }, (_, i) => ({ x: pairs[2 * i], y: pairs[2 * i + 1] }));
