// Reads attributes as people type them. What cannot be read is passed on as text, for the option's check to refuse.
import { MOUNT_DEFAULTS, MOUNT_NAMES } from '../mount/settings.js';

/** For `swell` and `rain` with no value. */
const SWITCHED_ON: Record<string, unknown> = { swell: { height: 18 }, rain: 40 };

export const PROPERTY_NAMES = [...MOUNT_NAMES.filter((name) => name !== 'drawBody'), 'paused'];

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** HTML lower-cases `waveSpeed`, so `wavespeed` counts as well as `wave-speed`. So do `wave_speed` and `colour`. */
export function spellingsOf(name: string): string[] {
  const joined = ['-', '', '_'].map((joint) => attributeOf(name).replaceAll('-', joint));
  return [...new Set(joined.flatMap((spelling) => [spelling, spelling.replace('color', 'colour')]))];
}

export const OPTION_OF = new Map(
  PROPERTY_NAMES.flatMap((name) => spellingsOf(name).map((spelling) => [spelling, name])),
);

function readNumber(text: string): number | string {
  const digits = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?) ?(px2?)?(\/s2?)?$/.exec(text)?.[1];
  // "1,200" could be either of two numbers.
  return digits && !/^[1-9]\d{0,2},\d{3}$/.test(digits) ? +digits.replace(',', '.') : text;
}

export function readAttribute(name: string, raw: string): unknown {
  if (/color|label/i.test(name)) return raw.trim();
  const text = raw.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  if (name === 'paused' || name in SWITCHED_ON || typeof MOUNT_DEFAULTS[name] === 'boolean') {
    if (/^(false|off|no|none|0)$/.test(text)) return false;
    if (/^(true|on|yes|)$/.test(text) || text === name) return SWITCHED_ON[name] ?? true;
    if (!(name in SWITCHED_ON)) return text === '1' || text;
  }
  if (name === 'swell') {
    const [height, wavelength, ...extra] = text
      .replace(/ px/g, '')
      // Without its space, a comma is a decimal one, unless a wavelength of three digits follows.
      .split(/ ?[,;] | ?; ?|(?<=px),|(?<!^0),(?=[1-9]\d\d)| /)
      .map(readNumber);
    return extra.length ? text : { height, wavelength };
  }
  const share = text.endsWith('%') && readNumber(text.slice(0, -1));
  if (typeof share === 'number') return name === 'opacity' ? share / 100 : `${share}%`;
  return readNumber(text.replace(/^catmull.?rom$/, 'catmull-rom'));
}

export function writeAttribute(value: unknown): string {
  const { height, wavelength = '' } = value as { height?: number; wavelength?: number };
  return height === undefined ? String(value) : `${height} ${wavelength}`.trim();
}
