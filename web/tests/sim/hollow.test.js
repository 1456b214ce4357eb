import { createWater } from 'springwater';
import { expect, test } from 'vitest';

// An open box 200 by 60 px, with walls of 2.
const points = [0, 0, 2, 0, 2, 58, 198, 58, 198, 0, 200, 0, 200, 60, 0, 60];
const ROOM = 196 * 58;
const BOAT = { shape: 'polygon', points, x: 400, y: 290, density: 7.8, hollow: true };

const run = (water, ticks) => {
  for (let i = 0; i < ticks; i++) water.step();
};
const draftOf = (water, boat) => boat.y + Math.max(...boat.points.filter((_, i) => i % 2)) - water.surfaceAt(50);

test('a steel boat floats while it is hollow, and sinks once it is not', async () => {
  const water = await createWater({ y: 300, depth: 200 });
  const boat = water.addBody(BOAT);
  run(water, 1200);
  expect([boat.hollow, boat.contents]).toEqual([true, 0]);
  expect(draftOf(water, boat)).toBeCloseTo((7.8 * (200 * 60 - ROOM)) / 200, 0);
  boat.hollow = false;
  run(water, 600);
  expect(draftOf(water, boat)).toBeCloseTo(200, 0);
});

test('contents is set live, counted in the volume, and kept by a snapshot', async () => {
  const water = await createWater({ model: 'flow', y: 300, depth: 200 });
  const volume = water.volume;
  const boat = water.addBody({ ...BOAT, contents: 500 });
  boat.contents += 1000;
  run(water, 60);
  expect(boat.contents).toBe(1500);
  expect(water.volume).toBeCloseTo(volume + 1500, 0);

  const twin = await createWater();
  twin.restore(water.save());
  expect([twin.bodies[0].hollow, twin.bodies[0].contents]).toEqual([true, 1500]);
  boat.contents = 1e9;
  expect(boat.contents).toBeCloseTo(ROOM, 6);
  boat.remove();
  expect(boat.contents).toBeCloseTo(ROOM, 6);
});

test('contents that cannot be are refused by name', async () => {
  const water = await createWater();
  const boat = water.addBody(BOAT);
  const crate = water.addBody({ shape: 'box', width: 20, height: 20 });
  expect([crate.hollow, crate.contents]).toEqual([false, 0]);
  for (const contents of [-Infinity, Number.NaN, '3'])
    expect(() => Object.assign(boat, { contents })).toThrow(/contents/);
  expect(() => Object.assign(crate, { contents: 5 })).toThrow(/contents.*hollow/);
  expect(() => water.addBody({ ...BOAT, hollow: false, contents: 5 })).toThrow(/contents.*hollow/);
  expect(() => water.addBody({ ...BOAT, contents: -1 })).toThrow(/contents/);
  expect(() => water.addBody({ ...BOAT, hollow: 1 })).toThrow(/hollow/);
  expect(water.bodies).toHaveLength(2);
});

test('a pump stops at a dry hold, and capacity is the room in it', async () => {
  const water = await createWater();
  const boat = water.addBody({ ...BOAT, contents: 4 });
  boat.contents -= 10;
  expect(boat.contents).toBe(0);
  expect(boat.capacity).toBeCloseTo(ROOM, 6);
  boat.hollow = false;
  expect([boat.capacity, water.dropRock(100, 0).capacity]).toEqual([0, 0]);
});

test.each([
  { shape: 'circle', radius: 20 },
  { shape: 'box', width: 20, height: 20 },
  { shape: 'polygon', points: [0, 0, 0, 0, 10, 1, 30, 3, 0, 30] },
  { shape: 'polygon', points: [0, 30, 30, 0, 0, 0] },
])('a $shape with no pocket cannot be hollow', async (shape) => {
  const water = await createWater();
  const body = water.addBody(shape);
  const stored = water.save();
  expect(() => water.addBody({ ...shape, hollow: true })).toThrow(/hollow.*polygon with a pocket/);
  expect(() => Object.assign(body, { hollow: true })).toThrow(/hollow.*polygon with a pocket/);
  expect(water.save()).toEqual(stored);
});

test.each([
  [200, 60, 2000],
  [200, 60, ROOM],
  [40, 40, 500],
])('%i by %i px with its mouth down loses all of %i px² in the time of a fall', async (w, h, contents) => {
  for (const angle of [Math.PI, Math.PI - 0.01, 2.5, -2.5]) {
    const water = await createWater({ model: 'flow', y: 300, gravity: 980 });
    const outline = [0, 0, 2, 0, 2, h - 2, w - 2, h - 2, w - 2, 0, w, 0, w, h, 0, h];
    const bucket = water.addBody({ ...BOAT, points: outline, y: 50, angle, kinematic: true, contents });
    const volume = water.volume;
    water.step();
    expect(bucket.contents).toBeGreaterThan(contents / 2);
    const height = w * Math.abs(Math.sin(angle)) + h * Math.abs(Math.cos(angle));
    run(water, 1.5 * 60 * Math.sqrt((2 * height) / 980));
    expect(bucket.contents, `at ${angle}`).toBe(0);
    expect(water.volume).toBeCloseTo(volume, 0);
  }
});

test.each([true, false])('a hold that fills under water gives off bubbles, if spray is %s', async (spray) => {
  const water = await createWater({ y: 300, depth: 300, spray });
  water.addBody({ ...BOAT, y: 420, kinematic: true });
  run(water, 20);
  expect(water.getBubbles().length > 0).toBe(spray);
  run(water, 900);
  expect(water.getBubbles()).toHaveLength(0);
});

test.each([true, false])('a stream spatters on a deck, if spray is %s', async (spray) => {
  const water = await createWater({ y: 600, spray });
  water.addBody({ shape: 'box', width: 400, height: 10, x: 400, y: 200, kinematic: true });
  water.addSource({ x: 400, y: 50, rate: 1000 });
  // What runs off has yet to reach the pool.
  run(water, 50);
  expect(water.getDroplets().length > 0).toBe(spray);
});

test('a boat that goes down by one end leaves bubbles and foam', async () => {
  const water = await createWater({ y: 300, depth: 300 });
  const boat = water.addBody({ ...BOAT, y: 330, angle: 0.3, kinematic: true });
  run(water, 30);
  expect(boat.contents).toBeGreaterThan(0);
  expect(water.getBubbles().length).toBeGreaterThan(0);
  expect(water.foamAt(510)).toBeGreaterThan(0);
});

test('a stemmed glass holds its drink in its bowl, though the gap beside its stem is larger', async () => {
  const water = await createWater({ model: 'flow', y: 380, width: 400, floor: [0, 380, 400, 380], gravity: 900 });
  const martini = [
    0, 0, 3, 0, 40, 42, 77, 0, 80, 0, 42, 47, 42, 110, 65, 114, 65, 117, 15, 117, 15, 114, 38, 110, 38, 47,
  ];
  const glass = water.addBody({ shape: 'polygon', points: martini, x: 200, y: 200, hollow: true, kinematic: true });
  const tap = water.addSource({ x: 195, y: 20, rate: 500 });
  run(water, 120);
  tap.remove();
  run(water, 120);
  expect(glass.capacity).toBeCloseTo((74 * 42) / 2, 3);
  expect(glass.contents).toBeCloseTo(2 * 500, 0);
});
