// What a dashboard needs of the tag: one widget, a label that stays true, long tables, and shadow roots.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { axeViolations, SCRIPT, screenshotOf, useChromium } from '../support/page.js';
import { snippets } from '../support/snippets.js';
import { range } from '../support/water.js';

const site = useChromium();
const open = (body, options) => site.open(SCRIPT + body, options);

/** Role, name and value of each widget in Chromium's own accessibility tree. */
async function widgets(page) {
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  return nodes
    .filter(({ ignored, role }) => !ignored && /^(meter|progressbar|button|image)$/.test(role.value))
    .map(({ role, name, value }) => [role.value, name.value, value?.value].join(' ').trim());
}

async function countPixels(page, matches) {
  const { data } = PNG.sync.read(await page.screenshot());
  return range(data.length / 4, (i) => matches(...data.subarray(4 * i, 4 * i + 3))).filter(Boolean).length;
}
const reds = (page) => countPixels(page, (red, green) => red > 200 && green < 60);
const limes = (page) => countPixels(page, (red, green) => red < 60 && green > 200);

test.each([
  ['value="40" aria-labelledby="name"', 'progressbar Tank four 40'],
  ['value="40" aria-label="Upload"', 'progressbar Upload 40'],
  ['value="3400" max="5000" role="meter" label="Tank" aria-valuetext="3,400 litres"', 'meter Tank 3400'],
  ['value="5" min="-20" label="Heat"', 'meter Heat 5'],
  ['aria-label="Teich"', 'button Teich'],
  ['aria-labelledby="name"', 'button Tank four'],
  ['role="img" aria-label="Sea"', 'image Sea'],
])('%s is one widget', async (attributes, widget) => {
  const page = await open(`<main><h1 id="name">Tank four</h1><spring-water ${attributes}></spring-water></main>`);
  expect(await widgets(page)).toEqual([widget]);
  expect(await axeViolations(page)).toEqual([]);
});

test('it follows changes to its name and value, and to the loss of its name', async () => {
  const page = await open('<spring-water value="2" aria-label="Upload"></spring-water>');
  await page.evaluate(() => void Object.assign(tag, { ariaLabel: 'Download', value: 3 }));
  expect(await widgets(page)).toEqual(['progressbar Download 3']);
  await page.evaluate(() => tag.removeAttribute('aria-label'));
  expect(await widgets(page)).toEqual(['progressbar Progress 3']);
});

test.each([
  ['<label for="t">Tank 3</label><spring-water id="t" value="40"></spring-water>', 'progressbar Tank 3 40'],
  ['<spring-water id="t" value="40" low="5"></spring-water><label for="t">Tank 3</label>', 'meter Tank 3 40'],
  ['<label>Tank 3 <spring-water value="40" readout>full</spring-water></label>', 'progressbar Tank 3 40'],
  ['<label for="t">Tank 3</label><spring-water id="t" value="40" label="Own"></spring-water>', 'progressbar Own 40'],
])('%s is named as a meter would be', async (html, widget) => {
  expect(await widgets(await open(`<form>${html}</form>`))).toEqual([widget]);
});

test('it follows its label, even before it starts, and adds nothing to a form', async () => {
  const page = await open(
    '<form><spring-water hidden></spring-water><p style="height: 3000px"></p><spring-water id="t" name="t" value="4"></spring-water></form>',
  );
  for (const [change, name] of [
    [() => t.insertAdjacentHTML('beforebegin', '<p><label for="t">One</label></p>'), 'One'],
    [() => t.labels[0].firstChild.appendData(' more'), 'One more'],
    [() => t.ready.then(() => t.labels[0].replaceChildren('Two')), 'Two'],
    [() => t.labels[0].setAttribute('for', 'u'), 'Progress'],
    [() => t.setAttribute('id', 'u'), 'Two'],
  ]) {
    await page.evaluate(change);
    expect(await widgets(page)).toEqual([`progressbar ${name} 4`]);
  }
  expect(await page.evaluate(() => [...new FormData(document.forms[0])])).toEqual([]);
});

test('in a scrolling panel a gauge is painted, and kept true, before it comes into sight', async () => {
  const page = await open(`<spring-water hidden></spring-water><div style="height: 300px; overflow: auto">
    <div style="height: 400px"></div><spring-water id="near" value="10" look="flat"></spring-water>
    <div style="height: 900px"></div><spring-water id="far" value="10"></spring-water></div>`);
  const wetAt = (y) =>
    page.evaluate((y) => !!near.water && ink(9, y, near.shadowRoot.querySelector('canvas'))[3] > 0, y);
  await expect.poll(() => wetAt(235)).toBe(true);
  await page.evaluate(() => Object.assign(near, { value: 90 }) && idle(3));
  expect([await wetAt(30), await page.evaluate(() => far.water)]).toEqual([true, null]);
});

test('Tab passes over a hidden tag, until it is shown', async () => {
  const page = await open('<spring-water aria-hidden="true"></spring-water><input>');
  const focusAfter = (key) =>
    page.keyboard.press(key).then(() => page.evaluate(() => document.activeElement.localName));
  expect(await focusAfter('Tab')).toBe('input');
  await page.evaluate(() => tag.removeAttribute('aria-hidden'));
  expect(await focusAfter('Shift+Tab')).toBe('spring-water');
});

const full = (content, style = '') =>
  `<spring-water value="100" look="flat" color="navy" wet-color="lime" style="width: 260px; height: 140px; display: grid; place-items: center; font: 30px sans-serif; color: red; ${style}">${content}</spring-water>`;

test.each([
  ['generated text', '<style>i::after { content: " GB free" }</style><i>62</i>'],
  ['an icon', '<svg width="40" viewBox="0 0 10 10" fill="currentColor"><circle cx="5" cy="5" r="5"/></svg>'],
  ['a sprite', '<svg width="40" height="40" fill="currentColor"><use href="#dot"/></svg>'],
  ['a size in vw', '<b style="font-size: 6vw">62%</b>', (page) => page.setViewportSize({ width: 1200, height: 400 })],
  [
    "an ancestor's class",
    '<style>.loud b { font-style: italic }</style><span><b>62%</b></span>',
    (page) => page.evaluate(() => document.body.classList.add('loud')),
  ],
  ['hover', '<style>b:hover { font-size: 50px }</style><span><b>62%</b></span>', (page) => page.hover('b')],
])('the wet label covers %s', async (_, content, change) => {
  const sprites = '<svg display="none"><symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol></svg>';
  const page = await open(full(content) + sprites);
  await change?.(page);
  await page.evaluate(() => idle(3));
  expect([await reds(page), (await limes(page)) > 200]).toEqual([0, true]);
});

test.each([
  ['the tag', () => done.append(tag)],
  ['its parent', () => done.append(tag.parentNode)],
])('when %s is moved, it takes the lettering and colour of its new place, and follows them', async (_, move) => {
  const style = '<style>#done { --c: #00f } #done b { font-size: 50px } #done.loud b { font-style: italic }</style>';
  const gauge = full('<span><b>Card</b></span>', 'display: block').replace('navy', 'var(--c, navy)');
  const page = await open(`${style}<div>${gauge}</div><div id="done"></div>`);
  for (const change of [move, () => done.classList.add('loud')]) {
    await page.evaluate(change);
    await page.evaluate(() => idle(3));
    expect([await reds(page), (await limes(page)) > 200]).toEqual([0, true]);
  }
  await expect.poll(() => page.evaluate(() => ink(250, 130))).toEqual([0, 0, 255, 255]);
});

test('a container of mountWater that is moved takes the colour of its new place', async () => {
  const page = await open('<div id="box" style="height: 99px"></div><div id="done" style="--c: #00f"></div>');
  await page.evaluate(() =>
    Springwater.mountWater(box, { look: 'flat', color: 'var(--c, red)' }).ready.then(() => idle(3)),
  );
  await page.evaluate(() => done.append(box));
  expect(await page.evaluate(() => ink(9, 90, box.firstChild))).toEqual([0, 0, 255, 255]);
});

test('in forced colours the vessel has an edge, and the label no box; in print it keeps its colours', async () => {
  const page = await open(full('I I', 'margin: 10px'), { forcedColors: 'active' });
  const at = await screenshotOf(page);
  expect([at(9, 80), at(140, 80)]).toEqual([
    [0, 0, 0],
    [0, 0, 128],
  ]);
  expect(await limes(page)).toBeGreaterThan(50);
  expect(await page.evaluate(() => getComputedStyle(tag).printColorAdjust)).toBe('exact');
});

test('in forced colours a shape has an edge', async () => {
  const page = await open(
    '<spring-water value="0" shape="M0 0H9V9H0Z" style="width: 100px; height: 100px"></spring-water>',
    { forcedColors: 'active' },
  );
  expect((await screenshotOf(page))(50, 0)).toEqual([0, 0, 0]);
});

test('in print, the water erases nothing under it', async () => {
  const page = await open('<spring-water submerge>Text</spring-water><spring-water value=""></spring-water>');
  // A PDF can erase only by a mask of this kind, over all that came before.
  expect((await page.pdf()).toString('latin1')).not.toContain('/S /Alpha');
});

test('a table of 200 takes a few layouts, and starts only the rows that are near or wanted', async () => {
  const row = (i) =>
    `<tr><td><spring-water value="${i / 2}" look="flat" wet-color="white" style="width: 60px; height: 28px"><b>${i}</b></spring-water>`;
  const page = await site.open('');
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML('beforeend', html),
    `<table>${range(200, row).join('')}`,
  );
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await page.addScriptTag({ url: '/dist/springwater.min.js' });
  const running = () =>
    page.evaluate(() => [...document.querySelectorAll('spring-water')].flatMap((each, i) => (each.water ? [i] : [])));
  await expect.poll(running).toContain(18);
  await page.evaluate(() => idle());
  const { metrics } = await session.send('Performance.getMetrics');
  expect(metrics.find(({ name }) => name === 'LayoutCount').value).toBeLessThanOrEqual(10);
  expect((await running()).length).toBeLessThan(30);
  expect(await widgets(page)).toEqual(range(200, (i) => `progressbar Progress ${i / 2}`));

  await page.evaluate(() => void document.querySelectorAll('spring-water')[100].ready);
  await page.evaluate(() => scrollTo(0, 1e5));
  await expect.poll(running).toEqual(expect.arrayContaining([100, 199]));
  await page.pdf();
  await expect.poll(running).toHaveLength(200);
});

test("with the README's snippet the page does not jump when the script comes", async () => {
  const { code } = snippets('html').find(({ file }) => file === 'README.md');
  const page = await site.open(`${code.replace(/<script.*/, '')}<p>Below</p>`);
  const below = () => page.locator('p').boundingBox();
  const before = await below();
  await page.addScriptTag({ url: '/dist/springwater.min.js' });
  await page.evaluate(() => tag.ready.then(() => idle(3)));
  expect(await below()).toEqual(before);
});

const inShadow = (html, light = '') =>
  `<div id="outer"><template shadowrootmode="open">${html}</template>${light}</div>`;

test('in a shadow root it feels a scroll', async () => {
  const page = await open(
    inShadow(
      '<div style="height: 400px; overflow: auto"><p style="height: 100px"></p><spring-water slosh="scroll"></spring-water><p style="height: 900px"></p></div>',
    ),
  );
  const stirred = await page.evaluate(async () => {
    const water = await outer.shadowRoot.querySelector('spring-water').ready;
    await idle(30);
    const calm = water.asleep;
    for (let i = 0; i < 8; i++) await idle(1).then(() => outer.shadowRoot.firstChild.scrollBy(0, 10));
    return [calm, water.asleep];
  });
  expect(stirred).toEqual([true, false]);
});

test('in a shadow root it wets slotted text, and follows it', async () => {
  const page = await open(inShadow(full('<slot></slot>'), '1'));
  await expect.poll(() => limes(page)).toBeGreaterThan(30);
  await page.evaluate(() => outer.append('00%'));
  expect([await reds(page), (await limes(page)) > 200]).toEqual([0, true]);
});

test('without a doctype a calm slosh tag rests', async () => {
  site.server.pages.set('/quirks', {
    body: `${SCRIPT}<spring-water slosh></spring-water><div style="height: 2000px"></div>`,
  });
  const page = await site.visit('/quirks');
  const looks = await page.evaluate(async () => {
    await tag.ready;
    await idle(40);
    let count = 0;
    IntersectionObserver.prototype.observe = new Proxy(IntersectionObserver.prototype.observe, {
      apply: (...call) => ++count && Reflect.apply(...call),
    });
    await idle(30);
    return [document.compatMode, count];
  });
  expect(looks).toEqual(['BackCompat', 0]);
});

test.each([
  ['scale: -1 1', 0],
  ['scale: 1 -1', 0],
  ['scale: -1 1; rotate: 20deg', -20],
])('a glass with %s tilts by %d° in its own frame', async (style, degrees) => {
  const page = await open(
    `<spring-water tilt="auto" style="width: 90px; height: 100px; margin: 50px; ${style}"></spring-water>`,
  );
  const slope = await page.evaluate(() => idle(6).then(() => tag.water.slopeAt(45)));
  expect((Math.atan(-slope) * 180) / Math.PI).toBeCloseTo(degrees, 0);
});
