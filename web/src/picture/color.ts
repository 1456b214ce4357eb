// Colours as numbers, and lighter and darker ones of the same hue. OKLab is Björn Ottosson's.
import { refuse } from '../sim/check.js';
import type { Context } from './style.js';

/** Red, green, blue and alpha, 0 to 1, as CSS counts them. */
export type Rgba = number[];

const [RGB_TO_CONES, CONES_TO_LAB, LAB_TO_CONES, CONES_TO_RGB] = [
  [0.412221, 0.536333, 0.051446, 0.211903, 0.6807, 0.107397, 0.088302, 0.281719, 0.629979],
  [0.210454, 0.793618, -0.004072, 1.977998, -2.428592, 0.450594, 0.025904, 0.782772, -0.808676],
  [1, 0.396338, 0.215804, 1, -0.105561, -0.063854, 1, -0.089484, -1.291486],
  [4.076742, -3.307712, 0.23097, -1.268438, 2.609757, -0.341319, -0.004196, -0.703419, 1.707615],
].map(
  (m) =>
    ([x, y, z]: number[]) =>
      [0, 3, 6].map((row) => m[row] * x + m[row + 1] * y + m[row + 2] * z),
);

export const toLinear = (value: number): number => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92);
const fromLinear = (value: number): number => (value > 0.0031308 ? 1.055 * value ** (1 / 2.4) - 0.055 : 12.92 * value);

/** The same hue at the lightness that `relight` gives, with `vividness` times the chroma or as much as a screen has. */
export function shade(color: Rgba, relight: (lightness: number) => number, vividness: number): Rgba {
  const [lightness, a, b] = CONES_TO_LAB(RGB_TO_CONES(color.map(toLinear)).map(Math.cbrt));
  for (let share = vividness; ; share *= 0.96) {
    const rgb = CONES_TO_RGB(LAB_TO_CONES([relight(lightness), a * share, b * share]).map((cone) => cone ** 3));
    if (share < 0.01 || rgb.every((value) => value > -0.001 && value < 1.001))
      return [...rgb.map(fromLinear), color[3]];
  }
}

/** `share` of the way from one colour to another. It keeps the first one's alpha. */
export const mixed = (from: Rgba, to: Rgba, share: number): Rgba =>
  from.map((value, i) => (i < 3 ? value + (to[i] - value) * share : value));

export const css = (color: Rgba): string =>
  `rgba(${color.map((value, i) => (i < 3 ? Math.round(255 * value) : value))})`;

let scratch: Context | undefined;

/** A context for reading colours where there is no other. */
export function colorContext(): Context {
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d') as Context;
  return scratch;
}

/** A colour in the context's own spelling, or `start` if it is no colour. */
export function spell(context: Context, color: string, start = '#000'): string {
  context.fillStyle = start;
  context.fillStyle = color;
  return context.fillStyle;
}

/** A context ignores what is no colour, so two starts then disagree. */
export function parse(context: Context, name: string, color: string): Rgba {
  const text = spell(context, color);
  if (text !== spell(context, color, '#fff')) refuse(RangeError, name, 'a CSS colour', color);
  if (text[0] === '#') return [1, 3, 5].map((at) => +`0x${text.slice(at, at + 2)}` / 255).concat(1);
  const channels = /^rgba\((.*)\)/.exec(text)?.[1].split(',');
  if (channels) return channels.map((value, i) => +value / (i < 3 ? 255 : 1));
  // Another colour space: let the browser convert it.
  const probe = new OffscreenCanvas(1, 1).getContext('2d') as Context;
  probe.fillStyle = text;
  probe.fillRect(0, 0, 1, 1);
  return Array.from(probe.getImageData(0, 0, 1, 1).data, (value) => value / 255);
}
