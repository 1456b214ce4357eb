// Regions, and a source's vy and level, on a pool and a map alike.
import { createWater } from 'springwater';
import { createTileWater } from 'springwater/tiles';
import { describe, expect, test } from 'vitest';
import { mapOf } from '../support/caves.js';

/** Each is 320 px wide, with water from y = 320 down to 480. */
const WATERS = [
  ['a pool', () => createWater({ model: 'flow', width: 320, y: 320, depth: 160 })],
  ['a map', () => createTileWater({ tiles: mapOf(20, 30, (_, row) => (row < 20 ? '.' : '~')) })],
];
const play = (water, frames, each) => {
  for (let frame = 0; frame < frames; frame++) {
    water.step();
    each?.();
  }
};

describe.each(WATERS)('%s', (_, create) => {
  const box = { x: 100, y: 300, width: 50, height: 60 };
  class Bounds {
    get x() {
      return box.x;
    }
    get y() {
      return box.y;
    }
    get width() {
      return box.width;
    }
    get height() {
      return box.height;
    }
  }

  test.each([
    ['a circle', { x: 160, y: 320, radius: 50 }, (Math.PI * 2500) / 2],
    ['a rectangle', box, 2000],
    ['a polygon', { points: [100, 280, 200, 380, 100, 380] }, 5000 - 800],
    ['all of it', { x: -1e6, y: -1e6, width: 2e6, height: 2e6 }, 320 * 160],
    ["Tiled's rectangle", { ...box, id: 4, name: 'pond', rotation: 0, type: '', visible: true }, 2000],
    ['a rectangle of getters, as a DOMRect is', new Bounds(), 2000],
    ["Arcade's body", { ...box, radius: 0, rotation: 0 }, 2000],
    ['the air', { x: 160, y: 100, radius: 50 }, 0],
    ['an empty circle', { x: 160, y: 400, radius: 0 }, 0],
    ["Tiled's point", { x: 160, y: 400, width: 0, height: 0, point: true }, 0],
  ])('volumeIn measures %s', async (_, region, area) => {
    expect(Math.abs((await create()).volumeIn(region) - area)).toBeLessThanOrEqual(0.03 * area);
  });

  test.each([
    [undefined, /the region must be/],
    [[0, 0, 9, 0, 9, 9], /the region must be/],
    [{ x: 1, y: 1 }, /no radius, width or points/],
    [{ x: 1, y: 1, width: 5 }, /height must be/],
    [{ x: 1, y: 1, radius: -1 }, /radius must be/],
    [{ x: Number.NaN, y: 1, radius: 1 }, /x must be/],
    [{ ...box, radius: 4 }, /both a radius and a size/],
    [{ ...box, ellipse: true }, /is an ellipse/],
    [{ ...box, rotation: 30 }, /has a rotation/],
    [{ ...box, gid: 3 }, /is a tile object/],
    [{ ...box, originX: 0.5 }, /not its top left/],
    [{ x: 5, y: 5, width: 0, height: 0, polygon: [] }, /has a polygon/],
    [{ x: 5, y: 5, points: [0, 0, 9, 0, 9, 9] }, /both points and an x or y/],
    [{ points: [0, 0, 9, 9] }, /number of points/],
  ])('a region is refused with its fault: %#', async (region, message) => {
    const water = await create();
    const before = water.checksum();
    for (const name of ['volumeIn', 'dig', 'build', 'fill'].filter((name) => name in water))
      expect(() => water[name](region)).toThrow(message);
    expect(water.checksum()).toBe(before);
  });

  test('volumeIn counts falling water', async () => {
    const water = await create();
    water.addSource({ x: 160, y: 0, rate: 2000 });
    play(water, 90);
    const [early, late] = [50, 250].map((drop) => Math.sqrt((2 * drop) / 1960));
    const found = water.volumeIn({ x: 130, y: 50, width: 60, height: 200 });
    expect(Math.abs(found / (2000 * (late - early)) - 1)).toBeLessThan(0.03);
  });

  test('a fountain reaches vy² / 2g', async () => {
    const water = await create();
    water.addSource({ x: 100, y: 300, vx: 60, vy: -900 });
    let top = Infinity;
    play(water, 90, () => {
      top = Math.min(top, ...water.getStreams().filter((_, at) => at % 6 === 1));
    });
    expect(Math.abs((300 - top) / (900 ** 2 / (2 * 1960)) - 1)).toBeLessThan(0.1);
  });

  test.each([300, 340])('a source holds its lake at a level of %d against a drain', async (level) => {
    const water = await create();
    water.addSource({ x: 40, y: 400, rate: 3000, level });
    water.addSource({ x: 280, rate: -500 });
    play(water, 1200);
    expect(Math.abs(480 - water.volumeIn({ x: 0, y: 0, width: 320, height: 480 }) / 320 - level)).toBeLessThan(2);
  });

  test("a source's vy and level are live, checked, and in snapshots", async () => {
    const water = await create();
    const source = water.addSource({ x: 100, y: 200 });
    expect(source).toMatchObject({ vy: 0, level: null });
    const plain = water.save();
    Object.assign(source, { vy: -300, level: 0 });
    const changed = water.save();
    expect(() => Object.assign(source, { level: Number.NaN })).toThrow(/level must be/);
    expect(() => Object.assign(source, { vy: null })).toThrow(/vy must be/);
    water.restore(plain);
    expect(source).toMatchObject({ vy: 0, level: null });
    water.restore(changed);
    expect(source).toMatchObject({ vy: -300, level: 0 });
    source.level = null;
    expect(source.level).toBe(null);
  });
});

test('a source holds its lake at a level above a weir, and feeds the fall for good', async () => {
  const tiles = mapOf(20, 8, (column, row) =>
    column > 15 ? '.' : row === 7 || column === 0 || (column === 15 && row > 3) ? '#' : row > 3 ? '~' : '.',
  );
  const water = await createTileWater({ tiles, edges: 'open' });
  water.addSource({ x: 60, y: 100, rate: 5000, level: 58 });
  play(water, 900);
  expect(Math.abs(water.surfaceAt(100, 100) - 58)).toBeLessThan(2);
  expect(water.volumeIn({ x: 258, y: 80, width: 60, height: 40 })).toBeGreaterThan(0);
});
