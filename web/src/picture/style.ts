import { CURVE_STEPS, CURVES, DEFAULT_CURVE, DEFAULT_STEPS } from '../generated/rules.js';
import type { Body } from '../sim/body.js';
import { checkChoice, checkKeys, checkNumber, checkType, checkWhole, defined } from '../sim/check.js';
import type { Curve } from '../sim/curve.js';
import type { PresetName } from '../sim/presets.js';

/** Any 2D context. */
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** How water is painted. */
export interface WaterStyle {
  /** The water's colour: any CSS colour. @defaultValue '#2a8fd0' */
  color?: string;
  /** The water's colour at the floor. By default a darker `color`. */
  deepColor?: string;
  /** The surface line's colour. By default a lighter `color`. */
  lineColor?: string;
  /** The colour of the ground under `flow`. `'transparent'` leaves it to the game. @defaultValue '#d9bf8c' */
  floorColor?: string;
  /** `'flat'` is exactly `color`. `'real'` needs `springwater/gl`, and is `'shaded'` without it. @defaultValue 'shaded' */
  look?: 'shaded' | 'flat' | 'real' | 'pixel';
  /** The side of the pixel look's squares, px. @defaultValue 1 */
  pixel?: number;
  /** The pixel look's only colours, from the surface's line to the deep: CSS colours, in a list or in one text. */
  palette?: readonly string[] | string;
  /** The surface line's width, px. 0 leaves it out. @defaultValue 2 */
  lineWidth?: number;
  /** The water's opacity, 0 to 1. @defaultValue 0.94, or 1 when flat */
  opacity?: number;
  /** How much it shines by itself, as lava does, 0 to 1. Above 0.25 it has a halo too. @defaultValue 0 */
  glow?: number;
  /** Translucent waves behind the surface, 0 to 4. @defaultValue 0 */
  layers?: number;
  /** How nodes are joined. @defaultValue 'catmull-rom' */
  curve?: Curve;
  /** Points from one node to the next, 1 to 64. @defaultValue 8 */
  steps?: number;
  /** Shows the nodes and springs. @defaultValue false */
  debug?: boolean;
  /** Paints a body in place of the built-in look. The origin is at its centre of mass, and turned with it. */
  drawBody?: (context: Context, body: Body) => void;
}

export type FullStyle = WaterStyle &
  typeof DEFAULT_STYLE & {
    /** What an error puts before a setting's name, as in `liquids.oil.`. */
    path?: string;
    /** Whether every shade of it is exactly `color`, so that a picture shows only which liquid is where. */
    isMask?: boolean;
  };

export const COLOR_NAMES = ['color', 'deepColor', 'lineColor', 'floorColor'] as const;

export const DEFAULT_STYLE = {
  color: '#2a8fd0',
  floorColor: '#d9bf8c',
  look: 'shaded' as NonNullable<WaterStyle['look']>,
  lineWidth: 2,
  opacity: 0.94,
  layers: 0,
  curve: CURVES[DEFAULT_CURVE] as Curve,
  steps: DEFAULT_STEPS as number,
  debug: false,
};

/** `glow` is left out, because a mount has it among the real look's settings. */
export const STYLE_NAMES = [...Object.keys(DEFAULT_STYLE), 'deepColor', 'lineColor', 'drawBody', 'pixel', 'palette'];

/** The name of one of the `styles`. */
export type StyleName = PresetName | 'oil' | 'poison';

/** The look that goes with each of the `presets`, and with a map's liquid of the same name. */
export const styles: Readonly<Record<StyleName, Readonly<WaterStyle>>> = {
  pond: { color: '#2aa5b8', deepColor: '#0b4358' },
  ocean: { color: '#1c7fd0', deepColor: '#082a5e', layers: 2 },
  lava: { color: '#ff5a14', deepColor: '#5c0808', lineColor: '#ffd24a', lineWidth: 4, opacity: 1, glow: 1 },
  slime: { color: '#6cd12c', deepColor: '#1c5a1e', lineColor: '#d8ff8a', lineWidth: 3 },
  classic: {},
  chain: { curve: 'quadratic' },
  oil: { color: '#9a6a16', deepColor: '#33200a', lineColor: '#f0cb6e' },
  poison: { color: '#a23fd0', deepColor: '#38105c', lineColor: '#eab4ff' },
};

export function completeStyle(style: WaterStyle, known: readonly string[]): FullStyle {
  checkKeys('the style', style, known);
  const full = { ...DEFAULT_STYLE, ...(style.look === 'flat' && { opacity: 1 }), ...defined(style) };
  for (const name of COLOR_NAMES) if (name in full) checkType(name, full[name], 'string');
  if ('drawBody' in full) checkType('drawBody', full.drawBody, 'function');
  checkNumber('lineWidth', full.lineWidth, [0, 100]);
  checkNumber('opacity', full.opacity, [0, 1]);
  if ('glow' in full) checkNumber('glow', full.glow, [0, 1]);
  checkWhole('layers', full.layers, [0, 4]);
  checkChoice('look', full.look, ['shaded', 'flat', 'real', 'pixel']);
  checkChoice('curve', full.curve, CURVES);
  checkWhole('steps', full.steps, CURVE_STEPS);
  checkType('debug', full.debug, 'boolean');
  return full;
}
