// The scenes of cpp/tests/scene.cpp. This file imports nothing, so that a browser can load it as it is.

/** FNV-1a over all that a program can see of a pool. */
class Hash {
  value = 2166136261;

  add({ buffer, byteOffset, byteLength }) {
    for (const byte of new Uint8Array(buffer, byteOffset, byteLength))
      this.value = Math.imul(this.value ^ byte, 16777619) >>> 0;
  }

  addMotion({ x, y, angle, vx, vy, spin }) {
    this.add(Float64Array.of(x, y, angle, vx, vy, spin));
  }

  addWater(water) {
    this.add(water.getCurvePoints());
    this.add(water.getDroplets());
    for (const body of water.bodies) this.addMotion(body);
  }
}

async function bareSurface({ createWater }, model) {
  const hash = new Hash();
  const water = await createWater({ y: 300, depth: 400, swell: { height: 12 }, seed: 7, model });
  water.splash(700, 900);
  for (let frame = 0; frame < 450; frame++) {
    if (frame === 100) water.splash(210, -400, 0);
    water.step(1 / 75);
    hash.addWater(water);
  }
  water.dispose();
  return hash.value;
}

/** A crate of the simplest engine there is, behind planck's names. planck's own sines differ between browsers. */
function engineCrate({ floatBodies }, water) {
  const crate = { x: 300, y: 280, angle: 0.3, vx: 20, vy: 200, spin: 0 };
  const corners = [-32, 32, 32, -32].map((x, i) => ({ x, y: i < 2 ? -16 : 16 }));
  const gives = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, () => value]));
  const shape = { ...gives({ getType: 'polygon' }), m_vertices: corners, m_count: 4 };
  const world = { ...gives({ getGravity: { x: 0, y: 1000 } }), getBodyList: () => body };
  const body = {
    ...gives({ getMass: 1024, getInertia: 524288, getLocalCenter: { x: 0, y: 0 }, getWorldCenter: crate }),
    ...gives({ isDynamic: true, isActive: true, isAwake: true, isFixedRotation: false, getGravityScale: 1 }),
    ...gives({ getWorld: world, getNext: null }),
    getFixtureList: () => gives({ getShape: shape, isSensor: false, getNext: null }),
    getAngle: () => crate.angle,
    getLinearVelocity: () => ({ x: crate.vx, y: crate.vy }),
    getAngularVelocity: () => crate.spin,
    applyLinearImpulse: ({ x, y }) => Object.assign(crate, { vx: crate.vx + x / 1024, vy: crate.vy + y / 1024 }),
    applyAngularImpulse: (impulse) => Object.assign(crate, { spin: crate.spin + impulse / 524288 }),
  };
  let beforeStep;
  world.on = (_, listener) => {
    beforeStep = listener;
  };
  floatBodies(world, water, { scale: 1 });
  return (dt, hash) => {
    beforeStep(dt);
    crate.vy += 1000 * dt;
    crate.x += crate.vx * dt;
    crate.y += crate.vy * dt;
    crate.angle += crate.spin * dt;
    hash.addMotion(crate);
  };
}

async function playEverything(library, model, hash) {
  const options = { y: 300, swell: { height: 12 }, rain: 20, seed: 7, model, ends: 'absorb' };
  const water = await library.createWater(options);
  const points = [-50, -12, 0, -4, 50, -12, 35, 12, -35, 12];
  water.dropRock(200, 50);
  water.addBody({ shape: 'polygon', points, x: 420, y: 150, angle: 0.4, vx: 60, density: 0.4 });
  water.addBody({ shape: 'circle', radius: 15, x: 600, y: 100, vx: 200, spin: 3, density: 1.5 });
  const stepCrate = engineCrate(library, water);
  for (let frame = 0; frame < 450; frame++) {
    if (frame === 60) water.holdNode(20, 170, 260);
    if (frame === 120) water.releaseNode(20);
    if (frame === 200) options.width = 900;
    if (frame === 300) options.model = model === 'columns' ? 'dispersive' : 'columns';
    if (frame % 100 === 0) water.configure(options);
    stepCrate(1 / 75, hash);
    water.step(1 / 75);
    hash.addWater(water);
  }
  water.dispose();
}

/** Each scene's hash, as cpp/tests/hashes.json holds them. `dist` is the address of a built package. */
export async function sceneHashes(dist) {
  const library = { ...(await import(`${dist}/index.js`)), ...(await import(`${dist}/adapters/planck.js`)) };
  const hashes = {};
  const everything = new Hash();
  for (const model of ['springs', 'columns', 'chain', 'dispersive']) {
    hashes[model] = await bareSurface(library, model);
    await playEverything(library, model, everything);
  }
  return { ...hashes, everything: everything.value };
}
