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

/** A crate of the simplest engine there is. A real engine's sines differ between browsers. */
function engineCrate({ link }, water) {
  const crate = { x: 300, y: 280, angle: 0.3, vx: 20, vy: 200, spin: 0 };
  const corners = [-32, 32, 32, -32].map((x, i) => ({ x, y: i < 2 ? -16 : 16 }));
  const engine = {
    defaults: { scale: 1, density: 1 },
    gravity: () => 1000,
    bodies: () => [crate],
    parts: () => [{ corners }],
    state: () => ({ ...crate, mass: 1024, inertia: 524288, gravity: 1000, asleep: false }),
    push: (_, vx, vy, spin) => Object.assign(crate, { vx: crate.vx + vx, vy: crate.vy + vy, spin: crate.spin + spin }),
    wake() {},
  };
  const floating = link(engine, water);
  return (dt, hash) => {
    floating.apply(dt);
    crate.vy += 1000 * dt;
    crate.x += crate.vx * dt;
    crate.y += crate.vy * dt;
    crate.angle += crate.spin * dt;
    hash.addMotion(crate);
  };
}

async function level({ createWater }, model) {
  const hash = new Hash();
  const floor = [0, -80, 200, -70, 200, 120, 500, 100, 620, -10, 800, 60];
  const water = await createWater({ swell: { height: 10 }, model, ends: 'open', gravityX: 60, current: 20, floor });
  water.addSource({ x: 60, y: -120, rate: 2500, vx: 40 });
  const hero = water.addBody({ shape: 'circle', radius: 14, x: 300, y: -60, kinematic: true });
  water.addBody({ shape: 'circle', radius: 18, x: 260, y: -5, vx: 500, upright: true, bounce: 0.5 });
  let saved;
  for (let frame = 0; frame < 450; frame++) {
    hero.moveTo(300 + frame / 2, frame / 4 - 60);
    if (frame === 100) water.explode(400, 50);
    if (frame === 150) saved = water.save();
    if (frame === 200) water.slosh(90);
    if (frame === 300) water.restore(saved);
    water.step(1 / 75);
    hash.addWater(water);
    hash.add(Uint32Array.of(water.checksum()));
  }
  water.dispose();
  return hash.value;
}

async function cave({ createTileWater }) {
  const hash = new Hash();
  const tiles = [
    '#~~~~~#.......',
    '#~~~~~#.......',
    '#~###~#.......',
    '#~#.#~#...#...',
    '#~~~~~#...#...',
    '#######.###...',
    '..............',
    '....#~~~#.....',
  ];
  const water = await createTileWater({ tiles, rain: 30 });
  water.addSource({ x: 190, y: -30, rate: 900, vx: -40 });
  water.addBody({ shape: 'circle', radius: 7, x: 40, y: -20 });
  let saved;
  for (let frame = 0; frame < 450; frame++) {
    if (frame % 40 === 20) water.setTile(6 - Math.floor(frame / 100), 2 + Math.floor(frame / 120), frame % 120 === 100);
    if (frame === 100) water.explode(60, 70, { radius: 20, speed: 400 });
    if (frame === 150) saved = water.save();
    if (frame === 300) water.restore(saved);
    water.step(1 / 75);
    hash.add(Float64Array.of(water.surfaceAt(90, 100), water.checksum()));
  }
  water.dispose();
  return hash.value;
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
  const library = Object.assign(
    {},
    ...(await Promise.all(['index', 'engine', 'tiles'].map((entry) => import(`${dist}/${entry}.js`)))),
  );
  const hashes = {};
  const everything = new Hash();
  for (const model of ['springs', 'columns', 'chain', 'dispersive']) {
    hashes[model] = await bareSurface(library, model);
    await playEverything(library, model, everything);
  }
  hashes.flow = await bareSurface(library, 'flow');
  for (const model of ['flow', 'springs']) hashes[`level on ${model}`] = await level(library, model);
  return { ...hashes, cave: await cave(library), everything: everything.value };
}
