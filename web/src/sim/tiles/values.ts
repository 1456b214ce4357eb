// A tile's value, and the options that pick tiles by it.
import { isObject, refuse } from '../check.js';
import { isList } from './grid.js';

/** Picks tiles: a value, a list of values, or a function. In a map of text, each character of a string is a value. */
export type TileMatcher<Value> =
  | string
  | number
  | boolean
  | readonly (string | number | boolean)[]
  | ((value: Value, column: number, row: number) => unknown);

/** Answers for one tile. */
export type TileReader<Answer = unknown> = (value: unknown, column: number, row: number) => Answer | undefined;

/** Tiled keeps a tile's flips in the bits from here up. */
export const FLIPS = 2 ** 28;

/** A value without what a loader adds: white space round text, and the sign that a flip bit becomes in an `Int32Array`. */
export function cleaned(value: unknown): unknown {
  if (typeof value === 'string') return value.length > 1 ? value.trim() || value : value;
  return typeof value === 'number' && value < -FLIPS && value === (value | 0) ? value >>> 0 : value;
}

/** A 1 is a 1, whether a file holds it as a number or as text. */
export function keyOf(value: unknown): unknown {
  if (typeof value === 'number' || value === null) return value;
  const text = String(value);
  return text.trim() && !Number.isNaN(Number(text)) ? cleaned(Number(text)) : text;
}

/** Whether a key is a tile's number with any of Tiled's flip bits. */
export const isFlipped = (key: unknown): key is number => typeof key === 'number' && key >= FLIPS;

export function checkPlain(name: string, value: unknown, column: number, row: number): void {
  if (isObject(value))
    throw new TypeError(
      `springwater: the tile in row ${row}, column ${column} is an object, so ${name} must be a function`,
    );
}

/**
 * Phaser leaves null where there is no tile. A user's function is still asked, since it may look in another layer,
 * but one that reads a field of the tile picks nothing there.
 */
export function allowingNull<Answer>(read: TileReader<Answer>): TileReader<Answer> {
  return (value, column, row) => {
    try {
      return read(value, column, row);
    } catch (error) {
      if (value !== null || !(error instanceof TypeError)) throw error;
    }
  };
}

/** The values that a matcher lists. A function lists none. */
export function valuesOf(matcher: unknown, text: boolean): unknown[] {
  if (matcher === undefined || typeof matcher === 'function') return [];
  return isList(matcher) && (text || typeof matcher !== 'string') ? Array.from(matcher) : [matcher];
}

export function testOf(name: string, matcher: unknown, text: boolean): TileReader {
  if (matcher === undefined) return () => false;
  if (typeof matcher === 'function') return allowingNull(matcher as TileReader);
  const values = valuesOf(matcher, text);
  if (values.some((value) => isObject(value) || value === null || value === undefined))
    refuse(TypeError, name, 'a value, a list of values, or a function', matcher);
  const known = new Set(values.map((value) => keyOf(cleaned(value))));
  return (value, column, row) => {
    checkPlain(name, value, column, row);
    const key = keyOf(value);
    return known.has(key) || (isFlipped(key) && known.has(key % FLIPS));
  };
}
