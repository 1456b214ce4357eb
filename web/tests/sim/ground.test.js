// Ground of any shape, as a program meets it: shapes, platforms, digging and outlines.
import { Chain, Circle, World } from 'planck';
import { createWater } from 'springwater';
import { createTileWater } from 'springwater/tiles';
import { describe, expect, test } from 'vitest';
import { mapOf, randomCave, randomOf } from '../support/caves.js';
import { settle } from '../support/water.js';

const RISE = [0, 1, 1, 0, 1, 1];
const FALL = [0, 0, 1, 1, 0, 1];
const SLOPES = { '/': RISE, L: FALL };
const BANK = ['#......#', '#~~~~/##', '########'];
const ROCK = mapOf(20, 20, () => '#');

/** Positive if it runs clockwise on the screen. */
function areaOf(points) {
  let twice = 0;
  for (let i = 0; i < points.length; i += 2) twice += points.at(i - 2) * points[i + 1] - points[i] * points.at(i - 1);
  return twice / 2;
}
const rockIn = (water, view) => water.getGround(view).reduce((sum, { points }) => sum + areaOf(points), 0);
const play = (water, frames, each) => {
  for (let frame = 0; frame < frames; frame++) {
    each?.(frame);
    water.step();
  }
};

describe('shapes', () => {
  const pairs = [0, 2, 4].map((at) => RISE.slice(at, at + 2));
  test.each([
    ['pairs', { '/': pairs }],
    ['points', { '/': pairs.map(([x, y]) => ({ x, y })) }],
    ['a typed array', { '/': Float32Array.from(RISE) }],
    ['a list of one', { '/': [RISE] }],
    ['a list of pairs', { '/': [pairs] }],
    ['a Map', new Map([['/', RISE]])],
    ['a function', (tile) => tile === '/' && [...RISE]],
    ['a function that gives empty lists', (_, column, row) => (column === 5 && row === 1 ? [RISE] : [])],
    ['corners drawn by hand', { '/': [0.015, 0.985, 1.01, -0.01, 0.99, 1] }],
    ['corners that overhang', { '/': [-0.25, 1.25, 1.25, -0.25, 1.25, 1.25] }],
  ])('make the same bank from %s', async (_, shapes) => {
    const water = await createTileWater({ tiles: BANK, shapes });
    expect(water.volume).toBeCloseTo(4.5 * 256, 0);
    expect(rockIn(water)).toBeCloseTo(13.5 * 256, 0);
    expect([water.solidAt(86, 22), water.solidAt(90, 26), water.isSolid(5, 1)]).toEqual([false, true, false]);
    expect([water.wetAt(86, 22), water.wetAt(90, 26), water.asleep]).toEqual([true, false, true]);
  });

  test('of several polygons are their union, and win over solid', async () => {
    const shapes = { 1: [RISE, FALL] };
    const water = await createTileWater({ tiles: [[1, 2]], solid: (id) => id > 0, shapes });
    expect(rockIn(water)).toBeCloseTo(1.75 * 256, 0);
  });

  // Tiled's manual gives the bits, and says that the diagonal flip comes first. The rock is the top right sixteenth but one.
  test.each([
    [0b000, 10, 2],
    [0b100, 6, 2],
    [0b010, 10, 14],
    [0b110, 6, 14],
    [0b001, 2, 10],
    [0b101, 14, 10],
    [0b011, 2, 6],
    [0b111, 14, 6],
  ])('are turned by the flip bits %d', async (bits, x, y) => {
    const shapes = { 7: [0.5, 0, 0.75, 0, 0.75, 0.25, 0.5, 0.25] };
    for (const List of [Uint32Array, Int32Array]) {
      const water = await createTileWater({ tiles: List.of(7 + bits * 2 ** 29), columns: 1, shapes });
      expect([water.solidAt(x, y), Math.round(rockIn(water))]).toEqual([true, 16]);
    }
  });

  test.each([
    [{ '/': [0, 16, 16, 0, 16, 16] }, /shapes\["\/"\] must run from 0 to 1 .* divide px/],
    [(tile) => tile === '/' && [0, 16, 16, 0, 16, 16], /row 1, column 5 must run from 0 to 1/],
    [{ '/': [0, 1, 1, 0] }, /number of points in shapes/],
    [{ '/': [0, 1, 1, 0, 1, Number.NaN] }, /must be a finite number/],
    [{ '/': 'slope' }, /must be a polygon/],
    [{ '/L': RISE }, /one character/],
    ['/', /shapes must be an object/],
  ])('are refused with their fault: %#', async (shapes, message) => {
    await expect(createTileWater({ tiles: BANK, shapes })).rejects.toThrow(message);
  });

  test('hold a known volume at its level against a slope', async () => {
    const tiles = mapOf(12, 6, (column, row) => (column < row ? '#' : column === row ? 'L' : '.'));
    const water = await createTileWater({ tiles, shapes: SLOPES });
    // The bed is 96 px wide, and the bank adds h² / 2.
    water.addWater(150, 90, 96 * 37 + 37 ** 2 / 2);
    expect(settle(water, 90)).toBe(true);
    expect(Math.abs(water.surfaceAt(150, 90) - (96 - 37))).toBeLessThan(0.5);
  });

  test('let a crate slide over their joins', async () => {
    const tiles = mapOf(12, 12, (column, row) => (column < row ? '#' : column === row ? 'L' : '.'));
    const water = await createTileWater({ tiles, shapes: SLOPES });
    const start = { x: 20, y: 20 - 6 * Math.SQRT2, angle: Math.PI / 4 };
    const crate = water.addBody({ shape: 'box', width: 20, height: 12, friction: 0.2, ...start });
    play(water, 28, () => expect(Math.abs((crate.x - crate.y) / Math.SQRT2 - 6)).toBeLessThan(1));
    // s = g (sin θ - μ cos θ) t² / 2, of which cos θ is rightward.
    expect(Math.abs((crate.x - 20) / ((1960 * 0.8 * (28 / 60) ** 2) / 4) - 1)).toBeLessThan(0.1);
  });

  test('let a ball roll over their joins', async () => {
    const tiles = mapOf(12, 12, (column, row) => (column < row ? '#' : column === row ? 'L' : '.'));
    const water = await createTileWater({ tiles, shapes: SLOPES });
    const pool = await createWater({ model: 'flow', width: 192, y: 300, floor: [0, 0, 192, 192] });
    const [ball, twin] = [water, pool].map((each) =>
      each.addBody({ shape: 'circle', radius: 8, x: 20, y: 20 - 8 * Math.SQRT2 }),
    );
    play(water, 50, () => expect(Math.abs((ball.x - ball.y) / Math.SQRT2 - 8)).toBeLessThan(1));
    play(pool, 50);
    // The pool's slope is one straight edge, so any bump at a join would leave the ball behind its twin.
    expect(ball.x).toBeCloseTo(twin.x, 1);
    expect(ball.x).toBeGreaterThan(80);
  });
});

test('a platform carries a body, lets water through, and is not rock', async () => {
  const tiles = ['....', '....', '====', '....', '....'];
  const water = await createTileWater({ tiles, platform: '=', solid: (tile) => tile !== '.' });
  const crate = water.addBody({ shape: 'box', width: 12, height: 12, x: 16, y: 4 });
  water.addWater(56, 8, 640);
  expect(settle(water, 60)).toBe(true);
  expect(crate.y).toBeCloseTo(26, 0);
  expect(water.surfaceAt(8, 8)).toBeCloseTo(70, 0);
  expect([water.getGround(), water.solidAt(8, 40)]).toEqual([[], false]);
});

test('swell moves a lake under the sky, and can be turned off', async () => {
  const tiles = mapOf(60, 10, (_, row) => (row > 3 ? '~' : '.'));
  const water = await createTileWater({ tiles, swell: { height: 8 } });
  play(water, 300);
  const ys = Array.from({ length: 60 }, (_, column) => water.surfaceAt(8 + 16 * column, 100));
  expect(Math.max(...ys) - Math.min(...ys)).toBeGreaterThan(4);
  water.configure({ swell: null });
  expect([water.options.swell.height, settle(water, 60)]).toEqual([0, true]);
});

describe('digging', () => {
  test.each([
    [{ x: 150, y: 155, radius: 10 }, Math.PI * 100],
    [{ x: 150, y: 155, radius: 70 }, Math.PI * 4900],
    [{ x: 33.3, y: 41.7, width: 101, height: 57 }, 101 * 57],
    [{ points: [40, 40, 200, 90, 90, 250] }, (160 * 210 - 50 * 50) / 2],
  ])('opens the area of %j, which fill and volumeIn report, and build closes', async (region, area) => {
    const water = await createTileWater({ tiles: ROCK });
    water.dig(region);
    for (const found of [320 ** 2 - rockIn(water), water.fill(region), water.volumeIn(region), water.volume])
      expect(Math.abs(found / area - 1)).toBeLessThan(0.03);
    expect(water.fill(region)).toBeLessThan(0.03 * area);
    const { volume } = water;
    water.build(region);
    expect(Math.abs(rockIn(water) - 320 ** 2)).toBeLessThan(0.03 * area);
    expect(water.volume).toBeCloseTo(volume, 1);
    water.reset();
    expect([water.volume, rockIn(water)]).toEqual([0, 320 ** 2]);
  });

  test('a round hole holds a known volume at its level', async () => {
    const water = await createTileWater({ tiles: ROCK });
    water.dig({ x: 155, y: 150, radius: 60 });
    // A circular segment whose chord is 20 px under the centre.
    water.addWater(155, 200, 3600 * Math.acos(1 / 3) - 20 * Math.sqrt(3200));
    expect(settle(water, 90)).toBe(true);
    expect(Math.abs(water.surfaceAt(155, 200) - 170)).toBeLessThan(0.5);
  });

  test('in every frame loses no water, and rolls back exactly, shapes included', async () => {
    const tiles = randomCave(randomOf(3)).map((row) => row.replaceAll('.#', '/#').replaceAll('#~', '#L'));
    const water = await createTileWater({ tiles, shapes: SLOPES });
    const { volume } = water;
    const churn = (target, seed) => {
      const random = randomOf(seed);
      play(target, 60, (frame) =>
        target[frame % 2 ? 'dig' : 'build']({ x: 640 * random(), y: 352 * random(), radius: 4 + 20 * random() }),
      );
      return [target.checksum(), target.getGround(), target.getOutlines()];
    };
    churn(water, 1);
    const bytes = water.save();
    const first = churn(water, 2);
    expect(water.volume / volume).toBeCloseTo(1, 6);
    for (const target of [water, await createTileWater({ tiles: ['.'] })]) {
      target.restore(bytes);
      expect(churn(target, 2)).toEqual(first);
    }
  });
});

describe('getGround', () => {
  test('gives few loops: rock clockwise, and holes the other way', async () => {
    const water = await createTileWater({ tiles: ['####.', '#..#.', '####.'], x: -100, y: 50, size: 10 });
    const into = new Float32Array(16);
    const loops = water.getGround({ into }).map(({ points }) => points);
    expect(loops.map(areaOf).sort((a, b) => a - b)).toEqual([-200, 1200]);
    expect(loops.every((points) => points.length === 8 && points.buffer === into.buffer)).toBe(true);
    expect(rockIn(water, { from: -95, to: -85, top: 52, bottom: 65 })).toBe(300);
    expect(water.getGround({ from: 0 })).toEqual([]);
    expect(() => water.getGround({ into: new Float32Array(4) })).toThrow(/into.length/);
    expect(() => water.getGround({ left: 0 })).toThrow(/"left" in getGround/);
  });

  test('joins a slope of several tiles into one edge', async () => {
    const tiles = mapOf(8, 8, (column, row) => (column < row ? '#' : column === row ? 'L' : '.'));
    const water = await createTileWater({ tiles, shapes: SLOPES });
    expect(water.getGround().map(({ points }) => points.length / 2)).toEqual([3]);
  });

  test("makes chains on which planck's ball rolls round a bowl that was just dug", async () => {
    const [scale, bowl, radius] = [50, { x: 160, y: 100, radius: 120 }, 10];
    const water = await createTileWater({ tiles: ROCK });
    water.dig(bowl);
    const world = new World({ gravity: { x: 0, y: 10 } });
    const ground = world.createBody();
    for (const { points } of water.getGround()) {
      const corners = Array.from({ length: points.length / 2 }, (_, i) => ({
        x: points[2 * i] / scale,
        y: points[2 * i + 1] / scale,
      }));
      ground.createFixture({ shape: new Chain(corners, true), friction: 1 });
    }
    const [path, start] = [bowl.radius - radius, Math.PI / 4];
    const ball = world.createDynamicBody({
      x: (bowl.x - (path - 0.5) * Math.sin(start)) / scale,
      y: (bowl.y + (path - 0.5) * Math.cos(start)) / scale,
    });
    ball.createFixture({ shape: new Circle(radius / scale), density: 1, friction: 1 });
    let farthest = 0;
    for (let frame = 0; frame < 150; frame++) {
      world.step(1 / 60);
      const [x, y] = [ball.getPosition().x * scale - bowl.x, ball.getPosition().y * scale - bowl.y];
      expect(Math.abs(Math.hypot(x, y) - path)).toBeLessThan(1);
      farthest = Math.max(farthest, Math.atan2(x, y));
    }
    // With no bump to stop it, it climbs nearly as high on the other side.
    expect(farthest).toBeGreaterThan(0.85 * start);
  });
});
