// web/examples/smallest, on a clock that the test turns.
import { expect, test } from 'vitest';
import { useChromium, waterLine } from '../support/page.js';
import { read } from '../support/snippets.js';

const site = useChromium();
const [LEVEL, GRAVITY] = [240, 1960];

function takeTheClock() {
  let [now, waiting] = [0, []];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.started = () => waiting.length > 0;
  window.play = async (seconds, hertz) => {
    for (let frame = 0; frame < Math.round(seconds * hertz); frame++) {
      now += 1000 / hertz;
      for (const callback of waiting.splice(0)) await callback(now);
    }
  };
}

async function openExample(hertz, options) {
  // As the README says: the page as it stands, with the script beside it.
  site.server.pages.set('/smallest', { body: read('web/examples/smallest/index.html') });
  site.server.pages.set('/springwater.min.js', { body: read('dist/springwater.min.js') });
  const page = await site.visit('/smallest', {
    before: takeTheClock,
    viewport: { width: 900, height: 600 },
    ...options,
  });
  await expect.poll(() => page.evaluate('started()')).toBe(true);
  const play = (seconds) => page.evaluate(`play(${seconds}, ${hertz})`);
  await play(0.25);
  const box = await page.locator('canvas').boundingBox();
  const scale = box.width / 800;
  return {
    page,
    play,
    at: (x, y) => [box.x + x * scale, box.y + y * scale],
    opacityAt: (x, y) => page.evaluate(`ink(${x * scale}, ${y * scale}, document.querySelector('canvas'))[3]`),
    /** How far the surface is below its rest level in each column, in the canvas's own px. */
    dips: async () => (await waterLine(page.locator('canvas'))).map((y) => y / scale - LEVEL),
  };
}

const DESKTOP = [{}, (page, place) => page.mouse.click(...place)];
const PHONE = [
  { hasTouch: true, viewport: { width: 416, height: 700 } },
  (page, place) => page.touchscreen.tap(...place),
];

test.each([
  ['a click', 60, ...DESKTOP],
  ['a click', 144, ...DESKTOP],
  ['a tap on a phone', 60, ...PHONE],
  ['a tap on a phone', 144, ...PHONE],
])('%s at %d Hz drops a rock that falls freely, and makes waves that die', async (_, hertz, options, press) => {
  const { page, play, at, opacityAt, dips } = await openExample(hertz, options);
  const relief = async () => Math.max(...(await dips()).map(Math.abs));
  await press(page, at(600, 30));
  await play(1 / 3);
  const fallen = Math.round(30 + GRAVITY / 3 ** 2 / 2);
  expect([await opacityAt(600, fallen - 20), await opacityAt(600, fallen), await opacityAt(600, fallen + 20)]).toEqual([
    0, 255, 0,
  ]);
  expect(await relief()).toBeLessThanOrEqual(2);
  await play(1 / 4);
  expect(await opacityAt(600, LEVEL + 8)).toBe(0);
  await play(1);
  expect(await relief()).toBeGreaterThan(4);
  await play(15);
  expect(await relief()).toBeLessThanOrEqual(2);
  expect(page.messages).toEqual([]);
});

test('a click under the surface drops nothing', async () => {
  const { page, play, at, opacityAt } = await openExample(60);
  await page.mouse.click(...at(400, 300));
  await play(1 / 60);
  expect(await opacityAt(400, 300)).toBe(await opacityAt(100, 300));
});
