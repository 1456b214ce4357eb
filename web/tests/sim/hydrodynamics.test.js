// Bodies and waves against theory, and at their limits.
import { createWater, presets } from 'springwater';
import { describe, expect, test } from 'vitest';
import { heaveAddedMass } from '../support/heave.js';
import { heights, LOSSLESS, level, MODELS, peak, range, run, sample, settle, sum, ysOf } from '../support/water.js';

const G = 1960;

function deepest(water, seconds) {
  let most = 0;
  run(water, seconds, () => (most = Math.max(most, ...heights(water))));
  return most;
}

/** ω² (mass + added mass) = g beam, where the added mass itself depends on ω. */
function heavePeriod(box) {
  let deepWavenumber = 1 / box.draft;
  for (let round = 0; round < 4; round++)
    deepWavenumber = box.beam / (box.beam * box.draft + heaveAddedMass({ ...box, deepWavenumber }));
  return (2 * Math.PI) / Math.sqrt(G * deepWavenumber);
}
const BOBBING_PERIOD = heavePeriod({ beam: 60, draft: 15, depth: 1000 });

test("the tests' potential flow gives a square's exact added mass", () => {
  // Shaken fast, a box and its mirror image in the surface are one square in open water. By a conformal map its added
  // mass is 2π c² less its area, where c is its logarithmic capacity: Γ(¼)² / 4π^1.5 of its side.
  const capacity = (60 * 3.62561 ** 2) / (4 * Math.PI ** 1.5);
  const half = heaveAddedMass({ beam: 60, draft: 30, depth: 400, deepWavenumber: 0.8 });
  expect(Math.abs((2 * half) / (2 * Math.PI * capacity ** 2 - 60 ** 2) - 1)).toBeLessThan(0.02);
});

describe.each(MODELS)('on %s', (model) => {
  test.each([1, 10, 30])('nothing goes through a floor %d px down, and no trough is cut flat', async (depth) => {
    const water = await createWater({ model, depth, y: 100 });
    water.splash(200, 600);
    water.splash(400, 5000, 0);
    water.dropRock(600, -100, 30);
    for (let frame = 0; frame < 200; frame++) {
      if (frame === 100) water.configure({ swell: { height: 60 } });
      if (frame === 150) water.holdNode(9, 72, 900);
      water.step(1 / 75);
      const curves = ['catmull-rom', 'quadratic', 'linear'].flatMap((curve) => ysOf(water.getCurvePoints({ curve })));
      expect(Math.max(...curves, ...sample(water).map((y) => y + 100))).toBeLessThanOrEqual(100 + depth);
      if (frame > 9) continue;
      // The bottom of a rounded trough is narrower than the splash that dug it.
      const trough = range(101, (i) => water.surfaceAt(150 + i) - 100);
      expect(trough.filter((y) => y > 0.98 * Math.max(...trough)).length).toBeLessThan(24);
    }
  });

  test('a box bobs with the period that potential flow gives', async () => {
    const water = await createWater({ model, width: 4000, depth: 1000, ends: 'absorb', damping: 0, viscosity: 0 });
    const box = water.addBody({ shape: 'box', width: 60, height: 30, x: 2000, y: 6 });
    const ys = [];
    run(water, 0.7, () => ys.push(box.y));
    const period = (2 * (ys.indexOf(Math.min(...ys)) + 1)) / 60;
    expect(Math.abs(period / BOBBING_PERIOD - 1)).toBeLessThan(0.15);
    expect(-Math.min(...ys) / 6).toSatisfy((overshoot) => overshoot > 0.25 && overshoot < 0.6);
  });

  test('ten rocks at one spot dig as one of their joint area does', async () => {
    const [ten, one] = [await createWater({ model, depth: 900 }), await createWater({ model, depth: 900 })];
    for (let i = 0; i < 10; i++) ten.dropRock(400, -200);
    one.dropRock(400, -188 - 12 * Math.sqrt(10), 12 * Math.sqrt(10));
    expect(Math.abs(deepest(ten, 2) / deepest(one, 2) - 1)).toBeLessThan(0.25);
  });

  test('with no springs to the floor, kicks leave the level where it was', async () => {
    const water = await createWater({ ...presets.classic, model, stiffness: 0, restore: 0, attenuation: 1 });
    run(water, 60, (time) => time % 1 || water.dropRock(100 + 9 * time, -200));
    run(water, 2);
    expect(Math.abs(level(water))).toBeLessThan(1);
  });

  test.each([
    [300, 10, 0.05],
    [120, 30, 0.5],
    [40, 12, 0.9],
  ])('a %d by %d plank of density %d feeds undamped waves no energy', async (width, height, density) => {
    const water = await createWater({ model, width: 693, ...LOSSLESS });
    water.addBody({ shape: 'box', width, height, density, x: 153, y: -30 });
    // The highest crest of many ripples comes and goes by chance. Their mean square is their energy.
    const spells = range(8, () => {
      const spell = { deepest: 0, energy: 0 };
      run(water, 30, () => {
        const ys = heights(water);
        spell.deepest = Math.max(spell.deepest, ...ys);
        spell.energy += sum(ys.map((y) => y * y));
      });
      return spell;
    });
    expect(spells[7].deepest).toBeLessThanOrEqual(spells[0].deepest);
    expect(spells[7].energy).toBeLessThanOrEqual(spells[2].energy);
  });
});

test.each([0.5, 0.86, 0.95])('a chain of propagation %d that hits the floor comes to rest', async (propagation) => {
  const water = await createWater({ model: 'chain', propagation, restore: 0.19, depth: 20 });
  water.splash(400, 5000, 0);
  expect(settle(water)).toBe(true);
});

test('a post that is nudged sideways is not drawn on by its own waves', async () => {
  const water = await createWater({ model: 'chain', propagation: 0.93 });
  water.addBody({ shape: 'box', width: 39, height: 83, x: 300, y: 20, vx: 30, density: 0.9945 });
  expect(settle(water, 120)).toBe(true);
});

test('a disc sinks at the speed that a drag coefficient of 1.2 gives', async () => {
  const water = await createWater({ depth: 5000 });
  const disc = water.addBody({ shape: 'circle', radius: 50, density: 1.05, x: 400, y: 500 });
  run(water, 10);
  expect(Math.abs(disc.vy / Math.sqrt((0.05 * Math.PI * 50 * G) / 1.2) - 1)).toBeLessThan(0.1);
});

test('a very light ball starts up at about g, and leaves the water no faster than it rose', async () => {
  const water = await createWater({ depth: 600 });
  const ball = water.addBody({ shape: 'circle', radius: 30, density: 0.02, x: 400, y: 500 });
  water.step();
  expect(Math.abs((-60 * ball.vy) / ((G * 0.98) / 1.02) - 1)).toBeLessThan(0.1);
  let top = 0;
  run(water, 3, () => (top = Math.min(top, ball.y + 30)));
  // At its terminal speed, v² = π r g / 1.2. Lift adds at most a diameter of height to v² / 2g.
  expect(-top).toSatisfy((height) => height > 5 && height < (Math.PI * 30) / 2.4 + 60);
});

test.each([65, 300, 4096])(
  'an outline of %d corners keeps its area, floats, and rests on the floor',
  async (corners) => {
    const points = range(corners, (i) => (2 * Math.PI * i) / corners).map((turn) =>
      [Math.cos, Math.sin].map((axis) => (50 + 8 * Math.cos(5 * turn)) * axis(turn)),
    );
    const water = await createWater();
    const [light, heavy] = [0.3, 3].map((density, i) =>
      water.addBody({ shape: 'polygon', points, density, x: 200 + 400 * i, y: -80 }),
    );
    expect(light.mass / 0.3 / (Math.PI * (50 ** 2 + 8 ** 2 / 2))).toBeCloseTo(1, 2);
    expect(settle(water, 90)).toBe(true);
    expect(Math.abs(light.submerged - 0.3)).toBeLessThan(0.01);
    const lowest = Math.max(...points.map(([x, y]) => x * Math.sin(heavy.angle) + y * Math.cos(heavy.angle)));
    expect(heavy.y + lowest).toBeCloseTo(200, 0);
  },
);

test('a step catches up by no more than its budget of work', async () => {
  // 2²⁰ nodes at 15 inner steps: a tick is nearly all of the 2²⁴.
  const water = await createWater({ model: 'columns', nodes: 2 ** 20, width: 2 ** 20, waveSpeed: 600, viscosity: 0 });
  const rock = water.dropRock(0, -5000);
  water.step(0.25);
  expect(rock.vy).toBeCloseTo(G / 60, 6);
  water.dispose();
});

test('many nodes can be held and let go in any order', async () => {
  const water = await createWater({ model: 'columns', nodes: 2001, width: 16000 });
  for (let i = 0; i < 2001; i++) water.holdNode(i, 8 * i, i % 7);
  for (let i = 0; i < 2001; i += 2) water.releaseNode((i * 3) % 2000);
  run(water, 1);
  expect(peak(heights(water).flatMap((y, i) => (i % 2 ? y - (i % 7) : [])))).toBe(0);
  expect(heights(water)[14]).not.toBe(0);
});
