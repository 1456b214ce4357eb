// The core knows a liquid by its index, and users by its name.
import { checkChoice } from './check.js';

export const WATER = 'water';
/** The names of a pool's liquids. */
export const ONLY_WATER: readonly string[] = [WATER];
/** In place of an index: no liquid in particular. */
export const ANY_LIQUID = -1;

export const liquidIndex = (names: readonly string[], name: unknown, label = 'liquid'): number =>
  checkChoice(label, name, names);

/** The same, where the name may be left out. */
export const optionalLiquid = (names: readonly string[], name: unknown): number =>
  name === undefined || name === null ? ANY_LIQUID : liquidIndex(names, name);
