// The real look's pixels on tile maps.
import { expect, test } from 'vitest';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);

/** Runs in the page. */
async function furnish() {
  const load = (path) => new Function(`return import("/dist/${path}.js")`)();
  Object.assign(window, await load('index'), await load('tiles'), await load('gl/index'));
  window.grid = (tileAt, columns = 30, rows = 20) =>
    Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => tileAt(column, row)));
  window.play = (water, frames) => {
    for (let i = 0; i < frames; i++) water.step();
  };
  window.makeCanvas = () => Object.assign(document.createElement('canvas'), { width: 480, height: 320 });
  /** Gives the RGBA at a place, with colours premultiplied. */
  window.shoot = (water, look, options) => {
    const canvas = makeCanvas();
    const renderer = createRenderer(canvas, look);
    renderer.render(water, options);
    const [gl, data] = [canvas.getContext('webgl2'), new Uint8Array(4 * 480 * 320)];
    gl.readPixels(0, 0, 480, 320, gl.RGBA, gl.UNSIGNED_BYTE, data);
    renderer.dispose();
    return (x, y) => [...data.subarray(4 * ((319 - y) * 480 + x), 4 * ((319 - y) * 480 + x + 1))];
  };
  window.count = (holds, [left, top, right, bottom] = [0, 0, 480, 320]) => {
    let found = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) found += +holds(x, y);
    return found;
  };
  window.differ = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));
  /** A lake that goes on under rock from column 12, with an air pocket. */
  window.grotto = grid((column, row) => {
    if (column > 18 && column < 24 && row > 4 && row < 9) return '.';
    return column > 11 && row > 1 && row < (column > 14 ? 10 : 5) ? '#' : row > 3 ? '~' : '.';
  });
}

async function inPage(task) {
  const page = await site.open('');
  await page.evaluate(furnish);
  const result = await page.evaluate(task);
  expect(page.messages).toEqual([]);
  return result;
}

test('a map at rest is painted on its wet tiles and nowhere else, wherever it lies', async () => {
  const wrong = await inPage(async () => {
    const at = shoot(await createTileWater({ tiles: grotto, x: 70000, y: -3000 }));
    return count((x, y) => at(x, y)[3] > 0 !== (grotto[y >> 4][x >> 4] === '~'));
  });
  expect(wrong).toBe(0);
});

test('moving water is painted where it is, and its falls and spray stay off the rock', async () => {
  const seen = await inPage(async () => {
    const tiles = grid((column, row) =>
      row === 8 || (column === 20 && row > 12) ? '#' : row > 2 && row < 8 ? '~' : '.',
    );
    const water = await createTileWater({ tiles });
    for (const column of [6, 19, 20]) water.setTile(column, 8, false);
    play(water, 60);
    const [all, lakes] = [shoot(water), shoot(water, { spray: 0, bubbles: 0 })];
    const wetAround = (x, y) => [-2, 3].map((dy) => water.wetAt(x + 0.5, y + dy));
    return {
      onRock: count((x, y) => water.isSolid(x >> 4, y >> 4) && all(x, y)[3] > 0),
      missed: count((x, y) => water.wetAt(x + 0.5, y + 0.5) && !wetAround(x, y).includes(false) && !lakes(x, y)[3]),
      stray: count((x, y) => y + 2 < water.surfaceAt(x + 0.5, y + 0.5) && lakes(x, y)[3] > 0),
      falls: count((x, y) => all(x, y)[3] > 100 && !lakes(x, y)[3], [90, 150, 120, 250]) > 500,
    };
  });
  expect(seen).toEqual({ onRock: 0, missed: 0, stray: 0, falls: true });
});

test('colour goes by the depth under the surface overhead, as in a pool, in an air pocket too', async () => {
  const worst = await inPage(async () => {
    const tiles = grid((column, row) => {
      if (column > 14 && row > 2 && row < 9) return '.';
      return column > 13 && row > 1 && row < (column > 14 ? 3 : 10) ? '#' : row > 3 ? '~' : '.';
    });
    const map = shoot(await createTileWater({ tiles }), { light: 0 });
    const poolAt = async (y) => shoot(await createWater({ width: 480, y, depth: 320 - y }), { light: 0 });
    const [open, pocket] = [await poolAt(64), await poolAt(144)];
    return Math.max(
      ...[100, 195, 250, 310].map((y) => differ(map(50, y), open(50, y))),
      ...[156, 195, 250].map((y) => differ(map(400, y), pocket(400, y))),
    );
  });
  // Dithering, which is the same in both, leaves only rounding.
  expect(worst).toBeLessThanOrEqual(1);
});

test('no seam shows between columns, at rest or in waves', async () => {
  const steps = await inPage(async () => {
    const water = await createTileWater({ tiles: grotto, spray: false });
    return [0, 200].map((speed) => {
      water.splash(120, 70, speed, 40);
      play(water, 25);
      const at = shoot(water, { light: 0, foam: 0, bubbles: 0 });
      let worst = 0;
      for (let x = 16; x < 480; x += 16)
        for (let y = 0; y < 320; y++)
          if ([-0.5, 0.5].every((dx) => y > water.surfaceAt(x + dx, y + 0.5) + 4))
            worst = Math.max(worst, differ(at(x - 1, y), at(x, y)));
      return worst;
    });
  });
  expect(Math.max(...steps)).toBeLessThanOrEqual(4);
});

test("a rock's shadow slants by Snell's law, and no shaft gets through a roof or a wall", async () => {
  const seen = await inPage(async () => {
    const tiles = grid((column, row) => {
      if ((row === 6 && column > 5 && column < 12) || (column >= 20 && row === 1) || (column === 20 && row > 1))
        return '#';
      return row > 1 ? '~' : '.';
    });
    const roofed = [Array(30).fill('#'), ...tiles.slice(1)];
    const lit = shoot(await createTileWater({ tiles }), { sun: 0.6 });
    const sunless = shoot(await createTileWater({ tiles: roofed }), { sun: 0.6 });
    const shafts = count((x, y) => differ(lit(x, y), sunless(x, y)) > 2, [336, 32, 480, 320]);
    const shift = (250 - 104) * Math.tan(Math.asin(Math.sin(0.6) / 1.33));
    const gains = [72, 122, 166, 222].map((x) => Math.round(x + shift)).map((x) => lit(x, 250)[2] / sunless(x, 250)[2]);
    return { shafts, shaded: gains.map((gain) => gain < 1.03) };
  });
  expect(seen).toEqual({ shafts: 0, shaded: [false, true, true, false] });
});

test('a body is tinted by the water of its own gap, and an empty hollow is dry', async () => {
  const [dry, underLake, sunk, hold] = await inPage(async () => {
    const water = await createTileWater({
      tiles: grid((_, row) => (row === 7 ? '#' : (row > 3 && row < 7) || row > 13 ? '~' : '.')),
    });
    for (const y of [24, 170, 280]) water.addBody({ shape: 'box', x: 100, y, width: 30, height: 30 });
    const points = [-40, -20, -34, -20, -34, 14, 34, 14, 34, -20, 40, -20, 40, 20, -40, 20];
    water.addBody({ shape: 'polygon', points, hollow: true, x: 300, y: 200, density: 1.2 });
    const drawBody = (context, body) => {
      context.fillStyle = '#f00';
      if (!body.hollow) context.fillRect(-15, -15, 30, 30);
    };
    const at = shoot(water, { drawBody });
    play(water, 600);
    const later = shoot(water, { drawBody });
    const boat = water.bodies[3];
    return [
      at(100, 24),
      at(100, 170),
      at(100, 280),
      [boat.x, boat.x - 60].map((x) => later(Math.round(x), Math.round(water.surfaceAt(boat.x - 60, 240)) + 3)[3] > 0),
    ];
  });
  expect([dry, underLake]).toEqual(Array(2).fill([255, 0, 0, 255]));
  expect(sunk[2]).toBeGreaterThan(20);
  expect(hold).toEqual([false, true]);
});

test('a view sends the GPU as much in a large map as in a small one', async () => {
  const [small, large] = await inPage(async () => {
    const sent = [];
    for (const side of [120, 1000]) {
      const tiles = grid(
        (column, row) => (row % 10 === 9 || column % 10 === 9 ? '#' : row % 10 > 4 ? '~' : '.'),
        side,
        side,
      );
      const gl = makeCanvas().getContext('webgl2');
      let bytes = 0;
      for (const name of ['texImage2D', 'bufferData']) {
        const method = gl[name];
        gl[name] = (...args) => {
          bytes += args.find(ArrayBuffer.isView)?.byteLength ?? 0;
          method.apply(gl, args);
        };
      }
      createRenderer(gl).render(await createTileWater({ tiles }), { from: 800, to: 1280, top: 800 });
      sent.push(bytes);
    }
    return sent;
  });
  expect(large).toBe(small);
  expect(small).toBeGreaterThan(0);
});

test('both looks paint every frame of random caves that are dug at, with bodies that fall out of them', async () => {
  const faults = await inPage(async () => {
    const load = (path) => new Function(`return import("${path}")`)();
    const { drawWater } = await load('/dist/canvas/index.js');
    const { randomCave, randomOf } = await load('/web/tests/support/caves.js');
    const small = () => Object.assign(document.createElement('canvas'), { width: 32, height: 24 });
    const [context, renderer] = [small().getContext('2d'), createRenderer(small(), { mirror: 40 })];
    const found = new Set();
    for (let seed = 1; seed <= 24; seed++) {
      const random = randomOf(seed);
      const tiles = randomCave(random, 20, 14, 12);
      const water = await createTileWater({ tiles, size: 16, gravity: 800, edges: seed % 2 ? 'open' : 'closed' });
      water.addBody({ shape: 'box', width: 22, height: 14, x: seed % 2 ? -30 : 160, y: -20 });
      context.setTransform(0.1, 0, 0, 0.1, 0, 0);
      for (let frame = 0; frame < 150; frame++) {
        if (frame % 5 === 0) water.setTile(Math.floor(20 * random()), Math.floor(14 * random()), random() < 0.2);
        water.step();
        try {
          drawWater(context, water);
          if (frame % 25 === 0) renderer.render(water, { from: -60, to: 320, top: -40 });
        } catch (error) {
          found.add(`${seed}: ${error.message}`);
        }
      }
      water.dispose();
    }
    return [...found];
  });
  expect(faults).toEqual([]);
});
