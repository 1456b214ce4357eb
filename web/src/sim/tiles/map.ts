// Reads a map, in the forms that level editors and games keep them.
import { MAP_SIDE, MAP_TILES, TILE } from '../../generated/rules.js';
import { checkWhole, describe, isObject, refuse } from '../check.js';

/** From the top left: text with a line for each row, a list of rows, or one flat list with `columns`. */
export type Tiles<Value> = string | readonly string[] | readonly ArrayLike<Value>[] | ArrayLike<Value>;

/** Picks tiles: a value, a list of values, or a function. In a map of text, each character of a string is a value. */
export type TileMatcher<Value> =
  | string
  | number
  | boolean
  | readonly (string | number | boolean)[]
  | ((value: Value, column: number, row: number) => unknown);

export interface TileMap {
  columns: number;
  rows: number;
  /** Each is one of `TILE`. */
  kinds: Uint8Array;
}

interface Grid {
  columns: number;
  rows: number;
  text: boolean;
  rowAt(row: number): ArrayLike<unknown>;
}

type Test = (value: unknown, column: number, row: number) => unknown;

/** Tiled keeps a tile's flips in the bits from here up. */
const FLIPS = 2 ** 28;

const BASE64 = /^(?=.*[A-Z])[\w+/]{12,}=*$/;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  typeof value === 'string' || Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

function flatGrid(tiles: ArrayLike<unknown>, given: unknown): Grid {
  if (given === undefined)
    throw new TypeError('springwater: tiles is one flat list, so columns must say how long a row is');
  const columns = checkWhole('columns', given, [1, MAP_SIDE]);
  const [rows, left] = [Math.floor(tiles.length / columns), tiles.length % columns];
  if (left)
    throw new RangeError(`springwater: tiles ends in row ${rows}, before column ${left} of ${columns}; check columns`);
  const rowAt = (row: number): unknown[] => Array.prototype.slice.call(tiles, row * columns, (row + 1) * columns);
  return { columns, rows, text: typeof tiles === 'string', rowAt };
}

function gridOf(tiles: unknown, columns: unknown): Grid {
  if (!isList(tiles))
    refuse(TypeError, 'tiles', "rows of text, rows of values, or a flat list, such as a layer's data", tiles);
  if (!tiles.length) throw new RangeError('springwater: tiles is empty');
  let rows = tiles;
  if (typeof tiles === 'string') {
    if (columns !== undefined && !tiles.includes('\n')) return flatGrid(tiles, columns);
    // A template literal starts and ends with a line that holds no tiles.
    rows = tiles.replace(/^[ \t]*\r?\n|\r?\n[ \t]*$/g, '').split('\n');
  }
  const first = rows[0];
  // Strings are values in a flat list, unless they are as long as its rows.
  if (
    !isList(first) ||
    (typeof first === 'string' && typeof tiles !== 'string' && columns !== undefined && [...first].length !== columns)
  )
    return flatGrid(rows, columns);
  const rowAt = (row: number): ArrayLike<unknown> => {
    const values = rows[row];
    if (!isList(values)) refuse(TypeError, `row ${row} of tiles`, 'text or a list', values);
    return typeof values === 'string' ? [...values.replace(/\r$/, '')] : values;
  };
  const width = columns === undefined ? rowAt(0).length : checkWhole('columns', columns, [1, MAP_SIDE]);
  return { columns: width, rows: rows.length, text: typeof first === 'string', rowAt };
}

function testOf(name: string, matcher: unknown, text: boolean): Test {
  if (typeof matcher === 'function') return matcher as Test;
  const values = typeof matcher === 'string' && !text ? [matcher] : isList(matcher) ? Array.from(matcher) : [matcher];
  for (const value of values)
    if (isObject(value) || value === null || value === undefined)
      refuse(TypeError, name, 'a value, a list of values, or a function', matcher);
  // A 1 is a 1, whether a file holds it as a number or as text.
  const known = new Set(
    values.flatMap((value) => [String(value), String(value).trim() ? Number(value) : value, value]),
  );
  return (value, column, row) => {
    if (isObject(value))
      throw new TypeError(
        `springwater: the tile in row ${row}, column ${column} is an object, so ${name} must be a function`,
      );
    return known.has(value) || (typeof value === 'number' && value >= FLIPS && known.has(value % FLIPS));
  };
}

export function readMap(tiles: unknown, given: unknown, solid: unknown, water: unknown): TileMap {
  if (typeof tiles === 'string' && BASE64.test(tiles) && typeof solid !== 'string' && typeof water !== 'string')
    throw new TypeError("springwater: tiles looks like Base64; in Tiled, set the map's tile layer format to CSV");
  const { columns, rows, text, rowAt } = gridOf(tiles, given);
  if (!columns || !rows || Math.max(columns, rows) > MAP_SIDE || columns * rows > MAP_TILES)
    throw new RangeError(
      `springwater: a map has 1 to ${MAP_SIDE} tiles a side and at most ${MAP_TILES} in all, but this has ${columns} columns and ${rows} rows`,
    );
  const first = rowAt(0)[0];
  if (solid === undefined && water === undefined && typeof first !== 'string')
    throw new TypeError(
      `springwater: the tile in row 0, column 0 is ${describe(first)}, not text, so solid and water must say which values are which`,
    );
  const never = (): boolean => false;
  const [isSolid, isWater] = (
    [
      ['solid', solid, '#'],
      ['water', water, '~'],
    ] as const
  ).map(([name, matcher, usual]) =>
    matcher === undefined && typeof first !== 'string' ? never : testOf(name, matcher ?? usual, text),
  );
  const kinds = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const values = rowAt(row);
    if (values.length !== columns)
      throw new RangeError(
        `springwater: row ${row} of tiles has ${values.length} tiles, not ${columns}: column ${Math.min(values.length, columns)} is ${values.length < columns ? 'missing' : 'one too many'}`,
      );
    for (let column = 0; column < columns; column++) {
      const value = values[column];
      if (value === undefined || Number.isNaN(value))
        refuse(TypeError, `the tile in row ${row}, column ${column}`, 'a value', value);
      // Water wins, so that `solid` may be all that is not empty.
      kinds[row * columns + column] = isWater(value, column, row)
        ? TILE.water
        : isSolid(value, column, row)
          ? TILE.solid
          : TILE.air;
    }
  }
  return { columns, rows, kinds };
}
