// Tile maps, on a module of their own.
import { DEFAULT_TILE_SIZE, MAP_EXTENT, TILE_SIZE } from '../../generated/rules.js';
import { checkChoice, checkNumber, checkType, isObject, refuse } from '../check.js';
import { DEFAULTS } from '../options.js';
import { startMap } from '../wasm/map.js';
import type { MapNative } from '../wasm/native.js';
import { runtimeLoader } from '../wasm/runtime.js';
import { MapCore } from './core.js';
import { readMap } from './map.js';
import { EDGES, MAP_OPTIONS, mergeLiquid, type TileWaterOptions } from './options.js';
import { TileWater } from './water.js';

const loadRuntime = runtimeLoader<MapNative>(startMap);

/** Makes the water of a tile map. The first call loads the WebAssembly module of maps, which is inlined. */
export async function createTileWater<Value = unknown>(options: TileWaterOptions<Value>): Promise<TileWater> {
  if (!isObject(options)) refuse(TypeError, 'the options', 'an object with tiles', options);
  const settings = mergeLiquid(DEFAULTS, options, MAP_OPTIONS);
  const { size = DEFAULT_TILE_SIZE, x = 0, y = 0, edges = 'closed', flows = true } = options;
  checkType('flows', flows, 'boolean');
  const open = checkChoice('edges', edges, EDGES) > 0;
  const origin = [
    checkNumber('x', x, [-MAP_EXTENT, MAP_EXTENT]),
    checkNumber('y', y, [-MAP_EXTENT, MAP_EXTENT]),
  ] as const;
  const { columns, rows, kinds } = readMap(options);
  checkNumber('size', size, [TILE_SIZE[0], Math.min(TILE_SIZE[1], MAP_EXTENT / Math.max(columns, rows))]);
  const runtime = await loadRuntime();
  runtime.sendSettings(settings);
  runtime.sendBytes(kinds);
  const handle = new runtime.native.Water(columns, rows, size, ...origin, open, flows);
  runtime.throwIfRefused();
  return new TileWater(new MapCore(runtime, handle));
}
