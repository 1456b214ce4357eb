import { BODY_SIZE, DEFAULT_DENSITY, DENSITY, POLYGON_POINTS, POSITION } from '../generated/rules.js';
import { checkChoice, checkKeys, checkNumber, isObject, refuse } from './check.js';
import { type Handle, native } from './module.js';
import { checkPoints, type Point, type Points } from './points.js';
import { throwIfRefused } from './refusals.js';
import { type BodyTraits, DEFAULT_TRAITS, encodeTraits, TRAIT_NAMES } from './traits.js';

export type { Point };

/** How a new body starts. */
export interface BodyStart extends Partial<BodyTraits> {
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
  points: Points;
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
/** A body's tag in the core is its shape's index here, and snapshots hold it. */
const SHAPES = Object.keys(SIZES) as Outline['shape'][];
const MOTION = ['x', 'y', 'angle', 'vx', 'vy', 'spin'] as const;

/** A circle or a polygon, as the core takes it. */
export type CorePart = Parameters<typeof native.measure>[0];

export const circle = (radius: number): CorePart => ({ x: 0, y: 0, radius: checkNumber('radius', radius, BODY_SIZE) });

/** The outline around its centroid, for drawing. */
export function outlineOf(shape: Outline['shape'], part: CorePart, density: number): Outline {
  const { x, y, area, reach } = native.measure(part);
  throwIfRefused();
  const points = 'points' in part ? Array.from(part.points, (value, i) => value - (i % 2 ? y : x)) : [];
  return { shape, radius: reach, points, density, mass: density * area };
}

/** Of a body that a snapshot has brought. */
export function outlineIn(handle: Handle, id: number): Outline {
  const { tag, rock, reach, corners, density, mass } = native.factsOf(handle, id);
  const points = Array.from({ length: 2 * corners }, (_, i) => native.coordinateOf(handle, id, i));
  return {
    shape: rock ? 'rock' : !corners ? 'circle' : SHAPES[tag] === 'box' && corners === 4 ? 'box' : 'polygon',
    radius: reach,
    points,
    density,
    mass,
  };
}

function partOf(options: BodyOptions): CorePart {
  if (options.shape === 'circle') return circle(options.radius);
  if (options.shape === 'polygon')
    return { points: Float64Array.from(checkPoints('points', options.points, POLYGON_POINTS)) };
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
  const tag = checkChoice('shape', shape, SHAPES);
  checkKeys(`a ${shape}`, options, ['shape', 'density', ...MOTION, ...TRAIT_NAMES, ...SIZES[shape]]);
  const start: Record<string, number> = {
    ...DEFAULT_TRAITS,
    ...encodeTraits(options),
    tag,
    density: checkNumber('density', density, DENSITY),
  };
  for (const name of MOTION) {
    const { [name]: value = 0 } = options;
    start[name] = checkNumber(name, value, name === 'x' || name === 'y' ? POSITION : undefined);
  }
  const part = partOf(options);
  return { outline: outlineOf(shape, part, density), part, start };
}
