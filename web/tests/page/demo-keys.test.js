// The demo by keyboard alone. The harbour's and the caves' keys are tested with those views.
import { expect, test } from 'vitest';
import { button, onStage, status, useDemo } from '../support/demo.js';

const { demo } = useDemo();
const WIDE = { viewport: { width: 1440, height: 800 } };

async function press(page, key, times = 1) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

async function tabToWater(page) {
  while (!(await page.evaluate(() => document.activeElement === tag))) await press(page, 'Tab');
}

test.each(['?view=springs', '?debug=true&nodes=33'])(
  'on %s a node is pulled, and the page says how',
  async (search) => {
    const page = await demo(search);
    await tabToWater(page);
    expect(await page.locator('.keys').innerText()).toContain('Up and down pull a node');
    await press(page, 'ArrowUp', 5);
    const lift = () => page.evaluate(() => tag.water.options.y - tag.water.getNodes()[tag.water.nodes]);
    expect(await lift()).toBeCloseTo(100, 0);
    await press(page, 'Enter');
    await expect.poll(lift).toBeLessThan(20);
  },
);

test.each([
  ['ArrowLeft', 0],
  ['ArrowRight', 1],
])('after %s, G picks up the ball that is aimed at', async (arrow, wanted) => {
  const page = await demo('?drop=ball&damping=4');
  const middle = await page.evaluate(() => tag.clientWidth / 2);
  for (const x of [middle - 120, middle + 120]) await page.mouse.click(...(await onStage(page, x, 300)));
  const wet = () => page.evaluate(() => tag.water.bodies.map(({ submerged }) => submerged > 0));
  await expect.poll(wet).toEqual([true, true]);
  await press(page, arrow, 3);
  await press(page, 'g');
  await expect
    .poll(() => page.evaluate((i) => tag.water.options.y - tag.water.bodies[i].y, wanted))
    .toBeGreaterThan(100);
  await expect.poll(async () => (await wet())[1 - wanted]).toBe(true);
});

test('at 1440 px the keys dig a channel with no ridge left in it', async () => {
  const page = await demo('?view=shore', WIDE);
  const floor = () =>
    page.evaluate(() => Array.from({ length: 160 }, (_, i) => tag.water.floorAt(tag.clientWidth / 2 + i)));
  const before = await floor();
  await tabToWater(page);
  expect(await page.locator('.keys').innerText()).toContain('Hold Enter');
  for (let i = 0; i < 5; i++) {
    await press(page, 'Enter');
    await page.evaluate(() => idle(20));
    await press(page, 'ArrowRight');
  }
  const dug = (await floor()).map((y, i) => y - before[i]);
  expect(Math.min(...dug)).toBeGreaterThan(0.5 * Math.max(...dug));
  expect(Math.min(...dug)).toBeGreaterThan(20);
});

test('it pours for as long as Enter is held, and follows the aim', async () => {
  const page = await demo('?view=shore', WIDE);
  await button(page, 'pour').click();
  await page.locator('canvas').first().focus();
  const spouts = () =>
    page.evaluate(() => idle(30).then(() => tag.water.sources.map(({ x }) => x - tag.clientWidth / 2)));
  await page.keyboard.down('Enter');
  expect(await spouts()).toEqual([expect.closeTo(0, 0)]);
  await press(page, 'ArrowRight', 10);
  expect(await spouts()).toEqual([expect.closeTo(400, 0)]);
  expect(await page.evaluate(() => tag.water.sources.every(({ x, y }) => y < tag.water.surfaceAt(x)))).toBe(true);
  await page.keyboard.up('Enter');
  await expect.poll(spouts).toEqual([]);
});

test("the pond's message and label follow the thing that is chosen, and the grip", async () => {
  const page = await demo();
  await tabToWater(page);
  await press(page, 'g');
  expect(await status(page)).toContain('nothing to pick up');
  await press(page, 'Tab', 3);
  await press(page, 'Enter');
  expect(await status(page)).toBe('Enter on the water now drops a crate.');
  await page.getByRole('button', { name: /with a crate to drop/ }).press('Enter');
  await page.waitForFunction(() => tag.water.bodies.length);
  await press(page, 'g');
  expect(await status(page)).toContain('Picked up');
  await press(page, 'Tab');
  expect(await status(page)).toBe('Let go.');
});
