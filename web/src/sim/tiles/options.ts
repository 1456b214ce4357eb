import { TILE_OPTIONS } from '../../generated/rules.js';
import { checkKeys } from '../check.js';
import { merge, OPTION_NAMES, type WaterOptions, type WaterSettings } from '../options.js';
import type { Tiles } from './grid.js';
import type { LiquidOptions, Reaction, Roster } from './liquids.js';
import type { TileShapes } from './shapes.js';
import type { TileMatcher } from './values.js';

type LiquidName =
  | 'gravity'
  | 'damping'
  | 'waveSpeed'
  | 'stiffness'
  | 'viscosity'
  | 'friction'
  | 'density'
  | 'drag'
  | 'spray'
  | 'swell'
  | 'rain'
  | 'seed';

/** The options of a pool that have a meaning in a tile map. They can all be changed live. */
export type TileLiquidOptions = Pick<WaterOptions, LiquidName>;

/** What `createTileWater` takes. */
export interface TileWaterOptions<Value = unknown> extends TileLiquidOptions {
  /** The map, from the top left. */
  tiles: Tiles<Value>;
  /** Tiles in a row, if `tiles` is one flat list. */
  columns?: number;
  /** The tiles that are ground. @defaultValue '#' */
  solid?: TileMatcher<Value>;
  /** The tiles that start full of water, even if `solid` picks them too. @defaultValue '~' */
  water?: TileMatcher<Value>;
  /** Up to three more liquids, by name. The first liquid is `'water'`, which has the map's options. */
  liquids?: Readonly<Record<string, LiquidOptions<Value>>>;
  /** What two liquids give where they touch. With no rule they lie in layers. */
  reactions?: readonly Reaction[];
  /** The tiles that are partly rock, even if `solid` picks them too. Tiled's flip bits turn an object's entries. */
  shapes?: TileShapes<Value>;
  /** The tiles that are one-way: water runs through them, and a built-in body lands on them from above. */
  platform?: TileMatcher<Value>;
  /** A tile's side, px. @defaultValue 16 */
  size?: number;
  /** The map's left, px. @defaultValue 0 */
  x?: number;
  /** The map's top, px. @defaultValue 0 */
  y?: number;
  /** With `'open'`, water and bodies fall off the sides and the bottom. The top is always open. @defaultValue 'closed' */
  edges?: 'closed' | 'open';
  /** If false, water stays where it was painted, and only ripples and carries things. @defaultValue true */
  flows?: boolean;
}

/** A tile map's options, as `water.options` reads them back. */
export interface TileWaterSettings
  extends Pick<WaterSettings, LiquidName>,
    Roster,
    Required<Pick<TileWaterOptions, 'columns' | 'size' | 'x' | 'y' | 'edges' | 'flows'>> {
  /** Tiles in a column. */
  rows: number;
}

export const EDGES = ['closed', 'open'] as const;

export const MAP_OPTIONS = [
  'tiles',
  'columns',
  'solid',
  'water',
  'liquids',
  'reactions',
  'shapes',
  'platform',
  'size',
  'x',
  'y',
  'edges',
  'flows',
];

/** Lays `options` over `base`. `others` are the names that the caller has dealt with. */
export function mergeLiquid(
  base: WaterSettings,
  options: TileLiquidOptions,
  others: string[],
): Readonly<WaterSettings> {
  const known = [...TILE_OPTIONS, ...others];
  for (const name in options) {
    if (known.includes(name)) continue;
    if (/^tile_?(size|width|height)$/i.test(name))
      throw new TypeError(`springwater: a tile's side is size, not ${name}`);
    if (name === 'liquids' || name === 'reactions')
      throw new TypeError(`springwater: ${name} cannot change; make a new tile water`);
    if (MAP_OPTIONS.includes(name))
      throw new TypeError(`springwater: ${name} cannot change; use setTile, or make a new tile water`);
    if (OPTION_NAMES.includes(name))
      throw new TypeError(`springwater: ${name} has no meaning in a tile map, which takes ${known.join(', ')}`);
  }
  checkKeys('the options', options, known);
  return merge(base, liquidOf(options));
}

export const liquidOf = <Options extends TileLiquidOptions>(options: Options): Pick<Options, LiquidName> =>
  Object.fromEntries(TILE_OPTIONS.map((name: LiquidName) => [name, options[name]])) as Pick<Options, LiquidName>;
