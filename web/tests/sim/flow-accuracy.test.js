// The flow model against theory and the laboratory, through the public API.
import { createWater } from 'springwater';
import { expect, test } from 'vitest';
import { LABORATORY, runUp } from '../support/run-up.mjs';
import { randomFloor, range, run, seeded, settle, sum } from '../support/water.js';

const G = 1960;
const IDEAL = { model: 'flow', damping: 0, viscosity: 0, friction: 0 };
const offBy = (value, expected) => Math.abs(value / expected - 1);

/** Seconds, from the zeros of `signal` over three periods. */
function periodOf(water, signal) {
  const zeros = [];
  for (let [tick, last] = [1, signal()]; zeros.length < 7 && tick < 9999; tick++) {
    water.step();
    const now = signal();
    if (now * last < 0) zeros.push(tick - now / (now - last));
    last = now;
  }
  return (zeros[6] - zeros[0]) / 3 / 60;
}

test.each([
  [20, 1],
  [20, 8],
  [40, 20],
  [200, 1],
  [200, 5],
  [200, 40],
  [600, 2],
  [2000, 1],
  [2000, 30],
])('at a depth of %d, mode %d sloshes as ω² = g k tanh(k h)', async (depth, mode) => {
  const water = await createWater({ ...IDEAL, depth });
  const k = (Math.PI * mode) / 800;
  water.setSurface((x) => 0.1 * Math.cos(k * x));
  const period = periodOf(water, () => sum(range(201, (i) => water.surfaceAt(4 * i) * Math.cos(4 * k * i))));
  expect(offBy((2 * Math.PI) / period, Math.sqrt(G * k * Math.tanh(k * depth)))).toBeLessThan(0.01);
});

test("a dam breaks as in Ritter's solution", async () => {
  const water = await createWater({ ...IDEAL, width: 2000, depth: 40 });
  water.setSurface((x) => (x < 800 ? 0 : 99));
  run(water, 1.5);
  const c = Math.sqrt(G * 40);
  const xs = range(630, (i) => 800 - 1.5 * c + 2 * i);
  const exact = (x) => (2 * c - (x - 800) / 1.5) ** 2 / (9 * G);
  expect(sum(xs.map((x) => Math.abs(water.depthAt(x) - exact(x)))) / sum(xs.map(exact))).toBeLessThan(0.05);
});

test("a parabolic bowl rocks with Thacker's period", async () => {
  const [half, depth, shift] = [300, 20, 30];
  const floor = range(401, (i) => [2 * i, depth * (1 - ((2 * i - 400) / half) ** 2)]);
  const water = await createWater({ ...IDEAL, floor });
  water.setSurface((x) => ((-2 * depth * shift) / half ** 2) * (x - 400 - shift / 2));
  const period = periodOf(water, () => sum(range(200, (i) => water.depthAt(4 * i) * (4 * i - 400))));
  expect(offBy(period, (2 * Math.PI * half) / Math.sqrt(2 * G * depth))).toBeLessThan(0.01);
});

test.each(LABORATORY)('a solitary wave of %d depths runs up %d of them', async (height, measured) => {
  expect(offBy(await runUp(height), measured)).toBeLessThan(0.1);
});

test('a still lake stays exactly still over any floor, though it is stepped', async () => {
  for (let seed = 0; seed < 40; seed++) {
    const water = await createWater({ model: 'flow', floor: randomFloor(seeded(seed)) });
    const before = water.getCurvePoints();
    // A rock that falls past the pool keeps it awake.
    water.dropRock(-500, -1e5);
    run(water, 2);
    expect([water.asleep, water.getCurvePoints()]).toEqual([false, before]);
    for (let x = 0; x <= 800; x += 4) expect(water.surfaceAt(x)).toBe(Math.min(water.floorAt(x), 0));
  }
});

/** Gives the area that it added. */
function abuse(water, between) {
  water.splash(between(0, 800), between(-2000, 2000), between(0, 60));
  water.dropRock(between(0, 800), -200);
  if (between(0, 1) < 0.25) water.slosh(between(-300, 300));
  return water.addWater(between(0, 800), between(-3000, 3000));
}

test('a closed pool keeps its volume through an hour of abuse', async () => {
  const between = seeded(5);
  const water = await createWater({ model: 'flow', floor: randomFloor(between) });
  let expected = water.volume;
  for (let second = 0; second < 3600; second++) {
    expected += abuse(water, between);
    if (second % 100 === 0) water.configure({ floor: randomFloor(between) });
    for (let i = 0; i < 4; i++) water.step(0.25);
  }
  expect(offBy(water.volume, expected)).toBeLessThan(1e-4);
});

test('200 random floors, abused and left alone, are all asleep within 90 s', async () => {
  const awake = [];
  for (let seed = 0; seed < 200; seed++) {
    const between = seeded(seed);
    const water = await createWater({ model: 'flow', floor: randomFloor(between) });
    for (let i = 0; i < 20; i++) {
      abuse(water, between);
      water.step(0.25);
    }
    if (!settle(water, 90)) awake.push(seed);
    water.dispose();
  }
  expect(awake).toEqual([]);
});
