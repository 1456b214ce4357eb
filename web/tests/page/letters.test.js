// Floating letters start where the uncut text has them.
import { expect, test } from 'vitest';
import { EXTRAS, SCRIPT, screenshotOf, useChromium } from '../support/page.js';

const site = useChromium();
const floated = (page, selector = '[data-float-letter]') =>
  page.waitForFunction((each) => document.querySelector(each)?.style.translate, selector);

const CASES = [
  ['kerning', '', 'AVATAR WAVY To'],
  ['Latin in a right-to-left page', 'direction: rtl', 'SALE 2025 now'],
  ['Hebrew among Latin', '', 'The מבצע גדול 2025 sale'],
  ['Arabic', 'direction: rtl', 'عرض خاص 50 اليوم'],
  ['Japanese, which wraps anywhere but before a stop', 'width: 170px', '水に浮かぶ、文字たち。'],
  ['Thai, which has no spaces', 'width: 200px', 'ตัวอักษรลอยน้ำได้ทุกวัน'],
  ['emoji and accents', '', 'Go 👩‍👩‍👧 cafe\u0301'],
  ['capitalize', 'text-transform: capitalize', "don't sink well-made boats"],
  ['an indent and a break at a hyphen', 'text-indent: 40px; width: 260px', 'sea-worthy water-tight ships'],
  ['justified, spaced text', 'text-align: justify; letter-spacing: 3px; width: 330px', 'all at sea in a big old tub'],
  ['markup within', 'text-align: center', 'Stay <i style="font-size: 60px">far</i> <sup>out</sup>'],
];

test.each(CASES)('%s', async (_, css, text) => {
  const headline = (mark) => `<h1 ${mark} style="margin: 0; font: 40px sans-serif; ${css}">${text}</h1>`;
  const page = await site.open(
    `${SCRIPT}${EXTRAS}<div>${headline('')}</div><spring-water style="height: 300px; display: block">${headline('data-float="letters"')}</spring-water>`,
  );
  await floated(page);
  const { worst, texts, heights } = await page.evaluate(() => {
    const [plain, cut] = document.querySelectorAll('h1');
    const letters = [...cut.querySelectorAll('[data-float-letter]')];
    for (const { style } of letters) style.translate = style.rotate = '';
    const placeIn = (headline, node, from, to) => {
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      const [{ left, top }, box] = [[...range.getClientRects()].at(-1), headline.getBoundingClientRect()];
      return [left - box.left, top - box.top];
    };
    const walker = document.createTreeWalker(plain, NodeFilter.SHOW_TEXT);
    let [node, at, worst] = [walker.nextNode(), 0, 0];
    for (const { shadowRoot } of letters) {
      const copy = shadowRoot.firstChild.firstChild;
      while (!node.data.includes(copy.data, at)) [node, at] = [walker.nextNode(), 0];
      at = node.data.indexOf(copy.data, at) + copy.length;
      const [wanted, got] = [placeIn(plain, node, at - copy.length, at), placeIn(cut, copy, 0, copy.length)];
      worst = Math.max(worst, Math.abs(wanted[0] - got[0]), Math.abs(wanted[1] - got[1]));
    }
    return { worst, texts: [plain.textContent, cut.textContent], heights: [plain.offsetHeight, cut.offsetHeight] };
  });
  expect(worst).toBeLessThan(0.5);
  expect([texts[1], heights[1]]).toEqual([texts[0], heights[0]]);
});

test('only the first letter of a word is capitalized', async () => {
  const page = await site.open(
    `${SCRIPT}${EXTRAS}<spring-water><h1 data-float="letters" style="text-transform: capitalize">it's up-on</h1></spring-water>`,
  );
  await floated(page);
  const raised = await page.$$eval('[data-float-letter]', (letters) =>
    letters.map((letter) => +(getComputedStyle(letter).textTransform === 'capitalize')).join(''),
  );
  expect(raised).toBe('100010110');
});

test('a floating link is named once, and is followed where it shows', async () => {
  const page = await site.open(
    `${SCRIPT}${EXTRAS}<spring-water level="30%"><h1 data-float="letters">Go <a href="#there">here</a></h1></spring-water>`,
    { hasTouch: true, reducedMotion: 'reduce' },
  );
  await floated(page);
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  const named = nodes.filter(({ ignored, role }) => !ignored && /heading|link/.test(role.value));
  expect(named.map(({ name }) => name.value)).toEqual(['Go here', 'here']);
  const { x, y, width, height } = await page.locator('a [data-float-letter]').first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect.poll(() => page.url()).toContain('#there');
});

test('a gradient headline keeps its colours, from end to end', async () => {
  const page = await site.open(
    `${SCRIPT}${EXTRAS}<spring-water submerge level="20%" style="height: 300px"><h1 data-float="letters" style="margin: 0; width: fit-content; font: 80px/1 monospace; background: linear-gradient(90deg, #f00 50%, #0f0 50%) text; color: transparent">██</h1></spring-water>`,
    { reducedMotion: 'reduce' },
  );
  await floated(page);
  const middles = await page.$$eval('[data-float-letter]', (letters) =>
    letters
      .map((letter) => letter.getBoundingClientRect())
      .map(({ x, y, width }) => [x + width / 2, y + 25].map(Math.round)),
  );
  const at = await screenshotOf(page);
  expect([...middles.map((place) => at(...place)), at(20, 30)]).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    [255, 255, 255],
  ]);
});

test('changed text floats anew, and unmarked text is as it was written', async () => {
  const page = await site.open(`${SCRIPT}${EXTRAS}<spring-water><h1 data-float="letters">Hi</h1></spring-water>`);
  await floated(page);
  await page.evaluate(() => Object.assign(document.querySelector('h1 span span').firstChild, { data: 'Ahoy' }).data);
  await expect.poll(() => page.evaluate(() => tag.water.bodies.length)).toBe(4);
  await page.evaluate(() => document.querySelector('h1').removeAttribute('data-float'));
  await expect.poll(() => page.innerHTML('h1')).toBe('Ahoy');
});

test('an svg floats, and so does content in a closed shadow root', async () => {
  const page = await site.open(
    `${SCRIPT}${EXTRAS}<spring-water damping="3"><svg data-float width="80" height="40"></svg></spring-water><div></div>`,
  );
  await expect.poll(async () => (await page.locator('svg').boundingBox()).y).toBeCloseTo(120 - 0.68 * 40, 0);
  await page.evaluate(() => {
    window.inner = document.querySelector('div').attachShadow({ mode: 'closed' });
    inner.innerHTML = '<spring-water><b data-float>Hi</b></spring-water>';
  });
  await expect.poll(() => page.evaluate(() => inner.querySelector('b').style.translate)).not.toBe('');
});
