import axe from 'axe-core';
import { expect, test } from 'vitest';
import { expectRipple, useChromium } from '../support/page.js';

const site = useChromium();
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** From a sub-path, as a host would serve it. */
async function demo(search = '', options = DESKTOP) {
  const page = await site.visit(`/build/demo/${search}`, options);
  await page.waitForSelector(search.includes('view=') ? 'canvas' : '.lil-gui');
  return page;
}

async function onStage(page, x, y) {
  const box = await page.locator('canvas').first().boundingBox();
  return [box.x + x, box.y + y];
}

const field = (page, name) => page.getByLabel(name, { exact: true });
const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

async function type(page, name, value) {
  await field(page, name).fill(value);
  await field(page, name).blur();
}

test('it opens on a pond that ripples, and asks nothing of any other site', async () => {
  const page = await demo();
  await expectRipple(page);
  expect(
    page.requested.filter((url) => !url.startsWith(`${site.server.url}/build/demo/`) && !url.startsWith('data:')),
  ).toEqual([]);
  expect(page.requested.filter((url) => url.includes('harbour'))).toEqual([]);
  expect(page.messages).toEqual([]);
});

test('the debug view shows nodes and springs; a node can be dragged; Space straightens the curve', async () => {
  const page = await demo();
  await page.getByRole('button', { name: 'classic' }).click();
  await field(page, 'debug').check();
  const [x, y, spacing] = await page.evaluate(() => [
    ...tag.water.getNodes().subarray(24, 26),
    tag.water.getNodes()[2],
  ]);
  const count = (area, isInk) =>
    page.evaluate(`{
    const [left, top, width, height] = ${JSON.stringify(area)};
    Array.from({ length: width * height }, (_, i) => ink(left + (i % width), top + i / width)).filter(${isInk}).length }`);
  expect(await page.evaluate((at) => ink(...at), [x, y])).toEqual([229, 48, 76, 255]);
  // A zigzag reaches places that a straight line would not.
  expect(
    await count([x + 8, y - 5, Math.round(spacing) - 16, 3], ([red, , blue]) => red > 200 && blue < 60),
  ).toBeGreaterThan(5);
  expect(await count([x + 2, y + 50, 3, 60], ([red]) => red > 110)).toBeGreaterThan(5);

  await page.mouse.move(...(await onStage(page, x, y)));
  await page.mouse.down();
  await page.mouse.move(...(await onStage(page, x + 10, y - 90)), { steps: 4 });
  const held = await page.evaluate(() => [...tag.water.getNodes().subarray(24, 26)]);
  expect(held).toEqual([expect.closeTo(x + 10, 0), expect.closeTo(y - 90, 0)]);
  await page.mouse.up();
  await page.evaluate(() => tag.setAttribute('paused', '') ?? idle(2));
  expect(await page.evaluate(() => tag.water.bodies.length)).toBe(0);

  const smooth = await picture(page);
  await page.keyboard.press('Space');
  expect(await picture(page)).not.toBe(smooth);
  expect(await field(page, 'curve').inputValue()).toBe('linear');
  await page.keyboard.press('Space');
  expect(await picture(page)).toBe(smooth);
});

test('controls act live and go into the address, and the snippet gives the same water', async () => {
  const page = await demo();
  await field(page, 'model').selectOption('columns');
  for (const [name, value] of Object.entries({ waveSpeed: '400', nodes: '51', layers: '2', level: '55' }))
    await type(page, name, value);
  const options = await page.evaluate(() => tag.water.options);
  expect(options).toMatchObject({ model: 'columns', waveSpeed: 400, nodes: 51 });
  await expect.poll(() => page.url()).toContain('level=55');

  const reloaded = await demo(new URL(page.url()).search);
  expect(await reloaded.evaluate(() => tag.water.options)).toEqual(options);
  const pasted = await site.open(await page.textContent('#snippet'), {
    viewport: { width: options.width, height: 800 },
  });
  expect(await pasted.evaluate(() => tag.water.options)).toEqual(options);
  expect(await picture(pasted)).toBe(await picture(page));
});

test('a link with every setting opens whole', async () => {
  const physics =
    'model=springs&nodes=61&ends=absorb&impact=kick&wave-speed=300&stiffness=9&tension=0.5&damping=1&viscosity=20&propagation=0.2&attenuation=0.99&restore=0.02&gravity=1500&spray=false&swell=10+250&rain=5&seed=3';
  const page = await demo(
    `?preset=slime&level=30%25&${physics}&curve=quadratic&steps=4&color=%23aa00ff&layers=1&debug=true&drop=boat`,
  );
  const expected = Object.fromEntries(
    [...new URLSearchParams(physics)].map(([name, text]) => [name.replace('-s', 'S'), +text || text]),
  );
  expect(await page.evaluate(() => tag.water.options)).toMatchObject({
    ...expected,
    spray: false,
    swell: { height: 10, wavelength: 250 },
  });
  const look = await page.evaluate(() => [
    tag.preset,
    tag.level,
    tag.curve,
    tag.steps,
    tag.color,
    tag.layers,
    tag.debug,
  ]);
  expect(look).toEqual(['slime', '30%', 'quadratic', 4, '#aa00ff', 1, true]);
  expect(await page.getByRole('button', { name: 'boat', pressed: true }).count()).toBe(1);
});

test('a damaged link opens, and its text stays out of the snippet', async () => {
  const page = await demo('?preset=nope&damping=%22%3E%3Cb%3E&onclick=x&drop=constructor&gravity=700');
  expect(await page.textContent('#snippet')).toMatch(/px" preset="pond" level="42%" gravity="700"><\/spring-water>$/);
});

test('a refused setting says why, and goes back', async () => {
  const page = await demo();
  await field(page, 'ends').selectOption('fixed');
  expect(await page.textContent('#status')).toContain('dispersive');
  expect(await field(page, 'ends').inputValue()).toBe('reflect');
});

test.each([
  ['ball', 'circle'],
  ['crate', 'box'],
  ['boat', 'polygon'],
])('a %s can be dropped, grabbed and thrown', async (thing, shape) => {
  const page = await demo('?damping=4');
  await page.getByRole('button', { name: thing }).click();
  await page.mouse.click(...(await onStage(page, 200, 240)));
  const body = () => page.evaluate(() => ({ ...tag.water.bodies[0], count: tag.water.bodies.length }));
  await expect.poll(async () => (await body()).submerged > 0 && Math.abs((await body()).vy) < 3).toBe(true);
  const { x, y } = await body();
  await page.mouse.move(...(await onStage(page, x, y)));
  await page.mouse.down();
  await page.mouse.move(...(await onStage(page, 300, 80)), { steps: 5 });
  await expect.poll(async () => (await body()).y).toBeLessThan(100);
  await page.mouse.move(...(await onStage(page, 450, 80)));
  await page.evaluate(() => idle(2));
  await page.mouse.up();
  await expect.poll(async () => (await body()).x).toBeGreaterThan(500);
  expect(await body()).toMatchObject({ shape, count: 1 });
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

test('the harbour loads on demand, and its crates stand on the raft', async () => {
  const page = await demo();
  await page.getByRole('button', { name: 'Harbour' }).click();
  const timberAt = (x, y) =>
    page.evaluate(
      ([across, down]) => {
        const canvas = document.querySelector('canvas');
        const zoom = canvas.clientWidth / 1100;
        return ink((550 + 50 * across) * zoom, 0.6 * canvas.clientHeight + 50 * down * zoom, canvas)[3] > 0;
      },
      [x, y],
    );
  await expect.poll(() => timberAt(1, -2)).toBe(true);
  expect(await timberAt(-4, -0.6)).toBe(false);
  await page.getByRole('button', { name: 'Pond' }).click();
  await page.waitForSelector('.lil-gui');
  expect(page.messages).toEqual([]);
});

test.each(
  ['pond', 'compare', 'harbour', 'banner'].flatMap((view) => [
    [view, 'light'],
    [view, 'dark'],
  ]),
)('the %s view fits a phone and passes axe, in %s', async (view, colorScheme) => {
  const page = await demo(view === 'pond' ? '' : `?view=${view}`, {
    viewport: { width: 360, height: 740 },
    colorScheme,
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.evaluate(axe.source);
  expect(
    await page.evaluate(async () => (await window.axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html])),
  ).toEqual([]);
});
