import { createWater, presets } from 'springwater';
import { describe, expect, test } from 'vitest';
import {
  errorOf,
  heights,
  LOSSLESS,
  level,
  MODELS,
  peak,
  range,
  run,
  sample,
  settle,
  sum,
  worstGap,
  xsOf,
} from '../support/water.js';

test('chain follows the 2010 equations in x and y, worked in double precision', async () => {
  const water = await createWater({ model: 'chain', nodes: 41, ends: 'fixed' });
  const { propagation, attenuation, restore } = water.options;
  const rest = [range(41, (i) => 20 * i), range(41, () => 0)];
  const place = structuredClone(rest);
  const speed = [range(41, () => 0), range(41, () => 0)];
  water.holdNode(12, 247, -25);
  water.releaseNode(12);
  [place[0][12], place[1][12]] = [247, -25];
  water.splash(505, 600, 0);
  [speed[1][25], speed[1][26]] = [7.5, 2.5];

  run(water, 200 / 60, () => {
    for (const axis of [0, 1]) {
      const [p, v, before] = [place[axis], speed[axis], [...place[axis]]];
      for (let n = 1; n < 40; n++) {
        v[n] = (v[n] + (before[n + 1] + before[n - 1] - 2 * before[n]) * propagation) * attenuation;
        p[n] += v[n];
        v[n] += (rest[axis][n] - p[n]) * restore;
      }
    }
    expect(worstGap(xsOf(water.getNodes()), place[0])).toBeLessThan(0.001);
    expect(worstGap(heights(water), place[1])).toBeLessThan(0.001);
  });
});

describe.each(['springs', 'columns'])('%s', (model) => {
  test.each([100, 250, 600])('carries a wave at a waveSpeed of %d px/s', async (waveSpeed) => {
    const water = await createWater({ model, waveSpeed, width: 4000, stiffness: 0, ...LOSSLESS });
    water.splash(2000, 20, 60);
    const centre = () => {
      const power = heights(water).map((y, i) => (8 * i > 2000 ? y * y : 0));
      return sum(power.map((p, i) => 8 * i * p)) / sum(power);
    };
    run(water, 400 / waveSpeed);
    const start = centre();
    run(water, 2);
    expect(Math.abs((centre() - start) / 2 / waveSpeed - 1)).toBeLessThan(0.02);
  });

  test.each([0.25, 1, 2])('gives one splash at 201 and 2,001 nodes, after %d s', async (seconds) => {
    const [coarse, fine] = await Promise.all([201, 2001].map((nodes) => createWater({ model, nodes })));
    for (const water of [coarse, fine]) {
      water.splash(333, 600);
      run(water, seconds);
    }
    expect(errorOf(sample(coarse), sample(fine))).toBeLessThan(0.05);
  });

  test('bobs as a whole at the root of its stiffness', async () => {
    const water = await createWater({ model, stiffness: 9, ...LOSSLESS });
    for (let x = 0; x <= 800; x += 8) water.splash(x, 30, 0);
    run(water, 3, (t) => expect(water.surfaceAt(400)).toBeCloseTo(10 * Math.sin(3 * t), 1));
  });
});

test('only springs and chain move sideways', async () => {
  const strayed = {};
  for (const model of MODELS) {
    const water = await createWater({ model, nodes: 65 });
    water.holdNode(32, 408, -40);
    run(water, 0.5);
    strayed[model] = peak(xsOf(water.getNodes()).map((x, i) => (i === 32 ? 0 : x - 12.5 * i))) > 1;
  }
  expect(strayed).toEqual({ springs: true, columns: false, chain: true, dispersive: false });
});

test('radius 0 shares the speed between two nodes by distance', async () => {
  const water = await createWater();
  water.splash(402, 600, 0);
  expect([392, 400, 408, 416].map((x) => Math.round(water.velocityAt(x)))).toEqual([0, 450, 150, 0]);
});

test('a splash dips as wide as its radius, with a raised rim, and does nothing outside the pool', async () => {
  const water = await createWater();
  water.splash(-1, 600);
  water.splash(801, 600);
  expect(water.asleep).toBe(true);
  water.splash(400, 600, 40);
  expect(water.velocityAt(400)).toBeCloseTo(600, 0);
  expect(water.velocityAt(440)).toBeCloseTo(0, 0);
  expect(water.velocityAt(470)).toBeLessThan(-200);
});

test('the classic rock kicks two nodes and no others', async () => {
  const water = await createWater({ ...presets.classic, y: 200 });
  let speeds;
  water.on('enter', () => {
    speeds = xsOf(water.getNodes()).map((x) => water.velocityAt(x));
  });
  water.dropRock(410, 50);
  run(water, 1);
  expect(speeds.flatMap((speed, i) => (Math.abs(speed) > 20 ? [i] : []))).toEqual([12, 13]);
});

describe.each(MODELS)('%s', (model) => {
  test.each([30, 144, 240])('gives the same splash at %d Hz as at 60', async (rate) => {
    const [water, expected] = await Promise.all([createWater({ model }), createWater({ model })]);
    for (const each of [water, expected]) each.splash(333, 600);
    for (let frame = 0; frame < 1.5 * rate; frame++) water.step(1 / rate);
    run(expected, 1.5);
    expect(errorOf(sample(water), sample(expected))).toBeLessThan(0.001);
  });

  test('moves on every frame at 240 Hz', async () => {
    const water = await createWater({ model });
    water.splash(400, 600, 80);
    const ys = range(16, () => {
      water.step(1 / 240);
      return water.surfaceAt(400);
    });
    for (const [i, y] of ys.entries()) expect(y - (ys[i - 1] ?? 0)).toBeGreaterThan(1.5);
  });

  test('is the same seen in a mirror', async () => {
    const [left, right] = await Promise.all([createWater({ model }), createWater({ model })]);
    left.splash(130, 900);
    right.splash(670, 900);
    run(left, 2, () => {
      right.step();
      expect(worstGap(heights(left), heights(right).reverse())).toBeLessThan(0.01);
    });
  });

  test.each([400, 13, 0, 800])('keeps its level after a splash at %d', async (x) => {
    const water = await createWater({ model });
    water.splash(x, 900);
    expect(peak(range(water.nodes, (i) => water.velocityAt((800 * i) / (water.nodes - 1))))).toBeGreaterThan(500);
    run(water, 3, () => expect(Math.abs(level(water))).toBeLessThan(0.001));
  });

  test.each([12, 24, 60])('lets a splash of radius %d leave through absorbing ends', async (radius) => {
    // What differs from the middle of a pool too wide to hear its ends has been reflected.
    const nodes = model === 'dispersive' ? 256 : 100;
    const open = await createWater({ model, ends: 'absorb', ...LOSSLESS });
    const endless = await createWater({ model, x: -6000, width: 12800, nodes: 16 * nodes + 1, ...LOSSLESS });
    let [arrived, reflected] = [0, 0];
    open.splash(400, 100, radius);
    endless.splash(400, 100, radius);
    run(open, 8, () => {
      endless.step();
      arrived = Math.max(arrived, Math.abs(endless.surfaceAt(800)));
      for (let x = 0; x <= 800; x += 10)
        reflected = Math.max(reflected, Math.abs(open.surfaceAt(x) - endless.surfaceAt(x)));
    });
    expect(reflected / arrived).toBeLessThan(0.1);
  });

  test('falls asleep exactly at rest', async () => {
    const water = await createWater({ model, y: 300 });
    const rest = water.getNodes();
    water.splash(200, 5000, 0);
    expect(water.asleep).toBe(false);
    expect(settle(water)).toBe(true);
    expect(water.getNodes()).toEqual(rest);
    expect(water.velocityAt(200)).toBe(0);
  });

  test('holds a dragged node, and lets it go at rest', async () => {
    const water = await createWater({ model, nodes: 65 });
    water.holdNode(20, 250, -50);
    run(water, 20);
    expect(heights(water)[20]).toBe(-50);
    expect(heights(water)[21]).toBeLessThan(-5);
    expect(peak(heights(water))).toBeLessThan(55);
    water.releaseNode(20);
    expect(water.velocityAt(250)).toBeCloseTo(0);
    expect(settle(water)).toBe(true);
  });

  test.each([...MODELS.map((next) => ({ model: next })), { nodes: 513 }, { width: 1200 }, { ends: 'absorb' }])(
    'keeps its waves through %o',
    async (change) => {
      const water = await createWater({ model });
      water.splash(333, 500, 40);
      run(water, 0.5);
      const before = sample(water);
      water.configure(change);
      expect(worstGap(sample(water), before)).toBeLessThan(0.02 * peak(before));
    },
  );
});

test.each(['springs', 'columns', 'chain'])('%s: fixed ends stay put, and turn a wave over', async (model) => {
  const at = async (ends) => {
    const water = await createWater({ model, ends, ...LOSSLESS, waveSpeed: 150 });
    water.splash(150, 50);
    run(water, 2);
    return water;
  };
  const [fixed, free] = [await at('fixed'), await at('reflect')];
  expect([fixed.surfaceAt(0), fixed.surfaceAt(800)]).toEqual([0, 0]);
  const product = sum(range(200, (x) => fixed.surfaceAt(x + 50) * free.surfaceAt(x + 50)));
  expect(product).toBeLessThan(0);
});

test('step catches up a quarter second at most, and never goes back', async () => {
  const [water, expected] = await Promise.all([createWater(), createWater()]);
  for (const each of [water, expected]) each.splash(400, 600);
  water.step(-5);
  water.step(1.5);
  run(expected, 0.25);
  expect(water.getNodes()).toEqual(expected.getNodes());
});
