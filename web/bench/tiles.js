// Water in a tile map.
import { INTERNALS } from '../../dist/sim/core/key.js';
import { createTileWater } from '../../dist/tiles.js';
import { mapOf, randomCave, randomOf } from '../tests/support/caves.js';
import { liquidfunCave } from './peers.js';
import { race, ratio, timed } from './timing.js';

/** @typedef {import('../../dist/tiles.js').TileWater} TileWater */

/** The frames for which a cave runs. By then most of its water has fallen. */
const RUSH = 120;
const SEEDS = [1, 2, 3, 4];

/** A room of 40 by 20 tiles, half full. @type {(column: number, row: number) => string} */
const room = (column, row) => (column % 40 === 0 || row % 20 === 0 ? '#' : row % 20 < 10 ? '.' : '~');

/** Rooms from side to side, and the middle one stirred. @param {number} columns @param {number} rows */
async function stirred(columns, rows) {
  const water = await createTileWater({ tiles: mapOf(columns, rows, room) });
  const [x, y] = [640 * Math.floor(columns / 80), 320 * Math.floor(rows / 40)];
  const steps = playing(water, (frame) => frame % 32 || water.splash(x + 200, y + 200, 300));
  const views = timed((count) => {
    for (let i = 0; i < count; i++) water.getOutlines({ from: x, to: x + 640, top: y, bottom: y + 320 });
  });
  return { water, steps, views };
}

/** A small lake under a tap, and a long, dry hall beyond its wall. @param {number} crates at rest in the hall */
async function besideCrates(crates) {
  const hall = mapOf(2000, 20, (column, row) =>
    row === 19 || column === 30 ? '#' : column < 30 && row > 14 ? '~' : '.',
  );
  const water = await createTileWater({ tiles: hall });
  for (let i = 0; i < crates; i++)
    water.addBody({ shape: 'box', width: 16, height: 16, x: 600 + 30 * i, y: 296, collide: true });
  // The drain keeps the level the same, however long the race is.
  water.addSource({ x: 100, y: 200, rate: 10 });
  water.addSource({ x: 400, y: 300, rate: -10 });
  for (let frame = 0; frame < 120; frame++) water.step(1 / 60);
  return timed((count) => {
    for (let i = 0; i < count; i++) water.step(1 / 60);
  });
}

/**
 * One repeat runs each cave from its start. `change` is called in every frame.
 * @param {string[][]} caves @param {(water: TileWater, column: number, row: number, again: boolean) => void} [change]
 * @param {object} [options]
 */
async function rushing(caves, change, options) {
  const waters = await Promise.all(caves.map((tiles) => createTileWater({ tiles, ...options })));
  const starts = waters.map((water) => water.save());
  return timed((count) => {
    for (let i = 0; i < count * waters.length; i++) {
      const water = waters[i % waters.length];
      const random = randomOf(1);
      water.restore(starts[i % waters.length]);
      for (let frame = 0, column = 0, row = 0; frame < RUSH; frame++) {
        // Each place is changed twice, so that the cave stays much the same.
        if (frame % 2 === 0) [column, row] = [Math.floor(40 * random()), Math.floor(22 * random())];
        change?.(water, column, row, frame % 2 > 0);
        water.step(1 / 60);
      }
    }
  });
}

/** Times frames of a map, and calls `before` ahead of each. @param {TileWater} water @param {(frame: number) => void} before */
function playing(water, before) {
  let frame = 0;
  return timed((count) => {
    for (const end = frame + count; frame < end; frame++) {
      before(frame);
      water.step(1 / 60);
    }
  });
}

/** A world of rock under a sky, with rooms of water in every tenth storey. One of them is stirred. */
async function largeWorld(columns = 8400, rows = 2400) {
  /** @param {(column: number) => string} tileAt */
  const lineOf = (tileAt) => mapOf(columns, 1, tileAt)[0];
  const storey = Array.from({ length: 21 }, (_, row) => lineOf((column) => room(column, row)));
  const [sky, rock] = [lineOf(() => '.'), lineOf(() => '#')];
  const tiles = Array.from({ length: rows }, (_, row) => (row < 400 ? sky : (storey[row % 200] ?? rock)));
  const water = await createTileWater({ tiles });
  const [x, y] = [640 * Math.floor(columns / 80), 16 * 1200];
  return { water, steps: playing(water, (frame) => frame % 32 || water.splash(x + 200, y + 200, 300)) };
}

/** A lake of 100 by 100 tiles, with a `share` of rock under its top rows. @param {number} share @param {boolean} pours */
async function rubble(share, pours) {
  const random = randomOf(1);
  const tiles = mapOf(100, 100, (_, row) => (row < 5 ? '.' : row >= 10 && random() < share ? '#' : '~'));
  const water = await createTileWater({ tiles });
  if (!pours) return playing(water, (frame) => frame % 32 || water.splash(400, 90, 600));
  // The drain keeps the level the same, however long the race is.
  water.addSource({ x: 400, y: 20, rate: 2000 });
  water.addSource({ x: 1200, y: 120, rate: -2000 });
  return playing(water, () => {});
}

/** A stirred sea of 1,000 columns, over flooded galleries that join it at one end. @param {number} galleries */
async function sea(galleries) {
  const tiles = mapOf(1000, 11 + 2 * galleries, (column, row) =>
    row < 5 ? '.' : row >= 10 && row % 2 === 0 && column < 998 ? '#' : '~',
  );
  const water = await createTileWater({ tiles });
  return playing(water, (frame) => frame % 32 || water.splash(400, 90, 600));
}

/** The megabytes of the module of maps, which never shrinks. @param {TileWater} water */
const megabytesOf = (water) => /** @type {any} */ (water)[INTERNALS].native.memory().buffer.byteLength / 2 ** 20;

/** @param {import('./rows.js').Machine} machine @returns {AsyncGenerator<import('./rows.js').Row>} */
export async function* tiles({ read }) {
  const alone = await stirred(41, 21);
  const large = await stirred(1000, 1000);
  const times = await race(large.steps, alone.steps, large.views, alone.views);
  yield { name: 'a stirred lake: in 1,000 × 1,000 tiles / alone', most: 1.5, ...ratio(times[0], times[1]) };
  yield { name: 'its outlines: in 1,000 × 1,000 tiles / alone', most: 1.5, ...ratio(times[2], times[3]) };
  large.water.dispose();

  const [crowded, bare] = await race(await besideCrates(1000), await besideCrates(0));
  yield {
    name: '1,000 crates at rest far from the one moving lake / that lake alone',
    most: 2,
    ...ratio(crowded, bare),
  };

  const vast = await createTileWater({ tiles: randomCave(randomOf(1), 1000, 1000) });
  yield {
    name: 'MB of the whole module, with a cave of 1,000 × 1,000',
    most: 64,
    ...ratio([megabytesOf(vast)], [1]),
    times: [],
  };
  vast.dispose();

  const world = await largeWorld();
  const [inWorld, byItself] = await race(world.steps, alone.steps);
  yield { name: 'a stirred lake: in 8,400 × 2,400 tiles / alone', most: 1.5, ...ratio(inWorld, byItself) };
  yield {
    name: 'MB of the whole module, with that world',
    most: 256,
    ...ratio([megabytesOf(world.water)], [1]),
    times: [],
  };
  world.water.dispose();

  for (const pours of [false, true]) {
    const [rocky, open] = await race(await rubble(0.12, pours), await rubble(0, pours));
    yield {
      name: `a lake ${pours ? 'under a tap' : 'that is splashed'}: with 12% rubble / open`,
      most: 15,
      ...ratio(rocky, open),
    };
  }
  const [deep, shallow] = await race(await sea(20), await sea(0));
  yield { name: 'a stirred sea: over 20,000 cells of flooded galleries / alone', most: 2, ...ratio(deep, shallow) };

  const caves = SEEDS.map((seed) => randomCave(randomOf(seed)));
  const particles = await liquidfunCave(read, caves, RUSH);
  const toggling = await rushing(caves, (water, column, row) =>
    water.setTile(column, row, !water.isSolid(column, row)),
  );
  const digging = await rushing(caves, (water, column, row, again) =>
    water.dig({ x: 16 * column + (again ? 7 : 3), y: 16 * row + 5, radius: 12 }),
  );
  // The left half of the water is oil, so that the two meet all down the cave.
  const oily = caves.map((rows) => rows.map((row) => row.slice(0, 10).replaceAll('~', 'o') + row.slice(10)));
  const layered = await rushing(oily, undefined, { liquids: { oil: { tiles: 'o', density: 0.8 } } });
  const perFrame = (await race(particles, await rushing(caves), toggling, digging, layered)).map((rounds) =>
    rounds.map((time) => time / (RUSH * caves.length)),
  );
  yield {
    name: `40 × 22 caves, let go: liquidfun-wasm (${particles.particles}) / ours`,
    least: 25,
    ...ratio(perFrame[0], perFrame[1]),
  };
  yield { name: 'the same: with a tile changed in every frame / without', most: 2, ...ratio(perFrame[2], perFrame[1]) };
  yield { name: 'the same: with a circle dug in every frame / without', most: 2, ...ratio(perFrame[3], perFrame[1]) };
  yield { name: 'the same: with two liquids / one', most: 2, ...ratio(perFrame[4], perFrame[1]) };
}
