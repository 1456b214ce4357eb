// createTileWater, as a program meets it. cpp/tests/tile_test.cpp holds its physics to theory.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { createWater } from 'springwater';
import { createTileWater } from 'springwater/tiles';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.mjs';
import { mapOf, randomCave, randomOf } from '../support/caves.js';
import { settle } from '../support/water.js';

const TEXT = ['#..#..#', '#~~#..#', '#######'];

const areaOf = (points) => {
  let twice = 0;
  for (let i = 0; i < points.length; i += 2) twice += points.at(i - 2) * points[i + 1] - points[i] * points.at(i - 1);
  return twice / 2;
};

test('each query answers for the gap that holds its point', async () => {
  const water = await createTileWater({ tiles: ['~~~#.', '#~###', '~~~#.', '#####'], x: 100, y: -50, size: 10 });
  const at = (column, row) => [
    water.surfaceAt(105 + 10 * column, -45 + 10 * row),
    water.wetAt(105 + 10 * column, -45 + 10 * row),
  ];
  expect([at(1, -9), at(1, 2), at(0, 2), at(4, 2), at(4, 0), at(3, 0), at(-1, 0)]).toEqual([
    [-50, false],
    [-50, true],
    [-30, true],
    [-20, false],
    [-40, false],
    [Number.NaN, false],
    [Number.NaN, false],
  ]);
  expect([water.addWater(135, -45, 50), water.addWater(145, -25, 50), water.addWater(145, -25, -80)]).toEqual([
    0, 50, -50,
  ]);
  expect(water.options).toMatchObject({ columns: 5, rows: 4, size: 10, edges: 'closed', flows: true, gravity: 1960 });
});

test('water runs through a wall that is dug, and flowAt says which way', async () => {
  const water = await createTileWater({ tiles: TEXT });
  water.setTile(3, 1, false);
  for (let i = 0; i < 6; i++) water.step();
  expect(water.flowAt(56, 30)).toBeGreaterThan(20);
  expect(settle(water, 60)).toBe(true);
  expect(water.surfaceAt(88, 20)).toBeCloseTo(32 - (2 * 16) / 5, 1);
});

test('outlines hold the water of a view, and mark its free surfaces', async () => {
  const tiles = ['#.......#', '#~~~~~~~#', '#~~###~~#', '#~~#.#~~#', '#~~~~~~~#', '#########'];
  const water = await createTileWater({ tiles });
  const into = new Float32Array(500);
  const outlines = water.getOutlines({ into });
  expect(outlines.reduce((sum, { points }) => sum + areaOf(points), 0)).toBe(water.volume);
  expect(outlines.every(({ points }) => points.buffer === into.buffer)).toBe(true);
  const ends = outlines.flatMap(({ surfaces }) => surfaces.map((line) => [line[0], line.at(-2), line[1]]));
  expect(ends).toEqual([
    [16, 128, 16],
    [64, 80, 64],
  ]);
  expect(water.getOutlines({ from: 66, to: 70, top: 60 }).map(({ points }) => areaOf(points))).toEqual([256]);
  expect(() => water.getOutlines({ into: new Float32Array(4) })).toThrow(/into.length/);
});

test('a rock splashes into the lake that it falls to, with events, and its spray stays out of the rock', async () => {
  const tiles = mapOf(14, 20, (column, row) =>
    column % 13 === 0 || row === 5 || row === 19 ? '#' : (row % 15 > 1 && row < 5) || row > 12 ? '~' : '.',
  );
  const water = await createTileWater({ tiles });
  const heard = [];
  for (const type of ['enter', 'splash']) water.on(type, ({ y }) => heard.push([type, Math.round(y)]));
  water.addBody({ shape: 'circle', radius: 12, x: 40, y: 120, vy: 900, density: 3 });
  let drops = 0;
  for (let i = 0; i < 60; i++) {
    water.step();
    const spray = water.getDroplets();
    for (let at = 0; at < spray.length; at += 5, drops++)
      expect(water.surfaceAt(spray[at], spray[at + 1])).not.toBeNaN();
    expect(water.surfaceAt(40, 40)).toBe(32);
  }
  expect(heard).toEqual([
    ['enter', 208],
    ['splash', 208],
  ]);
  expect(drops).toBeGreaterThan(100);
});

test('a source fills a cave, a drain empties it, and a hollow body keeps the volume whole', async () => {
  const water = await createTileWater({ tiles: mapOf(12, 10, (_, row) => (row > 5 ? '~' : '.')) });
  const before = water.volume;
  const points = [0, 0, 3, 0, 3, 27, 37, 27, 37, 0, 40, 0, 40, 30, 0, 30];
  const bucket = water.addBody({ shape: 'polygon', points, x: 60, y: 60, density: 7.8, hollow: true });
  const source = water.addSource({ x: 150, y: 0, rate: 1200 });
  for (let i = 0; i < 120; i++) water.step();
  source.remove();
  expect(settle(water, 60)).toBe(true);
  expect(bucket.contents).toBeGreaterThan(900);
  expect(water.volume).toBeCloseTo(before + 2400, 1);
  bucket.remove();
  water.addSource({ x: 100, rate: -5000 });
  expect(settle(water, 90)).toBe(true);
  expect(water.getOutlines().reduce((sum, outline) => sum + areaOf(outline.points), 0)).toBeLessThan(192 * 0.5);
});

test('a source in rock is blocked until it is dug out', async () => {
  const water = await createTileWater({ tiles: ['....', '####', '####', '#..#', '####'] });
  water.addSource({ x: 24, y: 40, rate: 120 });
  expect([settle(water, 1), water.volume]).toEqual([true, 0]);
  water.setTile(1, 2, false);
  for (let i = 0; i < 60; i++) water.step();
  expect(water.volume).toBeCloseTo(120, 3);
});

test('a snapshot brings back the tiles, the options and the handles, in any tile water and in no pool', async () => {
  const water = await createTileWater({ tiles: TEXT, size: 20, edges: 'open', damping: 2 });
  const ball = water.addBody({ shape: 'circle', radius: 5, x: 30, y: 0 });
  const bytes = water.save();
  water.setTile(3, 1, false);
  ball.remove();
  water.restore(bytes);
  expect([water.isSolid(3, 1), ball.removed]).toEqual([true, false]);
  const other = await createTileWater({ tiles: ['~'] });
  other.restore(bytes);
  expect([other.options, other.checksum()]).toEqual([water.options, water.checksum()]);
  const pool = await createWater();
  expect(() => pool.restore(bytes)).toThrow(/other kind of water/);
  expect(() => water.restore(pool.save())).toThrow(/other kind of water/);
});

test('wild calls are refused by name, and change nothing', async () => {
  const water = await createTileWater({ tiles: randomCave(randomOf(1)) });
  const names = [
    'step',
    'wetAt',
    'surfaceAt',
    'flowAt',
    'setTile',
    'isSolid',
    'splash',
    'addWater',
    'getOutlines',
    'configure',
    'dropRock',
    'explode',
    'restore',
    'agitation',
    'dig',
    'build',
    'fill',
    'volumeIn',
    'solidAt',
    'getGround',
  ];
  const length = fc.oneof(fc.integer({ min: -2, max: 300 }), fc.double());
  const region = fc.oneof(
    fc.record({ x: length, y: length, radius: length }),
    fc.record({ x: length, y: length, width: length, height: length }),
    fc.record({ points: fc.array(fc.tuple(length, length), { maxLength: 5 }) }),
  );
  const value = fc.oneof(
    region,
    fc.integer({ min: -2, max: 300 }),
    fc.nat(21),
    fc.boolean(),
    fc.double(),
    fc.anything(),
  );
  const property = fc.property(fc.constantFrom(...names), fc.array(value, { maxLength: 4 }), (name, args) => {
    const before = water.checksum();
    try {
      water[name](...args);
    } catch (error) {
      expect([error.message.slice(0, 13), water.checksum()]).toEqual(['springwater: ', before]);
    }
    expect(Number.isFinite(water.volume)).toBe(true);
  });
  fc.assert(property, { seed: Number(process.env.SPRINGWATER_SEED ?? 1), numRuns: 3000 });
  water.dispose();
  water.dispose();
  expect(() => water.wetAt(0, 0)).toThrow(/disposed/);
});

test('the stored sample of a map opens whole', async () => {
  const sample = (kind) => readFileSync(join(root, `cpp/tests/snapshots/maps/2-cave.${kind}`));
  const water = await createTileWater({ tiles: ['.'] });
  water.restore(sample('bin'));
  const stored = JSON.parse(sample('json'));
  const { options, volume, bodies, sources } = water;
  expect({
    options,
    volume,
    pocket: water.surfaceAt(50, 50),
    body: bodies[0].y,
    sources: sources.length,
    streams: water.getStreams().length,
  }).toEqual({
    ...stored,
    options: { swell: { height: 0, wavelength: 400, speed: 1 }, liquids: {}, reactions: [], ...stored.options },
  });
});
