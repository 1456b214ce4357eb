// Water that is scrolled, moved and turned.
import { expect, test } from 'vitest';
import { framesAsked, SCRIPT, useChromium } from '../support/page.js';

const site = useChromium();
const glass = (attributes, options) =>
  site.open(
    `${SCRIPT}<div style="height: 3000px; padding: 250px 200px">
      <spring-water ${attributes} damping="4" style="width: 120px; height: 200px"></spring-water></div>`,
    options,
  );
const slopeOf = (page) => page.evaluate(() => (tag.water.surfaceAt(100) - tag.water.surfaceAt(20)) / 80);

/** How much higher the water stands at the left wall than at the right, when that is most, during 12 frames of `move`. */
const heapDuring = (page, move) =>
  page.evaluate(`(async () => {
    await idle(25);
    let most = 0;
    for (let frame = 1; frame <= 12; frame++) {
      (${move})(frame);
      await idle(1);
      const heap = tag.water.surfaceAt(120) - tag.water.surfaceAt(0);
      if (Math.abs(most) < 2 && Math.abs(heap) > Math.abs(most)) most = heap;
    }
    return most;
  })()`);
const scroll = (frame) => scrollTo(0, 12 * frame);
const slide = (frame) => Object.assign(tag.style, { translate: `${12 * frame}px` });

test.each([
  ['slosh', true, true],
  ['slosh="scroll"', true, false],
  ['slosh="move"', false, true],
  ['', false, false],
])('with "%s", a scroll sloshes it: %s; a move does: %s', async (attribute, byScroll, byMove) => {
  expect(Math.abs(await heapDuring(await glass(attribute), scroll)) > 1).toBe(byScroll);
  // Left behind, it climbs the left wall.
  expect((await heapDuring(await glass(attribute), slide)) > 1).toBe(byMove);
});

test('a CSS transition sloshes it, and then all work stops', async () => {
  const page = await glass('slosh');
  expect(await framesAsked(page)).toBe(0);
  const carry = () => Object.assign(tag.parentNode.style, { transition: 'translate 0.6s', translate: '300px' });
  expect(Math.abs(await heapDuring(page, carry))).toBeGreaterThan(0.2);
  await expect.poll(() => framesAsked(page)).toBe(0);
  expect(await page.evaluate(() => tag.water.asleep)).toBe(true);
});

test('under reduced motion nothing sloshes, but a turned glass is still level', async () => {
  const page = await glass('slosh tilt="10deg"', { reducedMotion: 'reduce' });
  expect(await heapDuring(page, slide)).toBeCloseTo(-120 * Math.tan(Math.PI / 18), 0);
  expect(await page.evaluate(() => tag.water.asleep)).toBe(true);
});

test.each([
  ['tilt="20deg"', () => {}],
  ['tilt="auto"', () => Object.assign(tag.style, { rotate: '20deg' })],
  [
    'tilt="auto"',
    () => Object.assign(tag.parentNode.style, { transform: 'rotate(20deg)', transformOrigin: '260px 350px' }),
  ],
  ['slosh="tilt"', () => dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 70, gamma: 90 }))],
])('with %s, the water lies level in a glass that is turned (%#)', async (attribute, turn) => {
  const page = await glass(attribute);
  await page.evaluate(`idle(25).then(() => void (${turn})())`);
  await expect.poll(() => slopeOf(page)).toBeCloseTo(-Math.tan(Math.PI / 9), 2);
  await expect.poll(() => framesAsked(page)).toBe(0);
});

test('a large slosh eases off under the top edge', async () => {
  const page = await glass('level="85%" look="flat" paused');
  const tops = await page.evaluate(async () => {
    tag.water.setSurface((x) => 30 - 90 * Math.cos((Math.PI * x) / 120));
    await idle(2);
    const dryIn = (x) => Array.from({ length: 200 }, (_, y) => 1 - ink(x, y)[3] / 255).reduce((a, b) => a + b);
    return [0, 15, 30, 45].map(dryIn);
  });
  expect(
    tops.every((top, i) => top > (tops[i - 1] ?? 0)),
    `${tops}`,
  ).toBe(true);
});
