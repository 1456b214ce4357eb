import RAPIER from '@dimforge/rapier2d-compat';
import { createWater } from 'springwater';
import { floatBodies } from 'springwater/rapier';
import { expect, test } from 'vitest';
import { openRapier } from '../support/engines.js';
import { range } from '../support/water.js';

const { ColliderDesc: Desc, Ball, Cuboid } = RAPIER;
const at = (x, y) => ({ x, y });

test.each([
  ['a ball', () => Desc.ball(0.4)],
  ['a capsule', () => Desc.capsule(0.5, 0.25)],
  ['a triangle', () => Desc.triangle(at(0, 0), at(0, 0.6), at(1.5, 0))],
  ['a convex hull', () => Desc.convexHull(Float32Array.of(0, 0, 2, 0, 1.5, -0.5, 1, -0.1, 0.3, -0.5))],
  ['a turned cuboid, off centre', () => Desc.cuboid(0.2, 0.8).setRotation(1.4).setTranslation(1, 0)],
  ['a compound', () => Desc.compound([new Cuboid(0.2, 0.8), new Ball(0.3)], [at(0, 0), at(1.2, 0)], [Math.PI / 2, 0])],
])('%s floats at its density', async (_, describe) => {
  const { world, link, play } = await openRapier();
  const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(8, 1).setRotation(0.2));
  world.createCollider(describe().setDensity(0.35), body);
  world.createCollider(Desc.ball(2).setSensor(true).setDensity(0), body);
  play(25);
  expect(Math.abs(link.submerged(body) - 0.35)).toBeLessThan(0.01);
});

test.each(['the same pool', 'a new pool'])(
  "a rollback with Rapier's own snapshots repeats every bit, in %s",
  async (where) => {
    const scene = await openRapier();
    scene.add(400, -5, 0.2, [[0, 0, 240, 30]]);
    for (let i = 0; i < 4; i++) scene.add(120 + 150 * i, -80 * i - 50, 0.4, [[0, 0, 20 + 5 * i, i % 2 && 30]]);
    scene.play(0.6);
    const saved = [scene.world.takeSnapshot(), scene.water.save()];
    const play = (world, water, link) => {
      const events = [];
      link.on('enter', ({ body, x }) => events.push([body.handle, x]));
      const frames = range(200, () => {
        link.apply();
        world.step();
        water.step();
        return [water.checksum(), world.bodies.getAll().map((body) => body.translation().y)];
      });
      link.destroy();
      return { frames, events };
    };
    const first = play(scene.world, scene.water, scene.link);
    scene.world.free();

    const [world, water] = [
      RAPIER.World.restoreSnapshot(saved[0]),
      where === 'a new pool' ? await createWater() : scene.water,
    ];
    water.restore(saved[1]);
    expect(play(world, water, floatBodies(world, water))).toEqual(first);
    expect(first.events).not.toEqual([]);
  },
);

test("the game's own forces are left as they were", async () => {
  const scene = await openRapier();
  const crate = scene.add(400, 0, 0.5);
  crate.addForce({ x: 0.25, y: 0 }, true);
  scene.play(1);
  expect([{ ...crate.userForce() }, crate.userTorque()]).toEqual([{ x: 0.25, y: 0 }, 0]);
});
