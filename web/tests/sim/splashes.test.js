// The moment of impact: what is thrown, what it sounds like, and how far a blast reaches.
import { createWater } from 'springwater';
import { createWater as createLiteWater } from 'springwater/lite';
import { describe, expect, test } from 'vitest';
import { ENGINES } from '../support/engines.js';
import { play, scenes } from '../support/scenes.js';
import { heights, peak, range, run, settle, sum } from '../support/water.js';

const G = 1960;
const dropsOf = (water) => {
  const floats = water.getDroplets();
  return range(floats.length / 5, (i) => {
    const [x, y, vx, vy, radius] = floats.subarray(5 * i, 5 * i + 5);
    return { x, y, vx, vy, radius };
  });
};
const areaOf = (drops) => sum(drops.map(({ radius }) => Math.PI * radius ** 2));

/** The drops of the tick in which a box enters, with its underside dropped from `height` px. */
async function entry(width, tall, height, scale = 1) {
  const water = await createWater({ width: 1200 * scale, depth: 300 * scale, gravity: G * scale });
  const size = { width: width * scale, height: tall * scale };
  water.addBody({ shape: 'box', ...size, x: 600 * scale, y: -(height + tall / 2) * scale, density: 0.3 });
  let drops;
  water.on('enter', () => (drops ??= dropsOf(water)));
  run(water, 1);
  return drops;
}

test('sheets leave from both edges of the wetted part, and grow with beam and speed', async () => {
  const [pebble, hull, faster] = [await entry(10, 10, 100), await entry(300, 60, 100), await entry(300, 60, 300)];
  expect(hull.every(({ x }) => Math.abs(Math.abs(x - 600) - 150) < 25)).toBe(true);
  expect(hull.filter(({ x, vx }) => (x - 600) * vx > 0).length).toBe(hull.length);
  expect(Math.abs(sum(hull.map(({ x }) => Math.sign(x - 600))))).toBeLessThan(3);
  expect(hull.length).toBeGreaterThan(pebble.length);
  expect(areaOf(hull)).toBeGreaterThan(5 * areaOf(pebble));
  expect(areaOf(faster)).toBeGreaterThan(1.5 * areaOf(hull));
});

test('a scene at a quarter of the size splashes to a quarter of the height', async () => {
  const top = (drops, gravity) => Math.max(...drops.map(({ vy }) => vy ** 2 / (2 * gravity)));
  const ratio = top(await entry(32, 48, 100, 0.25), G / 4) / top(await entry(32, 48, 100), G);
  expect(ratio).toSatisfy((share) => share > 0.18 && share < 0.32);
});

test.each([
  ['full', createWater],
  ['small', createLiteWater],
])("on the %s build a rock's crater closes in a jet", async (_, create) => {
  const water = await create(scenes.rock.options);
  let [deepest, jet] = [0, []];
  for (const _tick of play(scenes.rock, water)) {
    const depth = water.surfaceAt(260) - water.options.y;
    deepest = Math.max(deepest, depth);
    const rising = dropsOf(water).filter(({ x, vy }) => Math.abs(x - 260) < 2 && vy < 0);
    if (rising.length && !jet.length) expect(depth).toBeLessThan(deepest / 2);
    if (rising.length > jet.length) jet = rising;
  }
  expect(jet.length).toBeGreaterThan(10);
});

test('what leaps out trails water, which is slower than it is', async () => {
  const water = await createWater(scenes.leap.options);
  for (const tick of play(scenes.leap, water)) {
    if (tick !== 19) continue;
    const [fish] = water.bodies;
    const trail = dropsOf(water);
    expect([fish.submerged, trail.length > 15]).toEqual([0, true]);
    expect(trail.every(({ y }) => y > fish.y - fish.radius)).toBe(true);
  }
});

test('a fish shows more the nearer it swims to the surface, and not from the deep', async () => {
  const humps = [];
  for (const y of [16, 40, 150]) {
    const water = await createWater();
    const fish = water.addBody({ shape: 'box', width: 40, height: 14, x: 100, y, kinematic: true });
    let hump = 0;
    run(water, 1.5, () => {
      fish.moveTo(fish.x + 4, y);
      hump = Math.max(hump, -water.surfaceAt(fish.x + 8));
    });
    humps.push(hump);
  }
  expect([humps[0] > 2, humps[1] < humps[0] / 2, humps[2] < 0.2]).toEqual([true, true, true]);
});

test('a tug on a bobber pulls a dimple', async () => {
  const water = await createWater();
  const bobber = water.addBody({ shape: 'circle', radius: 6, x: 400, density: 0.4 });
  settle(water);
  bobber.vy = 300;
  let most = 0;
  run(water, 0.5, () => (most = Math.max(most, peak(heights(water)))));
  expect(most).toBeGreaterThan(2);
});

test("a speedboat's spray is fine, and stays low and near it", async () => {
  const water = await createWater(scenes.speedboat.options);
  for (const _tick of play(scenes.speedboat, water));
  const [drops, [boat]] = [dropsOf(water), water.bodies];
  expect(drops.length).toBeGreaterThan(40);
  expect(drops.filter(({ x, y, radius }) => Math.abs(x - boat.x) > 220 || boat.y - y > 110 || radius > 2)).toEqual([]);
});

test('a blast reaches four radii, and finds the water from a quay but not through a wall', async () => {
  const wave = async (x, y, floor) => {
    const water = await createWater({ model: 'flow', depth: 400, floor });
    water.explode(x, y, { radius: 60 });
    let most = 0;
    run(water, 1, () => (most = Math.max(most, Math.abs(water.surfaceAt(380)))));
    return most;
  };
  const quay = [0, 100, 400, 100, 400, -5, 800, -5];
  const wall = [0, 100, 400, 100, 400, -200, 404, -200, 404, -5, 800, -5];
  expect([await wave(380, -241), await wave(380, 241), await wave(410, -10, wall)]).toEqual([0, 0, 0]);
  expect([await wave(380, -200), await wave(380, 200)].every((height) => height > 0.5)).toBe(true);
  expect(await wave(402, -10, quay)).toBeGreaterThan((await wave(395, -10, quay)) / 2);
});

describe.each([
  ['full', createWater],
  ['small', createLiteWater],
])('on the %s build, the splash event', (_, create) => {
  const listen = (water) => {
    const heard = [];
    water.on('splash', (event) => heard.push(event));
    return heard;
  };

  test('tells of a call once, with the energy of potential flow', async () => {
    const water = await create({ y: 100 });
    const heard = listen(water);
    water.splash(300, 200, 30);
    water.splash(-50, 200);
    run(water, 0.5);
    // Over deep water, E = ½ ∫ |v̂(k)|² / |k| dk / 2π, where v̂ is the transform of the splash's profile.
    const transform = (k) => 200 * Math.sqrt(2 * Math.PI) * 30 * (30 * k) ** 2 * Math.exp(-((30 * k) ** 2) / 2);
    const energy = sum(range(500, (i) => transform((i + 0.5) / 1000) ** 2 / ((i + 0.5) / 1000))) / 1000 / (2 * Math.PI);
    expect(heard).toEqual([
      { type: 'splash', liquid: 'water', x: 300, y: 100, width: 60, energy: expect.closeTo(energy, -3), body: null },
    ]);
  });

  test('gives a rock some of the energy of its fall, and no more', async () => {
    const water = await create();
    const heard = listen(water);
    const rock = water.dropRock(400, -212);
    const fall = rock.mass * G * 200;
    run(water, 1);
    expect(heard).toMatchObject([{ x: expect.closeTo(400, 0), width: expect.closeTo(24, 0) }]);
    expect(heard[0].body).toBe(rock);
    expect(heard[0].energy / fall).toSatisfy((share) => share > 0.02 && share < 0.5);
  });
});

test('a plank is heard as more than a pebble, and so are a leap and a blast', async () => {
  const water = await createWater();
  const heard = [];
  water.on('splash', (event) => heard.push(event));
  const [plank, pebble] = [200, 10].map((width) =>
    water.addBody({ shape: 'box', width, height: 10, x: 2 * width + 50, y: -100 }),
  );
  run(water, 0.5);
  const energyOf = (body) => heard.find((event) => event.body === body).energy;
  expect(energyOf(plank)).toBeGreaterThan(20 * energyOf(pebble));
  const fish = water.addBody({ shape: 'circle', radius: 15, x: 700, y: 30, vy: -900, density: 1 });
  water.explode(250, 30);
  run(water, 0.3);
  expect([energyOf(fish) > 0, energyOf(null) > 20 * energyOf(pebble)]).toEqual([true, true]);
});

test.each(ENGINES)("%s's bodies are heard, with no body", async (_, open) => {
  const scene = await open();
  const heard = [];
  scene.water.on('splash', (event) => heard.push(event));
  scene.add(400, -150, 0.5);
  scene.play(1.5);
  expect(heard[0]).toMatchObject({ x: expect.closeTo(400, -1), body: null });
});

test('agitation is the power of a stream where it lands, and 0 when calm', async () => {
  const water = await createWater();
  expect(water.agitation()).toBe(0);
  const source = water.addSource({ x: 200, y: -300, rate: 2000 });
  run(water, 2);
  const readings = [];
  run(water, 1, () => readings.push(water.agitation(100, 300)));
  expect(sum(readings) / readings.length / (2000 * G * 300)).toBeCloseTo(1, 0.6);
  expect([water.agitation(400), water.agitation(undefined, 100)]).toEqual([0, 0]);
  source.remove();
  expect([settle(water), water.agitation()]).toEqual([true, 0]);
  expect(() => water.agitation(5, 1)).toThrow('from must be at most to');
  expect(() => water.agitation('5')).toThrow('from must be a finite number');
});

test('a rock that goes in is a splash, and no agitation', async () => {
  const water = await createWater();
  water.dropRock(400, -100);
  run(water, 1, () => expect(water.agitation()).toBeLessThan(1e4));
});

test('agitation grows as the cube of a wading speed, and hears a bore but not a ripple', async () => {
  const wading = async (speed) => {
    const water = await createWater({ width: 3000 });
    const hero = water.addBody({ shape: 'box', width: 20, height: 200, x: 100, kinematic: true, wake: 0.01 });
    run(water, 1, () => hero.moveTo(hero.x + speed / 60, 0));
    return water.agitation();
  };
  expect((await wading(200)) / (await wading(100))).toBeCloseTo(8, 0);
  const loudest = async (step) => {
    const water = await createWater({ model: 'flow', depth: 20, viscosity: 14 });
    water.setSurface((x) => -step / (1 + Math.exp((x - 300) / 20)));
    let most = 0;
    run(water, 1.5, () => (most = Math.max(most, water.agitation())));
    return most;
  };
  expect([await loudest(1), (await loudest(60)) > 0]).toEqual([0, true]);
});
