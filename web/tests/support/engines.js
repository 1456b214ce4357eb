import RAPIER from '@dimforge/rapier2d-compat';
import Matter from 'matter-js';
import * as planck from 'planck';
import { createWater } from 'springwater';
import { floatBodies as floatMatter } from 'springwater/matter';
import { floatBodies as floatPlanck } from 'springwater/planck';
import { floatBodies as floatRapier } from 'springwater/rapier';

await RAPIER.init();

// Each engine behind one face, in the water's px. `boxes` are [x, y, width, height] around the body.
function planckScene(water, { scale = 50, down = -1, origin = { x: 0, y: 0 }, gravity = 1000, ...options } = {}) {
  const world = new planck.World({ gravity: { x: 0, y: (down * gravity) / scale } });
  const metres = (x, y) => ({ x: x / scale, y: (down * y) / scale });
  return {
    link: floatPlanck(world, water, { scale, origin, ...options }),
    world,
    step: (dt) => world.step(dt),
    /** Swaps its fixtures for one box of the same density, without waking it. */
    reshape(body, width, height) {
      const density = body.getFixtureList().getDensity();
      body.destroyFixture(body.getFixtureList());
      body.createFixture({ shape: new planck.Box(width / 2 / scale, height / 2 / scale), density });
    },
    weigh(body, density) {
      body.getFixtureList().setDensity(density);
      body.resetMassData();
    },
    moveTo: (body, x, y) => body.setPosition(metres(x - origin.x, y - origin.y)),
    makeKinematic: (body) => body.setKinematic(),
    x: (body) => origin.x + body.getWorldCenter().x * scale,
    add(x, y, density, boxes = [[0, 0, 60, 30]]) {
      const body = world.createDynamicBody(metres(x - origin.x, y - origin.y));
      for (const [dx, dy, width, height] of boxes) {
        const shape = height
          ? new planck.Box(width / 2 / scale, height / 2 / scale, metres(dx, dy))
          : new planck.Circle(width / scale);
        body.createFixture({ shape, density, friction: 0.6 });
      }
      return body;
    },
    remove: (body) => world.destroyBody(body),
    y: (body) => origin.y + down * body.getWorldCenter().y * scale,
    tilt: (body) => down * body.getAngle(),
    asleep: (body) => !body.isAwake(),
  };
}

function matterScene(water, { gravity = 1000, ...options } = {}) {
  const engine = Matter.Engine.create({ enableSleeping: true, gravity: { y: gravity / 1000 } });
  return {
    link: floatMatter(engine, water, options),
    engine,
    reshape: (body, width, height) =>
      Matter.Body.setVertices(body, Matter.Bodies.rectangle(0, 0, width, height, { angle: body.angle }).vertices),
    weigh: (body, density) => Matter.Body.setDensity(body, 0.002 * density),
    moveTo: (body, x, y) => Matter.Body.setPosition(body, { x, y }),
    makeKinematic: (body) => Matter.Body.setStatic(body, true),
    x: (body) => body.position.x,
    step: (dt) => Matter.Engine.update(engine, 1000 * dt),
    add(x, y, density, boxes = [[0, 0, 60, 30]]) {
      const options = { density: 0.002 * density };
      const parts = boxes.map(([dx, dy, width, height]) =>
        height
          ? Matter.Bodies.rectangle(x + dx, y + dy, width, height, options)
          : Matter.Bodies.circle(x, y, width, options),
      );
      const body = parts.length > 1 ? Matter.Body.create({ parts }) : parts[0];
      Matter.Composite.add(engine.world, Matter.Composite.create({ bodies: [body] }));
      return body;
    },
    remove: (body) => Matter.Composite.remove(engine.world, body, true),
    y: (body) => body.position.y,
    tilt: (body) => body.angle,
    asleep: (body) => body.isSleeping,
  };
}

function rapierScene(water, { gravity = 1000, ...options } = {}) {
  const world = new RAPIER.World({ x: 0, y: -gravity / 50 });
  const link = floatRapier(world, water, options);
  const metres = (x, y) => ({ x: x / 50, y: -y / 50 });
  return {
    link,
    world,
    step(dt) {
      world.timestep = dt;
      link.apply();
      world.step();
    },
    add(x, y, density, boxes = [[0, 0, 60, 30]]) {
      const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x / 50, -y / 50));
      for (const [dx, dy, width, height] of boxes) {
        const shape = height
          ? RAPIER.ColliderDesc.cuboid(width / 100, height / 100)
          : RAPIER.ColliderDesc.ball(width / 50);
        world.createCollider(
          shape
            .setTranslation(dx / 50, -dy / 50)
            .setDensity(density)
            .setFriction(0.6),
          body,
        );
      }
      return body;
    },
    reshape: (body, width, height) => body.collider(0).setHalfExtents({ x: width / 100, y: height / 100 }),
    weigh: (body, density) => body.collider(0).setDensity(density),
    moveTo: (body, x, y) => body.setTranslation(metres(x, y), false),
    makeKinematic: (body) => body.setBodyType(RAPIER.RigidBodyType.KinematicPositionBased, true),
    remove: (body) => world.removeRigidBody(body),
    x: (body) => 50 * body.worldCom().x,
    y: (body) => -50 * body.worldCom().y,
    tilt: (body) => -body.rotation(),
    asleep: (body) => body.isSleeping(),
  };
}

const opener =
  (makeScene, frame) =>
  async ({ model, rate = 60, pool, water: given, ...options } = {}) => {
    const water = given ?? (await createWater({ model, depth: 400, ...pool }));
    const scene = makeScene(water, { ...frame, ...options });
    const play = (seconds, each) => {
      for (let i = 0; i < seconds * rate; i++) {
        scene.step(1 / rate);
        water.step(1 / rate);
        each?.();
      }
    };
    return { water, play, ...scene };
  };

export const openPlanck = opener(planckScene);
export const openRapier = opener(rapierScene);
export const openMatter = opener(matterScene);

/** Each engine's name, and the function that opens a pool with it. */
export const ENGINES = [
  ['planck', openPlanck],
  [
    'planck with y down, another scale and origin',
    opener(planckScene, { down: 1, scale: 30, origin: { x: 400, y: -70 } }),
  ],
  ['Matter', openMatter],
  ['Rapier', openRapier],
];
