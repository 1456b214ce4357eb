// Tilt, sloshing, currents and set surfaces, on every model.
import { createWater } from 'springwater';
import { describe, expect, test } from 'vitest';
import { ALL_MODELS, range, run, settle, sum } from '../support/water.js';

const within = (value, expected, tolerance) => expect(Math.abs(value - expected)).toBeLessThan(tolerance);

describe.each(ALL_MODELS)('on %s', (model) => {
  test('under gravityX the water sleeps on a slope, and a crate lies along it', async () => {
    const water = await createWater({ model });
    const crate = water.addBody({ shape: 'box', width: 60, height: 20, x: 400 });
    water.configure({ gravityX: 392 });
    expect(settle(water, 90)).toBe(true);
    // Water that has a volume rises by the half of the crate that is under it.
    const rise = model === 'flow' ? 600 / 800 : 0;
    for (const x of [0, 250, 800]) within(water.surfaceAt(x), -0.2 * (x - 400) - rise, 0.1);
    within(water.volume, 160000, 20);
    within(crate.angle, -Math.atan(0.2), 0.02);
    within(crate.submerged, 0.5, 0.01);
    water.configure({ gravityX: 0 });
    expect(settle(water, 90)).toBe(true);
    within(water.surfaceAt(0), -rise, 0.01);
  });

  test('a steep tilt leaves a wedge that holds all the water', async () => {
    const water = await createWater({ model, width: 200, depth: 20, gravityX: -1960 });
    expect(settle(water, 90)).toBe(true);
    within(water.depthAt(0), Math.sqrt(2 * 200 * 20), 2);
    expect(water.depthAt(190)).toBeLessThan(0.1);
  });

  test('gravityX pulls bodies and spray sideways', async () => {
    const water = await createWater({ model, gravityX: 600 });
    const rock = water.dropRock(100, -2000);
    water.throwSpray(400, 900);
    run(water, 0.2);
    within(rock.vx, 120, 0.01);
    const drops = water.getDroplets();
    within(sum(range(drops.length / 5, (i) => drops[5 * i + 2])) / (drops.length / 5), 120, 30);
  });

  test('a slosh starts the longest wave as in real water, and keeps the volume', async () => {
    const water = await createWater({ model, depth: 100 });
    water.slosh(20);
    water.step();
    const first = sum(range(400, (i) => water.velocityAt(2 * i + 1) * Math.cos((Math.PI * (2 * i + 1)) / 800))) / 200;
    within(first / ((4 / Math.PI) * 20 * Math.tanh(Math.PI / 8)), 1, 0.1);
    run(water, 1, () => within(water.volume, 80000, 20));
  });

  test('a current carries a log out of an open end, where it floats on', async () => {
    const water = await createWater({ model, ends: 'open', current: 100, depth: 80 });
    const log = water.addBody({ shape: 'box', width: 80, height: 16, x: 100 });
    run(water, 6);
    within(water.flowAt(400), 100, 5);
    within(log.vx, 100, 10);
    run(water, 4);
    expect(log.x).toBeGreaterThan(850);
    within(log.y, 0, 5);
  });

  test('a current carries foam', async () => {
    const water = await createWater({ model, ends: 'open', current: -100, depth: 80 });
    water.throwSpray(600, 600);
    run(water, 1);
    const foam = range(200, (i) => water.foamAt(4 * i));
    within(4 * foam.indexOf(Math.max(...foam)), 500, 12);
  });

  test('setSurface sets the surface, at rest', async () => {
    const water = await createWater({ model, y: 50 });
    water.splash(100, 900);
    water.step(0.01);
    const wave = (x) => 50 + 12 * Math.cos((Math.PI * x) / 200);
    water.setSurface(wave);
    for (const x of [0, 123, 777])
      expect([water.surfaceAt(x), water.velocityAt(x)]).toEqual([expect.closeTo(wave(x), 1), 0]);
    expect(settle(water, 90)).toBe(true);
  });

  test.each([2, -1, 0])('swell.speed %d scales and turns the swell', async (speed) => {
    const travel = async (factor, seconds) => {
      const water = await createWater({ model, width: 6000, swell: { height: 10, speed: factor } });
      const phase = () => {
        const part = (axis) => sum(range(600, (i) => water.surfaceAt(1000 + (20 * i) / 3) * axis((Math.PI * i) / 30)));
        return Math.atan2(part(Math.sin), part(Math.cos));
      };
      run(water, 8);
      const before = phase();
      run(water, seconds);
      return Math.asin(Math.sin(phase() - before));
    };
    // Swell runs at 0.3 of the pace of real waves.
    within(await travel(speed, 0.25), speed * 0.25 * 0.3 * Math.sqrt((1960 * 2 * Math.PI) / 400), 0.12);
  });
});

test('on a tank a source churns the water and adds none', async () => {
  const water = await createWater();
  water.addSource({ x: 400, y: -100, rate: 3000 });
  run(water, 5);
  within(water.volume, 160000, 50);
  expect(water.foamAt(400)).toBeGreaterThan(0.3);
  expect(water.surfaceAt(400)).not.toBe(0);
});

test.each([-800, 800])(
  'with a gravityX of %d, a film beside deep water keeps no coarse pool awake',
  async (gravityX) => {
    for (const nodes of [3, 4, 5, 6, 8]) {
      const water = await createWater({ model: 'flow', nodes, gravity: 1300, gravityX, friction: 0.05 });
      expect(settle(water, 120), `${nodes} nodes`).toBe(true);
      within(water.volume, 160000, 1);
    }
  },
);
