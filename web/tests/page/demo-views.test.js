// The demo's other views, and the way between them.
import { expect, test } from 'vitest';
import { button, DESKTOP, field, fingersOn, onStage, PHONE, picture, status, useDemo, VIEWS } from '../support/demo.js';
import { axeViolations, framesAsked } from '../support/page.js';

const { site, demo } = useDemo();
const STILL = { ...DESKTOP, reducedMotion: 'reduce' };

test('the Springs view is one click away, and its switches give each of the articles’ models', async () => {
  const page = await demo();
  await button(page, 'Springs').click();
  const shown = () => page.evaluate(async () => [(await tag.ready).options.model, tag.curve, tag.debug]);
  expect([await shown(), await status(page)]).toEqual([
    ['springs', 'catmull-rom', true],
    expect.stringContaining('2014'),
  ]);
  const steps = [
    ['Horizontal springs', ['columns', 'catmull-rom', true]],
    ['The 2010 chain', ['chain', 'quadratic', true]],
    ['Smooth curve', ['chain', 'linear', true]],
    ['Show the springs', ['chain', 'linear', false]],
  ];
  for (const [name, expected] of steps) {
    await field(page, name).click();
    expect(await shown()).toEqual(expected);
  }
  await page.keyboard.press('Space');
  expect(await shown()).toEqual(['chain', 'quadratic', false]);
  await expect.poll(() => page.url()).toMatch(/flip=shown\+sideways\+chain$/);
  await page.reload();
  expect([await shown(), page.messages]).toEqual([['chain', 'quadratic', false], []]);
});

test('Back goes to the last view', async () => {
  const page = await demo('?damping=2');
  for (const name of ['Springs', 'Banner', 'Compare']) await button(page, name).click();
  for (const name of ['Banner', 'Springs', 'Pond']) {
    await page.goBack();
    await expect.poll(() => page.textContent('nav [aria-pressed=true]')).toBe(name);
  }
  expect(await field(page, 'Damping').inputValue()).toBe('2');
});

test('a view whose script does not load says so', async () => {
  const page = await demo();
  await page.route(/harbour/, (route) => route.abort());
  await button(page, 'Harbour').click();
  expect(await page.getByRole('alert').textContent()).toMatch(/^This view could not be loaded/);
});

test('the docs are a click away', async () => {
  const page = await demo();
  await page.getByRole('link', { name: 'Docs', exact: true }).click();
  expect(await page.textContent('h1')).toBe('Embedding');
});

test('on the shore one digs, heaps, pours and breaks the dam', async () => {
  const page = await demo('?view=shore', PHONE);
  const at = (query, share) => page.evaluate(`tag.water.${query}(${share} * tag.clientWidth)`);
  const { down, up } = await fingersOn(page);
  const use = async (tool, share, query, change) => {
    await button(page, tool).click();
    const before = await at(query, share);
    await down({ 0: await onStage(page, share * 366, 30) });
    await expect.poll(async () => ((await at(query, share)) - before) / change).toBeGreaterThan(1);
    await up({});
  };
  await use('dig', 0.3, 'floorAt', 15);
  await use('heap', 0.5, 'floorAt', -15);
  await use('pour', 0.88, 'depthAt', 4);
  expect(await at('depthAt', 0.88)).toBeGreaterThan(50);
  await button(page, 'Break the dam').click();
  await expect.poll(() => at('depthAt', 0.88)).toBeLessThan(10);
  await button(page, 'Start again').click();
  expect([(await at('depthAt', 0.88)) > 50, page.messages]).toEqual([true, []]);
});

test("each of the gallery's cards works when its markup is pasted", async () => {
  const page = await demo('?view=gallery');
  await button(page, '90%').click();
  expect(await page.getByRole('progressbar', { name: 'Upload' }).getAttribute('aria-valuenow')).toBe('90');
  const markups = await page.locator('.card code').allTextContents();
  const scripts = ['springwater', 'springwater-extras'].map(
    (name) => `<script src="/build/demo/${name}.min.js"></script>`,
  );
  const pasted = await site.open(scripts.join('') + markups.join(''));
  const running = await pasted.locator('spring-water').evaluateAll((tags) => tags.map((each) => !!each.water));
  expect([running.length > markups.length, running.every(Boolean), pasted.messages]).toEqual([true, true, []]);
});

test('the switch gives the real look, and the snippet then names the extras', async () => {
  const page = await demo();
  const plain = await picture(page);
  await field(page, 'Real look').check();
  expect(await page.textContent('#snippet')).toMatch(/springwater-extras.*look="real"/s);
  await expect.poll(() => page.evaluate(() => ink(20, 20)[3])).toBe(255);
  await field(page, 'Real look').uncheck();
  expect([await picture(page), page.messages]).toEqual([plain, []]);
});

test('compare drops the same rock into all four models', async () => {
  const page = await demo('?view=compare');
  await page.evaluate(async () => {
    window.seen = {};
    for (const each of document.querySelectorAll('spring-water')) {
      (await each.ready).on(
        'enter',
        ({ x, speed }) => x < 150 && Object.assign(seen, { [each.model]: [x, Math.round(speed / 100)] }),
      );
    }
  });
  await page.mouse.click(...(await onStage(page, 100, 50)));
  const entry = [expect.closeTo(100, -1), 7];
  await expect
    .poll(() => page.evaluate(() => seen))
    .toEqual({ springs: entry, columns: entry, chain: entry, dispersive: entry });
});

test('its panes have their own names, and keep in step out of sight', async () => {
  const page = await demo('?view=compare', { viewport: { width: 390, height: 300 } });
  const names = await page.locator('.pane').evaluateAll((panes) => panes.map((pane) => pane.ariaLabel));
  expect(new Set(names).size).toBe(4);
  const heights = await page.evaluate(async () => {
    document.querySelector('#again').click();
    await idle(3);
    return [...document.querySelectorAll('spring-water')].map((each) => each.water.bodies.at(-1).y);
  });
  expect([new Set(heights).size, heights[0] > 10]).toEqual([1, true]);
});

test('under reduced motion every view is still, and the banner says why it has no rain', async () => {
  const page = await demo('', STILL);
  for (const view of VIEWS) {
    await page.click(`[data-view=${view}]`);
    await page.waitForSelector('canvas');
    await expect.poll(() => framesAsked(page), { timeout: 8000, message: view }).toBe(0);
  }
  await button(page, 'Rain').click();
  expect(await status(page)).toContain('no rain');
});

test.each(VIEWS.flatMap((view) => ['light', 'dark'].map((scheme) => [view, scheme])))(
  'the %s view fits a phone, has large targets and passes axe, in %s',
  async (view, colorScheme) => {
    const page = await demo(`?view=${view}`, { ...PHONE, viewport: { width: 360, height: 740 }, colorScheme });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const small = await page
      .locator(':is(button, select, summary, .switch, .dial input):visible')
      .evaluateAll((all) =>
        all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.outerHTML),
      );
    expect([small, await axeViolations(page)]).toEqual([[], []]);
  },
);
