import { css, mixed, parse, type Rgba, shade, spell } from './color.js';
import type { COLOR_NAMES, Context, FullStyle } from './style.js';

export type Palette<Color = string> = Record<
  'shallow' | 'falling' | 'spray' | 'middle' | 'deep' | 'line' | 'foam' | 'floor' | 'bedrock',
  Color
>;

/** A colour that means the same from one call to the next, unlike `currentColor` and its kin. */
export const CONSTANT = /^(#|[a-z]+\([\d\s.,%/-]*\)$)/;

/** A colour as seen through `times` as much liquid, by Beer's law: amber is yellower where thin, and redder where deep. */
function through(color: Rgba, times: number): Rgba {
  const most = Math.max(color[0], color[1], color[2]) || 1;
  return color.map((value, i) => (i < 3 ? most * (value / most) ** times : value));
}

const lighter = (color: Rgba, share: number): Rgba =>
  shade(through(color, 1 - share / 2), (lightness) => lightness + (1 - lightness) * share * 0.75, 1 - 0.6 * share);

/** Pale colours darken less, or amber would turn to mud and white to slate. */
const darker = (color: Rgba): Rgba =>
  shade(
    through(color, 1.35),
    (lightness) => lightness - Math.max(0.08, Math.min(0.42 * lightness, 0.27, 0.27 - 0.9 * (lightness - 0.62))),
    1,
  );

export function colorsOf(context: Context, style: FullStyle): Palette<Rgba> {
  const read = (name: (typeof COLOR_NAMES)[number]): Rgba =>
    parse(context, (style.path ?? '') + name, style[name] as string);
  const [middle, floor] = [read('color'), read('floorColor')];
  const line = style.lineColor === undefined ? lighter(middle, 0.6) : read('lineColor');
  return {
    shallow: lighter(middle, 0.22),
    falling: mixed(middle, line, 0.22),
    spray: mixed(middle, line, 0.62),
    middle,
    deep: style.deepColor === undefined ? darker(middle) : read('deepColor'),
    line,
    foam: lighter(line, 0.95),
    floor,
    bedrock: shade(floor, (lightness) => 0.68 * lightness, 0.9),
  };
}

/** What shines by itself brightens toward its line's colour, where water pales toward white. */
function selfLit(colors: Palette<Rgba>, glow: number): Palette<Rgba> {
  const { shallow, middle, line, foam } = colors;
  return { ...colors, shallow: mixed(shallow, mixed(middle, line, 0.35), glow), foam: mixed(foam, line, glow) };
}

function maskOf({ middle, floor, bedrock }: Palette<Rgba>): Palette<Rgba> {
  return {
    shallow: middle,
    falling: middle,
    spray: middle,
    middle,
    deep: middle,
    line: middle,
    foam: middle,
    floor,
    bedrock,
  };
}

/** A completed style is never changed: new colours make a new one. */
const byStyle = new WeakMap<FullStyle, Palette>();
const palettes = new Map<string, Palette>();

/** Two styles have the same key when they have the same palette. */
const keyOf = (context: Context, { color, deepColor, lineColor, floorColor, glow, isMask }: FullStyle): string =>
  [color, deepColor, lineColor, floorColor]
    .map((text) => (text && !CONSTANT.test(text) ? spell(context, text) + text : text))
    .concat(`${glow} ${isMask}`)
    .join('|');

export function paletteOf(context: Context, style: FullStyle): Palette {
  const seen = byStyle.get(style);
  if (seen) return seen;
  const key = keyOf(context, style);
  let palette = palettes.get(key);
  if (!palette) {
    const own = colorsOf(context, style);
    const shades = style.isMask ? maskOf(own) : selfLit(own, style.glow ?? 0);
    const colors = Object.entries(shades).map(([name, color]) => [name, css(color)]);
    // The middle colour stays as it was given, since it may be more vivid than those numbers can hold.
    palette = { ...(Object.fromEntries(colors) as Palette), middle: spell(context, style.color) };
    // An animated colour must not fill the memory.
    if (palettes.size > 99) palettes.clear();
    palettes.set(key, palette);
  }
  byStyle.set(style, palette);
  return palette;
}
