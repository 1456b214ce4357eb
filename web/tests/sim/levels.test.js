// Where flowing water goes, and how high it stands. cpp/tests/flow_test.cpp has what holds over any floor.
import { createWater } from 'springwater';
import { describe, expect, test } from 'vitest';
import { ENGINES } from '../support/engines.js';
import { play, scenes } from '../support/scenes.js';
import { peak, range, run, settle, sum, worstGap, ysOf } from '../support/water.js';

const flow = (options) => createWater({ model: 'flow', ...options });
const within = (value, expected, tolerance) => expect(Math.abs(value - expected)).toBeLessThan(tolerance);
const parcelsOf = (water) => range(water.getStreams().length / 6, (i) => water.getStreams().slice(6 * i, 6 * i + 6));

test('a sunken block raises the level by its area, and taking it out lowers it again', async () => {
  const water = await flow({ width: 200, depth: 100 });
  const block = water.addBody({ shape: 'box', width: 120, height: 60, x: 100, y: -50, density: 3 });
  expect(settle(water, 90, () => within(water.volume, 20000, 2))).toBe(true);
  within(water.surfaceAt(10), -(120 * 60) / 200, 0.1);
  block.remove();
  expect([water.asleep, settle(water)]).toEqual([false, true]);
  within(water.surfaceAt(10), 0, 0.1);
});

test.each([60, 150, 190])(
  'a raft %d px wide raises only its own lake, by its weight, and comes to rest',
  async (width) => {
    const water = await flow({ floor: [0, 100, 202, 100, 202, -200, 240, -200, 240, 100] });
    water.addBody({ shape: 'box', width, height: 20, x: 100, y: -20, density: 0.5 });
    expect(settle(water, 90)).toBe(true);
    within(water.surfaceAt(2), -(width * 10) / 202, 0.1);
    expect(water.surfaceAt(500)).toBe(0);
  },
);

test('resizing a pool does not count its bodies again', async () => {
  const water = await flow({ width: 200, depth: 100 });
  water.addBody({ shape: 'box', width: 100, height: 40, x: 100, y: 50, density: 3 });
  settle(water);
  for (const width of [204, 200, 204, 200]) {
    water.configure({ width });
    settle(water);
  }
  within(water.surfaceAt(10), -20, 0.2);
});

describe.each(ENGINES)('%s', (_, open) => {
  test('its bodies raise the level too', async () => {
    const scene = await open({ model: 'flow' });
    const { volume } = scene.water;
    scene.add(400, 0, 0.5);
    scene.play(12);
    expect(-sum(range(100, (i) => scene.water.surfaceAt(8 * i))) / 100).toBeGreaterThan(0.3);
    within(scene.water.volume, volume, 2);
  });
});

test('a slow drain drains, to the last drop', async () => {
  const water = await flow({ width: 100, depth: 5 });
  water.addSource({ x: 50, rate: -3 });
  run(water, 60);
  within(water.volume, 500 - 180, 0.1);
  expect(settle(water, 200)).toBe(true);
  expect(water.depthAt(50)).toBeLessThan(0.31);
});

test('flowAt survives a configure', async () => {
  const floor = [0, 100, 800, 100];
  const water = await flow({ floor });
  water.setSurface((x) => (x < 400 ? 0 : 100));
  run(water, 0.5);
  const before = water.flowAt(450);
  water.configure({ floor });
  expect([before > 100, water.flowAt(450)]).toEqual([true, before]);
});

test('a bowl with a moving shoreline and no losses keeps its volume', async () => {
  const water = await flow({ y: 400, floor: [0, 100, 400, 400, 800, 100], friction: 0, damping: 0, spray: false });
  water.setSurface((x) => (x < 120 ? 110 : 1000));
  const { volume } = water;
  run(water, 95);
  within(water.volume / volume, 1, 1e-4);
});

test('a gate that rises through the water pushes it aside, and lifts none', async () => {
  const gate = (top) => [0, 100, 380, 100, 380, top, 420, top, 420, 100, 800, 100];
  const water = await flow({ floor: gate(100) });
  water.configure({ floor: gate(-300) });
  expect(water.depthAt(400)).toBe(0);
  expect(settle(water, 90)).toBe(true);
  within(water.volume, 80000, 1);
  within(water.surfaceAt(100), water.surfaceAt(700), 0.1);
});

test('a lake drains to its sill into a narrow pit, with no jump, and what floats there rises with it', async () => {
  const water = await flow({ floor: [0, 100, 602, 100, 602, 0, 622, 0, 622, 200, 662, 200, 662, -100, 800, -100] });
  water.setSurface((x) => (x < 602 ? -5 : x > 622 && x < 662 ? 180 : 999));
  const ball = water.addBody({ shape: 'circle', radius: 4, x: 642, y: 180 });
  let [before, last] = [ysOf(water.getNodes()), 0];
  const asleep = settle(water, 90, () => {
    const now = ysOf(water.getNodes());
    [last, before] = [worstGap(now, before), now];
  });
  expect([asleep, last < 0.5]).toEqual([true, true]);
  within(water.surfaceAt(300), 0, 0.05);
  within(water.surfaceAt(630), 180 - (602 * 5 + 8 * Math.PI) / 40, 0.5);
  within(ball.y, water.surfaceAt(630), 0.2);
});

test('what lands on a steep bank runs down it', async () => {
  const water = await flow({ y: 500, floor: [0, 300, 380, 300, 420, 400, 800, 400] });
  within(water.addWater(400, 10000), 10000, 1e-6);
  expect(water.depthAt(400)).toBeLessThan(100);
  water.reset();
  water.addSource({ x: 400, y: 100, rate: 3000 });
  run(water, 3, () => expect(water.depthAt(400)).toBeLessThan(20));
});

test('water that leaves over an open end falls in sight', async () => {
  const water = await flow({ width: 200, y: 500, ends: 'open', floor: [0, 50, 10, 50, 10, 150, 180, 150, 180, 100] });
  water.setSurface((x) => (x > 10 && x < 180 ? 60 : 999));
  const { volume } = water;
  run(water, 1);
  const fallen = parcelsOf(water).filter(([x]) => x > 200);
  within(sum(fallen.map((parcel) => parcel[4])) / (volume - water.volume), 1, 0.01);
});

test.each([
  [40, 0, 3],
  [4000, 30, 200],
])('a flow of %d px²/s lands %d to %d px from the foot of a cliff', async (rate, near, far) => {
  const water = await flow({ floor: [0, -150, 100, -148, 100, 100, 800, 100] });
  water.setSurface((x) => (x < 100 ? -151 : 0));
  water.addSource({ x: 20, y: -152, rate });
  run(water, 3);
  const low = parcelsOf(water).filter(([, y]) => y > -30);
  expect(low.length).toBeGreaterThan(0);
  expect(low.filter(([x]) => x - 100 < near || x - 100 > far)).toEqual([]);
});

test('a stream digs no V where it lands', async () => {
  const water = await createWater(scenes.pour.options);
  const dips = [];
  for (const tick of play(scenes.pour, water))
    if (tick > 90 && tick < 250) dips.push(water.surfaceAt(252) - (water.surfaceAt(222) + water.surfaceAt(282)) / 2);
  expect(sum(dips) / dips.length).toBeLessThan(2);
  expect(peak(dips)).toBeLessThan(20);
});
