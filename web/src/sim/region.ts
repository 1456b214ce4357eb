// A part of the plane, as `volumeIn`, `dig`, `build` and `fill` take it.
import { POSITION } from '../generated/rules.js';
import { checkNumber, isObject, type Range, refuse } from './check.js';
import { checkPoints, type Points } from './points.js';
import type { Connection } from './wasm/connection.js';

/** A circle about `x`, `y`, a rectangle from its top left, or a polygon, in the water's px. Other keys are ignored. */
export type Region =
  | { x: number; y: number; radius: number }
  | { x: number; y: number; width: number; height: number }
  | { points: Points };

/** How many corners a polygon may have. */
export const CORNERS: Range = [3, 4096];
const LENGTH: Range = [0, POSITION[1]];
const FORMS = '{ x, y, radius }, { x, y, width, height } or { points }';

const AS_POINTS = "give its corners in the water's px, as { points }";
const AS_CIRCLE = 'give it as { x, y, radius } about its centre, or as { points }';
const FROM_TOP_LEFT = 'its x and y are not its top left, so give its bounds';

/** The keys by which an object of Tiled or Phaser shows that it is not the rectangle that it seems to be. */
const MISLEADING: Record<string, [what: string, advice: string]> = {
  polygon: ['has a polygon', AS_POINTS],
  polyline: ['has a polyline', AS_POINTS],
  rotation: ['has a rotation', AS_POINTS],
  ellipse: ['is an ellipse', AS_CIRCLE],
  getMinorRadius: ['is an ellipse', AS_CIRCLE],
  gid: ['is a tile object', FROM_TOP_LEFT],
  originX: ['has an originX', FROM_TOP_LEFT],
  originY: ['has an originY', FROM_TOP_LEFT],
};

/** A circle is one point and its radius, and a polygon has radius 0. An empty region has no points. */
function checkRegion(region: Region): [radius: number, points: number[]] {
  if (!isObject(region) || Array.isArray(region)) refuse(TypeError, 'the region', FORMS, region);
  const given = region as Record<string, unknown>;
  const { points, radius, width, height } = given;
  if (points !== undefined) {
    if (['x', 'y'].some((key) => Object.hasOwn(given, key) && given[key]))
      throw new TypeError(`springwater: the region has both points and an x or y; ${AS_POINTS}`);
    return [0, checkPoints('points', points as Points, CORNERS)];
  }
  const isRectangle = width !== undefined || height !== undefined;
  if (isRectangle ? radius : radius === undefined)
    throw new TypeError(
      `springwater: the region must be ${FORMS}, but has ${isRectangle ? 'both a radius and a size' : 'no radius, width or points'}`,
    );
  const [x, y] = [checkNumber('x', given.x, POSITION), checkNumber('y', given.y, POSITION)];
  if (!isRectangle) return [checkNumber('radius', radius, LENGTH), radius ? [x, y] : []];
  for (const [key, [what, advice]] of Object.entries(MISLEADING))
    if (given[key]) throw new TypeError(`springwater: the region ${what}; ${advice}`);
  const [right, bottom] = [x + checkNumber('width', width, LENGTH), y + checkNumber('height', height, LENGTH)].map(
    (side) => Math.min(side, POSITION[1]),
  );
  return [0, right > x && bottom > y ? [x, y, right, y, right, bottom, x, bottom] : []];
}

/** Leaves a region for the next call, and gives that call's arguments. An empty region gives none. */
export function sendRegion(connection: Connection, region: Region): [radius: number, points: number] | undefined {
  const [radius, points] = checkRegion(region);
  // A region may have any other keys, as Tiled's objects do.
  if ('liquid' in region) throw new TypeError("springwater: a region has no liquid; give the liquid's name after it");
  connection.open();
  if (!points.length) return;
  connection.runtime.sendNumbers(connection.frame.toUpright.records(points));
  return [radius, points.length / 2];
}
