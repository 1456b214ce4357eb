// Reads what each tile of a map is.
import { TILE, TILE_LIQUID_SHIFT } from '../../generated/rules.js';
import { describe, refuse } from '../check.js';
import { WATER } from '../liquid-names.js';
import { type Grid, gridOf } from './grid.js';
import type { LiquidOptions } from './liquids.js';
import type { TileWaterOptions } from './options.js';
import { entriesOf, ShapeTable, shapeReader } from './shapes.js';
import { cleaned, testOf, valuesOf } from './values.js';

export interface TileMap {
  columns: number;
  rows: number;
  /** Each is one of `TILE`, or a platform in water, with the index of its liquid over that. */
  kinds: Uint8Array;
  shapes: ShapeTable;
}

type MapOptions = Partial<Record<keyof TileWaterOptions, unknown>>;
/** Gives a tile's kind in the low byte, and the number of its shape above that. */
type KindReader = (value: unknown, column: number, row: number) => number;

const BASE64 = /^\s*(?=.*[A-Z])[\w+/]{12,}=*\s*$/;
/** How many different values have their answers kept. A tileset has fewer, and a map of heights may have millions. */
const MOST_REMEMBERED = 65536;

/** The first tile that is not Phaser's null shows what kind of values the map has. */
function firstTile({ columns, rows, rowAt }: Grid): { value: unknown; column: number; row: number } {
  for (let row = 0; row < rows; row++) {
    const values = rowAt(row);
    for (let column = 0; column < Math.min(values.length, columns); column++)
      if (values[column] !== null) return { value: values[column], column, row };
  }
  return { value: null, column: 0, row: 0 };
}

/** Where the options hold no function, each value needs to be read only once. */
function remembering(read: KindReader): KindReader {
  const answers = new Map<unknown, number>();
  let [lastValue, lastAnswer]: [unknown, number] = [Number.NaN, 0];
  return (value, column, row) => {
    if (value === lastValue) return lastAnswer;
    let answer = answers.get(value);
    if (answer === undefined) {
      answer = read(value, column, row);
      if (answers.size < MOST_REMEMBERED) answers.set(value, answer);
    }
    lastValue = value;
    lastAnswer = answer;
    return answer;
  };
}

/** What picks the tiles of each liquid but water. */
const otherPickers = ({ liquids = {} }: MapOptions): [name: string, picker: unknown][] =>
  Object.entries(liquids as Record<string, LiquidOptions>).map(([name, { tiles }]) => [name, tiles]);

/** Gives the kind of a tile that is full of a liquid, or else that of air. `water` is what picks the first. */
function liquidReader(water: unknown, others: [string, unknown][], text: boolean): KindReader {
  const names = [WATER, ...others.map(([name]) => name)];
  const tests = [
    testOf(WATER, water, text),
    ...others.map(([name, tiles]) => testOf(`liquids.${name}.tiles`, tiles, text)),
  ];
  return (value, column, row) => {
    let found = -1;
    for (let index = 0; index < tests.length; index++) {
      if (!tests[index](value, column, row)) continue;
      if (found >= 0)
        throw new RangeError(
          `springwater: the tile in row ${row}, column ${column} is picked by both ${describe(names[found])} and ${describe(names[index])}`,
        );
      found = index;
    }
    return found < 0 ? TILE.air : TILE.water | (found << TILE_LIQUID_SHIFT);
  };
}

function kindReader(grid: Grid, options: MapOptions, table: ShapeTable): KindReader {
  const { solid, water, platform, shapes } = options;
  const others = otherPickers(options);
  const pickers = [solid, water, platform, shapes, ...others.map(([, picker]) => picker)];
  const first = firstTile(grid);
  const lettered = typeof first.value === 'string';
  if (!lettered && pickers.every((option) => option === undefined))
    throw new TypeError(
      `springwater: the tile in row ${first.row}, column ${first.column} is ${describe(first.value)}, not text, so solid and water must say which values are which`,
    );
  const isSolid = testOf('solid', solid ?? (lettered ? '#' : undefined), grid.text);
  const liquidIn = liquidReader(water ?? (lettered ? '~' : undefined), others, grid.text);
  const isPlatform = testOf('platform', platform, grid.text);
  const shapeOf = shapeReader(shapes, grid.text, table);
  const read: KindReader = (given, column, row) => {
    if (given === undefined || Number.isNaN(given))
      refuse(TypeError, `the tile in row ${row}, column ${column}`, 'a value', given);
    const value = cleaned(given);
    const open = liquidIn(value, column, row);
    // All else wins over `solid`, so that it may be all that is not empty.
    if (isPlatform(value, column, row)) return open | TILE.platform;
    const shape = shapeOf(value, column, row);
    if (shape) return open | (shape << 8);
    return open === TILE.air && isSolid(value, column, row) ? TILE.solid : open;
  };
  return pickers.some((option) => typeof option === 'function') ? read : remembering(read);
}

export function readMap(options: MapOptions): TileMap {
  const { tiles, solid, water, platform } = options;
  if (typeof tiles === 'string' && typeof solid !== 'string' && typeof water !== 'string' && BASE64.test(tiles))
    throw new TypeError("springwater: tiles looks like Base64; in Tiled, set the map's tile layer format to CSV");
  const matchers = [solid, water, platform, ...otherPickers(options).map(([, picker]) => picker)];
  const picksSpaces =
    matchers.some((matcher) => valuesOf(matcher, true).includes(' ')) ||
    entriesOf(options.shapes).some(([value]) => value === ' ');
  const grid = gridOf(tiles, options.columns, picksSpaces);
  const { columns, rows } = grid;
  const shapes = new ShapeTable();
  const kindOf = kindReader(grid, options, shapes);
  const kinds = new Uint8Array(columns * rows).fill(TILE.air);
  for (let row = 0; row < rows; row++) {
    const values = grid.rowAt(row);
    const end = Math.min(values.length, columns);
    for (let column = 0; column < end; column++) {
      const kind = kindOf(values[column], column, row);
      kinds[row * columns + column] = kind & 0xff;
      if (kind >> 8) shapes.place(kind >> 8, row * columns + column);
    }
  }
  return { columns, rows, kinds, shapes };
}
