// Tile maps for the tests and the benchmark. This file imports nothing, so that a browser can load it as it is.

/** Numbers from 0 up to 1. @param {number} seed @returns {() => number} */
export function randomOf(seed) {
  let state = Math.imul(seed, 2654435761);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** @type {(columns: number, rows: number, tileAt: (column: number, row: number) => string) => string[]} */
export const mapOf = (columns, rows, tileAt) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tileAt(column, row)).join(''),
  );

/** Noise, smoothed as cave generators do. All that is open left of column `flooded` is water. @param {() => number} random */
export function randomCave(random, columns = 40, rows = 22, flooded = columns / 2) {
  let map = mapOf(columns, rows, () => (random() < 0.42 ? '#' : '.'));
  for (let pass = 0; pass < 2; pass++) {
    const before = map;
    map = mapOf(columns, rows, (column, row) => {
      let rock = 0;
      for (let y = Math.max(row - 1, 0); y <= row + 1; y++)
        for (let x = column - 1; x <= column + 1; x++) rock += +((before[y]?.[x] ?? '#') === '#');
      return rock >= 5 ? '#' : '.';
    });
  }
  return map.map((row) => row.slice(0, flooded).replaceAll('.', '~') + row.slice(flooded));
}
