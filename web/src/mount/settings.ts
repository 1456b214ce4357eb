// The options of mountWater, and how they divide into physics, style and behaviour.

import {
  COLOR_NAMES,
  completeStyle,
  DEFAULT_STYLE,
  type FullStyle,
  STYLE_NAMES,
  styles,
  type WaterStyle,
} from '../canvas/style.js';
import { checkChoice, checkKeys, checkType, defined, refuse } from '../sim/check.js';
import { DEFAULTS, encode, merge, OPTION_NAMES, type WaterOptions } from '../sim/options.js';
import { type PresetName, presets } from '../sim/presets.js';

/** The water's options (but for its place and size, which follow the container), its style, and these. */
export interface MountOptions extends Omit<WaterOptions, 'x' | 'y' | 'width' | 'depth'>, WaterStyle {
  /** A liquid and its look, under whatever else is given. */
  preset?: PresetName;
  /** How high the water stands above the bottom: px, or a share of the height. @defaultValue '50%' */
  level?: number | `${number}%`;
  /** Whether pointers and keys reach the water. @defaultValue true */
  interactive?: boolean;
  /** `'ignore'` moves even under `prefers-reduced-motion`, as a game may need to. @defaultValue 'respect' */
  reducedMotion?: 'respect' | 'ignore';
  /** The accessible name. By default it says what this is and how to use it, in English. */
  label?: string;
}

export interface Settings {
  physics: WaterOptions;
  style: FullStyle;
  level: number | string;
  interactive: boolean;
  reducedMotion: string;
  label: string;
}

const PHYSICS_NAMES = OPTION_NAMES.filter((name) => !['x', 'y', 'width', 'depth'].includes(name));
const BEHAVIOUR = { level: '50%', interactive: true, reducedMotion: 'respect', label: '' };

/** Shows each option's type too. */
export const MOUNT_DEFAULTS: Record<string, unknown> = { ...DEFAULTS, ...DEFAULT_STYLE, ...BEHAVIOUR };
export const MOUNT_NAMES = ['preset', ...PHYSICS_NAMES, ...STYLE_NAMES, ...Object.keys(BEHAVIOUR)];

const pick = (from: object, names: string[]): object =>
  Object.fromEntries(Object.entries(from).filter(([name]) => names.includes(name)));

/** Checks each option alone, and fills in the rest from the preset and the defaults. */
export function resolveSettings(given: MountOptions): Settings {
  checkKeys('the options', given, MOUNT_NAMES);
  const { preset } = given;
  if (preset !== undefined) checkChoice('preset', preset, Object.keys(presets));
  // A colour that is given decides those that are not.
  const ownColors = given.color !== undefined && { deepColor: undefined, lineColor: undefined };
  const all = { ...BEHAVIOUR, ...(preset && styles[preset]), ...ownColors, ...defined(given) };
  const physics = merge({ ...DEFAULTS, ...(preset && presets[preset]) }, pick(given, PHYSICS_NAMES));
  encode(physics);
  const style = completeStyle(pick(all, STYLE_NAMES), STYLE_NAMES);
  for (const name of COLOR_NAMES) {
    if (name in style && !CSS.supports('color', style[name] as string))
      refuse(RangeError, name, 'a CSS colour', style[name]);
  }
  const { level, interactive, reducedMotion, label } = all;
  const isShare = typeof level === 'string' && /\d%$/.test(level);
  const amount = isShare ? +level.slice(0, -1) : level;
  if (typeof amount !== 'number' || !(amount >= 0 && amount <= (isShare ? 100 : 1e6))) {
    refuse(
      typeof amount === 'number' ? RangeError : TypeError,
      'level',
      'from 0 to 1000000 px, or from "0%" to "100%"',
      level,
    );
  }
  checkType('interactive', interactive, 'boolean');
  checkChoice('reducedMotion', reducedMotion, ['respect', 'ignore']);
  checkType('label', label, 'string');
  return { physics: pick(physics, PHYSICS_NAMES), style, level, interactive, reducedMotion, label };
}
