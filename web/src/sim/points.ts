import { POSITION } from '../generated/rules.js';
import { checkNumber, checkWhole, isObject, type Range, refuse } from './check.js';

/** A place, px. */
export interface Point {
  /** Rightward, px. */
  x: number;
  /** Downward, px. */
  y: number;
}

/** A rectangle, px. */
export type View = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** Places in px: as `x0, y0, x1, y1…`, `[x, y]` pairs or `{ x, y }` objects. */
export type Points = ArrayLike<number> | readonly (readonly number[])[] | readonly Point[];

/** Gives x, y pairs. `count` is how many points there may be. */
export function checkPoints(name: string, points: Points, count: Range): number[] {
  if (!isObject(points) || !('length' in points)) refuse(TypeError, name, 'an array', points);
  const flat = !isObject(points[0]);
  checkWhole(
    name === 'points' ? 'the number of points' : `the number of points in ${name}`,
    points.length / (flat ? 2 : 1),
    count,
  );
  return Array.from(points as unknown as ArrayLike<number[] & Point>).flatMap((point, i) =>
    (flat ? [point] : [point?.x ?? point?.[0], point?.y ?? point?.[1]]).map((value) =>
      checkNumber(`${name}[${i}]`, value, POSITION),
    ),
  );
}
