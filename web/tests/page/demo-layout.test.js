// What the demo shows at first sight, on screens of each shape, and its switch between the looks.
import { expect, test } from 'vitest';
import { button, DESKTOP, field, onStage, PHONE, status, useDemo, VIEWS } from '../support/demo.js';

const { demo, tuner } = useDemo();
const STILL = { ...DESKTOP, reducedMotion: 'reduce' };
const SCREENS = [
  ['a laptop', { viewport: { width: 1366, height: 650 } }],
  ['a phone', PHONE],
  ['a phone on its side', { ...PHONE, viewport: { width: 667, height: 375 } }],
];

/** The markup of those that are not whole on the screen. */
const outOfView = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all
      .filter((each) => {
        const { top, left, bottom, right } = each.getBoundingClientRect();
        return top < 0 || left < 0 || bottom > innerHeight + 0.5 || right > innerWidth + 0.5;
      })
      .map((each) => each.outerHTML),
  );

test.each(SCREENS)('on %s it opens on the water, with one line, six scenes and no settings', async (_, screen) => {
  const page = await demo('', screen);
  const { width, height } = await page.locator('spring-water').boundingBox();
  expect((width * height) / (screen.viewport.width * screen.viewport.height)).toBeGreaterThan(0.6);
  expect(await page.locator('.hint').innerText()).toBe('Click above the water to drop a rock.');
  expect(await page.locator('nav button').allInnerTexts()).toEqual([
    'Pond',
    'Springs',
    'Shore',
    'Caves',
    'Harbour',
    'Gallery',
  ]);
  expect(await page.locator('.dial:visible').count()).toBe(0);
});

test.each(SCREENS)('on %s every view has its water and its tools in sight', async (_, screen) => {
  for (const view of VIEWS.filter((name) => name !== 'gallery')) {
    const page = await demo(`?view=${view}`, { ...screen, reducedMotion: 'reduce' });
    await page.waitForSelector('#look');
    expect(await outOfView(page, ':is(.stage, button, .switch):visible'), view).toEqual([]);
    await page.close();
  }
});

test.each(SCREENS)('on %s the water and what has focus stay in sight through the settings', async (_, screen) => {
  const page = await tuner('', screen);
  const stops = await page.locator('#panel :is(button, summary, input, select, a):visible').count();
  for (let i = 0; i < stops; i++) {
    await page.keyboard.press('Tab');
    expect(await outOfView(page, ':focus, .stage, .tools')).toEqual([]);
  }
  await page.keyboard.press('Escape');
  expect([await page.isVisible('#panel'), await page.locator(':focus').textContent()]).toEqual([false, 'Settings']);
});

test.each([
  ['pond', '.stage'],
  ['shore', '.stage'],
  ['caves', '.stage'],
  ['harbour', '.stage'],
  ['banner', '.banner'],
  ['springs', '.stage', 'Show the springs'],
  ['compare', '.stage', 'Show nodes'],
])('the look switch changes the %s view, or says why not', async (view, stage, obstacle) => {
  const page = await demo(`?view=${view}`, { ...STILL, viewport: { width: 800, height: 600 } });
  const look = async () => (await page.locator(stage).first().screenshot()).toString('base64');
  if (obstacle) {
    await field(page, 'Real look').check();
    expect(await page.textContent('#look-note')).toBe('not while nodes are shown');
    await field(page, obstacle).uncheck();
    expect(await page.textContent('#look-note')).toBe('');
    await field(page, 'Real look').uncheck();
  }
  const plain = await look();
  await field(page, 'Real look').check();
  await expect.poll(async () => (await look()) === plain).toBe(false);
  expect(page.messages).toEqual([]);
});

test('without WebGL 2 the switch says so, and the markup does not ask for it', async () => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...more);
    };
  };
  const page = await demo('?look=real', { ...DESKTOP, before });
  expect(await page.textContent('#look-note')).toBe('not without WebGL 2');
  expect(await page.textContent('#snippet')).not.toContain('real');
});

test.each(['no-preference', 'reduce'])(
  'turned, with motion at %s, the shore is the same scene',
  async (reducedMotion) => {
    const page = await demo('?view=shore', { ...PHONE, reducedMotion });
    await button(page, 'crate').tap();
    await page.touchscreen.tap(...(await onStage(page, 60, 150)));
    const scene = () =>
      page.evaluate(async () => {
        await idle(60);
        const { water, clientWidth, clientHeight } = tag;
        return {
          reservoir: water.surfaceAt(0.88 * clientWidth) / clientHeight,
          underDam: water.depthAt(0.71 * clientWidth),
          afloat: water.bodies.map(({ x, submerged }) => x < clientWidth / 2 && submerged > 0),
        };
      });
    for (const viewport of [{ width: 720, height: 390 }, PHONE.viewport]) {
      await page.setViewportSize(viewport);
      expect(await scene()).toEqual({
        reservoir: expect.closeTo(0.32, 2),
        underDam: expect.closeTo(0, 0),
        afloat: [true],
      });
    }
  },
);

test.each([
  ['pond', 'ball', 41],
  ['shore', 'crate', 21],
  ['caves', 'crate', 11],
])('the %s view says when it has too many things', async (view, thing, count) => {
  const page = await demo(`?view=${view}&drop=ball`, STILL);
  await button(page, thing).click();
  await page.locator('canvas').first().focus();
  if (view === 'caves') for (let i = 0; i < 6; i++) await page.keyboard.press('ArrowUp');
  for (let i = 0; i < count; i++) {
    expect(await status(page)).not.toContain('room');
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => status(page)).toMatch(/^There is room for \d+ things/);
});
