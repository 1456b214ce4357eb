// What real projects met with the engines.
import RAPIER from '@dimforge/rapier2d-compat';
import * as planck from 'planck';
import LEAST from 'rapier-least';
import TOO_OLD from 'rapier-too-old';
import { createWater } from 'springwater';
import { link } from 'springwater/engine';
import { floatBodies } from 'springwater/rapier';
import { describe, expect, test, vi } from 'vitest';
import { ENGINES, openPlanck, openRapier } from '../support/engines.js';

await Promise.all([LEAST.init(), TOO_OLD.init()]);

/** The share under water of a body with one collider, after 25 s. */
async function shareOf(rapier, collider, between = () => {}, stepOf = (world) => () => world.step()) {
  const [world, water] = [new rapier.World({ x: 0, y: -10 }), await createWater({ gravity: 500, depth: 4000 })];
  const step = stepOf(world);
  const floating = floatBodies(world, water);
  const body = world.createRigidBody(rapier.RigidBodyDesc.dynamic().setTranslation(8, 1));
  world.createCollider(collider, body);
  for (let i = 0; i < 1500; i++) {
    floating.apply();
    between(body);
    step();
    water.step();
  }
  return floating.submerged(body);
}

describe.each([
  ['the newest', RAPIER],
  ['0.19.3', LEAST],
])('on Rapier %s', (_, rapier) => {
  const Desc = rapier.ColliderDesc;
  test.each([
    ['a cuboid', () => Desc.cuboid(0.5, 0.2)],
    ['a round cuboid', () => Desc.roundCuboid(0.5, 0.2, 0.1)],
    ['a round triangle', () => Desc.roundTriangle({ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 0.5, y: -0.3 }, 0.15)],
    ['voxels', () => Desc.voxels(Int32Array.of(0, 0, 1, 0, 2, 0, 3, 0, 1, -1, 2, -1), { x: 0.25, y: 0.2 })],
  ])('%s floats at its density', async (_, describe) => {
    expect(Math.abs((await shareOf(rapier, describe().setDensity(0.4))) - 0.4)).toBeLessThan(0.01);
  });
});

test('an older Rapier is refused by name', async () => {
  const water = await createWater();
  expect(() => floatBodies(new TOO_OLD.World({ x: 0, y: -10 }), water)).toThrow(/Rapier 0.19 or newer/);
});

test.each([
  ['resets its forces before the step', (body) => body.resetForces(false), undefined],
  ['keeps a bound step', undefined, (world) => world.step.bind(world)],
])('a game that %s keeps its lift', async (_, between, stepOf) => {
  const share = await shareOf(RAPIER, RAPIER.ColliderDesc.cuboid(0.5, 0.2).setDensity(0.4), between, stepOf);
  expect(Math.abs(share - 0.4)).toBeLessThan(0.01);
});

test('a shape with no area is warned of once', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const [rapier, box2d] = [await openRapier(), await openPlanck()];
  const ends = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ];
  rapier.world.createCollider(RAPIER.ColliderDesc.segment(...ends), rapier.add(400, 0, 0.5));
  box2d.add(400, 0, 0.5).createFixture(new planck.Edge(...ends));
  for (const scene of [rapier, box2d]) scene.play(1);
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringMatching(/Rapier segment has no area/),
    expect.stringMatching(/planck edge has no area/),
  ]);
});

describe.each(ENGINES)('%s', (_, open) => {
  test('a blast throws a body that is far above the water, as it does a built-in one', async () => {
    const scene = await open({ pool: { gravity: 1000 } });
    const crate = scene.add(450, -600, 0.5, [[0, 0, 20, 20]]);
    const own = scene.water.addBody({ shape: 'box', width: 20, height: 20, x: 450, y: -600 });
    scene.play(1 / 60);
    scene.water.explode(400, -600);
    scene.play(0.25);
    expect(own.x).toBeGreaterThan(500);
    expect(Math.abs((scene.x(crate) - 450) / (own.x - 450) - 1)).toBeLessThan(0.1);
  });
});

test('a body that sleeps under water is woken when that starts to run', async () => {
  const water = await createWater({ model: 'flow', depth: 100 });
  const pushes = [];
  const ball = { x: 400, y: 85, angle: 0, vx: 0, vy: 0, spin: 0, mass: 780, inertia: 9e4, gravity: 1960, asleep: true };
  const floating = link(
    {
      defaults: { scale: 1, density: 1 },
      gravity: () => 1960,
      bodies: () => [ball],
      parts: () => [{ centre: { x: 0, y: 0 }, radius: 15 }],
      state: (body) => body,
      push: (_, vx) => pushes.push(vx),
      wake() {},
    },
    water,
  );
  const play = (frames) => {
    for (let i = 0; i < frames; i++) {
      floating.apply(1 / 60);
      water.step();
    }
    return pushes.splice(0);
  };
  play(1200);
  expect(play(60)).toEqual([]);
  water.slosh(200);
  expect(play(3)[0]).toBeGreaterThan(0);
});

test('a link says what its engine left out', async () => {
  const state = { x: 400, y: 0, angle: 0, vx: 0, vy: 0, spin: 0, mass: 1, gravity: 10 };
  const engine = {
    defaults: { scale: 1, density: 1 },
    gravity: () => 10,
    bodies: () => [state],
    parts: () => [],
    state: (body) => body,
  };
  const floating = link(engine, await createWater());
  expect(() => floating.apply()).toThrow(/dt must be the seconds/);
  expect(() => floating.apply(1 / 60)).toThrow(/state\(body\).inertia must be a number/);
});
