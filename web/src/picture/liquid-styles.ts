// The style `liquids`: what sets each of a map's liquids apart, in every painter.
import { checkKeys, checkNumber, checkType, defined, isObject, refuse, suggest } from '../sim/check.js';
import { colorContext, parse } from './color.js';
import { type StyleName, styles, type WaterStyle } from './style.js';

const OWN_COLORS = ['color', 'deepColor', 'lineColor'] as const;
const OWN_RANGES = { opacity: [0, 1], glow: [0, 1], lineWidth: [0, 100] } as const;

/** What one liquid may have of its own. All else is the main style's. */
export type LiquidStyle = Pick<
  WaterStyle,
  'color' | 'deepColor' | 'lineColor' | 'lineWidth' | 'opacity' | 'glow' | 'palette'
>;

/** Some of the `styles` have these, which are the whole picture's. They are passed over, so that any can be an entry. */
const SHARED_NAMES = ['layers', 'curve'];
const LIQUID_NAMES = [...OWN_COLORS, ...Object.keys(OWN_RANGES), 'palette', ...SHARED_NAMES];

/** For liquids that have no colour. There are enough that one is always far from three others. */
const SPARE_COLORS = ['#d9488f', '#d8c02a', '#2fbf71', '#7a5ce0', '#dfe6ea', '#3a3f47', '#e0492f'];
/** The distance between two colours, with channels from 0 to 1, from which they are easily told apart. */
const DISTINCT = 0.45;

const ownPartOf = <Entry extends LiquidStyle>(style: Entry): Entry =>
  Object.fromEntries(Object.entries(defined(style)).filter(([name]) => !SHARED_NAMES.includes(name))) as Entry;

/** A checked copy of the style `liquids`. `moreNames` are the settings that only this painter's entries have. */
export function checkLiquids<Entry extends LiquidStyle>(
  liquids: Readonly<Record<string, Entry>> = {},
  moreNames: string[] = [],
): Map<string, Entry> {
  if (!isObject(liquids) || Symbol.iterator in liquids)
    refuse(TypeError, 'liquids', 'an object with a style for each name', liquids);
  const entries = Object.entries(defined(liquids)).map(([name, entry]): [string, Entry] => {
    const path = `liquids.${name}`;
    checkKeys(path, entry, [...LIQUID_NAMES, ...moreNames]);
    for (const key of OWN_COLORS) {
      if (entry[key] === undefined) continue;
      checkType(`${path}.${key}`, entry[key], 'string');
      parse(colorContext(), `${path}.${key}`, entry[key]);
    }
    for (const key of ['opacity', 'glow', 'lineWidth'] as const)
      if (entry[key] !== undefined) checkNumber(`${path}.${key}`, entry[key], OWN_RANGES[key]);
    return [name, ownPartOf(entry)];
  });
  return new Map(entries);
}

/** One style on another. A new `color` replaces the other colours with ones derived from it. */
export const laidOver = <Under extends LiquidStyle>(under: Under, over: LiquidStyle = {}): Under => ({
  ...under,
  ...(over.color !== undefined && { deepColor: undefined, lineColor: undefined, palette: undefined }),
  ...over,
});

/** A user's name may be `constructor`, which every object has. */
export const isStyleName = (name: string): name is StyleName => Object.hasOwn(styles, name);

export const builtInStyleOf = (name: string): LiquidStyle => (isStyleName(name) ? ownPartOf(styles[name]) : {});

function spareColor(taken: string[]): string {
  const read = (color: string): number[] => parse(colorContext(), 'color', color).slice(0, 3);
  const others = taken.map(read);
  const distances = SPARE_COLORS.map(read).map((spare) =>
    Math.min(DISTINCT, ...others.map((other) => Math.hypot(...other.map((value, i) => value - spare[i])))),
  );
  return SPARE_COLORS[distances.indexOf(Math.max(...distances))];
}

/** Gives each style that has no colour one that stands apart from the rest. */
export function withColors<Style extends LiquidStyle>(liquids: Style[]): (Style & { color: string })[] {
  const taken = liquids.flatMap(({ color }) => color ?? []);
  return liquids.map((style) => {
    const { color = spareColor(taken) } = style;
    taken.push(color);
    return { ...style, color };
  });
}

const warned = new Set<string>();

/**
 * One style may serve several waters, so an entry for a liquid that this one lacks is no error.
 * But if it is nearly the name of a liquid that has no entry, it is likely to be a slip.
 */
export function warnOfSlips(entries: Map<string, unknown>, names: readonly string[]): void {
  const unstyled = names.filter((name) => !entries.has(name));
  for (const typed of entries.keys()) {
    if (names.includes(typed) || warned.has(typed) || !unstyled.length) continue;
    const meant = suggest(typed, unstyled);
    if (!meant) continue;
    warned.add(typed);
    console.warn(`springwater: liquids has a style for "${typed}", which this water lacks; did you mean "${meant}"?`);
  }
}
