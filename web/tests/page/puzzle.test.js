// web/examples/puzzle, played through its page, on a clock that the test turns.
import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { root } from '../../scripts/shell.mjs';
import { button, DESKTOP, fingersOn, PHONE } from '../support/demo.js';
import { axeViolations, useChromium } from '../support/page.js';
import { read } from '../support/snippets.js';

const site = useChromium();

beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: "window.water = (await import('./web/examples/puzzle/main.ts')).water", resolveDir: root },
    alias: {
      'springwater/canvas': join(root, 'dist/canvas/index.js'),
      'springwater/tiles': join(root, 'dist/tiles.js'),
    },
    bundle: true,
    format: 'esm',
    write: false,
  });
  site.server.pages.set('/puzzle.js', { body: outputFiles[0].text });
  site.server.pages.set('/puzzle', { body: read('web/examples/puzzle/index.html').replace('./main.ts', '/puzzle.js') });
});

function takeTheClock() {
  let [now, waiting] = [0, []];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  /** Plays until the game ends or the time is up, with a frame each half second. Gives the page's message. */
  window.play = (seconds) => {
    const message = () => document.querySelector('[role=status]').textContent;
    for (let time = 0; time < seconds; time += 0.5) {
      for (let tick = 0; tick < 27; tick++) water.step();
      now += 50;
      for (const callback of waiting.splice(0)) callback(now);
      if (message().startsWith('You')) break;
    }
    return message();
  };
}

async function openPuzzle(options = DESKTOP) {
  const page = await site.visit('/puzzle', { before: takeTheClock, ...options });
  await expect.poll(() => page.evaluate(() => Boolean(window.water))).toBe(true);
  const box = await page.locator('canvas').boundingBox();
  const onScreen = ([x, y]) => [box.x + (x * box.width) / 480, box.y + (y * box.width) / 480];
  async function drag(first, ...rest) {
    await page.mouse.move(...onScreen(first));
    await page.mouse.down();
    for (const place of rest) await page.mouse.move(...onScreen(place));
    await page.mouse.up();
  }
  return { page, onScreen, drag, play: (seconds) => page.evaluate((seconds) => play(seconds), seconds) };
}

/** From the lake's bed, round the upper slab, and between the pools of lava. */
const WAY = [
  [140, 124],
  [210, 165],
  [215, 200],
  [260, 235],
  [260, 320],
  [205, 385],
  [150, 435],
];
const [WON, PLAYING] = ['You win: the tub is full!', expect.stringContaining('Drag to dig')];
const inTub = (page) => page.evaluate(() => water.volumeIn({ x: 64, y: 480, width: 112, height: 56 }, 'water'));

test('it waits for the player, is won by mouse, and starts again', async () => {
  const { page, drag, play } = await openPuzzle();
  const start = await page.evaluate(() => water.volume);
  expect([await play(10), await inTub(page)]).toEqual([PLAYING, 0]);
  await drag(...WAY);
  expect(await play(60)).toBe(WON);
  expect(await inTub(page)).toBeGreaterThanOrEqual(5600);
  await button(page, 'Start again').dispatchEvent('click');
  expect([await play(1), await inTub(page)]).toEqual([PLAYING, 0]);
  expect(await page.evaluate(() => [water.volume, water.solidAt(260, 300)])).toEqual([expect.closeTo(start, 0), true]);
  expect([await axeViolations(page), page.messages]).toEqual([[], []]);
});

test('it is won by touch, on a phone that shows all of it', async () => {
  const { page, onScreen, play } = await openPuzzle(PHONE);
  const [right, bottom] = onScreen([480, 560]);
  expect([right <= 390, bottom <= 720]).toEqual([true, true]);
  const { down, move, up } = await fingersOn(page);
  await down({ 0: onScreen(WAY[0]) });
  for (const place of WAY.slice(1)) await move({ 0: onScreen(place) });
  await up({});
  expect(await play(60)).toBe(WON);
});

test('it is won by keyboard, and R starts again', async () => {
  const { page, play } = await openPuzzle();
  const moves =
    'Tab 2,ArrowLeft 5,ArrowDown 2,Space 1,ArrowDown 3,ArrowRight 6,ArrowDown 4,ArrowRight 4,ArrowDown 12,ArrowLeft 4,ArrowDown 7,ArrowLeft 4';
  for (const [key, times] of moves.split(',').map((move) => move.split(' ')))
    for (let i = 0; i < times; i++) await page.keyboard.press(key);
  expect(await play(60)).toBe(WON);
  await page.keyboard.press('r');
  expect(await play(1)).toEqual(PLAYING);
});

test.each([
  [
    'there is lava in the tub',
    [
      [120, 120],
      [120, 440],
    ],
  ],
  ['too little water is left', [...WAY.slice(0, 5), [225, 380], [235, 440], [300, 490]]],
])('it is lost when %s', async (reason, way) => {
  const { drag, play } = await openPuzzle();
  await drag(...way);
  expect(await play(60)).toBe(`You lose: ${reason}.`);
});

test('the spade leaves the tub and the slabs whole', async () => {
  const { page, drag } = await openPuzzle();
  await drag([20, 510], [220, 510]);
  await drag([280, 150], [280, 220]);
  const solid = await page.evaluate(() =>
    [
      [60, 510],
      [180, 510],
      [280, 184],
      [30, 510],
    ].map((at) => water.solidAt(...at)),
  );
  expect(solid).toEqual([true, true, true, false]);
});
