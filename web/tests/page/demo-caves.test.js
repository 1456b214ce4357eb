// The demo's Caves view. Places are shares of the canvas's width and height.
import { expect, test } from 'vitest';
import { button, DESKTOP, field, fingersOn, PHONE, picture, status, useDemo } from '../support/demo.js';
import { framesAsked } from '../support/page.js';

const { demo } = useDemo();
const PATIENCE = { timeout: 20000 };
const STILL = { ...DESKTOP, reducedMotion: 'reduce' };
const [LAKE, LAKE_BED, CAVE_ROOF, LEDGE] = [0.3, 0.39, 0.64, 0.765].map((y) => [0.3, y]);
/** Parts of the map, as left, top, right and bottom. */
const CAVE_AIR = [0.42, 0.68, 0.9, 0.78];
const LAVA_TOP = [0.5, 0.79, 0.85, 0.87];

/** Runs in the page. Gives the share of a part of the canvas that each thing covers, by its colour. */
function survey([left, top, right, bottom]) {
  const canvas = document.querySelector('canvas');
  const [x, y] = [left * canvas.width, top * canvas.height];
  const [width, height] = [(right - left) * canvas.width, (bottom - top) * canvas.height].map((n) => Math.max(n, 1));
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  copy.drawImage(canvas, -Math.floor(x), -Math.floor(y));
  const { data } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
  function nameOf(r, g, b) {
    const [least, most] = [Math.min(r, g, b), Math.max(r, g, b)];
    if (r > 240 && g > 210 && b < 110) return 'yellow';
    if (b - r > 60) return 'water';
    if (most < 70) return 'dark';
    if (least > 60 && most - least < 45 && b >= g - 12) return least > 150 ? 'white' : 'grey';
    if (r - b > 120) return g > 0.6 * r ? 'amber' : 'lava';
    return r > g && g > b ? 'brown' : 'other';
  }
  const shares = { yellow: 0, water: 0, dark: 0, white: 0, grey: 0, amber: 0, lava: 0, brown: 0, other: 0 };
  for (let i = 0; i < data.length; i += 4) shares[nameOf(data[i], data[i + 1], data[i + 2])] += 4 / data.length;
  return shares;
}

async function caves(options, search = '') {
  const page = await demo(`?view=caves${search}`, options);
  const shareOf = async (name, part) => (await page.evaluate(survey, part))[name];
  const near = ([x, y], reach) => [x - reach, y - reach, x + reach, y + reach];
  async function seenAt(place) {
    const shares = Object.entries(await page.evaluate(survey, near(place, 0.006)));
    return shares.sort((a, b) => b[1] - a[1])[0][0];
  }
  async function placeOf([across, down]) {
    const { x, y, width, height } = await page.locator('canvas').boundingBox();
    return [x + across * width, y + down * height];
  }
  async function drag(from, to = from) {
    await page.mouse.move(...(await placeOf(from)));
    await page.mouse.down();
    await page.mouse.move(...(await placeOf(to)));
    await page.mouse.up();
    await page.mouse.move(0, 0);
  }
  async function press(...keys) {
    for (const key of keys) await page.locator('canvas').press(key);
  }
  await expect.poll(() => seenAt(LAKE), PATIENCE).toBe('water');
  return { page, shareOf, near, seenAt, placeOf, drag, press };
}

test('it opens on a lake, oil and lava, and says and shows where to dig', async () => {
  const { page, seenAt, shareOf } = await caves(DESKTOP);
  expect([await seenAt([0.7, 0.5]), await seenAt(LEDGE)]).toEqual(['amber', 'dark']);
  expect(await shareOf('lava', [0.55, 0.85, 0.85, 0.92])).toBeGreaterThan(0.5);
  expect(await shareOf('yellow', [0.29, 0.42, 0.31, 0.6])).toBeGreaterThan(0.02);
  expect(await status(page)).toMatch(/from the lake down to the lava/);
  expect([await field(page, 'Spring').isChecked(), page.messages]).toEqual([true, []]);
});

test('a finger digs from the lake to the lava, which gives steam and stone, and the page does not scroll', async () => {
  const { page, placeOf, seenAt, shareOf } = await caves(PHONE, '&spring=off');
  expect([await shareOf('white', CAVE_AIR), await shareOf('grey', LAVA_TOP)]).toEqual([0, 0]);
  const [from, to] = [await placeOf(LAKE_BED), await placeOf(CAVE_ROOF)];
  await (await fingersOn(page)).swipe(from, [0, to[1] - from[1]]);
  // Foam is white too, but only steam gathers under the roof.
  await expect.poll(() => shareOf('grey', [0.45, 0.63, 0.55, 0.67]), PATIENCE).toBeGreaterThan(0.2);
  await expect.poll(() => framesAsked(page), { timeout: 60000 }).toBe(0);
  expect(await shareOf('grey', [0.45, 0.63, 0.55, 0.67])).toBe(0);
  expect(await shareOf('grey', LAVA_TOP)).toBeGreaterThan(0.03);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, 'Start again').tap();
  await expect.poll(async () => [await seenAt(LAKE), await seenAt(LEDGE)]).toEqual(['water', 'dark']);
  expect([await shareOf('grey', LAVA_TOP), page.messages]).toEqual([0, []]);
}, 90000);

test('the brush shows under a mouse, a finger and the keys, and its hole is round', async () => {
  const { page, placeOf, shareOf, near, drag, press } = await caves({ ...STILL, hasTouch: true });
  const spot = [0.52, 0.45];
  const ring = async (place) => (await shareOf('yellow', near(place, 0.06))) > 0;
  await page.mouse.move(...(await placeOf(spot)));
  await expect.poll(() => ring(spot)).toBe(true);
  await drag(spot);
  await expect.poll(() => ring(spot)).toBe(false);
  // A circle covers π/4 of the square that is as wide and as tall.
  const part = near(spot, 0.06);
  const wide = await shareOf('dark', [part[0], spot[1], part[2], spot[1]]);
  const tall = await shareOf('dark', [spot[0], part[1], spot[0], part[3]]);
  expect((await shareOf('dark', part)) / (wide * tall)).toBeCloseTo(Math.PI / 4, 1);

  const { down, up } = await fingersOn(page);
  await down({ 0: await placeOf(spot) });
  await expect.poll(() => ring(spot)).toBe(true);
  await up({});
  await expect.poll(() => ring(spot)).toBe(false);
  await press(...Array(5).fill('ArrowUp'));
  await expect.poll(() => ring([0.3, 0.23])).toBe(true);
});

test('the keys dig and build, and what is said follows the place and the tool', async () => {
  const { page, seenAt, press } = await caves(STILL);
  const said = async () => (await page.textContent('#place')).replace(/^30% across, \d+% down: /, '');
  await press('ArrowUp', 'ArrowUp');
  expect(await said()).toBe('water.');
  await press(...Array(5).fill('ArrowDown'));
  expect(await said()).toBe('ground.');
  await press('Enter');
  expect(await said()).toBe('air.');

  await button(page, 'build').press('Enter');
  expect([await said(), await status(page), await page.getAttribute('canvas', 'aria-label')]).toEqual([
    '',
    expect.stringContaining('build'),
    expect.stringContaining('the build tool'),
  ]);
  await press('Space');
  expect(await said()).toBe('ground.');

  await button(page, 'dig').press('Enter');
  await press(...Array(4).fill('ArrowUp'), ...Array(8).fill('Shift+ArrowDown'));
  await expect.poll(() => seenAt(LEDGE), PATIENCE).toBe('water');
  expect(page.messages).toEqual([]);
});

test('under reduced motion it starts still, and what the user digs plays out to rest', async () => {
  const { page, shareOf, drag } = await caves({ ...STILL, viewport: { width: 500, height: 640 } });
  expect([await framesAsked(page), await status(page)]).toEqual([0, expect.stringContaining('reduced motion')]);
  await drag(LAKE_BED, CAVE_ROOF);
  await expect.poll(() => framesAsked(page), { timeout: 60000 }).toBe(0);
  expect(await shareOf('water', [0.2, 0.3, 0.4, 0.68])).toBe(0);
  expect(await shareOf('water', [0.5, 0.78, 0.85, 0.8])).toBeGreaterThan(0.5);
}, 90000);

test('under reduced motion the spring runs for as long as the user leaves it on', async () => {
  const { page } = await caves({ ...STILL, viewport: { width: 500, height: 640 } });
  await field(page, 'Spring').check();
  await page.evaluate(() => idle(400));
  expect(await framesAsked(page)).toBeGreaterThan(0);
}, 60000);

test('a crate stays in the smallest hole, and is refused where there is none', async () => {
  const { page, drag, shareOf, near } = await caves(STILL);
  const spot = [0.52, 0.45];
  const hole = () => shareOf('dark', near(spot, 0.06));
  await button(page, 'crate').click();
  await drag(spot);
  expect(await page.textContent('#place')).toMatch(/does not fit/);
  await button(page, 'dig').click();
  await drag(spot);
  await expect.poll(() => framesAsked(page), PATIENCE).toBe(0);
  const empty = await hole();
  await button(page, 'crate').click();
  await drag([spot[0] + 0.015, spot[1]]);
  await expect.poll(() => framesAsked(page), PATIENCE).toBe(0);
  // The crate is 20 × 14 px, and its painted edge adds 1.5 to each. The hole has a radius of 14.
  expect(1 - (await hole()) / empty).toBeCloseTo((21.5 * 15.5) / (Math.PI * 14 ** 2), 1);
});

test('after each switch, the address keeps its other settings and a reload gives the same view', async () => {
  const { page } = await caves({ ...STILL, viewport: { width: 500, height: 640 } }, '&damping=2');
  const view = async () => {
    await page.evaluate(() => idle(4));
    return [await page.$$eval(':checked', (boxes) => boxes.map(({ id }) => id)), await picture(page)];
  };
  const pictures = new Set();
  for (const [name, look] of [
    ['Real look', 'real'],
    ['Pixel look', 'pixel'],
    ['Real look', 'real'],
    ['Real look', 'shaded'],
  ]) {
    await field(page, name).click();
    await expect.poll(() => new URL(page.url()).search).toBe(`?view=caves&damping=2&look=${look}`);
    const before = await view();
    pictures.add(before[1]);
    await page.reload();
    await page.waitForSelector('#look');
    await expect.poll(async () => `${await view()}` === `${before}`, PATIENCE).toBe(true);
  }
  expect(pictures.size).toBe(3);
}, 60000);

test('a spring that is switched off stays off after a reload', async () => {
  const { page } = await caves(DESKTOP);
  await field(page, 'Spring').uncheck();
  await expect.poll(() => page.url()).toMatch(/spring=off$/);
  await page.reload();
  await page.waitForSelector('#look');
  expect(await field(page, 'Spring').isChecked()).toBe(false);
  await expect.poll(() => framesAsked(page)).toBe(0);
});

test('a phone that is turned gets a map that fills its room, with what was dug', async () => {
  const { page, drag, seenAt } = await caves({ ...PHONE, reducedMotion: 'reduce' });
  const filled = async () => {
    const [map, room] = await Promise.all(['canvas', '.frame'].map((each) => page.locator(each).boundingBox()));
    return (map.width * map.height) / (room.width * room.height);
  };
  const spot = [0.52, 0.45];
  await drag(spot);
  for (const viewport of [{ width: 667, height: 375 }, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => idle(3));
    await expect.poll(filled).toBeGreaterThan(0.95);
    expect((await page.locator('canvas').boundingBox()).height).toBeGreaterThan(viewport.height / 2);
    await expect.poll(async () => [await seenAt(LAKE), await seenAt(spot)]).toEqual(['water', 'dark']);
  }
  expect(page.messages).toEqual([]);
});
