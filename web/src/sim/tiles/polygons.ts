// The polygons of one tile, with corners from 0 to 1 across it.
import { isObject, refuse } from '../check.js';
import { checkPoints, type Points } from '../points.js';
import { CORNERS } from '../region.js';
import { isList } from './grid.js';

/** The rock in a tile: a polygon, a list of them, or nothing. Corners run from 0 to 1 across the tile, y down. */
export type TileShape = Points | readonly Points[] | null | undefined | false;

/** x, y pairs. */
export type Polygon = number[];

/** A corner within this share of a tile from its edge is put on it, since a shape drawn by hand would leave a crack. */
const SNAP = 0.02;
/** Tiles by which a corner may overhang. One that is farther out is taken to be in px. */
const OVERHANG = 1;
/** Tiled's flip bits. */
const [HORIZONTAL, VERTICAL, DIAGONAL] = [1 << 31, 1 << 30, 1 << 29];

const snapped = (value: number): number => (Math.abs(value) < SNAP ? 0 : Math.abs(value - 1) < SNAP ? 1 : value);

/** The part of a polygon on the tile's side of one edge, by Sutherland and Hodgman's method. `axis` is 0 for x and 1 for y. */
function clipped(polygon: Polygon, axis: number, edge: 0 | 1): Polygon {
  const depthOf = (at: number): number => (edge ? 1 - polygon[at + axis] : polygon[at + axis]);
  const kept: Polygon = [];
  for (let at = 0, before = polygon.length - 2; at < polygon.length; before = at, at += 2) {
    const [from, to] = [depthOf(before), depthOf(at)];
    if (from * to < 0) {
      const [start, end] = [polygon[before + 1 - axis], polygon[at + 1 - axis]];
      const crossing = snapped(start + ((end - start) * from) / (from - to));
      kept.push(...(axis ? [crossing, edge] : [edge, crossing]));
    }
    if (to >= 0) kept.push(polygon[at], polygon[at + 1]);
  }
  return kept;
}

function checkPolygon(name: string, points: Points): Polygon {
  let polygon = checkPoints(name, points, CORNERS).map(snapped);
  const far = polygon.find((value) => value < -OVERHANG || value > 1 + OVERHANG);
  if (far !== undefined)
    throw new RangeError(
      `springwater: the corners of ${name} must run from 0 to 1 across the tile, but one is at ${far}; it may overhang by one tile at most, so divide px by the tile's size, or cut the shape`,
    );
  if (polygon.some((value) => value < 0 || value > 1))
    for (const axis of [0, 1]) polygon = clipped(clipped(polygon, axis, 0), axis, 1);
  return polygon;
}

/** Gives the polygons of a shape, cut to the tile, or undefined for no shape. */
export function checkShape(name: string, shape: unknown): Polygon[] | undefined {
  if (shape === undefined || shape === null || shape === false) return;
  if (!isObject(shape) || !isList(shape)) refuse(TypeError, name, 'a polygon, a list of polygons, or nothing', shape);
  if (!shape.length) return;
  const first = shape[0];
  const isPolygon = !isList(first) || typeof first === 'string' || (first.length === 2 && !isObject(first[0]));
  const polygons = isPolygon
    ? [checkPolygon(name, shape as Points)]
    : Array.from(shape, (points, i) => checkPolygon(`${name}[${i}]`, points as Points));
  return polygons.filter(({ length }) => length >= 2 * CORNERS[0]);
}

/** Turns a polygon by the flip bits of a tile's number. Tiled swaps the axes first, and then mirrors. */
export function flipped(polygon: Polygon, tile: number): Polygon {
  return polygon.map((_, at) => {
    const value = polygon[tile & DIAGONAL ? at ^ 1 : at];
    return tile & (at % 2 ? VERTICAL : HORIZONTAL) ? 1 - value : value;
  });
}
