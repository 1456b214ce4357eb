// A bottle that is tipped over a glass with three ice cubes, here and in liquidfun-wasm. Set-up is untimed.
import { createWater } from '../../dist/index.js';
import { vessels } from '../tests/support/vessels.js';
import { loadLiquidfun } from './peers.js';
import { race, ratio, timed } from './timing.js';

/** @typedef {{ x: number, y: number, angle: number }} Pose */

/** From the first tilt to the last drop. */
const FRAMES = 150;
const METRE = 100; // px
/** Four of them fit across the bottle's neck. */
const PARTICLE_RADIUS = 2; // px
/** LiquidFun packs particles at this share of their diameter. */
const STRIDE = 0.75;

async function stage() {
  const water = await createWater(vessels.briskPour.options);
  const direct = /** @type {(tick: number) => void} */ (vessels.briskPour.start(water));
  return { water, direct };
}

/** @type {import('./timing.js').Contender} */
async function ours(count) {
  let time = 0;
  for (let i = 0; i < count; i++) {
    const { water, direct } = await stage();
    time += await timed((frames) => {
      for (let tick = 0; tick < frames; tick++) {
        direct(tick);
        water.step();
      }
    })(FRAMES);
    water.dispose();
  }
  return time;
}

/** Our scene's bodies as they start, the bottle's pose after each tick, and the share of the drink that ends in the glass. */
async function record() {
  const { water, direct } = await stage();
  const bodies = water.bodies.map((body) => ({ ...body, kinematic: body.kinematic }));
  const [bottle, glass] = water.bodies;
  const { contents } = bottle;
  const poses = Array.from({ length: FRAMES }, (_, tick) => {
    direct(tick);
    water.step();
    return { x: bottle.x, y: bottle.y, angle: bottle.angle };
  });
  const scene = { bodies, poses, contents, poured: glass.contents / contents, gravity: water.options.gravity };
  water.dispose();
  return scene;
}

/** The middles of the particles that fill the bottom of a bottle, in px. @param {Pose & { points: readonly number[] }} bottle @param {number} area px² */
function packed({ x, y, angle, points }, area) {
  const spacing = 2 * STRIDE * PARTICLE_RADIUS;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const places = [];
  for (let along = -200; along < 200; along += spacing) {
    const walls = [];
    for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
      const share = (along - points[j + 1]) / (points[i + 1] - points[j + 1]);
      if (share >= 0 && share < 1) walls.push(points[j] + (points[i] - points[j]) * share);
    }
    const [, left, right, outer] = walls.sort((a, b) => a - b);
    for (let across = left + spacing / 2; outer !== undefined && across < right; across += spacing)
      places.push([x + across * cos - along * sin, y + across * sin + along * cos]);
  }
  return places.sort((a, b) => b[1] - a[1]).slice(0, area / spacing ** 2);
}

/** @param {import('./peers.js').Read} read @param {Awaited<ReturnType<typeof record>>} scene */
async function theirs(read, { bodies, poses, contents, gravity }) {
  const { b2, vector, box } = await loadLiquidfun(read);
  /** @type {(x: number, y: number) => object} */
  const at = (x, y) => vector(x / METRE, y / METRE);
  const places = packed(bodies[0], contents);
  // LiquidFun's own formula for the fewest particle iterations.
  const iterations = Math.ceil(Math.sqrt(gravity / (0.01 * PARTICLE_RADIUS)) / 60);
  const moves = poses.map((to, i) => {
    const from = poses[i - 1] ?? bodies[0];
    return { velocity: at(60 * (to.x - from.x), 60 * (to.y - from.y)), spin: 60 * (to.angle - from.angle) };
  });
  const build = () => {
    const world = new b2.b2World(at(0, gravity));
    const [bottle] = bodies.map(({ x, y, angle, points, kinematic, density }) => {
      const type = kinematic ? b2.b2_kinematicBody : b2.b2_dynamicBody;
      const body = world.CreateBody(Object.assign(new b2.b2BodyDef(), { type, position: at(x, y), angle }));
      if (!kinematic) body.CreateFixture(box(points[4] / METRE, points[5] / METRE, 0, 0), density);
      for (let i = 0, j = points.length - 2; kinematic && i < points.length; j = i, i += 2) {
        const edge = new b2.b2EdgeShape();
        edge.SetTwoSided(at(points[j], points[j + 1]), at(points[i], points[i + 1]));
        body.CreateFixture(edge, 0);
      }
      return body;
    });
    const radius = PARTICLE_RADIUS / METRE;
    const system = world.CreateParticleSystem(Object.assign(new b2.b2ParticleSystemDef(), { radius }));
    const drop = new b2.b2ParticleDef();
    for (const [x, y] of places) system.CreateParticle(Object.assign(drop, { position: at(x, y) }));
    return { world, bottle, system };
  };
  let poured = 0;
  /** @type {import('./timing.js').Contender} */
  const play = async (count) => {
    let time = 0;
    for (let i = 0; i < count; i++) {
      const { world, bottle, system } = build();
      time += await timed(() => {
        for (const { velocity, spin } of moves) {
          bottle.SetLinearVelocity(velocity);
          bottle.SetAngularVelocity(spin);
          world.Step(1 / 60, 8, 3, iterations);
        }
      })(1);
      const { x, y, radius } = bodies[1];
      const glass = Object.assign(new b2.b2CircleShape(), { m_radius: radius / METRE, m_p: at(x, y) });
      const identity = new b2.b2Transform();
      identity.SetIdentity();
      poured = system.DestroyParticlesInShape(glass, identity) / places.length;
      b2.destroy(world);
    }
    return time;
  };
  await play(1);
  return Object.assign(play, { particles: places.length, poured });
}

/** @param {import('./rows.js').Machine} machine @returns {AsyncGenerator<import('./rows.js').Row>} */
export async function* pour({ read }) {
  const scene = await record();
  const particles = await theirs(read, scene);
  if (Math.min(scene.poured, particles.poured) < 0.25)
    throw new Error(`too little reaches the glass: ${scene.poured} of ours, and ${particles.poured} of liquidfun's`);
  const [slow, fast] = (await race(particles, ours)).map((times) => times.map((time) => time / FRAMES));
  yield {
    name: `a pour on ice: liquidfun-wasm (${particles.particles} particles) / ours`,
    least: 20,
    ...ratio(slow, fast),
  };
}
