// Vessels, solids and ice, in markup alone.
import { expect, test } from 'vitest';
import { EXTRAS, framesAsked, SCRIPT, screenshotOf, useChromium } from '../support/page.js';

const site = useChromium();
const BOTTLE = 'M22 0H38V40L60 80V190H0V80L22 40Z';
/** The neck, the shoulder and the body. */
const BOTTLE_AREA = 16 * 40 + 38 * 40 + 60 * 110;
const STYLE = `<style>
  spring-water > *, #glass > * { position: absolute }
  #bottle { left: 20%; top: 20px; width: 60px; height: 190px }
  #glass { left: calc(20% + 100px); top: 250px; width: 130px; height: 140px; border: 4px solid #999; border-top: 0 }
  #glass > * { width: 30px; height: 30px; border-radius: 6px; bottom: 0 }
</style>`;
const BAR = (
  extra = '',
) => `${STYLE}${SCRIPT}${EXTRAS}${extra}<spring-water level="0" look="flat" color="#00f" style="height: 420px">
  <div id="bottle" data-vessel="${BOTTLE}" data-contents="80%"></div>
  <div id="glass" data-vessel><button data-float style="left: 5px" onclick="window.clicked = true">1</button><i data-float style="left: 50px"></i></div>
</spring-water>`;

const read = (page, selector, name) =>
  page.evaluate(([selector, name]) => Springwater.bodyOf(document.querySelector(selector))?.[name], [selector, name]);
const boxOf = (page, selector) => page.locator(selector).boundingBox();
const rest = (page) => expect.poll(() => framesAsked(page), { timeout: 40000 }).toBe(0);
const isBlue = ([red, , blue]) => blue > red + 100;

test('a vessel has the room of its shape or of its box, starts as full as it says, and asks for no frames', async () => {
  const page = await site.open(BAR());
  await rest(page);
  expect((await read(page, '#bottle', 'capacity')) / BOTTLE_AREA).toBeCloseTo(1, 1.7);
  expect((await read(page, '#glass', 'capacity')) / (130 * 140)).toBeCloseTo(1, 1.7);
  expect((await read(page, '#bottle', 'contents')) / BOTTLE_AREA).toBeCloseTo(0.8, 1.7);
  const seen = await screenshotOf(page);
  expect([seen(190, 180), seen(190, 40), seen(150, 180)].map(isBlue)).toEqual([true, false, false]);
  expect(await page.evaluate(() => Springwater.bodyOf(document.body))).toBe(null);
  expect(page.messages).toEqual([]);
});

test('a bottle that a transition tips pours into the glass, whose ice rises and can still be clicked', async () => {
  const page = await site.open(BAR());
  await rest(page);
  const drink = await read(page, '#bottle', 'contents');
  await page.addStyleTag({ content: '#bottle { transition: rotate 0.5s; rotate: 135deg }' });
  await expect.poll(() => read(page, '#bottle', 'contents'), { timeout: 40000 }).toBeLessThan(1);
  await rest(page);
  const poured = await read(page, '#glass', 'contents');
  expect(poured / drink).toBeGreaterThan(0.9);
  // Each cube displaces its weight.
  const level = 390 - (poured + 2 * 0.86 * 870) / 130;
  for (const selector of ['#glass button', '#glass i']) {
    const { x, y, width, height } = await boxOf(page, selector);
    expect(Math.abs(y + height / 2 - (level + 0.36 * 30))).toBeLessThan(3);
    expect([x > 263, x + width < 395]).toEqual([true, true]);
  }
  await page.click('#glass button');
  expect(await page.evaluate(() => window.clicked)).toBe(true);
}, 90000);

test('under reduced motion, the liquid keeps up with a bottle that turns', async () => {
  // A call from the test counts as the user's own act, which would play.
  const idleUser =
    "<script>Object.defineProperty(navigator, 'userActivation', { value: { isActive: false } })</script>";
  const page = await site.open(BAR(idleUser), { reducedMotion: 'reduce' });
  await rest(page);
  const lags = await page.evaluate(async () => {
    const turn = bottle.animate({ rotate: '60deg' }, { duration: 1, fill: 'forwards' });
    turn.pause();
    const lags = [];
    for (let degrees = 10; degrees <= 60; degrees++) {
      turn.currentTime = degrees / 60;
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      lags.push(Math.abs(degrees - (Springwater.bodyOf(bottle).angle * 180) / Math.PI));
    }
    return lags;
  });
  // It takes a few frames to notice the start.
  expect(Math.max(...lags.slice(5))).toBeLessThan(0.1);
  await rest(page);
});

test('the real look paints vessels over a tag that has no water of its own', async () => {
  const shotOf = async (look) => {
    const page = await site.open(BAR().replace('look="flat"', `look="${look}"`));
    await rest(page);
    return screenshotOf(page);
  };
  const [real, shaded] = [await shotOf('real'), await shotOf('shaded')];
  expect([real(190, 180), real(190, 40), real(150, 180)].map(isBlue)).toEqual([true, false, false]);
  expect(real(190, 180)).not.toEqual(shaded(190, 180));
}, 90000);

test.each([
  ['a scroll animation', () => scrollTo(0, 1000)],
  ["a script's animation", () => bottle.animate({ rotate: '40deg' }, { duration: 300, fill: 'forwards' })],
  ['a transform of its own', () => (bottle.style.transform = 'rotate(40deg)')],
])('its body follows %s', async (name, move) => {
  const scrolls = `<style>@keyframes tip { to { rotate: 40deg } } body { height: 1600px } spring-water { position: fixed; width: 100% }
    #bottle { animation: tip linear both; animation-timeline: scroll(root) }</style>`;
  const page = await site.open(BAR(name.includes('scroll') ? scrolls : ''));
  await rest(page);
  await page.evaluate(`void (${move})()`);
  await expect.poll(() => read(page, '#bottle', 'angle')).toBeCloseTo((40 * Math.PI) / 180, 3);
  await rest(page);
});

test('a new layout takes the drink and the ice along, and spills nothing', async () => {
  const page = await site.open(BAR().replace('id="glass"', 'id="glass" data-contents="70%"'));
  await rest(page);
  await page.setViewportSize({ width: 500, height: 600 });
  await page.addStyleTag({ content: '#glass { width: 100px !important }' });
  await rest(page);
  expect((await read(page, '#glass', 'contents')) / (100 * 140)).toBeCloseTo(0.7, 1.7);
  const glass = await boxOf(page, '#glass');
  for (const selector of ['#glass button', '#glass i']) {
    const { x, width } = await boxOf(page, selector);
    expect([x > glass.x + 3, x + width < glass.x + glass.width - 3]).toEqual([true, true]);
  }
});

test("rain stays out of a solid's box, and runs off its rounded ends", async () => {
  const page = await site.open(`${SCRIPT}${EXTRAS}<spring-water rain="300" level="10%" style="height: 400px">
    <h1 data-solid style="position: absolute; margin: 0; left: 200px; top: 100px; width: 300px; height: 60px; border-radius: 30px">Dry</h1></spring-water>`);
  expect((await read(page, 'h1', 'mass')) / 0.5 / (240 * 60 + Math.PI * 900)).toBeCloseTo(1, 2);
  const [inside, leaving] = await page.evaluate(() => {
    const counts = [0, 0];
    for (let tick = 0; tick < 300; tick++) {
      tag.water.step();
      const drops = tag.water.getDroplets();
      for (let i = 0; i < drops.length; i += 5) {
        const [x, y, vx] = drops.subarray(i);
        counts[0] += x > 230 && x < 470 && y > 101 && y < 159;
        counts[1] += x < 200 && y > 130 && vx < 0;
      }
    }
    return counts;
  });
  expect(inside).toBe(0);
  expect(leaving).toBeGreaterThan(50);
});

test('a shape or contents that cannot be read warns once, and leaves the element alone', async () => {
  const page = await site.open(`${SCRIPT}${EXTRAS}<spring-water>
    <p id="odd" data-vessel="goblet" style="width: 50%; height: 50px">Cheers</p>
    <p id="cup" data-vessel="inset(10px round 1em)" data-contents="half" style="width: 100px; height: 80px"></p></spring-water>`);
  await page.setViewportSize({ width: 500, height: 600 });
  await rest(page);
  // The browser logs a path that it cannot read, too.
  expect(page.messages.filter((message) => !message.includes('<path>'))).toEqual([
    expect.stringMatching(/data-vessel must be.*"goblet"/),
    expect.stringMatching(/data-contents must be.*"half"/),
  ]);
  expect(await read(page, '#odd', 'x')).toBe(undefined);
  expect(await page.getAttribute('#odd', 'style')).toBe('width: 50%; height: 50px');
  expect((await read(page, '#cup', 'capacity')) / (80 * 60 - (4 - Math.PI) * 256)).toBeCloseTo(1, 1.5);
});
