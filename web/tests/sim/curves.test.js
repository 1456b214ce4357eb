import { createWater } from 'springwater';
import { describe, expect, test } from 'vitest';
import { MODELS, range, run, snapshot, worstGap, xsOf, ysOf } from '../support/water.js';

async function wavy(options) {
  const water = await createWater({ x: 30, y: 100, nodes: 33, ...options });
  water.splash(300, 900, 0);
  water.splash(620, -700);
  run(water, 0.3);
  return water;
}

const pair = (points, i) => [points[2 * i], points[2 * i + 1]];

test('catmull-rom is the textbook spline through every node', async () => {
  const water = await wavy();
  const [nodes, points] = [water.getNodes(), water.getCurvePoints()];
  expect(points).toHaveLength(2 * (32 * 8 + 1));
  for (let n = 0; n <= 32; n++) expect(pair(points, 8 * n)).toEqual(pair(nodes, n));
  for (let i = 8; i < 31 * 8; i++) {
    const t = (i % 8) / 8;
    const expected = [0, 1].map((axis) => {
      const [a, b, c, d] = range(4, (k) => nodes[2 * ((i >> 3) + k - 1) + axis]);
      return (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t ** 2 + (3 * b - a - 3 * c + d) * t ** 3) / 2;
    });
    expect(worstGap(pair(points, i), expected)).toBeLessThan(0.001);
  }
});

test('quadratic is the Bézier from midpoint to midpoint, with the node as control', async () => {
  const water = await wavy();
  const [nodes, points] = [water.getNodes(), water.getCurvePoints({ curve: 'quadratic' })];
  for (let i = 4; i < 31 * 8 + 4; i++) {
    const t = ((i + 4) % 8) / 8;
    const expected = [0, 1].map((axis) => {
      const [a, b, c] = range(3, (k) => nodes[2 * (((i + 4) >> 3) + k - 1) + axis]);
      return ((1 - t) ** 2 * (a + b)) / 2 + 2 * t * (1 - t) * b + (t ** 2 * (b + c)) / 2;
    });
    expect(worstGap(pair(points, i), expected)).toBeLessThan(0.001);
  }
  expect([pair(points, 0), pair(points, 256)]).toEqual([pair(nodes, 0), pair(nodes, 32)]);
});

test.each([1, 3, 8, 64])('linear with %d steps lies on straight segments', async (steps) => {
  const water = await wavy();
  const [nodes, points] = [water.getNodes(), water.getCurvePoints({ curve: 'linear', steps })];
  expect(points).toHaveLength(2 * (32 * steps + 1));
  for (let i = 0; i < 32 * steps; i++) {
    const [a, b] = [0, 1].map((k) => pair(nodes, Math.floor(i / steps) + k));
    const expected = a.map((value, axis) => value + ((b[axis] - value) * (i % steps)) / steps);
    expect(worstGap(pair(points, i), expected)).toBeLessThan(0.001);
  }
});

describe.each(MODELS)('%s', (model) => {
  test.each([600, 5000])('queries agree with the drawn curve after %d px/s', async (speed) => {
    const water = await createWater({ model, swell: { height: 10 } });
    water.splash(403, speed, 0);
    water.splash(200, speed);
    for (let frame = 0; frame < 60; frame++) {
      water.step(1 / 75);
      const points = water.getCurvePoints();
      const xs = xsOf(points);
      expect(xs).toEqual([...xs].sort((a, b) => a - b));
      expect(
        worstGap(
          xs.map((x) => water.surfaceAt(x)),
          ysOf(points),
        ),
      ).toBeLessThan(0.05);
    }
  });

  test('slope and velocity are the derivatives of the surface', async () => {
    const water = await createWater({ model });
    water.splash(400, 60, 60);
    run(water, 0.5);
    const xs = range(60, (i) => 220 + 6.1 * i);
    const slopes = xs.map((x) => (water.surfaceAt(x + 0.01) - water.surfaceAt(x - 0.01)) / 0.02);
    expect(
      worstGap(
        xs.map((x) => water.slopeAt(x)),
        slopes,
      ),
    ).toBeLessThan(0.001);
    const [ys, speeds] = [xs.map((x) => water.surfaceAt(x)), xs.map((x) => water.velocityAt(x))];
    water.step();
    const mean = xs.map((x, i) => (speeds[i] + water.velocityAt(x)) / 2);
    expect(
      worstGap(
        xs.map((x, i) => 60 * (water.surfaceAt(x) - ys[i])),
        mean,
      ),
    ).toBeLessThan(3);
  });
});

test('queries clamp x to the pool', async () => {
  const water = await wavy();
  run(water, 1);
  expect(water.surfaceAt(-1e300)).toBe(water.surfaceAt(30));
  expect(water.surfaceAt(1e300)).toBe(water.surfaceAt(830));
});

test.each(['catmull-rom', 'quadratic', 'linear'])(
  'a range of a long %s curve is that part of the whole',
  async (curve) => {
    const water = await createWater({ width: 40000, swell: { height: 20 } });
    const whole = water.getCurvePoints({ curve, steps: 5 });
    const part = water.getCurvePoints({ curve, steps: 5, from: 8003, to: 24001 });
    expect(part).toEqual(whole.subarray(2 * 5 * 1000, 2 * (5 * 3001 + 1)));
    expect(xsOf(whole).every((x, i) => Math.abs(x - 1.6 * i) < 0.01)).toBe(true);
  },
);

test("results are the caller's own, and reading changes nothing", async () => {
  const water = await wavy();
  const before = snapshot(water);
  const [points, copy] = [water.getCurvePoints(), water.getCurvePoints()];
  water.getCurvePoints({ steps: 3 }).fill(0);
  // Large enough to make the module's memory grow.
  (await createWater({ width: 1e6, nodes: 500001 })).dispose();
  expect(points).toEqual(copy);
  expect(water.getCurvePoints()).toEqual(copy);
  expect(snapshot(water)).toEqual(before);
});

test('into is filled as far as needed, and refused untouched if it is short', async () => {
  const water = await wavy();
  const into = new Float32Array(600).fill(-1);
  const result = water.getCurvePoints({ into });
  expect(result.buffer).toBe(into.buffer);
  expect(result).toEqual(water.getCurvePoints());
  expect(into[514]).toBe(-1);
  const short = new Float32Array(513);
  expect(() => water.getCurvePoints({ into: short })).toThrow('into.length must be at least 514, but got 513');
  expect(short).toEqual(new Float32Array(513));
});
