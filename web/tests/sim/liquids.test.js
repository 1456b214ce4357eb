// Several liquids in a map, by the public calls. The core's own tests have the physics.
import { createWater } from 'springwater';
import { createTileWater } from 'springwater/tiles';
import { describe, expect, test } from 'vitest';
import { randomOf } from '../support/caves.js';
import { ENGINES } from '../support/engines.js';

const oil = { tiles: 'o', density: 0.8 };
const lava = { tiles: '^', density: 2.5, viscosity: 20000 };
const quench = { between: ['water', 'lava'], gives: 'rock' };
const everywhere = { x: -1e4, y: -1e4, width: 2e4, height: 2e4 };
const tiles = ['#.........#', '#~~#oo#^^.#', '###########'];
const make = (options) => createTileWater({ tiles, liquids: { oil, lava }, reactions: [quench], ...options });
const volumes = (water) => ['water', 'oil', 'lava'].map((name) => water.volumeIn(everywhere, name));
const run = (water, frames) => {
  for (let frame = 0; frame < frames; frame++) water.step();
};

test('each call says which liquid, or takes one', async () => {
  const water = await make();
  expect([24, 72, 120, 56].map((x) => water.liquidAt(x, 24))).toEqual(['water', 'oil', 'lava', null]);
  expect(
    water
      .getOutlines()
      .map(({ liquid }) => liquid)
      .sort(),
  ).toEqual(['lava', 'oil', 'water']);
  expect(water.addWater(24, 24, 32, 'oil')).toBeCloseTo(32, 6);
  expect(water.addWater(72, 24, -100)).toBe(0);
  expect(water.fill({ x: 144, y: 16, width: 16, height: 16 }, 'lava')).toBeCloseTo(256, 6);
  const source = water.addSource({ x: 72, y: 4, rate: 60, liquid: 'oil' });
  run(water, 30);
  source.liquid = null;
  run(water, 30);
  expect(volumes(water)).toEqual([542, 574, 768].map((area) => expect.closeTo(area, 3)));
  expect(water.volumeIn(everywhere)).toBeCloseTo(water.volume, 6);
});

test('the options read back, with the defaults of a map', async () => {
  const { options } = await make({ density: 3, drag: 5 });
  expect(options.liquids).toEqual({
    oil: { density: 0.8, viscosity: 60, drag: 1 },
    lava: { density: 2.5, viscosity: 20000, drag: 1 },
  });
  expect(options.reactions).toEqual([quench]);
});

test("a level editor's second layer holds a liquid, and soaks the slopes beside it", async () => {
  const layer = [0, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0];
  const water = await createTileWater({
    tiles: [1, 0, 0, 1, 1, 0, 2, 1, 1, 1, 1, 1],
    columns: 4,
    solid: 1,
    shapes: { 2: [0, 1, 1, 0, 1, 1] },
    liquids: { lava: { tiles: (_, column, row) => layer[row * 4 + column] > 0 } },
  });
  expect([water.volumeIn(everywhere, 'lava'), water.volume, water.asleep]).toEqual([384, 384, true]);
});

test.each(['__proto__', 'constructor', '7', 'Säure ☠️', '<b>'])('%s is a name like any other', async (name) => {
  const liquids = Object.fromEntries([
    ['oil', oil],
    [name, lava],
  ]);
  const water = await make({ liquids, reactions: [{ between: ['oil', name], gives: name }] });
  const copy = await createTileWater({ tiles: ['.'] });
  copy.restore(water.save());
  expect([copy.liquidAt(72, 24), copy.liquidAt(120, 24)]).toEqual(['oil', name]);
  expect(copy.options.reactions).toEqual([{ between: ['oil', name], gives: name }]);
});

test('a reaction is heard, and its rock is ground that can be dug', async () => {
  const water = await make({ tiles: ['#......#', '#~~~^^^#', '#~~~^^^#', '########'] });
  const events = [];
  water.on('react', (event) => events.push(event));
  const before = water.getGround()[0].points.length;
  while (!water.asleep) water.step();
  const area = events.reduce((sum, event) => sum + event.area, 0);
  expect(events[0]).toEqual({
    type: 'react',
    ...quench,
    x: expect.any(Number),
    y: expect.any(Number),
    area: expect.any(Number),
  });
  expect(volumes(water)).toEqual([1536 - area, 0, 1536 - area].map((left) => expect.closeTo(left, 3)));
  expect(area).toBeLessThan(500);
  expect(water.getGround()[0].points.length).toBeGreaterThan(before);
  const { x, y } = events.find((event) => water.solidAt(event.x, event.y));
  water.dig({ x, y, radius: 2 });
  expect(water.solidAt(x, y)).toBe(false);
});

test('rollback is exact while liquids fall, splash, carry bodies and react', async () => {
  const water = await make({ tiles: ['#..........#', '#..........#', '#oo~~~~~^^^#', '#oo~~~~~^^^#', '############'] });
  water.addSource({ x: 60, y: 0, rate: 300, liquid: 'lava' });
  water.addSource({ x: 150, y: 0, rate: 300, liquid: 'oil' });
  water.addBody({ shape: 'box', x: 40, y: 0, width: 16, height: 10, density: 0.9 });
  const copy = await createTileWater({ tiles: ['.'] });
  for (let round = 0; round < 20; round++) {
    copy.restore(water.save());
    for (const each of [water, copy]) run(each, 13);
    expect(copy.checksum()).toBe(water.checksum());
  }
  expect(copy.sources.map(({ liquid }) => liquid)).toEqual(['lava', 'oil']);
  copy.reset();
  expect([copy.options.liquids, copy.sources.map(({ liquid }) => liquid)]).toEqual([{}, [null, null]]);
});

test("each liquid's books balance after an hour of digging, pouring and reacting", async () => {
  const random = randomOf(1);
  const water = await make({
    tiles: [...Array(4).fill('.'.repeat(12)), '~~~~oooo^^^^', '~~~~oooo^^^^', '#'.repeat(12)],
  });
  const books = Object.fromEntries(['water', 'oil', 'lava'].map((name) => [name, water.volumeIn(everywhere, name)]));
  let reacted = 0;
  water.on('react', ({ between, area }) => {
    for (const name of between) books[name] -= area;
    reacted += area;
  });
  for (let second = 0; second < 3600; second++) {
    const place = { x: 192 * random(), y: 112 * random() };
    const name = Object.keys(books)[second % 3];
    if (second % 4) water.dig({ ...place, radius: 60 * random() + 4 });
    else water.build({ ...place, radius: 14 * random() + 4 });
    books[name] += water.addWater(place.x, place.y, (books[name] < 3000 ? 300 : -300) * random(), name);
    run(water, 60);
  }
  expect(reacted).toBeGreaterThan(10000);
  for (const [name, area] of Object.entries(books))
    expect(Math.abs(water.volumeIn(everywhere, name) / area - 1)).toBeLessThan(1e-4);
}, 300_000);

describe('what is refused is named', () => {
  test.each([
    [{ liquids: { oil, lava, acid: {}, mud: {} } }, /at most 4 liquids.*"mud"/],
    [{ liquids: { oil, lava: { tiles: 'o^' } } }, /row 1, column 4 is picked by both "oil" and "lava"/],
    [{ liquids: { lava: { tiles: '~' } } }, /both "water" and "lava"/],
    [{ liquids: { water: {} } }, /'water'/],
    [{ liquids: { rock: {} } }, /'rock'/],
    [{ liquids: { ['x'.repeat(65)]: {} } }, /name must be text of 1 to 64 bytes/],
    [{ liquids: [oil] }, /liquids must be an object/],
    [{ liquids: new Map() }, /liquids must be an object/],
    [{ liquids: { lava: '^' } }, /liquids.lava must be an object/],
    [{ liquids: { lava: { viscosty: 1 } } }, /did you mean "viscosity"/],
    [{ liquids: { lava: { density: 0 } } }, /liquids.lava.density must be/],
    [{ reactions: [quench, { between: ['lava', 'water'], gives: null }] }, /two rules for "lava" and "water"/],
    [{ reactions: [{ between: ['water', 'magma'], gives: 'rock' }] }, /one of water, oil, lava, but got "magma"/],
    [{ reactions: [{ between: ['water', 'lava'], gives: 'stone' }] }, /gives.*"stone"/],
    [{ reactions: [{ between: ['water', 'lava'] }] }, /gives.*undefined/],
    [{ reactions: [{ between: ['oil', 'oil'], gives: null }] }, /"oil" twice/],
    [{ reactions: quench }, /reactions must be a list/],
  ])('%j', (options, message) => expect(make(options)).rejects.toThrow(message));

  test('an unknown name changes nothing', async () => {
    const water = await make();
    const source = water.addSource({ x: 24, y: 0 });
    const before = water.checksum();
    for (const call of [
      () => water.addWater(24, 24, 10, 'Lava'),
      () => water.fill(everywhere, 'Lava'),
      () => water.volumeIn(everywhere, 'Lava'),
      () => water.addSource({ x: 24, y: 0, liquid: 'Lava' }),
      () => Object.assign(source, { liquid: 'Lava' }),
    ])
      expect(call).toThrow('liquid must be one of water, oil, lava, but got "Lava"');
    expect(() => water.fill({ ...everywhere, liquid: 'oil' })).toThrow("give the liquid's name after it");
    expect(() => water.configure({ liquids: {} })).toThrow('liquids cannot change');
    expect([water.checksum(), source.liquid]).toEqual([before, null]);
    const pool = await createWater();
    expect(() => pool.addSource({ x: 0, liquid: 'oil' })).toThrow('one of water');
  });
});

describe.each(ENGINES)('%s', (_, open) => {
  test('a body floats by the liquid that it is in, and its events say which', async () => {
    const rows = [...Array(3).fill('.'), ...Array(3).fill('o'), ...Array(4).fill('~')].map(
      (tile, row) => `${tile.repeat(6)}#${(row < 3 ? '.' : '^').repeat(6)}`,
    );
    const water = await make({ tiles: rows, size: 32, gravity: 1000 });
    const { add, play, link, y } = await open({ water });
    const [diver, raft] = [add(96, 70, 0.85, [[0, 0, 80, 24]]), add(320, 70, 1.5, [[0, 0, 80, 24]])];
    const heard = new Map([
      [diver, []],
      [raft, []],
    ]);
    for (const type of ['enter', 'exit'])
      link.on(type, ({ body, liquid }) => heard.get(body).push(`${type} ${liquid}`));
    play(40);
    expect([...heard.values()]).toEqual([['enter oil', 'enter water'], ['enter lava']]);
    // A quarter of the diver is in the water, which has risen by that.
    expect(Math.abs(y(diver) - (192 - (80 * 6) / 192 - 6))).toBeLessThan(0.02 * 24);
    expect(Math.abs(link.submerged(raft) - 1.5 / 2.5)).toBeLessThan(0.02);
  });
});
