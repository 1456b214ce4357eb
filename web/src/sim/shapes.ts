import { BODY_SIZE, DEFAULT_DENSITY, DENSITY, POLYGON_POINTS, POSITION } from '../generated/rules.js';
import { checkChoice, checkKeys, checkNumber, checkWhole, isObject, refuse } from './check.js';
import { native } from './module.js';
import { accepted } from './refusals.js';

/** A place, px. */
export interface Point {
  /** Rightward, px. */
  x: number;
  /** Downward, px. */
  y: number;
}

/** How a new body starts. */
export interface BodyStart {
  /** Of the centre of mass, px. @defaultValue 0 */
  x?: number;
  /** Of the centre of mass, px. @defaultValue 0 */
  y?: number;
  /** Clockwise, rad. @defaultValue 0 */
  angle?: number;
  /** Rightward, px/s. @defaultValue 0 */
  vx?: number;
  /** Downward, px/s. @defaultValue 0 */
  vy?: number;
  /** Clockwise, rad/s. @defaultValue 0 */
  spin?: number;
  /** Relative to water, 0.001 to 1,000: below 1 floats. @defaultValue 0.5 */
  density?: number;
}

/** A round body. */
export interface CircleOptions extends BodyStart {
  /** The kind of shape. */
  shape: 'circle';
  /** Radius, px. */
  radius: number;
}

/** A rectangular body. */
export interface BoxOptions extends BodyStart {
  /** The kind of shape. */
  shape: 'box';
  /** Width at angle 0, px. */
  width: number;
  /** Height at angle 0, px. */
  height: number;
}

/** A body of any simple outline, concave too. */
export interface PolygonOptions extends BodyStart {
  /** The kind of shape. */
  shape: 'polygon';
  /** 3 to 4,096 corners in either winding, px: as `x0, y0, x1, y1…`, `[x, y]` pairs or `{ x, y }` objects. */
  points: ArrayLike<number> | readonly (readonly number[])[] | readonly Point[];
}

/** What `addBody` takes. */
export type BodyOptions = CircleOptions | BoxOptions | PolygonOptions;

export interface Outline {
  shape: 'circle' | 'box' | 'polygon' | 'rock';
  radius: number;
  points: readonly number[];
  density: number;
  mass: number;
}

const SIZES = { circle: ['radius'], box: ['width', 'height'], polygon: ['points'] };
const MOTION = ['x', 'y', 'angle', 'vx', 'vy', 'spin'] as const;

function corners(points: PolygonOptions['points']): number[] {
  if (!isObject(points) || !('length' in points)) refuse(TypeError, 'points', 'an array', points);
  const flat = !isObject(points[0]);
  checkWhole('the number of points', points.length / (flat ? 2 : 1), POLYGON_POINTS);
  return Array.from(points as unknown as ArrayLike<number[] & Point>).flatMap((point, i) =>
    (flat ? [point] : [point?.x ?? point?.[0], point?.y ?? point?.[1]]).map((value) =>
      checkNumber(`points[${i}]`, value, POSITION),
    ),
  );
}

/** A circle or a polygon, as the core takes it. */
export type CorePart = Parameters<typeof native.measure>[0];

export const circle = (radius: number): CorePart => ({ x: 0, y: 0, radius: checkNumber('radius', radius, BODY_SIZE) });

/** The outline around its centroid, for drawing. */
export function outlineOf(shape: Outline['shape'], part: CorePart, density: number): Outline {
  const { x, y, area, reach } = accepted(native.measure(part));
  const points = 'points' in part ? Array.from(part.points, (value, i) => value - (i % 2 ? y : x)) : [];
  return { shape, radius: reach, points, density, mass: density * area };
}

function partOf(options: BodyOptions): CorePart {
  if (options.shape === 'circle') return circle(options.radius);
  if (options.shape === 'polygon') return { points: Float64Array.from(corners(options.points)) };
  const [x, y] = (['width', 'height'] as const).map((name) => checkNumber(name, options[name], BODY_SIZE) / 2);
  return { points: Float64Array.of(-x, -y, x, -y, x, y, -x, y) };
}

/** Checks a new body. `part` and `start` are for the core. */
export function describeBody(options: BodyOptions): {
  outline: Outline;
  part: CorePart;
  start: Record<string, number>;
} {
  if (!isObject(options)) refuse(TypeError, 'the body', 'an object', options);
  const { shape, density = DEFAULT_DENSITY } = options;
  checkChoice('shape', shape, Object.keys(SIZES));
  checkKeys(`a ${shape}`, options, ['shape', 'density', ...MOTION, ...SIZES[shape]]);
  const start: Record<string, number> = { density: checkNumber('density', density, DENSITY) };
  for (const name of MOTION) {
    const { [name]: value = 0 } = options;
    start[name] = checkNumber(name, value, name === 'x' || name === 'y' ? POSITION : undefined);
  }
  const part = partOf(options);
  return { outline: outlineOf(shape, part, density), part, start };
}
