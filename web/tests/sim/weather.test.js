import { createWater, presets } from 'springwater';
import { describe, expect, test } from 'vitest';
import {
  errorOf,
  heights,
  MODELS,
  peak,
  range,
  run,
  sample,
  settle,
  snapshot,
  sum,
  worstGap,
} from '../support/water.js';

const swell = { height: 20, wavelength: 300 };
const rms = (values) => Math.sqrt(sum(values.map((value) => value * value)) / values.length);

describe.each(MODELS)('%s', (model) => {
  test('swell has the power of a sine of its height, and about its wavelength', async () => {
    const ys = sample(await createWater({ model, width: 30000, swell }), 6001);
    expect(rms(ys) / (10 / Math.SQRT2)).toBeCloseTo(1, 1);
    const crests = ys.filter((y, i) => y < 0 && ys[i - 1] >= 0).length;
    expect(Math.abs(30000 / crests / 300 - 1)).toBeLessThan(0.15);
  });

  test('a ball rides the swell without being carried off', async () => {
    const water = await createWater({ model, swell });
    const ball = water.addBody({ shape: 'circle', radius: 10, x: 400, y: 0 });
    run(water, 3);
    const ys = [];
    run(water, 20, () => {
      ys.push(ball.y);
      expect(Math.abs(ball.y - water.surfaceAt(ball.x))).toBeLessThan(4);
    });
    expect(Math.max(...ys) - Math.min(...ys)).toBeGreaterThan(15);
    expect(Math.abs(ball.x - 400)).toBeLessThan(100);
  });

  test('rain falls at its rate, makes small ripples, and stops', async () => {
    const water = await createWater({ model, width: 2000, rain: 30 });
    run(water, 1);
    // A drop falls 600 px at 900 px/s.
    const counts = [];
    run(water, 30, () => counts.push(water.getDroplets().length / 5));
    expect(sum(counts) / counts.length / (60 * (600 / 900))).toBeCloseTo(1, 1);
    expect(peak(heights(water))).toBeGreaterThan(0.2);
    expect(peak(heights(water))).toBeLessThan(8);
    water.configure({ rain: 0 });
    expect(settle(water)).toBe(true);
  });
});

test('swell fades in, across and out with no jump', async () => {
  const water = await createWater();
  let before = sample(water);
  for (const change of [{ swell }, { swell: { wavelength: 700 } }, { seed: 9 }, { swell: null }]) {
    water.configure(change);
    expect(sample(water)).toEqual(before);
    run(water, 3, () => {
      const now = sample(water);
      expect(worstGap(now, before)).toBeLessThan(1.3);
      before = now;
    });
  }
  expect(settle(water)).toBe(true);
});

test('swell does not come back to its first shape in ten minutes', async () => {
  const water = await createWater({ swell });
  const first = sample(water, 81);
  run(water, 0.5);
  let nearest = Infinity;
  run(water, 600, () => {
    nearest = Math.min(nearest, errorOf(sample(water, 81), first));
  });
  expect(nearest).toBeGreaterThan(0.05);
});

test('swell is as smooth after a week as at the start', async () => {
  const water = await createWater({ model: 'columns', width: 24, swell });
  const roughness = () => {
    const ys = [];
    run(water, 60, () => ys.push(water.surfaceAt(8)));
    return rms(range(ys.length - 3, (i) => ys[i + 3] - 3 * ys[i + 2] + 3 * ys[i + 1] - ys[i]));
  };
  const young = roughness();
  for (let i = 0; i < 4 * 7 * 86400; i++) water.step(0.25);
  expect(roughness() / young).toBeCloseTo(1, 1);
});

test('rain that a moved pool leaves behind does not keep it awake', async () => {
  const water = await createWater({ rain: 100, y: -1e6 });
  run(water, 0.3);
  water.configure({ rain: 0, y: 0 });
  expect(settle(water)).toBe(true);
});

test('the seed decides all randomness', async () => {
  const scene = async (seed) => {
    const water = await createWater({ seed, swell, rain: 50 });
    water.dropRock(300, -200);
    run(water, 0.7);
    return snapshot(water);
  };
  const [one, again, other] = [await scene(5), await scene(5), await scene(6)];
  expect(again).toEqual(one);
  expect(other.nodes).not.toEqual(one.nodes);
  expect(other.droplets).not.toEqual(one.droplets);
});

test.each(Object.keys(presets))('the %s preset splashes, and leaves nothing over in the next', async (name) => {
  const water = await createWater({ ...presets[name], swell: null });
  water.dropRock(400, -150);
  let most = 0;
  expect(settle(water, 60, () => (most = Math.max(most, water.surfaceAt(400))))).toBe(true);
  expect(most).toBeGreaterThan(5);
  water.configure(presets[name]);
  water.configure(presets.pond);
  expect(water.options).toEqual((await createWater(presets.pond)).options);
});
