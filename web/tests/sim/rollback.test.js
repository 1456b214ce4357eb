// What a restore does to the handles of bodies and sources.
import { createWater } from 'springwater';
import { expect, test } from 'vitest';
import { run } from '../support/water.js';

const CLOCKWISE = [0.1, 0.3, 40.7, 3, 33, 21.9, 5, 30];
const ANTICLOCKWISE = [5, 30, 33, 21.9, 40.7, 3, 0.1, 0.3];
const CRATE = { shape: 'box', width: 40, height: 20, x: 400 };

test('every kind of body reads the same in another pool, and a game on its mass stays in step', async () => {
  const [host, peer] = [await createWater(), await createWater({ model: 'flow' })];
  const ball = host.addBody({ shape: 'circle', radius: 20, x: 100 });
  host.dropRock(200, -50, 7.3);
  host.addBody({ ...CRATE, width: 33.3 }).density = 0.7;
  for (const points of [CLOCKWISE, ANTICLOCKWISE]) {
    const { points: corners } = host.addBody({ shape: 'polygon', points, x: 600 });
    // They keep the order in which they were given.
    for (const [i, value] of corners.entries()) expect(value - corners[i % 2]).toBeCloseTo(points[i] - points[i % 2]);
  }
  expect([ball.radius, ball.mass]).toEqual([20, 0.5 * Math.PI * 400]);
  peer.restore(host.save());
  expect(JSON.stringify(peer.bodies)).toBe(JSON.stringify(host.bodies));
  for (const water of [host, peer]) {
    for (const body of water.bodies) body.applyImpulse(0, -300 * body.mass);
    run(water, 1);
  }
  expect(peer.checksum()).toBe(host.checksum());
});

const rockAfter = (seconds) => (water) => {
  run(water, seconds);
  return water.dropRock(400, -100);
};
const rock = (options) => (water) => water.dropRock(400, -100, options);
const crate = (more) => (water) => water.addBody({ ...CRATE, ...more });

test.each([
  ['outline', crate(), crate({ width: 20, height: 40 })],
  ['traits', crate(), crate({ upright: true })],
  ['friction', crate(), crate({ friction: 0 })],
  ['collide, as rocks', rock({ collide: true }), rock({ collide: false })],
  ['past', rockAfter(0.1), rockAfter(0.2)],
])('bodies of one id that differ in their %s keep their own handles', async (_, ...makers) => {
  const water = await createWater();
  water.splash(200, 300);
  const start = water.save();
  const timelines = makers.map((make) => {
    water.restore(start);
    return { body: make(water), bytes: water.save() };
  });
  expect(timelines[0].body.id).toBe(timelines[1].body.id);
  for (const { body, bytes } of timelines) {
    water.restore(bytes);
    expect(water.bodies[0]).toBe(body);
    for (const other of timelines) expect(other.body.removed).toBe(other.body !== body);
  }
});

test('adding and removing 100,000 sources does not grow the heap', async () => {
  const water = await createWater({ model: 'flow' });
  const heapAfter = (count) => {
    for (let i = 0; i < count; i++) {
      const sources = [water.addSource({ x: 100 }), water.addSource({ x: 200 })];
      for (const source of sources) source.remove();
    }
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  const before = heapAfter(5000);
  expect(heapAfter(50000) - before).toBeLessThan(400000);
});
