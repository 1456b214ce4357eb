// The settings of the real look.
import type { LiquidStyle } from '../picture/liquid-styles.js';
import { COLOR_NAMES, DEFAULT_STYLE, type StyleName, styles, type WaterStyle } from '../picture/style.js';
import { checkChoice, checkKeys, checkNumber, checkType, defined } from '../sim/check.js';

/** How strong each effect is: 1 by default, from 0, which turns it off, to 4. */
export interface Effects {
  /** Shafts, caustics and the shade under bodies. Unless it is given, a narrow vessel has no shafts. */
  light?: number;
  /** The bending of what is behind the water. */
  refraction?: number;
  /** The sheen, or the mirror image, of what is above the water. */
  reflection?: number;
  /** The glow and the glint at the surface. */
  crests?: number;
  /** The foam on the surface. */
  foam?: number;
  /** The bubbles under the surface. */
  bubbles?: number;
  /** Drops and streams. */
  spray?: number;
  /** The dark that a wave leaves on the ground. */
  wetSand?: number;
  /** How fast what is behind the water fades with depth. */
  absorption?: number;
}

/** How the real look is painted. `opacity` counts only where nothing is behind the water. */
export interface Look
  extends Effects,
    Pick<WaterStyle, 'color' | 'deepColor' | 'lineColor' | 'floorColor' | 'opacity' | 'drawBody'> {
  /** The colours and character of one of the `styles`, under whatever else is given. */
  preset?: StyleName;
  /** The sunlight's angle from straight down, rad; positive falls rightward. @defaultValue 0.45 */
  sun?: number;
  /** px of depth over which what stands above the water is mirrored in it. @defaultValue 0 */
  mirror?: number;
  /** How much the water's own colour hides what is behind it, 0 to 1. @defaultValue 0.55 */
  cloudiness?: number;
  /** How much it shines by itself, as lava does, 0 to 1. Above 0.25 it has a halo too. @defaultValue 0 */
  glow?: number;
  /** The fineness of the light and the spray, 0.25 to 1. @defaultValue 1 */
  quality?: number;
}

/** What one of a map's liquids may have of its own. `lineWidth` and `palette` have no effect in this look. */
export type LiquidLook = LiquidStyle & Effects & Pick<Look, 'cloudiness'>;

/** The look of a pool, or of a map with all its liquids. */
export interface WholeLook extends Look {
  /** A look for each of a map's liquids, by its name. It is laid over the preset of that name, if there is one. */
  liquids?: Readonly<Record<string, LiquidLook>>;
}

export const EFFECTS = {
  light: 1,
  refraction: 1,
  reflection: 1,
  crests: 1,
  foam: 1,
  bubbles: 1,
  spray: 1,
  wetSand: 1,
  absorption: 1,
};
const DEFAULTS = { ...EFFECTS, sun: 0.45, mirror: 0, cloudiness: 0.55, glow: 0, quality: 1 };
export const RANGES: Record<string, [number, number]> = {
  sun: [-1.4, 1.4],
  mirror: [0, 1e6],
  cloudiness: [0, 1],
  glow: [0, 1],
  quality: [0.25, 1],
  opacity: [0, 1],
};
export const CHARACTERS: Partial<Record<StyleName, Look>> = {
  ocean: { cloudiness: 0.7, crests: 1.2 },
  lava: { cloudiness: 1, light: 0, reflection: 0, refraction: 0, wetSand: 0, floorColor: '#4a3836' },
  slime: { cloudiness: 0.97, light: 0.35, refraction: 2, glow: 0.22, reflection: 0.4, crests: 1.3 },
  oil: { cloudiness: 0.9, light: 0.4, refraction: 1.5, reflection: 1.3, foam: 0.4 },
  poison: { cloudiness: 0.85, light: 0.5, glow: 0.1 },
};

export type FullLook = Look & typeof DEFAULTS & typeof DEFAULT_STYLE & { shaftsAnywhere: boolean };

/** `moreNames` are settings that the caller checks. */
export function completeLook(look: Look, moreNames: string[] = []): FullLook {
  checkKeys('the look', look, [
    'preset',
    'opacity',
    'drawBody',
    ...COLOR_NAMES,
    ...Object.keys(DEFAULTS),
    ...moreNames,
  ]);
  const { preset, color } = look;
  if (preset !== undefined) checkChoice('preset', preset, Object.keys(styles));
  const ownColors = color !== undefined && { deepColor: undefined, lineColor: undefined };
  const full = {
    ...DEFAULT_STYLE,
    ...DEFAULTS,
    ...(preset && styles[preset]),
    ...(preset && CHARACTERS[preset]),
    ...ownColors,
    ...defined(look),
    shaftsAnywhere: look.light !== undefined,
  };
  for (const name of ['opacity', ...Object.keys(DEFAULTS)])
    checkNumber(name, full[name as 'sun'], RANGES[name] ?? [0, 4]);
  for (const name of COLOR_NAMES) if (full[name] !== undefined) checkType(name, full[name], 'string');
  if (full.drawBody !== undefined) checkType('drawBody', full.drawBody, 'function');
  return full;
}
