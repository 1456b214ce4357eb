// Each painter's pixels along ground that is not square.
import { expect, test } from 'vitest';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);

/** Runs in the page. Counts the pixels that are painted in rock, and those of water, which are painted or missed. */
async function survey([name, look]) {
  const load = (path) => new Function(`return import("/${path}.js")`)();
  for (const path of ['dist/tiles', 'dist/canvas/index', 'dist/gl/index', 'web/tests/support/scenes'])
    Object.assign(window, await load(path));
  const { width, height } = VIEW;
  const scene = caves[name];
  const water = await createTileWater({ tiles: scene.tiles, ...scene.options });
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  const real = Object.assign(document.createElement('canvas'), { width, height });
  const renderer = look === 'real' && createRenderer(real, { drawBody() {} });
  /** Whether something holds all over a pixel, and a quarter of a px past it. */
  const allOver = (x, y, holds) =>
    [-0.25, 0.5, 1.25].every((dx) => [-0.25, 0.5, 1.25].every((dy) => holds(x + dx, y + dy)));
  const found = { onRock: 0, missed: 0, painted: 0 };
  for (const tick of play(scene, water)) {
    if (scene.ticks.indexOf(tick) % 3 !== 2) continue;
    context.reset();
    if (renderer) {
      renderer.render(water, { from: 0, to: width });
      context.drawImage(real, 0, 0);
    } else drawWater(context, water, { look, pixel: 1, opacity: 1, drawBody() {} });
    const { data } = context.getImageData(0, 0, width, height);
    // A surface is a curve through its columns, so only water well under it is certain.
    const isDeep = (x, y) => water.wetAt(x, y) && water.wetAt(x, y - 3);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const shown = data[4 * (y * width + x) + 3] > 0;
        if (shown && allOver(x, y, (x, y) => water.solidAt(x, y))) found.onRock++;
        if (allOver(x, y, isDeep)) found[shown ? 'painted' : 'missed']++;
      }
    }
  }
  return found;
}

const cases = ['slope30', 'slope60', 'burrows', 'undermined', 'cove'].flatMap((name) =>
  ['shaded', 'pixel', 'real'].map((look) => [name, look]),
);

test.each(cases)('in the scene %s, the %s look meets the rock and stays off it', async (...given) => {
  const page = await site.open('');
  const { painted, ...faults } = await page.evaluate(survey, given);
  expect(faults).toEqual({ onRock: 0, missed: 0 });
  expect(painted).toBeGreaterThan(1000);
});

test.each([2, 4])('a thin sheet stays whole in squares of %d px', async (pixel) => {
  const page = await site.open('');
  const bare = await page.evaluate(async (pixel) => {
    for (const path of ['dist/tiles', 'dist/canvas/index', 'web/tests/support/scenes'])
      Object.assign(window, await new Function(`return import("/${path}.js")`)());
    const water = await createTileWater({ tiles: caves.slope45.tiles });
    Array.from(play({ ...caves.slope45, ticks: [90] }, water));
    const context = new OffscreenCanvas(VIEW.width, VIEW.height).getContext('2d');
    drawWater(context, water, { look: 'pixel', pixel });
    // The slope runs from under the spring to its foot at 270 px.
    const columns = Array.from({ length: 200 }, (_, i) => 64 + i);
    return columns.filter((x) => !context.getImageData(x, 0, 1, VIEW.height).data.some(Boolean));
  }, pixel);
  expect(bare).toEqual([]);
});

test('in the real look, no sky shows in the water under the tip of an overhang, or along drowned rock', async () => {
  const page = await site.open('');
  const pale = await page.evaluate(async () => {
    for (const path of ['dist/tiles', 'dist/gl/index'])
      Object.assign(window, await new Function(`return import("/${path}.js")`)());
    const [width, height] = [192, 160];
    const water = await createTileWater({ tiles: Array(10).fill('.'.repeat(12)) });
    // The wedge is a fifth of a pixel thick in the last column that it reaches.
    water.build({ points: [0, 60, 101, 80.3, 0, 100] });
    water.build({ x: 150, y: 110, radius: 21.3 });
    water.fill({ x: 0, y: 16, width, height });
    // Ground is given to the painter only near falling water.
    water.addSource({ x: 100, y: 8, vy: 900, rate: 1500 });
    for (let tick = 0; tick < 20; tick++) water.step();
    const context = new OffscreenCanvas(width, height).getContext('2d');
    const real = Object.assign(document.createElement('canvas'), { width, height });
    const found = [];
    for (const from of [0, 0.3, 0.6]) {
      context.reset();
      context.fillStyle = '#f00';
      context.fillRect(0, 0, width, height);
      for (const { points } of water.getGround()) {
        context.moveTo(points[0] - from, points[1]);
        for (let i = 2; i < points.length; i += 2) context.lineTo(points[i] - from, points[i + 1]);
      }
      context.fillStyle = '#000';
      context.fill();
      const renderer = createRenderer(real, {
        color: '#00f',
        lineColor: '#00f',
        opacity: 1,
        bubbles: 0,
        drawBody() {},
      });
      renderer.render(water, { from, to: from + width });
      context.drawImage(real, 0, 0);
      renderer.dispose();
      const { data } = context.getImageData(4, 50, width - 8, 100);
      // The sky is pure red, and a pixel is pale if a quarter of it shows.
      found.push(data.filter((red, i) => i % 4 === 0 && red > 64 && red > data[i + 2]).length);
    }
    return found;
  });
  expect(pale).toEqual([0, 0, 0]);
});
