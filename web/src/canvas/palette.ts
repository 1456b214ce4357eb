import { refuse } from '../sim/check.js';
import type { Context, FullStyle } from './style.js';

export interface Palette {
  shallow: string;
  middle: string;
  deep: string;
  line: string;
}

const WHITE = [255, 255, 255];
const NIGHT = [0, 10, 50];

const CONSTANT = /^(#|rgba?\(\d)/;

function spell(context: Context, color: string, start: string): string {
  context.fillStyle = start;
  context.fillStyle = color;
  return context.fillStyle;
}

/** The colour as the context spells it. A context ignores what is no colour, so two starts then disagree. */
function parse(context: Context, name: string, color: string): string {
  const [first, second] = ['#000', '#fff'].map((start) => spell(context, color, start));
  return first === second ? first : refuse(RangeError, name, 'a CSS colour', color);
}

/** Mixes in a `share` of `tint`. Only browsers that have `color-mix` give a colour that is not hex or rgba. */
function shade(color: string, tint: number[], share: number): string {
  const channels =
    color[0] === '#' ? color.match(/\w\w/g)?.map((hex) => +`0x${hex}`) : /^rgba?\((.*)\)/.exec(color)?.[1].split(',');
  return channels
    ? `rgba(${[0, 1, 2].map((i) => Math.round(+channels[i] + (tint[i] - +channels[i]) * share))},${channels[3] ?? 1})`
    : `color-mix(in srgb,rgb(${tint}) ${100 * share}%,${color})`;
}

const palettes = new Map<string, Palette>();

export function paletteOf(context: Context, { color, deepColor, lineColor }: FullStyle): Palette {
  const colors = [color, deepColor, lineColor];
  // `currentColor` and its kin mean something else from one call to the next.
  const key = colors
    .map((text) => (text && !CONSTANT.test(text) ? spell(context, text, '#000') + text : text))
    .join('|');
  let palette = palettes.get(key);
  if (!palette) {
    const middle = parse(context, 'color', color);
    palette = {
      shallow: shade(middle, WHITE, 0.2),
      middle,
      deep: deepColor === undefined ? shade(middle, NIGHT, 0.66) : parse(context, 'deepColor', deepColor),
      line: lineColor === undefined ? shade(middle, WHITE, 0.62) : parse(context, 'lineColor', lineColor),
    };
    // An animated colour must not fill the memory.
    if (palettes.size > 99) palettes.clear();
    palettes.set(key, palette);
  }
  return palette;
}
