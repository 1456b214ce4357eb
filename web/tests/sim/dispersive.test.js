import { createWater } from 'springwater';
import { describe, expect, test } from 'vitest';
import { measuredFrequency, theoreticalFrequency } from '../support/sloshing.mjs';
import { errorOf, heights, LOSSLESS, level, range, run, sum } from '../support/water.js';

describe.each([10, 200, 2000])('at a depth of %d px', (depth) => {
  test.each([1, 2, 5, 20, 80])('mode %d sloshes within 0.5%% of theory', async (mode) => {
    const expected = theoreticalFrequency((Math.PI * mode) / 800, depth, 1500);
    expect(Math.abs((await measuredFrequency(mode, { depth, gravity: 1500 })) / expected - 1)).toBeLessThan(0.005);
  });
});

test.each([0.2, 0.6, 1.5])('a splash is within 2%% of the Cauchy-Poisson solution after %d s', async (t) => {
  const [speed, a] = [400, 24];
  const water = await createWater({ model: 'dispersive', x: -2048, width: 4096, ...LOSSLESS });
  water.splash(0, speed, a);
  run(water, t);
  // The Fourier integral over an endless sea, for the starting speed (1 - x²/a²) e^(-x²/2a²).
  const dk = 1e-4;
  const wave = (x, k) => {
    const omega = theoreticalFrequency(k, 200, 1960);
    const spectrum = speed * Math.sqrt(2 * Math.PI) * a ** 3 * k * k * Math.exp(-((k * a) ** 2) / 2);
    return (spectrum * Math.sin(omega * t) * Math.cos(k * x) * dk) / (Math.PI * omega);
  };
  const xs = range(300, (i) => 5 * i - 750);
  const expected = xs.map((x) => sum(range(3000, (i) => wave(x, (i + 0.5) * dk))));
  expect(
    errorOf(
      xs.map((x) => water.surfaceAt(x)),
      expected,
    ),
  ).toBeLessThan(0.02);
});

test('with no damping it holds its energy and level for ten minutes', async () => {
  const water = await createWater({ model: 'dispersive', ...LOSSLESS });
  const last = water.nodes - 1;
  const energy = () => {
    const [ys, vs] = [heights(water), range(last + 1, (i) => water.velocityAt((800 * i) / last))];
    const share = (values, mode) =>
      sum(values.map((value, i) => (i % last ? 1 : 0.5) * value * Math.cos((Math.PI * mode * i) / last)));
    const omega = (mode) => theoreticalFrequency((Math.PI * mode) / 800, 200, 1960);
    return sum(range(last - 1, (i) => share(ys, i + 1) ** 2 + (share(vs, i + 1) / omega(i + 1)) ** 2));
  };
  water.splash(290, 600);
  const start = energy();
  run(water, 600);
  expect(Math.abs(energy() / start - 1)).toBeLessThan(0.005);
  expect(Math.abs(level(water))).toBeLessThan(0.001);
});

test('it rounds its nodes up, and refuses fixed ends by name', async () => {
  const water = await createWater({ model: 'dispersive', nodes: 200 });
  expect([water.nodes, (await createWater({ model: 'dispersive' })).nodes]).toEqual([257, 257]);
  expect(() => water.configure({ ends: 'fixed' })).toThrow(/ends .* dispersive model, but got "fixed"/);
});
