// The demo's harbour, which shows only pixels.
import { expect, test } from 'vitest';
import { button, DESKTOP, fingersOn, onStage, PHONE, picture, status, useDemo } from '../support/demo.js';
import { framesAsked } from '../support/page.js';

const { demo } = useDemo();
const harbour = (options) => demo('?view=harbour', { ...options, reducedMotion: 'reduce' });

/** The places in CSS px, every fourth, where there is dry timber. */
const timber = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const places = [];
    for (let y = 0; y < height; y += 4) {
      for (let x = 0; x < width; x += 4) {
        const [red, , blue, alpha] = data.subarray(4 * (y * width + x));
        if (alpha === 255 && red > 190 && red - blue > 80) places.push([x, y]);
      }
    }
    return places;
  });

/** Of the highest crate. */
const middleOf = (places) => {
  const top = places.filter(([, y]) => y < places[0][1] + 16);
  return [0, 1].map((axis) => top.reduce((sum, place) => sum + place[axis], 0) / top.length);
};

test('the harbour loads on demand, and its crates stand on the raft', async () => {
  const page = await demo();
  await page.getByRole('button', { name: 'Harbour' }).click();
  const timberAt = (x, y) =>
    page.evaluate(
      ([across, down]) => {
        const canvas = document.querySelector('canvas');
        const zoom = canvas.clientWidth / 1100;
        return ink((550 + 50 * across) * zoom, 0.6 * canvas.clientHeight + 50 * down * zoom, canvas)[3] > 0;
      },
      [x, y],
    );
  await expect.poll(() => timberAt(1, -2)).toBe(true);
  expect(await timberAt(-4, -0.6)).toBe(false);
  await button(page, 'Pond').click();
  await page.waitForSelector('#drops button');
  expect(page.messages).toEqual([]);
});

test('a crate that is dragged past an edge stops there', async () => {
  const page = await harbour(DESKTOP);
  const { width } = await page.locator('canvas').boundingBox();
  await page.mouse.move(...(await onStage(page, ...middleOf(await timber(page)))));
  await page.mouse.down();
  for (const x of [-300, width + 300]) {
    await page.mouse.move(...(await onStage(page, x, -300)), { steps: 3 });
    const corner = [expect.closeTo(x < 0 ? 0 : width, -2), expect.closeTo(0, -2)];
    await expect.poll(async () => middleOf(await timber(page))).toEqual(corner);
  }
});

test('a swipe, a right click and a second finger drop no crate', async () => {
  const page = await harbour(PHONE);
  const { down, move, up, swipe } = await fingersOn(page);
  const [before, sky] = [await picture(page), await onStage(page, 60, 40)];
  await swipe(sky, [80, 0]);
  await page.mouse.click(...sky, { button: 'right' });
  await page.evaluate(() => idle(10));
  expect(await picture(page)).toBe(before);

  const [grip, held] = [await onStage(page, ...middleOf(await timber(page))), await onStage(page, 280, 40)];
  await down({ 0: grip });
  await move({ 0: held });
  await down({ 0: held, 1: sky });
  await up({ 1: sky });
  await page.evaluate(() => idle(60));
  const high = (await timber(page)).filter(([, y]) => y < 90);
  expect(high.length > 0 && high.every(([x]) => Math.abs(x - 280) < 30)).toBe(true);
});

test('by keyboard a crate is aimed and dropped, picked up and carried, and the page says how', async () => {
  const page = await harbour(DESKTOP);
  expect(await page.locator('.keys').innerText()).toMatch(/arrows aim.*G picks up/);
  const { width } = await page.locator('canvas').boundingBox();
  const metre = (50 * width) / 1100;
  const press = async (key, times = 1) => {
    for (let i = 0; i < times; i++) await page.locator('canvas').press(key);
  };
  const timberNear = async (x) => (await timber(page)).filter(([at]) => Math.abs(at - width / 2 - x * metre) < 20);
  expect(await timberNear(-5)).toEqual([]);
  await press('ArrowLeft', 10);
  await press('Enter');
  await expect.poll(async () => (await timberNear(-5))[0]?.[1]).toBeGreaterThan(300);
  await press('g');
  await press('ArrowRight', 4);
  await press('ArrowUp', 2);
  await expect.poll(async () => middleOf(await timber(page))[0]).toBeCloseTo(width / 2 - 3 * metre, -2);
  await press('g');
  expect(await status(page)).toBe('Let go.');
});

test('turned sideways, a phone still shows the raft', async () => {
  const page = await harbour(PHONE);
  await page.setViewportSize({ width: 720, height: 390 });
  await page.evaluate(() => idle(3));
  expect((await page.locator('canvas').boundingBox()).height).toBeLessThan(390);
  expect((await timber(page)).length).toBeGreaterThan(100);
});

test('when it is full it says so, and can be started again', async () => {
  const page = await harbour(DESKTOP);
  await button(page, 'Drop a crate').evaluate((drop) => Array.from({ length: 50 }, () => drop.click()));
  expect(await status(page)).toContain('full');
  await button(page, 'Start again').click();
  expect(await status(page)).not.toContain('full');
});

test('it moves once reduced motion is switched off', async () => {
  const page = await harbour(DESKTOP);
  expect(await framesAsked(page)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(() => framesAsked(page)).toBeGreaterThan(5);
});
