// The options of mountWater, and how they divide into physics, style and behaviour.

import type { Backdrop } from '../canvas/scene.js';
import {
  COLOR_NAMES,
  completeStyle,
  DEFAULT_STYLE,
  type FullStyle,
  STYLE_NAMES,
  styles,
  type WaterStyle,
} from '../canvas/style.js';
import { checkChoice, checkKeys, checkNumber, checkType, defined, isObject, refuse } from '../sim/check.js';
import { checkFloor } from '../sim/floor.js';
import { checkLite } from '../sim/lacks.js';
import { DEFAULTS, encode, merge, OPTION_NAMES, type WaterOptions } from '../sim/options.js';
import type { Points } from '../sim/points.js';
import { type PresetName, presets } from '../sim/presets.js';
import type { Build } from './build.js';
import { type Height, readHeight } from './level.js';
import { SLOSH_CAUSES } from './motion.js';

/** px, or a share of the box. */
export type Length = number | `${number}%`;

/** The water's options (but for its place and size, which follow the container), its style, and these. */
export interface MountOptions extends Omit<WaterOptions, 'x' | 'y' | 'width' | 'depth' | 'floor'>, WaterStyle {
  /** The ground under `flow`, from the top left. Any number may be a share of the box, as `'40%'`. It makes `flow` the default. */
  floor?: WaterOptions['floor'] | readonly (Length | readonly Length[] | { x: Length; y: Length })[];
  /** A liquid and its look, under whatever else is given. */
  preset?: PresetName;
  /** How high the water stands above the bottom: px, or a share of the height. @defaultValue '50%' */
  level?: Length;
  /** Whether pointers and keys reach the water. @defaultValue true */
  interactive?: boolean;
  /** `'ignore'` moves even under `prefers-reduced-motion`, as a game may need to. @defaultValue 'respect' */
  reducedMotion?: 'respect' | 'ignore';
  /** The accessible name. By default it says what this is and how to use it, in English. */
  label?: string;
  /** Makes it a gauge: a progress bar that fills to `value` out of `max`, clamped, with no input unless `interactive` is set. */
  value?: number;
  /** The value at which a gauge is full. @defaultValue 100 */
  max?: number;
  /** How long a change of level takes: seconds, or text such as `'800ms'`. By default 0.8 s, but none for `level`. */
  rise?: number | `${number}s` | `${number}ms`;
  /** What makes it slosh: any of `'scroll'`, `'move'` and the device's `'tilt'`, with spaces between. `true` is the first two. */
  slosh?: boolean | string;
  /** The container's clockwise angle: radians, text such as `'20deg'`, or `'auto'` to follow its CSS rotation. */
  tilt?: number | `${number}${'deg' | 'rad' | 'turn'}` | 'auto';
  /** Where the liquid lies. The water's own y runs towards it. @defaultValue 'bottom' */
  edge?: 'bottom' | 'top';
  /** No role, name, focus or input. @defaultValue false */
  decorative?: boolean;
  /** Puts the water in front of the content, which stays clickable. @defaultValue false */
  submerge?: boolean;
  /** Of text that is under the surface: a CSS colour. */
  wetColor?: string;
  /** A picture that covers the box, behind the water. The tag takes its child with `slot="background"`. */
  background?: Backdrop;
}

/** What may change in every frame, and so is checked apart from the rest. */
export interface Fill {
  level: number | string;
  value: number | undefined;
  max: number;
  /** s */
  rise: number | undefined;
  /** rad */
  tilt: number | 'auto';
}

export interface Settings extends Fill {
  given: MountOptions;
  physics: WaterOptions;
  /** Each x, then its y. */
  floor: Height[] | undefined;
  style: FullStyle;
  reducedMotion: string;
  label: string;
  slosh: string[];
  edge: string;
  decorative: boolean;
  submerge: boolean;
  wetColor: string | undefined;
}

const PHYSICS_NAMES = OPTION_NAMES.filter((name) => !['x', 'y', 'width', 'depth', 'floor'].includes(name));
const FILL_NAMES = ['level', 'value', 'max', 'rise', 'tilt'];
const BEHAVIOUR = {
  interactive: true,
  reducedMotion: 'respect',
  label: '',
  slosh: false,
  edge: 'bottom',
  decorative: false,
  submerge: false,
};
/** So that what is under it can still be read. */
const SUBMERGING_OPACITY = 0.6;
const UNITS: Record<string, Record<string, number>> = {
  rise: { s: 1, ms: 0.001 },
  tilt: { deg: Math.PI / 180, rad: 1, turn: 2 * Math.PI },
};

/** Shows each option's type too. */
export const MOUNT_DEFAULTS: Record<string, unknown> = { ...DEFAULTS, ...DEFAULT_STYLE, ...BEHAVIOUR };
export const MOUNT_NAMES = [
  'preset',
  'floor',
  'wetColor',
  'background',
  ...PHYSICS_NAMES,
  ...STYLE_NAMES,
  ...FILL_NAMES,
  ...Object.keys(BEHAVIOUR),
];

const pick = (from: object, names: string[]): object =>
  Object.fromEntries(Object.entries(from).filter(([name]) => names.includes(name)));

const isShare = (value: unknown): value is string =>
  typeof value === 'string' && /\d%$/.test(value) && Number.isFinite(+value.slice(0, -1));

function checkMeasure(name: string, value: unknown, range?: [number, number]): number {
  if (typeof value !== 'string') return checkNumber(name, value, range);
  const [, digits, unit] = /^(.*\d)([a-z]+)$/.exec(value) ?? [];
  const amount = +digits * UNITS[name][unit];
  if (Number.isNaN(amount)) refuse(RangeError, name, `a number with ${Object.keys(UNITS[name]).join(' or ')}`, value);
  return checkNumber(name, amount, range);
}

function resolveFill({ level = '50%', value, max = 100, rise, tilt = 0 }: MountOptions): Fill {
  const amount = isShare(level) ? +level.slice(0, -1) : level;
  if (typeof amount !== 'number' || !(amount >= 0 && amount <= (isShare(level) ? 100 : 1e6))) {
    refuse(
      typeof amount === 'number' ? RangeError : TypeError,
      'level',
      'from 0 to 1000000 px, or from "0%" to "100%"',
      level,
    );
  }
  if (!(checkNumber('max', max) > 0)) refuse(RangeError, 'max', 'more than 0', max);
  return {
    level,
    value: value === undefined ? value : checkNumber('value', value),
    max,
    rise: rise === undefined ? rise : checkMeasure('rise', rise, [0, 60]),
    tilt: tilt === 'auto' ? tilt : checkMeasure('tilt', tilt),
  };
}

/** The settings after changes to no more than the fill, or undefined for any others. It looks at nothing else. */
export function withFill(settings: Settings, changes: MountOptions): Settings | undefined {
  const given = { ...settings.given, ...changes };
  const sameKind =
    (given.value === undefined) === (settings.value === undefined) &&
    (given.tilt === 'auto') === (settings.tilt === 'auto');
  const onlyFill = sameKind && Object.keys(changes).every((name) => FILL_NAMES.includes(name));
  return onlyFill ? { ...settings, ...resolveFill(given), given } : undefined;
}

/** Checked as if the box were square. A floor that mixes px and shares can be checked only at its true size. */
function resolveFloor(floor: MountOptions['floor']): Height[] | undefined {
  if (floor === undefined || floor === null) return;
  if (!isObject(floor) || !('length' in floor)) refuse(TypeError, 'floor', 'an array', floor);
  const points = Array.from(floor as ArrayLike<Length | (Length[] & { x: Length; y: Length })>);
  const lengths = points.flatMap((point) => (isObject(point) ? [point.x ?? point[0], point.y ?? point[1]] : [point]));
  const xs = lengths.filter((_, i) => i % 2 === 0);
  const mixed = xs.some(isShare) && xs.some((x) => x && !isShare(x));
  const plain = lengths.map((length, i) =>
    mixed && i % 2 === 0 && (isShare(length) || Number.isFinite(length))
      ? 0
      : isShare(length)
        ? +length.slice(0, -1)
        : length,
  );
  checkFloor(plain as Points);
  return lengths.map(readHeight);
}

function resolveSlosh(slosh: boolean | string): string[] {
  if (typeof slosh === 'boolean') return SLOSH_CAUSES.slice(0, slosh ? 2 : 0);
  checkType('slosh', slosh, 'string');
  return slosh
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((cause) => SLOSH_CAUSES[checkChoice('slosh', cause, SLOSH_CAUSES)]);
}

/** Checks each option alone, and fills in the rest from the preset and the defaults. */
export function resolveSettings(options: MountOptions, build: Build): Settings {
  checkKeys('the options', options, MOUNT_NAMES);
  const given = defined(options);
  const { preset, wetColor } = given;
  if (preset !== undefined) checkChoice('preset', preset, Object.keys(presets));
  const all = {
    ...BEHAVIOUR,
    ...(preset && styles[preset]),
    // A colour that is given decides those that are not.
    ...('color' in given && { deepColor: undefined, lineColor: undefined }),
    ...(given.look === 'flat' && { layers: 0 }),
    ...(given.submerge && { opacity: SUBMERGING_OPACITY }),
    ...given,
  };
  const floor = resolveFloor(given.floor);
  const physics = merge(
    { ...DEFAULTS, ...(preset && presets[preset]), ...(floor && { model: 'flow' }) },
    pick(given, PHYSICS_NAMES),
    checkFloor,
  );
  encode(physics);
  if (!build.full) checkLite({ model: physics.model, floor });

  const style = completeStyle(pick(all, STYLE_NAMES), STYLE_NAMES);
  build.full?.painter.checkPixels(style);
  for (const [name, color] of Object.entries(pick({ ...style, ...given }, [...COLOR_NAMES, 'wetColor']))) {
    checkType(name, color, 'string');
    if (!CSS.supports('color', color)) refuse(RangeError, name, 'a CSS colour', color);
  }
  const { reducedMotion, label, edge, decorative, submerge } = all;
  for (const name of ['interactive', 'decorative', 'submerge'] as const) checkType(name, all[name], 'boolean');
  checkChoice('reducedMotion', reducedMotion, ['respect', 'ignore']);
  checkChoice('edge', edge, ['bottom', 'top']);
  if (given.background !== undefined && !(isObject(given.background) && 'width' in given.background))
    refuse(TypeError, 'background', 'an image, a video or a canvas', given.background);
  checkType('label', label, 'string');
  const behaviour = { reducedMotion, label, edge, decorative, submerge, wetColor, slosh: resolveSlosh(all.slosh) };
  return { ...resolveFill(given), ...behaviour, given, physics: pick(physics, PHYSICS_NAMES), floor, style };
}
