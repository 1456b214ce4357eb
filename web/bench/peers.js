// The other libraries, each doing the job that it is compared on. `read` gives the bytes of a file in node_modules.
import { timed } from './timing.js';

/** @typedef {(path: string) => Promise<Uint8Array>} Read */

/** @typedef {(positions: Float32Array, radius: number) => void} Paint takes particles' x, y pairs and their radius, in metres */

/** @param {any} b2 @param {any} system @param {Paint} [paint] */
function show(b2, system, paint) {
  if (!paint) return;
  const start = b2.getPointer(system.GetPositionBuffer()) / 4;
  paint(b2.HEAPF32.subarray(start, start + 2 * system.GetParticleCount()), system.GetRadius());
}

/** @param {Read} read @param {string} path @param {object} globals @returns {Promise<any>} it has no types */
async function loadCommonJs(read, path, globals) {
  const module = { exports: {} };
  const source = new TextDecoder().decode(await read(path));
  new Function('module', 'exports', ...Object.keys(globals), source)(module, module.exports, ...Object.values(globals));
  return module.exports;
}

/**
 * Times only the plugin's solver. Phaser is stubbed, and so is the outline building, which costs far more.
 * @param {Read} read @param {number} nodes
 */
export async function waterBodyPlugin(read, nodes) {
  /** @type {unknown} */
  const stub = new Proxy(() => {}, { get: () => stub, apply: () => stub });
  function BasePlugin() {}
  class Line {
    getPoints = () => Array.from({ length: nodes - 1 }, (_, i) => ({ x: 8 * i, y: 0 }));
  }
  const Phaser = { Plugins: { BasePlugin }, Geom: { Line, Polygon: class {} } };
  const Plugin = await loadCommonJs(read, 'phaser-plugin-water-body/dist.js', { Phaser });
  const water = Object.assign(new Plugin(stub), { scene: stub }).createWaterBody(0, 0, 8 * (nodes - 1), 200, 200, {
    texture: 0,
  });
  Object.assign(water, { body: { geom: { setTo() {} }, updateData() {} }, debugGraphic: { clear() {} } });
  water.columns.reduce = () => [];
  return timed((count) => {
    for (let frame = 0; frame < count; frame++) {
      if (frame % 64 === 0) water.ripple(41, frame % 128 ? -5 : 5);
      water.update();
    }
  });
}

/** @param {Read} read */
export async function loadLiquidfun(read) {
  const start = await loadCommonJs(read, 'liquidfun-wasm/dist/umd/Box2D.simd.js', {
    process: undefined,
    __filename: undefined,
  });
  const b2 = await start({ wasmBinary: await read('liquidfun-wasm/dist/umd/Box2D.simd.wasm') });
  /** @type {(x: number, y: number) => object} */
  const vector = (x, y) => new b2.b2Vec2(x, y);
  /** @type {(halfWidth: number, halfHeight: number, x: number, y: number) => object} */
  const box = (halfWidth, halfHeight, x, y) => {
    const shape = new b2.b2PolygonShape();
    shape.SetAsBox(halfWidth, halfHeight, vector(x, y), 0);
    return shape;
  };
  return { b2, vector, box };
}

/**
 * 20 crates of 30 by 20 px on 800 by 200 px of particles, at 100 px a metre.
 * @param {Read} read @param {boolean} [shore] with a beach in the last 300 px, a stream and a drain
 * @param {Paint} [paint] is called after each step
 */
export async function liquidfun(read, shore = false, paint = undefined) {
  const { b2, vector, box } = await loadLiquidfun(read);
  const world = new b2.b2World(vector(0, -10));
  const tank = world.CreateBody(new b2.b2BodyDef());
  for (const wall of [box(5, 0.5, 4, -0.5), box(0.5, 5, -0.5, 4), box(0.5, 5, 8.5, 4)]) tank.CreateFixture(wall, 0);
  const system = world.CreateParticleSystem(Object.assign(new b2.b2ParticleSystemDef(), { radius: 0.0485 }));
  system.CreateParticleGroup(Object.assign(new b2.b2ParticleGroupDef(), { shape: box(4, 1, 4, 1) }));
  if (shore) {
    const beach = new b2.b2PolygonShape();
    beach.SetAsBox(2, 1, vector(7.2, 0.6), Math.atan2(2.2, 3));
    tank.CreateFixture(beach, 0);
    system.DestroyParticlesInShape(beach, tank.GetTransform());
  }
  const crates = Array.from({ length: 20 }, (_, i) => {
    const crate = world.CreateBody(
      Object.assign(new b2.b2BodyDef(), {
        type: b2.b2_dynamicBody,
        position: vector(0.2 + (shore ? 0.33 : 0.38) * i, 2.2),
      }),
    );
    crate.CreateFixture(box(0.15, 0.1, 0, 0), 0.5);
    return crate;
  });
  const knock = vector(0, -0.06);
  const drop = Object.assign(new b2.b2ParticleDef(), { position: vector(1, 3) });
  if (shore) system.SetDestructionByAge(true);
  let frame = 0;
  /** @param {number} count */
  const play = (count) => {
    for (const end = frame + count; frame < end; frame++) {
      if (frame % 16 === 0) crates[(frame / 16) % 20].ApplyLinearImpulseToCenter(knock, true);
      // 1,000 px² a second is a particle every third frame. The oldest makes way.
      if (shore && frame % 3 === 0) {
        system.DestroyOldestParticle(0, false);
        system.CreateParticle(drop);
      }
      // Three particle iterations, the fewest that LiquidFun's own formula advises at this radius and gravity.
      world.Step(1 / 60, 8, 3, 3);
      show(b2, system, paint);
    }
  };
  play(120);
  if (crates.some((crate) => crate.GetPosition().y < 1)) throw new Error("liquidfun's crates have sunk");
  return Object.assign(timed(play), { particles: system.GetParticleCount() });
}

/**
 * Caves of 16 px tiles, with particles 8 px apart, at 100 px a metre. A repeat runs each for `frames`; set-up is untimed.
 * @param {Read} read @param {string[][]} caves @param {number} frames @param {Paint} [paint] is called after each step
 */
export async function liquidfunCave(read, caves, frames, paint) {
  const { b2, vector, box } = await loadLiquidfun(read);
  const TILE = 0.16;
  /** @param {string[]} rows */
  const build = (rows) => {
    const world = new b2.b2World(vector(0, 19.6));
    const ground = world.CreateBody(new b2.b2BodyDef());
    const [width, height] = [rows[0].length * TILE, rows.length * TILE];
    for (const wall of [box(0.5, 9, -0.5, 0), box(0.5, 9, width + 0.5, 0), box(9, 0.5, 0, height + 0.5)])
      ground.CreateFixture(wall, 0);
    const system = world.CreateParticleSystem(Object.assign(new b2.b2ParticleSystemDef(), { radius: TILE / 3 }));
    const drop = new b2.b2ParticleDef();
    for (const [row, text] of rows.entries()) {
      // One box for each run of solid tiles, as a game would make them.
      for (const { 0: run, index = 0 } of text.matchAll(/#+/g))
        ground.CreateFixture(
          box((run.length * TILE) / 2, TILE / 2, (index + run.length / 2) * TILE, (row + 0.5) * TILE),
          0,
        );
      for (const { index = 0 } of text.matchAll(/~/g))
        for (const [x, y] of [
          [1, 1],
          [3, 1],
          [1, 3],
          [3, 3],
        ])
          system.CreateParticle(
            Object.assign(drop, { position: vector((index + x / 4) * TILE, (row + y / 4) * TILE) }),
          );
    }
    return { world, system };
  };
  /** @type {import('./timing.js').Contender} */
  const play = async (count) => {
    let time = 0;
    for (let i = 0; i < count * caves.length; i++) {
      const { world, system } = build(caves[i % caves.length]);
      // Four particle iterations, the fewest that LiquidFun's own formula advises at this radius and gravity.
      time += await timed((steps) => {
        for (let step = 0; step < steps; step++) {
          world.Step(1 / 60, 8, 3, 4);
          show(b2, system, paint);
        }
      })(frames);
      b2.destroy(world);
    }
    return time;
  };
  const wet = caves.join().split('~').length - 1;
  return Object.assign(play, { particles: Math.round((4 * wet) / caves.length) });
}
