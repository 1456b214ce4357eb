import { BODY_SIZE, DEFAULT_DENSITY, DENSITY, POLYGON_POINTS, POSITION } from '../generated/rules.js';
import { checkChoice, checkKeys, checkNumber, checkWhole, isObject, refuse } from './check.js';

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
  /** 3 to 64 corners in either winding, px: as `x0, y0, x1, y1…`, `[x, y]` pairs or `{ x, y }` objects. */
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

export function disc(shape: 'circle' | 'rock', radius: number, density: number): Outline {
  checkNumber('radius', radius, BODY_SIZE);
  return { shape, radius, points: [], density, mass: density * Math.PI * radius * radius };
}

/** The outline around its centroid, for drawing. The core measures its own copy. */
function centred(shape: 'box' | 'polygon', given: number[], density: number): Outline {
  const local = given.map((value, i) => value - given[i % 2]);
  const moment = [0, 0];
  let area = 0;
  for (let i = 2; i < local.length; i += 2) {
    const triangle = (local[i - 2] * local[i + 1] - local[i] * local[i - 1]) / 2;
    area += triangle;
    for (const axis of [0, 1]) moment[axis] += (triangle * (local[i + axis - 2] + local[i + axis])) / 3;
  }
  const points = local.map((value, i) => value - moment[i % 2] / area);
  const radius = Math.max(...points.map((value, i) => Math.hypot(value, points[i ^ 1])));
  return { shape, radius, points, density, mass: density * Math.abs(area) };
}

/** Checks a new body. `numbers` is as the embind `addBody` reads them. */
export function describeBody(options: BodyOptions): { outline: Outline; numbers: number[] } {
  if (!isObject(options)) refuse(TypeError, 'the body', 'an object', options);
  checkChoice('shape', options.shape, Object.keys(SIZES));
  checkKeys(`a ${options.shape}`, options, ['shape', 'density', ...MOTION, ...SIZES[options.shape]]);
  const { density = DEFAULT_DENSITY } = options;
  checkNumber('density', density, DENSITY);
  const motion = MOTION.map((name, i) =>
    options[name] === undefined ? 0 : checkNumber(name, options[name], i < 2 ? POSITION : undefined),
  );
  if (options.shape === 'circle') {
    return { outline: disc('circle', options.radius, density), numbers: [...motion, 0, 0, 0, options.radius] };
  }
  let points: number[];
  if (options.shape === 'box') {
    const [x, y] = (['width', 'height'] as const).map((name) => checkNumber(name, options[name], BODY_SIZE) / 2);
    points = [-x, -y, x, -y, x, y, -x, y];
  } else {
    points = corners(options.points);
  }
  return { outline: centred(options.shape, points, density), numbers: [...motion, points.length / 2, ...points] };
}
