// Tells the liquids of a map apart. Each is known by its index, and the first is `'water'`.
import { type AnyWater, internalsOf, type WaterInternals } from '../sim/internals.js';
import type { Lake } from '../sim/lakes.js';

/** px²/s; the viscosity from which a map's liquid is thick. */
const THICK = 2000;

/** The water as the falls of one liquid meet it. */
export interface OwnWater extends Pick<WaterInternals, 'settings' | 'columnAt'> {
  /** As `columnAt`, for that liquid's layer alone. */
  layerAt: WaterInternals['columnAt'];
  /** Whether it is drawn out to a thread, where water would break into drops. */
  isThick: boolean;
}

export function ownWaterOf(water: AnyWater, liquid: number): OwnWater {
  const core = internalsOf(water);
  const { settings, liquidNames } = core;
  const { options } = water;
  const own = 'liquids' in options ? (liquid ? options.liquids[liquidNames[liquid]] : options) : undefined;
  return {
    settings,
    columnAt: (x, y) => core.columnAt(x, y),
    layerAt: (x, y) => core.columnAt(x, y, liquidNames.length > 1 ? liquid : undefined),
    isThick: !!own && own.viscosity >= THICK,
  };
}

/** Whether the lakes are of more than one liquid. */
export const areMixed = (lakes: Lake[]): boolean => lakes.some(({ liquid }) => liquid !== lakes[0].liquid);
