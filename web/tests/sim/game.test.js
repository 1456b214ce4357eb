// Heroes, hulls, traits and effects.
import { createWater, presets } from 'springwater';
import { describe, expect, test } from 'vitest';
import { ALL_MODELS, heights, peak, range, run, settle, sum } from '../support/water.js';

const HERO = { shape: 'box', width: 24, height: 44, kinematic: true };
const HULL = { shape: 'box', width: 150, height: 30, density: 0.4 };
const within = (value, expected, tolerance) => expect(Math.abs(value - expected)).toBeLessThan(tolerance);
const drops = (water) => water.getDroplets().length / 5;
const foam = (water) => sum(range(water.options.width / 8, (i) => water.foamAt(8 * i)));

describe.each(ALL_MODELS)('on %s', (model) => {
  async function dive(rate) {
    const water = await createWater({ model });
    const hero = water.addBody({ ...HERO, x: 200, y: -100 });
    const seen = { events: [], waves: 0, drops: 0, wettest: 0 };
    for (const type of ['enter', 'exit']) water.on(type, () => seen.events.push(type));
    for (let frame = 1; frame <= 2 * rate; frame++) {
      const [x, y] = [200 + (150 * frame) / rate, -100 + 200 * Math.sin((Math.PI * frame) / rate / 2) ** 0.8];
      hero.moveTo(x, y || -100);
      water.step(1 / rate);
      expect([hero.x, hero.y]).toEqual([x, y || -100]);
      seen.waves = Math.max(seen.waves, peak(heights(water)));
      seen.drops = Math.max(seen.drops, drops(water));
      seen.wettest = Math.max(seen.wettest, hero.submerged);
    }
    return { ...seen, asleep: settle(water) };
  }

  test.each([15, 30, 144, 240])('a hero dives at %d Hz as at 60', async (rate) => {
    const [usual, other] = [await dive(60), await dive(rate)];
    expect(other).toMatchObject({ events: ['enter', 'exit'], wettest: expect.closeTo(1, 6), asleep: true });
    expect([usual.waves > 4, other.drops > 5]).toEqual([true, true]);
    within(other.waves / usual.waves, 1, 0.3);
  });

  test('a jump across the level makes no wave, and a hero who stands still lets it sleep', async () => {
    const water = await createWater({ model });
    const hero = water.addBody({ ...HERO, x: 50, y: 0 });
    hero.moveTo(750, 10);
    run(water, 0.5, () => expect(new Set(heights(water)).size).toBe(1));
    expect(settle(water, 5, () => hero.moveTo(750, 10))).toBe(true);
    // On flow the level has risen by what is under it: 800 rise = width (32 + rise).
    const rise = model === 'flow' ? (32 * HERO.width) / (800 - HERO.width) : 0;
    within(heights(water)[0], -rise, model === 'flow' ? 0.01 : 1e-9);
    within(hero.submerged, (32 + rise) / 44, 0.001);
  });

  test('wake, spray and foam grow with speed', async () => {
    const runs = [];
    for (const speed of [120, 274, 737]) {
      const water = await createWater({ model, width: 3000 });
      const boat = water.addBody({ ...HULL, x: 200, y: -3, upright: true });
      let [wake, spray, bow] = [0, 0, 0];
      run(water, 3, (time) => {
        boat.applyImpulse((speed * Math.min(time, 1) - boat.vx) * boat.mass, 0);
        if (time < 1.5) return;
        wake = Math.max(wake, peak(heights(water)));
        spray = Math.max(spray, drops(water));
        bow -= Math.min(...range(9, (i) => water.surfaceAt(boat.x + 70 + 5 * i))) / 90;
      });
      runs.push({ wake, spray, bow, foam: foam(water) });
    }
    for (const name of ['wake', 'spray', 'bow', 'foam']) {
      expect(runs[2][name], name).toBeGreaterThan(runs[1][name]);
      expect(runs[1][name], name).toBeGreaterThan(runs[0][name]);
    }
    expect(runs[2].wake).toBeGreaterThan(12);
  });

  test('a hull glides, and never speeds up by itself', async () => {
    const water = await createWater({ model, width: 6000 });
    const boat = water.addBody({ ...HULL, x: 200, y: -3, vx: 500 });
    run(water, 1, () => expect(boat.vx).toBeLessThan(505));
    expect(boat.vx).toBeGreaterThan(250);
    expect(settle(water, 90)).toBe(true);
  });

  test('an upright boat rights itself, and an anchored one comes back', async () => {
    const water = await createWater({ model });
    const boat = water.addBody({ ...HULL, x: 200, y: -50, angle: 3, upright: true, anchor: 500 });
    const post = water.addBody({ shape: 'box', width: 16, height: 80, x: 100, angle: 0.5, upright: true });
    expect(settle(water)).toBe(true);
    expect([Math.cos(boat.angle), Math.cos(post.angle), boat.x]).toEqual([
      expect.closeTo(1, 3),
      expect.closeTo(1, 3),
      expect.closeTo(500, 0),
    ]);
  });

  test('an explosion throws bodies away, and suits its depth', async () => {
    const blast = async (y) => {
      const water = await createWater({ model, depth: 600 });
      const [near, far] = [350, 20].map((x) => water.addBody({ shape: 'circle', radius: 10, x, y }));
      water.explode(400, y, { radius: 60, speed: 600 });
      expect([near.vx < -200, near.vy, far.vx]).toEqual([true, 0, 0]);
      const seen = { drops: drops(water), bubbles: water.getBubbles().length / 3 };
      run(water, 0.1);
      return { ...seen, rise: -water.surfaceAt(400), asleep: settle(water, 90) };
    };
    const [air, shallow, deep] = [await blast(-20), await blast(50), await blast(200)];
    expect([air.rise < -5, air.bubbles, air.drops > 10]).toEqual([true, 0, true]);
    expect([shallow.rise > 15, shallow.drops > 30, shallow.bubbles > 20]).toEqual([true, true, true]);
    expect([deep.rise > 0, deep.rise < shallow.rise / 4, deep.drops, deep.bubbles > 20]).toEqual([true, true, 0, true]);
    expect([air.asleep, shallow.asleep, deep.asleep]).toEqual([true, true, true]);
  });
});

test('foam and bubbles come with a plunge, are bounded, and go within 6 s', async () => {
  const water = await createWater({ depth: 3000 });
  for (let i = 0; i < 100; i++) water.dropRock(8 * i, -300, 20);
  let most = 0;
  run(water, 1.5, () => (most = Math.max(most, water.getBubbles().length / 3)));
  expect([most, water.foamAt(400) > 0.2]).toEqual([256, true]);
  run(water, 6);
  expect([water.getBubbles().length, foam(water)]).toEqual([0, 0]);
});

test('a wake of 0 leaves the water alone', async () => {
  const water = await createWater();
  water.addBody({ ...HULL, x: 300, y: -200, vx: 300, wake: 0 });
  run(water, 2, () => expect([peak(heights(water)), drops(water), foam(water)]).toEqual([0, 0, 0]));
});

async function sinking(options, traits) {
  const water = await createWater({ ...options, depth: 5000, swell: null });
  const stone = water.addBody({ shape: 'circle', radius: 12, density: 2.6, x: 400, y: 200, ...traits });
  run(water, 4);
  return stone.vy;
}

test("terminal speed goes as the root of weight over drag, whether the body's or the liquid's", async () => {
  const plain = await sinking({});
  within((await sinking({}, { drag: 4 })) / plain, 0.5, 0.02);
  within((await sinking({ drag: 4 })) / plain, 0.5, 0.02);
  within((await sinking({}, { drag: { x: 4, y: 1 } })) / plain, 1, 0.001);
  within((await sinking({}, { drag: { x: 4, y: 1 }, angle: Math.PI / 2 })) / plain, 0.5, 0.02);
  within((await sinking({ density: 2 })) / plain, Math.sqrt(0.3 / 1.6), 0.02);
  expect([(await sinking(presets.slime)) / plain < 0.3, (await sinking(presets.lava)) / plain < 0.15]).toEqual([
    true,
    true,
  ]);
});

test('a body floats at its density over that of the liquid', async () => {
  const water = await createWater({ density: 2 });
  const crate = water.addBody({ ...HULL, x: 400, density: 1.2 });
  expect(settle(water)).toBe(true);
  within(crate.submerged, 0.6, 0.01);
});

test('a ball keeps its share of speed at a wall, and a bouncing one comes to rest', async () => {
  const water = await createWater();
  const ball = water.addBody({ shape: 'circle', radius: 10, x: 700, y: -900, vx: 600, bounce: 0.7, density: 5 });
  run(water, 0.3);
  within(ball.vx, -420, 1);
  expect(settle(water)).toBe(true);
});

test('traits are set live, read back, and checked', async () => {
  const water = await createWater();
  const body = water.addBody({ ...HULL, x: 400, y: -300 });
  const traits = { kinematic: true, drag: { x: 0.5, y: 2 }, wake: 3, upright: true, anchor: 10, bounce: 0.5 };
  Object.assign(body, traits);
  run(water, 1);
  expect(body.y).toBe(-300);
  expect(() => Object.assign(body, { bounce: 2 })).toThrow('bounce must be a finite number from 0 to 1');
  expect(() => Object.assign(body, { drag: { z: 1 } })).toThrow('unknown option "z" in drag');
  body.kinematic = false;
  body.moveTo(200, -50, 1);
  expect([body.x, body.y, body.angle]).toEqual([200, -50, 1]);
  body.remove();
  for (const [name, value] of Object.entries({ ...traits, kinematic: false })) expect(body[name]).toEqual(value);
});

test('a rock that cannot sink fades at the surface, and the pool sleeps', async () => {
  const water = await createWater({ density: 3 });
  const rock = water.dropRock(400, -100);
  expect([settle(water), rock.removed]).toEqual([true, true]);
  expect(rock.y).toBeLessThan(150);
});

test('a bouncy body that its anchor holds against a wall comes to rest', async () => {
  const water = await createWater({ width: 123, gravity: 160 });
  water.addBody({ shape: 'circle', radius: 40, x: 60, anchor: 700, bounce: 0.9 });
  expect(settle(water)).toBe(true);
});

test.each([0.5, 0.9, 1])('at a bounce of %d, each rise on dry land is its square times the last', async (bounce) => {
  const water = await createWater({ model: 'flow', floor: [0, -1, 800, -1] });
  const ball = water.addBody({ shape: 'circle', radius: 20, x: 400, y: -221, bounce });
  const tops = [];
  for (let tick = 0; tick < 600 && tops.length < 2; tick++) {
    const rising = ball.vy < 0;
    water.step();
    // The top lies between two ticks: v² / 2g above this one.
    if (rising && ball.vy >= 0) tops.push(-21 - ball.y + ball.vy ** 2 / (2 * 1960));
  }
  expect(tops).toEqual([expect.closeTo(200 * bounce ** 2, 0), expect.closeTo(200 * bounce ** 4, -0.3)]);
  expect(tops[1] - tops[0]).toBeLessThan(1e-9);
  expect(settle(water, 30)).toBe(bounce < 1);
});
