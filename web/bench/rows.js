// The comparisons. They run the same in Node and in Chromium, given `read` (see peers.js) and `native` (see cpp/bench).
import { loadModule } from '../../dist/embind.js';
import { createWater } from '../../dist/index.js';
import { flow, snapshots } from './flow.js';
import { frames } from './frames.js';
import { liquidfun, waterBodyPlugin } from './peers.js';
import { pour } from './pour.js';
import { ReferenceWater } from './reference.js';
import { tiles } from './tiles.js';
import { race, ratio, timed } from './timing.js';

/** @typedef {{ read: import('./peers.js').Read, native: (...numbers: number[]) => number[] | Promise<number[]> }} Machine */
/** @typedef {import('./timing.js').Ratio & { name: string, least?: number, most?: number }} Row */

/** @type {import('../../dist/index.js').Model[]} */
const MODELS = ['springs', 'columns', 'chain', 'dispersive'];
/** Uneven frame times in seconds, as on a busy page. They average 1/60. */
const UNEVEN = [0.7, 1.2, 0.9, 1.5, 0.7].map((ticks) => ticks / 60);
const WARM_UP = 200; // frames, as in cpp/bench/bench.cpp

/** @type {(model: import('../../dist/index.js').Model, nodes: number, spacing?: number) => Promise<import('../../dist/index.js').Water>} */
const pool = (model, nodes, spacing = 8) => createWater({ model, nodes, width: spacing * (nodes - 1) });

/** @param {Machine} machine @returns {AsyncGenerator<Row>} */
async function* likeForLike({ native }) {
  for (const nodes of [101, 4097]) {
    for (const [index, model] of MODELS.slice(0, 3).entries()) {
      const water = await pool(model, nodes);
      const [ours, plain] = [frames(water, nodes), frames(new ReferenceWater(water), nodes)];
      ours(WARM_UP);
      plain(WARM_UP);
      const sum = ours.points.reduce((total, value, i) => total + (i % 2) * Math.abs(value), 0);
      const agree = ours.points.every((value, i) => Math.abs(value - plain.points[i]) < 0.01);
      if (!agree || sum < 1 || sum !== (await native(index, nodes, 8, 0, 1))[2])
        throw new Error(`${model} computes other numbers`);

      const times = await race(ours, plain, async (count) => (await native(index, nodes, 8, 0, count))[0]);
      yield { name: `${model}, ${nodes} nodes: JavaScript / ours`, ...ratio(times[1], times[0]) };
      yield { name: `${model}, ${nodes} nodes: ours / native`, ...ratio(times[0], times[2]) };
      const [uneven, even] = await race(frames(await pool(model, nodes), nodes, UNEVEN), ours);
      yield { name: `${model}, ${nodes} nodes: uneven frame times / even`, ...ratio(uneven, even) };
    }
  }
}

/** Colliding crates start in two layers, so that each one touches another. @param {number} i @param {boolean} collide */
const placeOf = (i, collide) => (collide ? { x: 20 + 18.5 * i, y: -21 * (i % 2) } : { x: 20 + 38 * i });

/** @param {number} count */
async function crates(count, collide = false) {
  const water = await createWater({ width: 40 * count, spray: false });
  const bodies = Array.from({ length: count }, (_, i) =>
    water.addBody({ shape: 'box', width: 30, height: 20, collide, ...placeOf(i, collide) }),
  );
  let frame = 0;
  return timed((repeats) => {
    for (const end = frame + repeats; frame < end; frame++) {
      for (let i = (frame / 16) % 20; frame % 16 === 0 && i < count; i += 20) bodies[i].vy += 200;
      water.step(1 / 60);
    }
  });
}

/** @param {Machine} machine @returns {AsyncGenerator<Row>} */
async function* peers({ read }) {
  for (const nodes of [101, 4097]) {
    const water = await pool('columns', nodes);
    const ours = timed((count) => {
      for (let frame = 0; frame < count; frame++) {
        if (frame % 64 === 0) water.splash(83, frame % 128 ? -300 : 300, 0);
        water.step(1 / 60);
      }
    });
    const times = await race(await waterBodyPlugin(read, nodes), ours);
    yield { name: `surface, ${nodes} nodes: phaser-plugin-water-body / ours`, ...ratio(times[0], times[1]) };
  }
  const particles = await liquidfun(read);
  const name = `20 crates: liquidfun-wasm (${particles.particles} particles) / ours`;
  const [theirs, ours] = await race(particles, await crates(20));
  yield { name, least: 30, ...ratio(theirs, ours) };
  const colliding = await race(particles, await crates(20, true));
  yield { name: '20 colliding crates: liquidfun-wasm / ours', least: 20, ...ratio(colliding[0], colliding[1]) };
}

/**
 * The worst of the steps from each size to the next, scaled to a step of exactly ten times.
 * @param {number[]} sizes @param {number[][]} costs
 */
function worstStep(sizes, costs) {
  const steps = sizes
    .slice(1)
    .map((size, i) => ({ ...ratio(costs[i + 1], costs[i], (10 * sizes[i]) / size), at: size }));
  return steps.reduce((worst, step) => (step.ratio > worst.ratio ? step : worst));
}

/** @param {Machine} machine @returns {AsyncGenerator<Row>} */
async function* scaling({ native }) {
  /** @param {number[][]} runs */
  const memory = async (runs) => {
    const bytes = [];
    for (const run of runs) bytes.push([(await native(...run, 0))[1]]);
    return bytes;
  };
  for (const [index, model] of MODELS.entries()) {
    const pools = [];
    for (const nodes of [1e2, 1e3, 1e4, 1e5, 1e6]) pools.push(await pool(model, nodes + 1, 1));
    const sizes = pools.map((water) => water.nodes);
    const most = model === 'dispersive' ? 15 : 12;
    const time = worstStep(sizes, await race(...pools.map((water) => frames(water, water.nodes))));
    yield { name: `${model}: ten times the nodes, time (worst at ${time.at})`, most, ...time };
    const bytes = worstStep(sizes, await memory(sizes.map((nodes) => [index, nodes, 1, 0])));
    yield { name: `${model}: ten times the nodes, native memory`, most, ...bytes, times: [] };
    for (const water of pools) water.dispose();
  }
  const counts = [40, 400, 4000];
  const time = worstStep(counts, await race(...(await Promise.all(counts.map((count) => crates(count))))));
  yield { name: `ten times the bodies, time (worst at ${time.at})`, most: 12, ...time };
  const crowded = worstStep(counts, await race(...(await Promise.all(counts.map((count) => crates(count, true))))));
  yield { name: `ten times the colliding bodies, time (worst at ${crowded.at})`, most: 12, ...crowded };
  const bytes = worstStep(counts, await memory(counts.map((count) => [0, 5 * count + 1, 8, count])));
  yield { name: 'ten times the bodies, native memory', most: 12, ...bytes, times: [] };
}

/** @returns {AsyncGenerator<Row>} */
async function* overheads() {
  const into = new Float32Array(2000);
  /** @param {number} width @param {import('../../dist/index.js').CurveOptions} options */
  const curve = async (width, options) => {
    const water = await createWater({ width });
    water.splash((options.from ?? 0) + 400, 600);
    water.step(0.25);
    return timed((count) => {
      for (let i = 0; i < count; i++) water.getCurvePoints(options);
    });
  };
  const curves = await race(await curve(1e6, { from: 500000, to: 500800, into }), await curve(800, { into }));
  yield { name: '800 px of a 1,000,000 px curve / an 800 px curve', most: 2, ...ratio(curves[0], curves[1]) };

  const water = await createWater();
  // The embind method that does least: it steps water that is asleep.
  const bound = new (await loadModule()).Water();
  const steps = timed((count) => {
    for (let i = 0; i < count; i++) water.step(1 / 60);
  });
  const calls = timed((count) => {
    for (let i = 0; i < count; i++) bound.step();
  });
  const [asleep, empty] = await race(steps, calls);
  yield { name: "step when asleep / the embind class's", most: 2, ...ratio(asleep, empty) };
}

/** @param {Machine} machine @param {(row: Row) => unknown} report @param {string[]} only */
export async function measure(machine, report, only) {
  // A heap never shrinks, so the maps' memory is read before `scaling` makes its million nodes.
  for (const [name, group] of Object.entries({
    tiles,
    likeForLike,
    peers,
    pour,
    scaling,
    overheads,
    flow,
    snapshots,
  })) {
    if (only.length && !only.includes(name)) continue;
    for await (const row of group(machine)) await report(row);
  }
}
