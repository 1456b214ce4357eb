import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWater } from 'springwater';
import { link } from 'springwater/engine';
import { createTileWater } from 'springwater/tiles';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/shell.mjs';
import { engineOf, readWhole } from '../support/stored.js';
import { ALL_MODELS, range, run, settle, snapshot } from '../support/water.js';

async function busy(model) {
  const floor = [0, -60, 150, -60, 150, 150, 600, 100, 800, -20];
  const water = await createWater({
    model,
    floor,
    swell: { height: 8 },
    rain: 20,
    gravityX: 40,
    ends: 'open',
    current: 15,
  });
  water.addBody({
    shape: 'polygon',
    points: [0, 0, 20, 30, 60, 30, 80, 0],
    x: 300,
    y: -80,
    upright: true,
    anchor: 350,
  });
  water.addBody({ shape: 'box', width: 20, height: 40, x: 450, kinematic: true }).moveTo(455, 5);
  water.dropRock(400, -60);
  water.addSource({ x: 100, y: -120, rate: 2500, vx: 40 });
  if (model !== 'flow') water.holdNode(9, 60, -20);
  for (let i = 0; i < 33; i++) water.step(1 / 75);
  water.explode(500, 40);
  return water;
}

function play(water) {
  water.dropRock(250, -40);
  return range(90, () => {
    water.step(1 / 75);
    return water.checksum();
  });
}

describe.each(ALL_MODELS)('on %s', (model) => {
  test('a restored pool goes on bit for bit, whether it is the same one or another', async () => {
    const [water, other] = [await busy(model), await createWater({ width: 90 })];
    const [bytes, then] = [water.save(), snapshot(water)];
    const first = [play(water), snapshot(water), water.getBubbles(), water.getStreams()];
    for (const pool of [water, other, water]) {
      pool.restore(bytes);
      expect(pool.save()).toEqual(bytes);
      expect(pool.getCurvePoints({ curve: 'linear', steps: 1 })).toEqual(then.nodes);
      expect([play(pool), pool.getNodes(), pool.getBubbles(), pool.getStreams()]).toEqual([
        first[0],
        first[1].nodes,
        first[2],
        first[3],
      ]);
    }
    expect(other.options).toEqual(water.options);
    expect(other.bodies.map(({ shape, x, mass, anchor, points }) => [shape, x, mass, anchor, points.length])).toEqual(
      water.bodies.map(({ shape, x, mass, anchor, points }) => [
        shape,
        x,
        expect.closeTo(mass, 1),
        anchor,
        points.length,
      ]),
    );
    expect(other.sources).toMatchObject([{ x: 100, y: -120, rate: 2500, vx: 40 }]);
  });

  test('an 800 px pool with 10 bodies takes under 16 kB', async () => {
    const water = await createWater({ model });
    for (let i = 0; i < 10; i++) water.addBody({ shape: 'circle', radius: 15, x: 40 + 80 * i, y: -20 });
    const into = new Uint8Array(16000);
    for (let i = 0; i < 200; i++) {
      water.step(1 / 75);
      expect(water.save({ into }).buffer).toBe(into.buffer);
    }
  });
});

test('handles are valid where they existed at the save, on any branch of time', async () => {
  const water = await createWater();
  const add = (x) => [water.addBody({ shape: 'circle', radius: 9, x }), water.addSource({ x })];
  const removed = (...pairs) => pairs.map((pair) => pair.map((handle) => handle.removed).join());
  const early = add(100);
  const start = water.save();
  for (const handle of early) handle.remove();
  const left = add(200);
  const leftBranch = water.save();
  water.restore(start);
  const right = add(300);
  expect(right[0].id).toBe(left[0].id);
  expect(removed(early, left, right)).toEqual(['false,false', 'true,true', 'false,false']);
  early[0].applyImpulse(1, 1);
  early[1].rate = 5;
  water.restore(leftBranch);
  expect(removed(early, left, right)).toEqual(['true,true', 'false,false', 'true,true']);
  expect([water.bodies[0] === left[0], water.sources[0] === left[1]]).toEqual([true, true]);
  water.restore(start);
  expect(early[1].rate).toBe(1000);
});

test("a peer that only ever restores a host's snapshots keeps its handles", async () => {
  const [host, peer] = [await createWater(), await createWater()];
  const add = (water) => [water.addBody({ shape: 'circle', radius: 9, x: 100 }), water.addSource({ x: 100 })];
  add(host);
  const [body, source] = add(peer);
  const bytes = host.save();
  peer.restore(bytes);
  body.remove();
  source.remove();
  peer.restore(bytes);
  expect([body.removed, source.removed]).toEqual([false, false]);
  expect([peer.bodies[0] === body, peer.sources[0] === source]).toEqual([true, true]);
});

test.each([
  ['are cut short', (bytes) => bytes.subarray(0, -4)],
  ['are cut short', () => new Uint8Array()],
  ['have been altered', (bytes) => bytes.with(500, bytes[500] ^ 1)],
  ['are not a snapshot', () => new TextEncoder().encode('{"some":"other file"}')],
  ['are from a newer version', (bytes) => bytes.with(4, bytes[4] + 1)],
  ['must be a Uint8Array', () => [1, 2]],
])('bytes that %s are refused, and change nothing', async (message, spoil) => {
  const water = await busy('flow');
  const bytes = spoil(water.save());
  run(water, 0.1);
  const before = [water.checksum(), snapshot(water)];
  expect(() => water.restore(bytes)).toThrow(`bytes ${message}`);
  expect([water.checksum(), snapshot(water)]).toEqual(before);
});

test('an array that is too short is refused, and one that is too long is read as far as it goes', async () => {
  const water = await busy('springs');
  expect(() => water.save({ into: new Uint8Array(9) })).toThrow('into.length must be at least');
  const [into, sum] = [new Uint8Array(99999), water.checksum()];
  water.save({ into });
  run(water, 0.1);
  water.restore(into);
  expect(water.checksum()).toBe(sum);
});

const samples = join(root, 'cpp/tests/snapshots');

test.each(readdirSync(samples).filter((name) => name.endsWith('.bin')))(
  'the stored sample %s opens whole',
  async (name) => {
    const water = await createWater();
    water.restore(readFileSync(join(samples, name)));
    const stored = JSON.parse(readFileSync(join(samples, name.replace('.bin', '.json'))));
    expect({
      options: water.options,
      bodies: water.bodies,
      sources: water.sources,
      volume: water.volume,
      y: water.surfaceAt(200),
    }).toMatchObject(stored);
    water.sources[0].remove();
    water.configure({ swell: null, rain: 0 });
    if (water.options.model !== 'flow') water.releaseNode(9);
    expect(settle(water, 120)).toBe(true);
  },
);

describe('the scenes that version 2 saved', () => {
  const file = (name, kind) => readFileSync(join(samples, `scenes/2-${name}.${kind}`));
  async function open(name) {
    const water = await (name === 'map' ? createTileWater({ tiles: ['.'] }) : createWater());
    water.restore(file(name, 'bin'));
    return water;
  }

  test.each(['tank', 'flow', 'engine', 'map'])(
    'the %s reads as it did then, and again once saved anew',
    async (name) => {
      const water = await open(name);
      const then = JSON.parse(file(name, 'json'), (_, value) =>
        typeof value === 'number' ? expect.closeTo(value, 3) : value,
      );
      expect(readWhole(water, name === 'map')).toMatchObject(then);
      water.restore(water.save());
      expect(readWhole(water, name === 'map')).toMatchObject(then);
    },
  );

  // No call reads the state below, so each test shows it by an effect that any version of the physics must have.
  test('the kinematic body goes to its goal, the held nodes stay, and the rock falls on', async () => {
    const water = await open('tank');
    const [kinematic, , , rock] = water.bodies;
    const { y, vy } = rock;
    water.step();
    expect([kinematic.x, kinematic.y, kinematic.angle]).toEqual([156, 204, 0.1].map((to) => expect.closeTo(to, 3)));
    water.configure({ swell: null });
    run(water, 0.25);
    const time = 16 / 60;
    // Free fall, within the error of first-order steps, g t dt / 2 = 4.4 px.
    expect(Math.abs(rock.y - (y + vy * time + (1960 * time ** 2) / 2))).toBeLessThan(5);
    run(water, 3);
    const nodes = water.getNodes();
    expect([nodes[10], nodes[11], nodes[60], nodes[61]]).toEqual(
      [72, 180, 318, 215].map((at) => expect.closeTo(at, 1)),
    );
  });

  test('the boat keeps its cargo and contents, and the raft its crate', async () => {
    const water = await open('flow');
    const [boat, cargo, raft, crate] = water.bodies;
    const { contents } = boat;
    water.sources[0].remove();
    run(water, 0.5);
    expect(boat.contents).toBeCloseTo(contents, 0);
    // The cargo is denser than water, so only the hull can keep it from sinking.
    expect(Math.abs(cargo.y - boat.y)).toBeLessThan(15);
    expect(Math.hypot(crate.x - raft.x, crate.y - raft.y)).toBeGreaterThan(17);
  });

  test("the engine's body is known to be in the water, so lifting it out fires exit", async () => {
    const eventsIn = (water) => {
      const floating = link(engineOf({ x: 200, y: 40 }), water);
      const events = [];
      floating.on('exit', ({ type }) => events.push(type));
      floating.apply(1 / 60);
      return events;
    };
    const water = await open('engine');
    expect(eventsIn(await createWater(water.options))).toEqual([]);
    expect(eventsIn(water)).toEqual(['exit']);
  });

  test("the map's pocket keeps its air until it is dug open", async () => {
    const water = await open('map');
    const isFlooded = () => water.wetAt(32 + 16.5 * 24, 16 + 3.9 * 24);
    run(water, 2);
    expect(isFlooded()).toBe(false);
    water.setTile(16, 2, false);
    run(water, 10);
    expect(isFlooded()).toBe(true);
  });
});

test('slack springs that were saved while they buckled come to rest', async () => {
  const water = await createWater();
  water.restore(readFileSync(join(samples, 'faults/buckled-springs.bin')));
  for (let tick = 0; tick < 3600 && !water.asleep; tick++) water.step();
  expect(water.asleep).toBe(true);
});
