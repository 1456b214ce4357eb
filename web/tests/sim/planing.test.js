// Skipping stones, after Clanet, Hersen and Bocquet (2004), and a speedboat.
import { createWater } from 'springwater';
import { expect, test } from 'vitest';
import { ALL_MODELS, range, run } from '../support/water.js';

const DEGREE = Math.PI / 180;
const GRAVITY = 980;

/** `tilt` is nose up and `dive` is under the level, both in degrees. A negative `speed` throws it leftward. */
async function throwStone({ speed, tilt = 20, dive = 20, model = 'dispersive' }) {
  const water = await createWater({ model, x: -3000, width: 6000, gravity: GRAVITY, spray: false });
  const stone = water.addBody({
    shape: 'box',
    width: 24,
    height: 4,
    density: 2.5,
    y: -3 - 12 * Math.abs(Math.sin(tilt * DEGREE)),
    angle: -Math.sign(speed) * tilt * DEGREE,
    vx: speed * Math.cos(dive * DEGREE),
    vy: Math.abs(speed) * Math.sin(dive * DEGREE),
  });
  const energy = () =>
    (stone.vx ** 2 + stone.vy ** 2 + ((24 ** 2 + 4 ** 2) / 12) * stone.spin ** 2) / 2 - GRAVITY * stone.y;
  const energies = [energy()];
  water.on('exit', () => energies.push(energy()));
  // Each time that it leaves the water: a hop may be too low for an `exit`.
  const tilts = [];
  for (let tick = 0; tick < 120; tick++) {
    const wet = stone.submerged > 0;
    water.step();
    if (wet && stone.submerged === 0) tilts.push((-Math.sign(speed) * stone.angle) / DEGREE);
  }
  water.dispose();
  return { skips: energies.length - 1, energies, tilts };
}

test.each(ALL_MODELS)('a stone thrown fast, low and nose up skips, either way, on %s', async (model) => {
  for (const speed of [1200, -1200]) expect((await throwStone({ speed, dive: 10, model })).skips).toBeGreaterThan(0);
});

test.each(ALL_MODELS)('a stone keeps its tilt, and so skips again and again, on %s', async (model) => {
  for (const speed of [1500, -1500]) {
    const { tilts } = await throwStone({ speed, dive: 10, model });
    expect(tilts.length).toBeGreaterThanOrEqual(5);
    for (const tilt of tilts.slice(0, 5)) expect(Math.abs(tilt - 20)).toBeLessThan(10);
  }
});

test.each([
  ['slow', { speed: 250 }],
  ['steep', { speed: 1500, dive: 65 }],
  ['nose down', { speed: 1500, tilt: -10 }],
])('a %s stone sinks', async (_, how) => {
  expect((await throwStone(how)).skips).toBe(0);
});

test('the tilt at which the slowest throw skips is about 20 degrees', async () => {
  const tilts = range(13, (i) => 5 * i);
  const slowest = [];
  for (const tilt of tilts) {
    let speed = 400;
    while (speed < 2000 && !(await throwStone({ speed, tilt })).skips) speed *= 1.03;
    slowest.push(speed);
  }
  for (const tilt of tilts.filter((_, i) => slowest[i] === Math.min(...slowest)))
    expect(Math.abs(tilt - 20)).toBeLessThanOrEqual(10);
});

test('each skip leaves a stone with less energy', async () => {
  let skips = 0;
  for (const speed of [900, 1500, 2500, 5000]) {
    for (const tilt of [5, 20, 35, 50]) {
      for (const dive of [2, 10, 30]) {
        const { energies } = await throwStone({ speed, tilt, dive });
        for (let i = 1; i < energies.length; i++, skips++) expect(energies[i]).toBeLessThan(energies[i - 1]);
      }
    }
  }
  expect(skips).toBeGreaterThan(20);
});

test('a speedboat lifts its bow, and most of its weight off its buoyancy', async () => {
  const water = await createWater({ model: 'dispersive', width: 6000 });
  const points = [-55, -14, 65, -14, 35, 14, -55, 14];
  const boat = water.addBody({ shape: 'polygon', points, x: 200, density: 0.4 });
  run(water, 5);
  const atRest = { ...boat };
  for (let tick = 0; tick < 240; tick++) {
    boat.applyImpulse((Math.min(15 * tick, 900) - boat.vx) * boat.mass, 0);
    water.step();
  }
  expect(boat.angle).toBeLessThan(Math.min(atRest.angle, 0) - DEGREE);
  expect(boat.submerged).toBeLessThan(atRest.submerged / 2);
});
