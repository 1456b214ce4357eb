// Content in the water.
import { expect, test } from 'vitest';
import { EXTRAS, framesAsked, SCRIPT, screenshotOf, useChromium } from '../support/page.js';

const site = useChromium();
const HEADLINE = `<spring-water submerge damping="3" style="height: 300px; text-align: center">
  <h1 data-float="letters" style="margin: 0; font: bold 7vw/1 sans-serif">Stay <a href="#afloat">afloat</a></h1>
</spring-water>`;

const lettersOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[data-float-letter]')].map((letter) => {
      const { left, right, top, bottom } = letter.getBoundingClientRect();
      const [across] = letter.style.translate.split(' ').map(Number.parseFloat);
      return { x: (left + right) / 2, top, bottom, across, lean: Number.parseFloat(letter.style.rotate) };
    }),
  );

function expectReadable(letters) {
  expect(letters).toHaveLength(10);
  for (const [i, { x, across, lean }] of letters.entries()) {
    expect(x).toBeGreaterThan(letters[i - 1]?.x ?? 0);
    expect(Math.abs(across)).toBeLessThanOrEqual(24);
    expect(Math.abs(lean)).toBeLessThanOrEqual(0.4);
  }
}

async function expectAfloat(page) {
  await expect.poll(() => framesAsked(page)).toBe(0);
  const letters = await lettersOf(page);
  expectReadable(letters);
  for (const { top, bottom, across, lean } of letters) {
    expect((bottom - 150) / (bottom - top)).toBeCloseTo(0.32, 1);
    expect([across, lean]).toEqual([expect.closeTo(0, 0), expect.closeTo(0, 1)]);
  }
}

test('with submerge, content is behind the water, and is still clicked and selected', async () => {
  const page = await site.open(`${SCRIPT}<spring-water submerge level="100%" look="flat" color="#00f" opacity="0.5">
    <a href="#deep" style="display: block; width: 200px; height: 60px; background: #f00"></a><p>Sunken words</p></spring-water>`);
  expect((await screenshotOf(page))(100, 30)).toEqual([127.5, 0, 127.5].map((value) => expect.closeTo(value, -0.5)));
  await page.click('a');
  expect(page.url()).toContain('#deep');
  await page.dblclick('p', { position: { x: 10, y: 8 } });
  expect(await page.evaluate(() => `${getSelection()}`.trim())).toBe('Sunken');
});

test('letters float in order, through rocks, a new font and a resize', async () => {
  const page = await site.open(SCRIPT + EXTRAS + HEADLINE, { viewport: { width: 1200, height: 600 } });
  await expectAfloat(page);
  await page.evaluate(() => [450, 600, 610, 700].map((x) => tag.water.dropRock(x, 0, 30).id));
  let lowest = 0;
  for (let look = 0; look < 25; look++) {
    await page.evaluate(() => idle(3));
    const letters = await lettersOf(page);
    expectReadable(letters);
    lowest = Math.max(lowest, ...letters.map(({ bottom }) => bottom));
  }
  expect(lowest).toBeGreaterThan(150 + 0.32 * 84 + 5);
  await page.evaluate(() => document.querySelector('h1').style.setProperty('font-family', 'monospace'));
  await page.setViewportSize({ width: 390, height: 600 });
  await expectAfloat(page);
});

test('they stay one phrase and one link, whichever script loads first', async () => {
  const page = await site.open(EXTRAS + SCRIPT + HEADLINE);
  await page.waitForSelector('[data-float-letter]');
  expect(await page.textContent('h1')).toBe('Stay afloat');
  expect(await page.getByRole('heading', { name: 'Stay afloat', exact: true }).count()).toBe(1);
  await page.locator('a [data-float-letter]').first().click();
  expect(page.url()).toContain('#afloat');
});

test('an element that is added floats unpainted, and goes back when it is unmarked', async () => {
  const page = await site.open(`${SCRIPT}${EXTRAS}<spring-water damping="3"></spring-water>`);
  await page.evaluate(() =>
    tag.insertAdjacentHTML('beforeend', '<a data-float style="width: 80px; height: 40px"></a>'),
  );
  await expect.poll(async () => (await page.locator('a').boundingBox()).y).toBeCloseTo(120 - 0.68 * 40, 0);
  expect(await page.evaluate(() => ink(40, 105)[3])).toBe(0);
  await page.evaluate(() => document.querySelector('a').removeAttribute('data-float'));
  await expect.poll(() => page.evaluate(() => tag.water.bodies.length)).toBe(0);
  expect((await page.locator('a').boundingBox()).y).toBe(0);
});

test('under reduced motion they float, and are still', async () => {
  await expectAfloat(await site.open(SCRIPT + EXTRAS + HEADLINE, { reducedMotion: 'reduce' }));
});

test('letters keep out of each other on every line', async () => {
  const page = await site.open(`${SCRIPT}${EXTRAS}<spring-water submerge style="height: 400px; text-align: center">
    <h1 data-float="letters" style="margin: 0; font: bold 50px/1 sans-serif">Seaworthy<br>Watertight<br>Unsinkable</h1></spring-water>`);
  await expect.poll(async () => (await lettersOf(page)).filter(({ lean }) => !Number.isNaN(lean)).length).toBe(29);
  const { overlap, stray } = await page.evaluate(async () => {
    const water = await document.querySelector('spring-water').ready;
    const letters = [...document.querySelectorAll('[data-float-letter]')];
    const across = (letter) => Number.parseFloat(letter.style.translate);
    const most = { overlap: 0, stray: 0 };
    for (const side of [-60, 70]) water.splash(water.options.width / 2 + side, 900, 30);
    for (let frame = 0; frame < 60; frame++) {
      await new Promise(requestAnimationFrame);
      for (const [i, letter] of letters.entries()) {
        most.stray = Math.max(most.stray, Math.abs(across(letter)));
        if (letters[i - 1]?.offsetTop === letter.offsetTop)
          most.overlap = Math.max(most.overlap, across(letters[i - 1]) - across(letter));
      }
    }
    return most;
  });
  expect(stray).toBeGreaterThan(2);
  // Offsets are rounded to whole px.
  expect(overlap).toBeLessThan(1.1);
});
