// Finds the rows and columns of a map, in the forms that level editors and games keep them.
import { MAP_SIDE, MAP_TILES } from '../../generated/rules.js';
import { checkWhole, isObject, refuse } from '../check.js';

/** From the top left: text with a line for each row, a list of rows, or one flat list with `columns`. */
export type Tiles<Value> = string | readonly string[] | readonly ArrayLike<Value | null>[] | ArrayLike<Value | null>;

type Row = ArrayLike<unknown>;

export interface Grid {
  columns: number;
  rows: number;
  /** Whether each character is a tile. */
  text: boolean;
  /** A row of text may end early, and the rest of it is air. Whatever lies past `columns` is no tile. */
  rowAt(row: number): Row;
}

const BYTE_ORDER_MARK = /^\ufeff/;
const LINE_END = /\r\n|\r|\n/;
const SURROGATE = /[\ud800-\udfff]/;
const CSV_ROW = /^\s*-?\d+([,;\t] ?-?\d+){2,}[,;]?\s*$/;

export const isList = (value: unknown): value is Row =>
  typeof value === 'string' || Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/** An emoji is one tile, but two places in a string. */
const charactersOf = (line: string): Row => (SURROGATE.test(line) ? [...line] : line);

/** What `split` leaves after a last line end or comma. */
const isLeftover = (value: unknown): boolean => value === '' || value === '\r' || value === '\n';

const isEmptyRow = (row: unknown): boolean => isList(row) && (!row.length || (row.length === 1 && isLeftover(row[0])));

function checkSize(columns: number, rows: number): void {
  if (!columns || !rows || Math.max(columns, rows) > MAP_SIDE || columns * rows > MAP_TILES)
    throw new RangeError(
      `springwater: a map has 1 to ${MAP_SIDE} tiles a side and at most ${MAP_TILES} in all, but this has ${columns} columns and ${rows} rows`,
    );
}

function refuseRow(row: number, length: number, columns: number): never {
  const fault = length < columns ? `${length} is missing` : `${columns} is one too many`;
  throw new RangeError(`springwater: row ${row} of tiles has ${length} tiles, not ${columns}: column ${fault}`);
}

function flatGrid(tiles: Row, columns: number | undefined, text: boolean): Grid {
  if (columns === undefined)
    throw new TypeError('springwater: tiles is one flat list, so columns must say how long a row is');
  const [rows, left] = [Math.floor(tiles.length / columns), tiles.length % columns];
  if (left)
    throw new RangeError(`springwater: tiles ends in row ${rows}, before column ${left} of ${columns}; check columns`);
  checkSize(columns, rows);
  return { columns, rows, text, rowAt: (row) => (tiles as unknown[]).slice(row * columns, (row + 1) * columns) };
}

/** The length of the longest line, which `columns` must hold if it is given. */
function widthOf(lines: string[], columns: number | undefined): number {
  if (CSV_ROW.test(lines[0]?.slice(0, 4 * MAP_SIDE) ?? ''))
    throw new TypeError(
      'springwater: tiles looks like CSV, but in text each character is a tile; split it into values',
    );
  let longest = 0;
  for (const [row, line] of lines.entries()) {
    const { length } = charactersOf(line);
    if (columns !== undefined && length > columns) refuseRow(row, length, columns);
    longest = Math.max(longest, length);
  }
  checkSize(columns ?? longest, lines.length);
  return columns ?? longest;
}

/** One text, as a file or a template literal holds it. White space at its ends adds no row or column, unless it is picked. */
function textGrid(text: string, given: number | undefined, picksSpaces: boolean): Grid {
  const trim = (line: string): string => (picksSpaces ? line : line.trimEnd());
  const lines = text.replace(BYTE_ORDER_MARK, '').split(LINE_END);
  // A template literal starts and ends with a line that holds no tiles.
  if (lines.length > 1 && !lines[0].trim()) lines.shift();
  if (lines.length > 1 && !lines[lines.length - 1].trim()) lines.pop();
  while (lines.length > 1 && !trim(lines[lines.length - 1])) lines.pop();
  if (given !== undefined && lines.length === 1) {
    const all = charactersOf(lines[0]);
    return flatGrid(all.length % given ? charactersOf(trim(lines[0])) : all, given, true);
  }
  const trimmed = lines.map(trim);
  const columns = widthOf(trimmed, given);
  const rowAt = (row: number): Row => charactersOf(lines[row]);
  // Where spaces are tiles, an editor may have cut them off a line's end. Elsewhere a short line is a slip.
  if (!trimmed.some((line) => line.includes(' ')))
    for (let row = 0; row < lines.length; row++)
      if (rowAt(row).length < columns) refuseRow(row, rowAt(row).length, columns);
  return { columns, rows: lines.length, text: true, rowAt };
}

/** Rows of text, which may be of any length, as KAPLAY's are. A space is a tile. */
function linesGrid(rows: string[], given: number | undefined): Grid {
  const lines = rows.map((line) => line.replace(BYTE_ORDER_MARK, '').replace(/\r?\n$|\r$/, ''));
  const columns = widthOf(lines, given);
  return { columns, rows: lines.length, text: true, rowAt: (row) => charactersOf(lines[row]) };
}

function valuesGrid(rows: Row[], given: number | undefined): Grid {
  const endsInComma = (row: Row): boolean =>
    isLeftover(row[row.length - 1]) && Array.prototype.findIndex.call(row, isLeftover) === row.length - 1;
  const spare = rows[0].length !== given && rows.every(endsInComma) ? 1 : 0;
  const columns = given ?? rows[0].length - spare;
  checkSize(columns, rows.length);
  for (const [row, { length }] of rows.entries())
    if (length - spare !== columns) refuseRow(row, length - spare, columns);
  return { columns, rows: rows.length, text: typeof rows[0] === 'string', rowAt: (row) => rows[row] };
}

function checkTiles(tiles: unknown): asserts tiles is Row {
  const advice = "join the chunks into one list, or clear Infinite in the map's properties";
  if (tiles === undefined)
    throw new TypeError(`springwater: tiles is undefined. A layer of an infinite Tiled map has no data: ${advice}`);
  const chunks = Array.isArray(tiles) ? tiles : (tiles as { chunks?: unknown[] } | null)?.chunks;
  if (isObject(chunks?.[0]) && ['data', 'x', 'y', 'width'].every((key) => key in (chunks[0] as object)))
    throw new TypeError(`springwater: tiles holds layers, or the chunks of an infinite Tiled map: ${advice}`);
  if (!isList(tiles))
    refuse(TypeError, 'tiles', "rows of text, rows of values, or a flat list, such as a layer's data", tiles);
  if (!tiles.length) throw new RangeError('springwater: tiles is empty');
}

/** It reads no tile, so a map that is too large is refused at once. `picksSpaces` is whether an option names the space. */
export function gridOf(tiles: unknown, columns: unknown, picksSpaces: boolean): Grid {
  checkTiles(tiles);
  const given = columns === undefined ? undefined : checkWhole('columns', columns, [1, MAP_SIDE]);
  if (typeof tiles === 'string') return textGrid(tiles, given, picksSpaces);
  if (!isList(tiles[0])) return flatGrid(tiles, given, false);
  const all = tiles as unknown[];
  // Strings are values in a flat list, unless one is as long as its rows.
  if (typeof all[0] === 'string' && given !== undefined) {
    const isRow = (line: unknown): boolean => typeof line === 'string' && charactersOf(line).length === given;
    const isWhole = all.length % given === 0;
    const first = all[0].replace(BYTE_ORDER_MARK, '').replace(/[\r\n]+$/, '');
    if (!isRow(first) && (isWhole || all.length > MAP_SIDE || !all.some(isRow))) return flatGrid(all, given, false);
  }
  let count = all.length;
  while (count > 1 && isEmptyRow(all[count - 1])) count--;
  if (count > MAP_SIDE) checkSize(tiles[0].length, count);
  const rows = Array.from({ length: count }, (_, row) => {
    const values = all[row];
    return isList(values) ? values : refuse(TypeError, `row ${row} of tiles`, 'text or a list', values);
  });
  return rows.every((row) => typeof row === 'string') ? linesGrid(rows, given) : valuesGrid(rows, given);
}
