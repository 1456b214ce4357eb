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
  for (const contents of [-1, Number.NaN, '3']) expect(() => Object.assign(boat, { contents })).toThrow(/contents/);
  expect(() => Object.assign(crate, { contents: 5 })).toThrow(/contents.*hollow/);
  expect(() => water.addBody({ ...BOAT, hollow: false, contents: 5 })).toThrow(/contents.*hollow/);
  expect(() => water.addBody({ ...BOAT, hollow: 1 })).toThrow(/hollow/);
  expect(water.bodies).toHaveLength(2);
});
