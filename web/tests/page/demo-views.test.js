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
  for (const name of ['Springs', 'Compare', 'Gallery', 'Shore']) await button(page, name).click();
  for (const name of ['Gallery', 'Springs', 'Springs', 'Pond']) {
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
  await page
    .getByRole('link', { name: /^embedding$/i })
    .first()
    .click();
  await expect.poll(() => page.textContent('h1')).toBe('Embedding');
});

test('on the shore one digs, heaps, pours and breaks the dam', async () => {
  const page = await demo('?view=shore', PHONE);
  const at = (query, share) => page.evaluate(`tag.water.${query}(${share} * tag.clientWidth)`);
  const { down, up } = await fingersOn(page);
  const use = async (tool, share, query, change) => {
    await button(page, tool).click();
    const before = await at(query, share);
    await down({ 0: await onStage(page, share * 370, 30) });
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

test("each of the gallery's cards works alone when it is copied to an empty page, at its present value", async () => {
  const page = await demo('?view=gallery', { ...STILL, permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, '90%').click();
  expect(await page.getByRole('progressbar', { name: 'Upload' }).getAttribute('aria-valuenow')).toBe('90');
  const readings = (tags) =>
    Promise.all(tags.map(async (each) => [!!(await each.ready), each.value ?? null, each.textContent.trim()]));
  for (const card of await page.locator('.card').all()) {
    await card.getByRole('button', { name: /^Copy/ }).click();
    await expect.poll(() => card.getByRole('status').textContent()).toMatch(/^Copied/);
    const markup = await page.evaluate(() => navigator.clipboard.readText());
    const pasted = await site.open(markup);
    expect(await pasted.locator('spring-water').evaluateAll(readings)).toEqual(
      await card.locator('spring-water').evaluateAll(readings),
    );
    // The headline has ten letters, and the drink a bottle, a glass and three ice cubes.
    const bodies = markup.includes('"letters"') ? 10 : markup.includes('data-vessel') ? 5 : 0;
    await expect.poll(() => pasted.evaluate(() => tag.water.bodies.length)).toBe(bodies);
    expect(pasted.messages).toEqual([]);
    await pasted.close();
  }
});

test('a card says that it was copied only until the clipboard or its markup changes', async () => {
  const page = await demo('?view=gallery', { ...STILL, permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = () => page.locator('.card', { hasText: 'Copied' }).locator('h2').allTextContents();
  for (const title of ['A tank', 'Any shape']) {
    await button(page, `Copy the markup of ${title}`).click();
    await expect.poll(copied).toEqual([title]);
  }
  await button(page, '25%').click();
  expect(await copied()).toEqual([]);
});

test('the tank writes its reading, and has its ticks and target at their shares of 5,000 l', async () => {
  const page = await demo('?view=gallery', STILL);
  await button(page, '25%').click();
  await expect.poll(() => page.$eval('.tank', ({ shadowRoot }) => shadowRoot.textContent)).toContain('1,250 l');
  const tank = await page.locator('.tank').boundingBox();
  const shares = [];
  for (const mark of await page.locator('.tank > :is(.tick, .target)').all()) {
    const { y, height } = await mark.boundingBox();
    shares.push(1 - (y + height / 2 - tank.y) / tank.height);
  }
  expect(shares).toEqual([0.2, 0.4, 0.6, 0.8, 0.85].map((share) => expect.closeTo(share, 2)));
});

test.each([
  ['in the gallery', DESKTOP, false],
  ['on a phone under reduced motion', { ...PHONE, reducedMotion: 'reduce' }, false],
  ['pasted in an empty page', DESKTOP, true],
])(
  '%s, a scroll pours the bottle into the glass and floats the ice, and a scroll back refills it',
  async (_, screen, paste) => {
    let page = await demo('?view=gallery', screen);
    if (paste) {
      const markup = await page.textContent('.card:has(.bar) code');
      await page.close();
      page = await site.open(markup, screen);
    }
    const scrollTo = (share) =>
      page
        .locator('.bar')
        .evaluate((bar, to) => scrollBy(0, bar.getBoundingClientRect().top - to * innerHeight), share);
    // Both amounts are percentages of what the bottle can hold.
    const drink = () =>
      page.locator('.bar').evaluate((bar) => {
        const [bottle, glass] = [...bar.children].map((each) => Springwater.bodyOf(each));
        const floor = bar.getBoundingClientRect().bottom;
        const sunk = [...bar.querySelectorAll('i')].some((ice) => floor - ice.getBoundingClientRect().bottom < 15);
        return (
          bottle && [...[bottle, glass].map(({ contents }) => Math.round((100 * contents) / bottle.capacity)), sunk]
        );
      });
    for (const [share, expected] of [
      [0.7, [75, 0, true]],
      [0.15, [0, 75, false]],
      [0.7, [75, 0, true]],
    ]) {
      await scrollTo(share);
      await expect.poll(drink, { timeout: 15000 }).toEqual(expected);
    }
    expect(page.messages).toEqual([]);
  },
);

test('a link to the banner shows it in the gallery, and the sky beside its button takes a rock', async () => {
  const page = await demo('?view=banner');
  const banner = page.locator('.banner');
  const { x, y, height } = await button(page, 'Rain').boundingBox();
  await banner.evaluate((each) =>
    each.ready.then((water) => water.on('enter', (event) => (window.entered = event.body.shape))),
  );
  await page.mouse.click(x - 100, y + height / 2);
  await expect.poll(() => page.evaluate(() => window.entered)).toBe('rock');
  expect(await banner.evaluate(({ preset, level, layers }) => [preset, level, layers])).toEqual(['ocean', '30%', 3]);
  await button(page, 'Rain').click();
  expect(await banner.evaluate(({ water }) => water.options.rain)).toBe(40);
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
  for (const view of ['springs', 'compare', 'pond', 'shore', 'caves', 'harbour', 'gallery']) {
    await page.click(`[data-view=${view}]`);
    await page.waitForSelector('canvas');
    await expect.poll(() => framesAsked(page), { timeout: 8000, message: view }).toBe(0);
  }
  await button(page, 'Rain').click();
  expect(await status(page)).toContain('no swell or rain');
});

test.each(VIEWS.flatMap((view) => ['light', 'dark'].map((scheme) => [view, scheme])))(
  'the %s view fits a phone, has large targets and passes axe, in %s',
  async (view, colorScheme) => {
    const page = await demo(`?view=${view}`, { ...PHONE, viewport: { width: 360, height: 740 }, colorScheme });
    if (view === 'pond') await button(page, 'Settings').tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const small = await page
      .locator(':is(button, select, summary, .switch, .dial input):visible')
      .evaluateAll((all) =>
        all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.outerHTML),
      );
    expect([small, await axeViolations(page)]).toEqual([[], []]);
  },
);

test('a view is found in any case and names the page, and an unknown one is named', async () => {
  const page = await demo('?view=Shore');
  expect([await page.textContent('nav [aria-pressed=true]'), await page.title()]).toEqual([
    'Shore',
    'springwater: shore',
  ]);
  const lost = await demo('?view=%3Cb%3Enope');
  await expect.poll(() => status(lost)).toBe('There is no view called “<b>nope”, so this is the pond.');
});
