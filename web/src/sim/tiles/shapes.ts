// The tiles that are partly rock, as the `shapes` option gives them and as the core takes them.
import { describe, isObject, refuse } from '../check.js';
import { checkShape, flipped, type Polygon, type TileShape } from './polygons.js';
import { allowingNull, checkPlain, FLIPS, isFlipped, keyOf, type TileReader } from './values.js';

/** An object from a tile's value to its shape, or a function that gives the shape. */
export type TileShapes<Value> =
  Readonly<Record<string | number, TileShape>> | ((value: Value, column: number, row: number) => TileShape);

/** Keeps each shape once, however many tiles have it. */
export class ShapeTable {
  /** x, y pairs. */
  readonly corners: number[] = [];
  /** Three numbers for each polygon on the map: its tile's index, its first corner, and how many corners it has. */
  readonly placed: number[] = [];
  /** The polygons of each shape. Shape 0 is that of a tile with none. */
  readonly #shapes: [first: number, count: number][][] = [[]];
  readonly #numbers = new Map<string, number>();

  /** Gives the shape's number, from 1 up. */
  add(polygons: Polygon[]): number {
    const key = polygons.join(';');
    const known = this.#numbers.get(key);
    if (known) return known;
    this.#numbers.set(key, this.#shapes.length);
    this.#shapes.push(
      polygons.map((polygon) => [(this.corners.push(...polygon) - polygon.length) / 2, polygon.length / 2]),
    );
    return this.#shapes.length - 1;
  }

  place(shape: number, tile: number): void {
    for (const [first, count] of this.#shapes[shape]) this.placed.push(tile, first, count);
  }
}

/** The entries of an object of shapes. A function has none. */
export function entriesOf(shapes: unknown): [value: unknown, shape: unknown][] {
  if (shapes === undefined || typeof shapes === 'function') return [];
  if (!isObject(shapes))
    refuse(TypeError, 'shapes', "an object from a tile's value to a polygon, or a function", shapes);
  return shapes instanceof Map ? [...shapes] : Object.entries(shapes);
}

/** Gives a reader of each tile's number in `table`. */
export function shapeReader(shapes: unknown, text: boolean, table: ShapeTable): TileReader<number> {
  if (shapes === undefined) return () => 0;
  if (typeof shapes === 'function') {
    const shapeOf = allowingNull(shapes as TileReader);
    return (value, column, row) => {
      const shape = shapeOf(value, column, row);
      // An expression such as `id && polygons[id]` gives 0 for an empty tile.
      const polygons = shape ? checkShape(`the shape in row ${row}, column ${column}`, shape) : undefined;
      return polygons && table.add(polygons);
    };
  }
  const entries = new Map<unknown, Polygon[] | undefined>();
  for (const [value, shape] of entriesOf(shapes)) {
    if (text && [...String(value)].length !== 1)
      refuse(RangeError, 'each key of shapes', 'one character in a map of text', value);
    entries.set(keyOf(value), checkShape(`shapes[${describe(value)}]`, shape));
  }
  const numbers = new Map<unknown, number>();
  return (value, column, row) => {
    checkPlain('shapes', value, column, row);
    const key = keyOf(value);
    const turns = isFlipped(key) && !entries.has(key);
    const polygons = entries.get(turns ? key % FLIPS : key);
    if (polygons && !numbers.has(key))
      numbers.set(key, table.add(turns ? polygons.map((polygon) => flipped(polygon, key)) : polygons));
    return numbers.get(key);
  };
}
