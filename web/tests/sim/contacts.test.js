// Bodies against each other and against awkward ground. Random floors are in cpp/tests/contact_test.cpp.
import { createWater } from 'springwater';
import { describe, expect, test } from 'vitest';
import { ALL_MODELS, range, run, settle } from '../support/water.js';

const dry = (floor = [0, 400, 800, 400]) => createWater({ model: 'flow', y: 900, floor });
const crate = (water, x, y, more) =>
  water.addBody({ shape: 'box', width: 30, height: 30, density: 0.5, collide: true, x, y, ...more });
const raft = (water, width = 400) =>
  water.addBody({ shape: 'box', width, height: 40, density: 0.3, collide: true, x: 400, y: 292 });
const pool = (model = 'dispersive') => createWater({ model, y: 300, depth: 250 });
const dropFive = (water, base) => range(5, (i) => crate(water, 400 + (i % 2), base - 20 - 36 * i));

describe('stacks', () => {
  test('five crates stack on land and sleep', async () => {
    const water = await dry();
    const crates = dropFive(water, 400);
    settle(water, 10);
    expect(water.asleep).toBe(true);
    for (const [i, { x, y }] of crates.entries()) {
      expect(Math.abs(y - (385 - 30 * i))).toBeLessThan(0.5);
      expect(Math.abs(x - 400)).toBeLessThan(3);
    }
  });

  test.each(ALL_MODELS)('on %s, five crates stack on a raft and sleep, at the draft of Archimedes', async (model) => {
    const water = await pool(model);
    const deck = raft(water);
    const crates = dropFive(water, 272);
    settle(water, 120);
    expect(water.asleep).toBe(true);
    for (const [i, { y }] of crates.entries()) expect(Math.abs(deck.y - y - (35 + 30 * i))).toBeLessThan(1);
    const draft = (400 * 40 * 0.3 + 5 * 30 * 30 * 0.5) / 400;
    expect(Math.abs((deck.y + 20 - water.surfaceAt(400)) / draft - 1)).toBeLessThan(0.02);
  });

  test('without collide, bodies pass through each other', async () => {
    const water = await dry();
    const crates = [crate(water, 400, 300), crate(water, 400, 200, { collide: undefined })];
    settle(water, 10);
    for (const { y } of crates) expect(y).toBeCloseTo(385, 0);
  });

  test('a stack falls when the crate under it is removed', async () => {
    const water = await dry();
    const [lower, upper] = [crate(water, 400, 385), crate(water, 400, 355)];
    settle(water, 10);
    lower.remove();
    run(water, 1);
    expect(upper.y).toBeCloseTo(385, 0);
  });

  test('a restore in the middle of a collapse goes on bit for bit', async () => {
    const [water, other] = [await pool('flow'), await createWater()];
    raft(water, 120);
    range(6, (i) => crate(water, 380 + 9 * i, 240 - 40 * i));
    run(water, 0.6);
    other.restore(water.save());
    run(water, 3);
    run(other, 3);
    expect(other.save()).toEqual(water.save());
  });
});

describe('cargo', () => {
  test('a raft heels under a load to one side, by the angle that its metacentre gives', async () => {
    const water = await pool();
    const deck = raft(water);
    const load = crate(water, 520, 256);
    settle(water, 120);
    const mass = deck.mass + load.mass;
    const draft = mass / 400;
    // Heights over the keel: of buoyancy, from there to the metacentre, and of the centre of mass.
    const metacentric = draft / 2 + 400 ** 2 / (12 * draft) - (deck.mass * 20 + load.mass * 55) / mass;
    const heel = (load.mass * (load.x - deck.x)) / (mass * metacentric);
    expect(Math.abs(Math.tan(deck.angle) / heel - 1)).toBeLessThan(0.03);
  });

  test('a raft that tips sheds its load and comes level', async () => {
    const water = await pool();
    const deck = raft(water, 120);
    const load = crate(water, 445, 256, { density: 3 });
    settle(water, 120);
    expect(load.y).toBeGreaterThan(500);
    expect(Math.abs(Math.sin(deck.angle))).toBeLessThan(0.01);
  });

  test('a kinematic hero pushes a row of crates', async () => {
    const water = await dry();
    const hero = crate(water, 100, 384, { kinematic: true });
    const crates = [crate(water, 150, 385), crate(water, 200, 385)];
    for (let x = 102; x <= 300; x += 2) {
      hero.moveTo(x, 384);
      water.step();
    }
    expect(Math.abs(crates[0].x - 330)).toBeLessThan(1);
    expect(Math.abs(crates[1].x - 360)).toBeLessThan(1);
  });

  test.each([
    [0.4, true],
    [0.6, false],
  ])('with friction %s on a slope of 1 in 2, a crate slides: %s', async (friction, slides) => {
    const water = await dry([0, 0, 800, 400]);
    const body = crate(water, 200, 100 - 15 * Math.hypot(1, 0.5), { angle: Math.atan(0.5), friction });
    run(water, 3);
    expect(body.x > 201).toBe(slides);
  });
});

describe('the ground', () => {
  test('a ball in a notch stops', async () => {
    const water = await dry([0, 300, 100, 300, 100, 330, 300, 230, 800, 230]);
    water.addBody({ shape: 'circle', radius: 20, x: 115, y: 80 });
    settle(water, 10);
    expect(water.asleep).toBe(true);
  });

  test('a gate that shuts on the end of a crate pushes it aside', async () => {
    const gate = (top) => [0, 400, 380, 400, 380, top, 420, top, 420, 400, 800, 400];
    const water = await createWater({ model: 'flow', y: 300, floor: gate(400) });
    const body = water.addBody({ shape: 'box', width: 60, height: 20, x: 358, y: 300 });
    water.configure({ floor: gate(0) });
    expect(body.x).toBeCloseTo(350, 1);
    expect(body.y).toBeCloseTo(300, 1);
  });

  test.each([300, 3000])('a crate at %d px/s stops at a thin wall', async (vx) => {
    const water = await dry([0, 400, 400, 400, 400, 0, 404, 0, 404, 400, 800, 400]);
    const body = crate(water, 370, 250, { vx });
    run(water, 3, () => expect(body.x).toBeLessThan(385.5));
  });

  test('a plank that is dropped on a post stays on it', async () => {
    const water = await dry([0, 400, 399, 400, 399, 200, 401, 200, 401, 400, 800, 400]);
    const plank = water.addBody({ shape: 'box', width: 100, height: 20, x: 400, y: 150 });
    run(water, 2);
    expect(plank.y).toBeCloseTo(190, 0);
  });

  test('with a bounce of 1, a tumbling box never rises above its start', async () => {
    const water = await dry();
    const box = water.addBody({ shape: 'box', width: 40, height: 20, x: 300, y: 100, bounce: 1, angle: 0.2 });
    run(water, 60, () => expect(box.y).toBeGreaterThan(99));
  });
});
