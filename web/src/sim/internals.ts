// The one way into a water for painters, mounts and adapters, besides its public members.
import { refuse } from './check.js';
import type { Core } from './core/core.js';
import { INTERNALS } from './core/key.js';
import type { PoolCore } from './pool/core.js';
import type { LiteWater } from './pool/lite-types.js';
import type { TileWater } from './tiles/water.js';
import type { Water } from './water.js';

export type { View } from './wasm/connection.js';

/** A pool, or a tile map. */
export type AnyWater = Water | TileWater;

/** What a painter takes: a pool of either build, or a tile map. */
export type PaintableWater = AnyWater | LiteWater;

type Facts =
  | 'settings'
  | 'disposed'
  | 'liquid'
  | 'unseen'
  | 'leaders'
  | 'followers'
  | 'paintsGround'
  | 'frame'
  | 'basin'
  | 'liquidNames';
type Calls =
  'bounds' | 'lakes' | 'ground' | 'columnAt' | 'hollows' | 'parcelTicks' | 'openGuests' | 'upright' | 'particleLiquids';

export type WaterInternals = Readonly<Pick<Core, Facts>> & Pick<Core, Calls | 'watcher'>;
export type PoolInternals = WaterInternals & Pick<PoolCore, 'read' | 'setFill' | 'contain' | 'turn' | 'uprightRings'>;

export function internalsOf(water: Water): PoolInternals;
export function internalsOf(water: PaintableWater): WaterInternals;
export function internalsOf(water: PaintableWater): WaterInternals {
  return (water as AnyWater)[INTERNALS];
}

/** A pool of the small build is a `Water` too: only its type leaves members out. */
export function checkWater(water: PaintableWater): asserts water is AnyWater {
  if (!water || !internalsOf(water))
    refuse(TypeError, 'water', 'the awaited result of createWater or createTileWater', water);
}
