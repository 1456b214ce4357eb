// An engine's bodies, world and link change as a game goes on.
import Matter from 'matter-js';
import * as planck from 'planck';
import { createWater } from 'springwater';
import { floatBodies as floatMatter } from 'springwater/matter';
import { floatBodies as floatPlanck } from 'springwater/planck';
import { describe, expect, test, vi } from 'vitest';
import { ENGINES, openMatter, openPlanck } from '../support/engines.js';

const within = (value, expected, tolerance) => expect(Math.abs(value - expected)).toBeLessThan(tolerance);

describe.each(ENGINES)('%s', (_, open) => {
  async function sleeper(options) {
    const scene = await open(options);
    const crate = scene.add(400, -5, 0.25, [[0, 0, 80, 40]]);
    scene.play(30);
    expect(scene.asleep(crate)).toBe(true);
    return { ...scene, crate };
  }

  // The centre of a box of height h and density d rests (d - 1/2) h under the surface.
  test.each([
    ['a new shape of the same area', (scene) => scene.reshape(scene.crate, 160, 20), -5],
    ['a new weight', (scene) => scene.weigh(scene.crate, 0.75), 10],
    ['a lift into the air', (scene) => scene.moveTo(scene.crate, 300, -900), -10],
  ])('a sleeping crate follows %s', async (_, change, y) => {
    const scene = await sleeper();
    const events = [];
    scene.link.on('exit', ({ type }) => events.push(type));
    change(scene);
    scene.play(30);
    within(scene.y(scene.crate), y, 0.4);
    expect(events.slice(0, 1)).toEqual(y === -10 ? ['exit'] : []);
  });

  test.each(['destroy', 'dispose', 'filter'])('a sleeping crate falls after %s', async (ending) => {
    let floats = true;
    const scene = await sleeper({ filter: () => floats });
    if (ending === 'filter') floats = false;
    else (scene.link[ending] ?? (() => scene.water.dispose()))();
    for (let i = 0; i < 120; i++) scene.step(1 / 60);
    expect(scene.y(scene.crate)).toBeGreaterThan(500);
  });

  test.each([0, 40])('a crate %d px along a raft stays there, and all sleeps', async (offset) => {
    const scene = await open();
    const [raft, crate] = [
      scene.add(400, -5, 0.4, [[0, 0, 200, 30]]),
      scene.add(400 + offset, -45, 0.5, [[0, 0, 40, 40]]),
    ];
    scene.play(40);
    expect([scene.asleep(raft), scene.asleep(crate), scene.water.asleep]).toEqual([true, true, true]);
    within(scene.x(crate) - scene.x(raft), offset, 12);
  });

  test.each([0.5, 1, 5])('a step of %d s keeps a resting crate afloat', async (dt) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const scene = await open();
    const crate = scene.add(400, 0, 0.5);
    scene.step(1 / 60);
    scene.step(dt);
    within(scene.y(crate), 0, 1);
  });

  test('dry, distant bodies take no place, and one that was turned away is tried again', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    warn.mockClear();
    const scene = await open();
    for (let i = 0; i < 20; i++) scene.add(5000 + 99 * i, -5000, 0.5);
    scene.step(1 / 60);
    const own = Array.from({ length: 4096 }, () => scene.water.addBody({ shape: 'circle', radius: 1 }));
    const crate = scene.add(400, 0, 0.5);
    for (let i = 0; i < 3; i++) scene.step(1 / 60);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('at most 4096 bodies')]]);
    for (const body of own) body.remove();
    scene.play(20);
    within(scene.link.submerged(crate), 0.5, 0.01);
  });

  test.each([true, false])('a body that the game moves makes waves if kinematic is %s', async (kinematic) => {
    const scene = await open({ kinematic });
    const paddle = scene.add(200, 0, 0.5);
    scene.makeKinematic(paddle);
    scene.play(1, () => scene.moveTo(paddle, scene.x(paddle) + 4, 0));
    expect([scene.water.asleep, scene.link.submerged(paddle) > 0]).toEqual([!kinematic, kinematic]);
    within(scene.y(paddle), 0, 1e-3);
  });

  test('drag and wake are asked for each body', async () => {
    const scene = await open({ drag: (body) => (body === slow ? 4 : undefined), wake: 0, pool: { depth: 9000 } });
    const [plain, slow] = [200, 600].map((x) => scene.add(x, -20, 1.5, [[0, 0, 12]]));
    scene.play(6);
    within(scene.y(slow) / scene.y(plain), 0.53, 0.07);
    expect(scene.water.asleep).toBe(true);
  });

  test('a blast throws a sleeping crate', async () => {
    const scene = await sleeper();
    scene.water.explode(350, 0);
    scene.play(0.3);
    expect(scene.x(scene.crate)).toBeGreaterThan(430);
  });

  test('a body that is put into the water from far away enters it', async () => {
    const scene = await open();
    const crate = scene.add(5000, 0, 0.5);
    const entered = [];
    scene.link.on('enter', ({ x }) => entered.push(Math.round(x)));
    scene.play(0.05);
    scene.moveTo(crate, 300, 10);
    scene.play(0.05);
    expect(entered).toEqual([300]);
  });
});

test('a mirrored Matter boat trims the other way, whenever it is mirrored', async () => {
  const trims = [];
  for (const wait of [0, 15]) {
    const { engine, play } = await openMatter();
    const boat = Matter.Bodies.fromVertices(400, -10, [Matter.Vertices.fromPath('0 0 160 0 60 50 0 50')]);
    Matter.Composite.add(engine.world, boat);
    play(wait);
    Matter.Body.scale(boat, -1, 1);
    play(25);
    trims.push([boat.angle, boat.vertices[1].y]);
  }
  expect(Math.abs(trims[0][0])).toBeGreaterThan(0.1);
  expect(trims[1]).toEqual([expect.closeTo(trims[0][0], 2), expect.closeTo(trims[0][1], 0)]);
});

test('a Matter circle that is given corners floats on them', async () => {
  const scene = await openMatter();
  const body = scene.add(400, 0, 0.25, [[0, 0, 20]]);
  scene.reshape(body, 160, 20);
  scene.play(20);
  within(scene.y(body), -5, 0.3);
});

test("where Matter ignores a body's gravityScale, as in Phaser 3.90, so does the water", async () => {
  const scene = await openMatter();
  const crate = Object.assign(scene.add(400, 0, 0.4), { gravityScale: { x: 1, y: 0.2 } });
  scene.play(20);
  within(scene.link.submerged(crate), 0.4, 0.01);
});

test('scenes that restart, as in Phaser, leave no bodies in the pool', async () => {
  const water = await createWater();
  for (let scene = 0; scene < 3; scene++) {
    const engine = Matter.Engine.create();
    floatMatter(engine, water);
    Matter.Composite.add(
      engine.world,
      Array.from({ length: 300 }, (_, i) => Matter.Bodies.circle(2.5 * i, 9, 1)),
    );
    Matter.Engine.update(engine, 16);
    Matter.Events.off(engine);
  }
  for (let i = 0; i < 4096; i++) water.addBody({ shape: 'circle', radius: 1 });
  expect(water.bodies).toHaveLength(4096);
});

test('gravity may be set after the link, and warns if it later turns round', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  warn.mockClear();
  const [world, water] = [new planck.World(), await createWater()];
  const link = floatPlanck(world, water, { origin: { x: 400, y: 0 } });
  world.step(1 / 60);
  world.setGravity({ x: 0, y: -10 });
  const crate = world.createDynamicBody({ x: 0, y: 1 });
  crate.createFixture({ shape: new planck.Box(0.5, 0.3), density: 0.4 });
  for (let i = 0; i < 900; i++) world.step(1 / 60) ?? water.step();
  within(link.submerged(crate), 0.4, 0.01);
  world.setGravity({ x: 0, y: 10 });
  for (let i = 0; i < 2; i++) world.step(1 / 60);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('set yUp')]]);
});

test("disposing of the water costs planck's next listener no step", async () => {
  const { world, water, step } = await openPlanck();
  const listener = vi.fn();
  world.on('pre-step', listener);
  water.dispose();
  for (let i = 0; i < 3; i++) step(1 / 60);
  expect(listener).toHaveBeenCalledTimes(3);
});
