// The calls that pools and tile maps share, and those that differ by a y.
import { createWater } from 'springwater';
import { loadModule } from 'springwater/embind';
import { createWater as createLiteWater } from 'springwater/lite';
import { createTileWater } from 'springwater/tiles';
import { describe, expect, test } from 'vitest';
import { randomCave, randomOf } from '../support/caves.js';
import { range, run, sum, xsOf, ysOf } from '../support/water.js';

const edgesOf = (points) =>
  range(points.length / 2, (i) => [0, 1, 2, 3].map((j) => points[(2 * i + j) % points.length]));
/** By the shoelace formula. It is positive for a polygon that runs clockwise on screen. */
const areaOf = ({ points }) => sum(edgesOf(points).map(([x0, y0, x1, y1]) => x0 * y1 - x1 * y0)) / 2;
/** By the crossings of a ray to the right. */
const holds = ({ points }, x, y) =>
  edgesOf(points).filter(([x0, y0, x1, y1]) => y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0))
    .length %
    2 ===
  1;
const boxOf = (points) => [Math.min, Math.max].flatMap((pick) => [pick(...xsOf(points)), pick(...ysOf(points))]);
const surfacesOf = (outlines) => outlines.flatMap(({ surfaces }) => surfaces.map(boxOf)).sort((a, b) => a[0] - b[0]);
const near = (values, within) => values.map((value) => expect.closeTo(value, -Math.log10(2 * within)));

/** Two lakes at y = 300, either side of an island whose shores are at x = 200 and 600. */
const ISLAND = { model: 'flow', y: 300, floor: [0, 400, 400, 200, 800, 400] };
/** An open lake that runs under a roof to a pocket of air, and a sealed cave with a lake of its own. */
const CAVES = ['#..#####', '#~~##.##', '#~~~~~##', '########', '#...####', '#~~~####', '########'];

describe.each([
  ['full', createWater],
  ['small', createLiteWater],
])('a tank on the %s build', (_, create) => {
  test('is one rectangle at rest, wet inside and dry outside', async () => {
    const water = await create({ x: 100, y: 300, width: 400, depth: 50 });
    const outlines = water.getOutlines();
    expect(outlines.map(({ points }) => boxOf(points))).toEqual([[100, 300, 500, 350]]);
    expect(areaOf(outlines[0])).toBe(400 * 50);
    expect(surfacesOf(outlines)).toEqual([[100, 300, 500, 300]]);
    expect(Object.keys(outlines[0])).toEqual(['points', 'surfaces', 'liquid']);
    expect([99, 101, 499, 501].map((x) => water.wetAt(x, 320))).toEqual([false, true, true, false]);
    expect([299, 301, 349, 351].map((y) => water.wetAt(300, y))).toEqual([false, true, true, false]);
  });

  test('follows a cosine, which adds no area, until it is reset', async () => {
    const water = await create({ y: 300 });
    const wave = (x) => 300 + 20 * Math.cos((Math.PI * x) / 400);
    water.setSurface(wave);
    const [outline] = water.getOutlines();
    expect(Math.abs(areaOf(outline) - 800 * 200)).toBeLessThan(800 * 0.05);
    expect(ysOf(outline.surfaces[0])).toEqual(near(xsOf(outline.surfaces[0]).map(wave), 0.05));
    for (const x of [10, 200, 400, 650])
      expect([water.wetAt(x, wave(x) - 0.5), water.wetAt(x, wave(x) + 0.5)]).toEqual([false, true]);
    water.reset();
    expect(surfacesOf(water.getOutlines())).toEqual([[0, 300, 800, 300]]);
  });

  test('gives only what a view touches', async () => {
    const water = await create({ y: 300, width: 8000 });
    expect(surfacesOf(water.getOutlines({ from: 1000, to: 1800 }))).toEqual([[1000, 300, 1800, 300]]);
    for (const view of [{ to: -1 }, { from: 8001 }, { top: 501 }]) expect(water.getOutlines(view)).toEqual([]);
  });
});

test('an island parts flowing water into two triangles, which end at its shores', async () => {
  const water = await createWater(ISLAND);
  const outlines = water.getOutlines();
  expect(outlines.map(areaOf)).toEqual(near([(200 * 100) / 2, (200 * 100) / 2], 10));
  // A shore is found to within the 4 px between nodes.
  expect(surfacesOf(outlines)).toEqual([near([0, 300, 200, 300], 4), near([600, 300, 800, 300], 4)]);
  expect([299, 301, 349, 351].map((y) => water.wetAt(100, y))).toEqual([false, true, true, false]);
  expect([199, 250, 301].map((y) => water.wetAt(400, y))).toEqual([false, false, false]);
});

test("a map's outlines cover just its wet tiles, with a surface wherever air is above", async () => {
  const water = await createTileWater({ tiles: CAVES, size: 10, x: 100, y: 200 });
  const outlines = water.getOutlines();
  expect(sum(outlines.map(areaOf))).toBeCloseTo(10 * 10 ** 2, 3);
  for (const [row, tiles] of CAVES.entries()) {
    for (const [column, tile] of [...tiles].entries()) {
      const [x, y] = [105 + 10 * column, 205 + 10 * row];
      const covers = outlines.filter((outline) => holds(outline, x, y)).length;
      expect([water.wetAt(x, y), covers], `${column}, ${row}`).toEqual([tile === '~', +(tile === '~')]);
    }
  }
  const [lake, cave, pocket] = [
    [110, 210, 130, 210],
    [110, 250, 140, 250],
    [150, 220, 160, 220],
  ];
  expect(surfacesOf(outlines).sort()).toEqual([lake, cave, pocket]);
  expect(surfacesOf(water.getOutlines({ top: 241 }))).toEqual([cave]);
});

test('the outlines of flooded random caves have the area of their wet tiles', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const tiles = randomCave(randomOf(seed), 40, 22, 40);
    const water = await createTileWater({ tiles });
    expect(sum(water.getOutlines().map(areaOf))).toBeCloseTo(16 ** 2 * (tiles.join().split('~').length - 1), 1);
  }
});

describe.each([
  ['pool', () => createWater(ISLAND)],
  ['tile map', () => createTileWater({ tiles: CAVES })],
])('a %s', (_, create) => {
  test('puts its outlines into a given array, and refuses a bad view', async () => {
    const water = await create();
    const into = new Float32Array(1000);
    const outlines = water.getOutlines({ into });
    expect(outlines).toEqual(water.getOutlines());
    for (const { points, surfaces } of outlines)
      for (const part of [points, ...surfaces]) expect(part.buffer).toBe(into.buffer);
    expect(() => water.getOutlines({ into: into.subarray(0, 4) })).toThrow(/into.length must be at least/);
    expect(() => water.getOutlines({ from: 2, to: 1 })).toThrow(/from must be at most to/);
    expect(() => water.getOutlines({ top: Number.NaN })).toThrow(/top must be a finite number/);
    expect(() => water.wetAt(1)).toThrow(/y must be a finite number/);
  });

  test('says so in each shared call once it is disposed', async () => {
    const water = await create();
    water.dispose();
    for (const call of [() => water.wetAt(0, 0), () => water.getOutlines(), () => water.reset()])
      expect(call).toThrow('has been disposed');
  });
});

test('reset fills flowing water to its level again, and keeps bodies and sources', async () => {
  const water = await createWater(ISLAND);
  const kept = [water.addBody({ shape: 'circle', radius: 5, x: 700, y: 290 }), water.addSource({ x: 50, y: 200 })];
  run(water, 2);
  expect(water.wetAt(100, 298)).toBe(true);
  water.reset();
  expect(water.getOutlines().map(areaOf)).toEqual(near([10000, 10000], 10));
  expect([...water.bodies, ...water.sources]).toEqual(kept);
});

test('reset gives a map the tiles and water that it was made with, and keeps its options, bodies and sources', async () => {
  const water = await createTileWater({ tiles: CAVES, size: 10 });
  const kept = [
    water.addBody({ shape: 'circle', radius: 2, x: 20, y: 10 }),
    water.addSource({ x: 15, y: 0, rate: 20 }),
  ];
  const tiles = () =>
    CAVES.map((line, row) =>
      range(line.length, (column) =>
        water.isSolid(column, row) ? '#' : water.wetAt(10 * column + 5, 10 * row + 5) ? '~' : '.',
      ).join(''),
    );
  water.configure({ gravity: 900 });
  water.setTile(1, 3, false);
  water.setTile(3, 4, true);
  run(water, 3);
  expect(tiles()).not.toEqual(CAVES);
  water.reset();
  expect(tiles()).toEqual(CAVES);
  expect(water.volume).toBeCloseTo(10 * 10 ** 2, 3);
  expect([water.options.gravity, ...water.bodies, ...water.sources]).toEqual([900, ...kept]);
  // A snapshot of another map brings its own layout.
  water.restore((await createTileWater({ tiles: ['~~', '##'], edges: 'open' })).save());
  water.reset();
  expect(water.options).toMatchObject({ columns: 8, rows: 7, size: 10, edges: 'closed' });
  expect(tiles()).toEqual(CAVES);
});

describe("a call in the other water's form", () => {
  test.each([
    ['addWater', [400, 300, -50], 'addWater(x, area)'],
    ['splash', [100, 300, 600, 20], 'splash(x, speed, radius?)'],
    ['surfaceAt', [100, 300], 'surfaceAt(x)'],
    ['flowAt', [100, 300], 'flowAt(x)'],
  ])('is refused by a pool: %s(%s)', async (name, values, form) => {
    const water = await createWater(ISLAND);
    const before = water.checksum();
    expect(() => water[name](...values)).toThrow(TypeError);
    expect(() => water[name](...values)).toThrow(`on a pool, call ${form}; ${name}(x, y`);
    expect(water.checksum()).toBe(before);
  });

  test.each([
    ['addWater', [24, 20], 'addWater(x, y, area)'],
    ['splash', [24, 20], 'splash(x, y, speed, radius?)'],
    ['surfaceAt', [24], 'surfaceAt(x, y)'],
    ['flowAt', [24], 'flowAt(x, y)'],
  ])('is refused by a tile map: %s(%s)', async (name, values, form) => {
    const water = await createTileWater({ tiles: CAVES });
    const before = water.checksum();
    expect(() => water[name](...values)).toThrow(TypeError);
    expect(() => water[name](...values)).toThrow(`on a tile map, call ${form};`);
    expect(water.checksum()).toBe(before);
  });

  test('is refused by the embind class', async () => {
    const water = new (await loadModule()).Water();
    expect(() => water.splash(100, 300, 600, 20)).toThrow('on a pool, call splash(x, speed, radius?)');
    expect(() => water.surfaceAt(100, 300)).toThrow('on a pool, call surfaceAt(x)');
    water.delete();
  });

  test('is not seen in a callback of map, or in an argument that is undefined', async () => {
    const water = await createWater(ISLAND);
    expect([50, 100].map(water.surfaceAt, water)).toEqual([300, 300]);
    expect([...Float32Array.of(50, 100).map(water.flowAt.bind(water))]).toEqual([0, 0]);
    expect(water.addWater(100, 50, undefined)).toBeCloseTo(50, 6);
    const tank = await createWater();
    tank.splash(400, 600, undefined, undefined);
    expect(tank.velocityAt(400)).toBeCloseTo(600, 0);
  });
});
