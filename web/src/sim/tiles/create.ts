// Tile maps, on a module of their own.
import { DEFAULT_TILE_SIZE, MAP_EXTENT, TILE_SIZE } from '../../generated/rules.js';
import { checkChoice, checkNumber, checkType, isObject, refuse } from '../check.js';
import { DEFAULTS } from '../options.js';
import { startMap } from '../wasm/map.js';
import type { MapNative } from '../wasm/native.js';
import { type Runtime, runtimeLoader } from '../wasm/runtime.js';
import { MapCore } from './core.js';
import { checkRoster, sendRoster } from './liquids.js';
import { readMap, type TileMap } from './map.js';
import { EDGES, MAP_OPTIONS, mergeLiquid, type TileWaterOptions } from './options.js';
import { TileWater } from './water.js';

const loadRuntime = runtimeLoader<MapNative>(startMap);

/** Leaves the tiles, the shapes' corners and their polygons in the scratch memory, in that order. */
function sendMap(runtime: Runtime, { kinds, shapes }: TileMap): [corners: number, polygons: number] {
  const { corners, placed } = shapes;
  const double = Float64Array.BYTES_PER_ELEMENT;
  const cornersAt = Math.ceil(kinds.length / double) * double;
  const placedAt = cornersAt + corners.length * double;
  const start = runtime.accepted(
    runtime.native.reserveScratch(placedAt + placed.length * Uint32Array.BYTES_PER_ELEMENT),
  );
  const { bytes } = runtime.exchange();
  bytes.set(kinds, start);
  new Float64Array(bytes.buffer, start + cornersAt, corners.length).set(corners);
  new Uint32Array(bytes.buffer, start + placedAt, placed.length).set(placed);
  return [corners.length / 2, placed.length / 3];
}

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
  const roster = checkRoster(options);
  const map = readMap(options);
  const { columns, rows } = map;
  checkNumber('size', size, [TILE_SIZE[0], Math.min(TILE_SIZE[1], MAP_EXTENT / Math.max(columns, rows))]);
  const runtime = await loadRuntime();
  runtime.sendSettings(settings);
  sendRoster(runtime, roster);
  const counts = sendMap(runtime, map);
  const handle = new runtime.native.Water(columns, rows, size, ...origin, open, flows, ...counts);
  runtime.throwIfRefused();
  return new TileWater(new MapCore(runtime, handle));
}
