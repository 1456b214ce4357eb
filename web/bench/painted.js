// Whole frames: the step, the painting on a 2D canvas, and the browser's rasterising of it.
import { drawWater } from '../../dist/canvas/index.js';
import { createTileWater } from '../../dist/tiles.js';
import { randomCave, randomOf } from '../tests/support/caves.js';
import { beach } from './flow.js';
import { liquidfun, liquidfunCave } from './peers.js';
import { race, ratio, timed } from './timing.js';

/** The caves and their frames are those of tiles.js. */
const [SEEDS, RUSH] = [[1, 2, 3, 4], 120];
const PX_PER_METRE = 100;

/**
 * Gives a function that paints one frame on a canvas of its own.
 * @param {number} width @param {number} height @param {DOMMatrix2DInit} transform
 * @returns {(draw: (context: OffscreenCanvasRenderingContext2D) => void) => void}
 */
function screenOf(width, height, transform) {
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext('2d', { willReadFrequently: true })
  );
  return (draw) => {
    context.reset();
    context.setTransform(transform);
    draw(context);
    // Reading a pixel makes the browser carry the drawing out.
    context.getImageData(0, 0, 1, 1);
  };
}

/** Paints each particle as a plain disc, and nothing else. @param {ReturnType<typeof screenOf>} screen @returns {import('./peers.js').Paint} */
const discsOn = (screen) => (positions, radius) =>
  screen((context) => {
    context.fillStyle = '#2a8fd0';
    for (let i = 0; i < positions.length; i += 2) {
      context.beginPath();
      context.arc(positions[i], positions[i + 1], radius, 0, 2 * Math.PI);
      context.fill();
    }
  });

/** One repeat runs each cave from its start. @param {string[][]} caves @param {ReturnType<typeof screenOf>} screen */
async function rushing(caves, screen) {
  const waters = await Promise.all(caves.map((tiles) => createTileWater({ tiles })));
  const starts = waters.map((water) => water.save());
  return timed((count) => {
    for (let i = 0; i < count * waters.length; i++) {
      const water = waters[i % waters.length];
      water.restore(starts[i % waters.length]);
      for (let frame = 0; frame < RUSH; frame++) {
        water.step(1 / 60);
        screen((context) => drawWater(context, water));
      }
    }
  });
}

/** @param {import('./peers.js').Read} read @returns {Promise<import('./rows.js').Row[]>} */
export async function paintedRows(read) {
  const shore = screenOf(800, 360, { f: 140 });
  const onBeach = await race(
    await liquidfun(read, true, discsOn(screenOf(800, 360, { a: PX_PER_METRE, d: -PX_PER_METRE, f: 340 }))),
    await beach((water) => shore((context) => drawWater(context, water))),
  );
  const caves = SEEDS.map((seed) => randomCave(randomOf(seed)));
  const inCaves = await race(
    await liquidfunCave(read, caves, RUSH, discsOn(screenOf(640, 352, { a: PX_PER_METRE, d: PX_PER_METRE }))),
    await rushing(caves, screenOf(640, 352, {})),
  );
  const [theirs, ours] = inCaves.map((rounds) => rounds.map((time) => time / (RUSH * caves.length)));
  return [
    { name: 'the beach, stepped and painted: liquidfun-wasm / ours', ...ratio(onBeach[0], onBeach[1]) },
    { name: 'the caves, stepped and painted: liquidfun-wasm / ours', ...ratio(theirs, ours) },
  ];
}
