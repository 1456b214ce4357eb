// The demo's pond.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, DESKTOP, field, fingersOn, onStage, PHONE, picture, status, type, useDemo } from '../support/demo.js';
import { expectRipple } from '../support/page.js';

const { site, demo, tuner } = useDemo();
const firstBody = (page) => page.evaluate(() => ({ ...tag.water.bodies[0], count: tag.water.bodies.length }));

test('it opens on a pond that ripples, and asks nothing of any other site', async () => {
  const page = await demo();
  await expectRipple(page);
  expect(
    page.requested.filter((url) => !url.startsWith(`${site.server.url}/build/demo/`) && !url.startsWith('data:')),
  ).toEqual([]);
  expect(page.requested.filter((url) => url.includes('harbour'))).toEqual([]);
  expect(page.messages).toEqual([]);
});

test('the pond runs on the small build, until a setting needs the full one', async () => {
  const page = await tuner();
  const canSave = () =>
    page.evaluate(() =>
      Promise.resolve()
        .then(() => tag.water.save())
        .then(
          () => true,
          () => false,
        ),
    );
  expect(await canSave()).toBe(false);
  const before = page.requested.length;
  await field(page, 'Model').selectOption('flow');
  await expect.poll(() => page.evaluate(() => tag.water.options.model)).toBe('flow');
  expect([await canSave(), page.requested.length > before, page.messages]).toEqual([true, true, []]);
  const linked = await tuner('?model=flow');
  expect(await linked.evaluate(() => tag.water.options)).toEqual(await page.evaluate(() => tag.water.options));
});

test('the debug view shows nodes and springs; a node can be dragged; Space straightens the curve', async () => {
  const page = await tuner();
  await page.getByRole('button', { name: 'classic' }).click();
  await field(page, 'Show nodes').check();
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
  expect(await field(page, 'Curve').inputValue()).toBe('linear');
  await page.keyboard.press('Space');
  expect(await picture(page)).toBe(smooth);
});

test('controls act live and go into the address, and the snippet gives the same water', async () => {
  const page = await tuner();
  await field(page, 'Model').selectOption('columns');
  await field(page, 'Nodes').selectOption('51');
  for (const [name, value] of Object.entries({ 'Wave speed': '400', Damping: '1,5', Layers: '2', Level: '55' }))
    await type(page, name, value);
  const options = await page.evaluate(() => tag.water.options);
  expect(options).toMatchObject({ model: 'columns', waveSpeed: 400, damping: 1.5, nodes: 51 });
  await expect.poll(() => page.url()).toContain('level=55');

  const reloaded = await tuner(new URL(page.url()).search);
  expect(await reloaded.evaluate(() => tag.water.options)).toEqual(options);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('springwater.min.js', { exact: true }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\/\*! springwater/);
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
  expect(await page.getByRole('button', { name: 'boat', exact: true, pressed: true }).count()).toBe(1);
});

test('a damaged link opens, and its text stays out of the snippet', async () => {
  const page = await demo('?preset=nope&damping=%22%3E%3Cb%3E&onclick=x&drop=constructor&gravity=700');
  expect(await status(page)).toBe("This link's Liquid and Damping could not be read, so the default stands.");
  expect(await page.textContent('#snippet')).toMatch(/px" preset="pond" level="42%" gravity="700"><\/spring-water>$/);
});

test('only what is allowed is offered, and a refusal says why in plain words', async () => {
  const page = await tuner();
  for (const [name, next] of Object.entries({ Ends: 'absorb', Nodes: '5' })) {
    await field(page, name).press('ArrowDown');
    expect(await field(page, name).inputValue()).toBe(next);
  }
  expect(await page.textContent('#snippet')).toContain('nodes="5"');
  await field(page, 'Model').selectOption('springs');
  await field(page, 'Ends').selectOption('fixed');
  await field(page, 'Model').selectOption('dispersive');
  expect([await status(page), await field(page, 'Model').inputValue()]).toEqual([
    'That model cannot have fixed ends. Choose other ends first.',
    'springs',
  ]);
  await type(page, 'Damping', 'lots');
  expect(await status(page)).toBe('Damping takes a number from 0 to 6, in 1/s.');
  expect(await page.getByText('No effect now: there is no swell.').count()).toBe(1);
});

test('a tuned preset is not lit, and choosing it again can be undone', async () => {
  const page = await tuner();
  await type(page, 'Damping', '3');
  expect(await button(page, 'pond').getAttribute('aria-pressed')).toBe('false');
  for (const [name, damping] of Object.entries({ pond: 0.9, Undo: 3 })) {
    await button(page, name).click();
    expect(await page.evaluate(() => tag.water.options.damping)).toBe(damping);
  }
});

test('under reduced motion, swell and rain keep their values, and a word says why it is still', async () => {
  const page = await tuner('?swell=20+300&rain=30', { ...DESKTOP, reducedMotion: 'reduce' });
  expect([await field(page, 'Swell').inputValue(), await field(page, 'Rain').inputValue()]).toEqual(['20', '30']);
  expect(await status(page)).toContain('reduced motion');
  await type(page, 'Wavelength', '500');
  await expect.poll(() => page.url()).toContain('swell=20+500');
  expect(await page.evaluate(() => tag.water.asleep)).toBe(true);
});

test('by keyboard, a ball is dropped, carried, let go and cleared', async () => {
  const page = await demo('?damping=4');
  await button(page, 'ball').press('Enter');
  await page.getByRole('button', { name: /with a ball to drop.*Enter drops.*G picks up/ }).press('Enter');
  await expect.poll(async () => (await firstBody(page)).submerged).toBeGreaterThan(0);
  const { x } = await firstBody(page);
  for (const key of ['g', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect.poll(() => firstBody(page)).toMatchObject({ x: expect.closeTo(x + 60, -1), submerged: 0 });
  await page.keyboard.press('g');
  await expect.poll(async () => (await firstBody(page)).submerged).toBeGreaterThan(0);
  await button(page, 'Clear').press('Enter');
  expect((await firstBody(page)).count).toBe(0);
});

test('in the dark, every setting shows its focus', async () => {
  const page = await tuner('', { ...DESKTOP, colorScheme: 'dark' });
  await field(page, 'Model').focus();
  const outlines = new Set();
  for (let i = 0; i < 25; i++) {
    await page.keyboard.press('Tab');
    outlines.add(await page.evaluate(() => getComputedStyle(document.activeElement).outline));
  }
  expect([...outlines]).toEqual(['rgb(108, 192, 245) solid 3px']);
});

test('on a phone, a swipe from a slider scrolls, a slide sets it, and the water stays in view', async () => {
  const page = await tuner('', PHONE);
  const { swipe } = await fingersOn(page);
  const onSlider = async () => {
    await field(page, 'Viscosity slider').evaluate((slider) => slider.scrollIntoView({ block: 'center' }) ?? idle(30));
    const { x, y, width, height } = await field(page, 'Viscosity slider').boundingBox();
    return [x + 0.7 * width, y + height / 2];
  };
  const start = await onSlider();
  const scrolled = () => page.locator('#panel').evaluate(({ scrollTop }) => scrollTop);
  const before = await scrolled();
  await swipe(start, [0, -120]);
  await expect.poll(scrolled).toBeGreaterThan(before + 50);
  expect(await page.evaluate(() => tag.water.options.viscosity)).toBe(14);
  await page.evaluate(() => idle(90));
  await swipe(await onSlider(), [-70, 0]);
  expect(await page.evaluate(() => tag.water.options.viscosity)).toBeCloseTo(500, -2);

  for (const dial of await page.locator('.dial:visible').all()) {
    await dial.scrollIntoViewIfNeeded();
    for (const part of ['spring-water', '.report', '.tools'])
      expect((await page.locator(part).boundingBox()).y).toBeGreaterThanOrEqual(0);
  }
});

test('a second finger leaves the first its hold', async () => {
  const page = await demo('?damping=4&drop=crate', PHONE);
  await page.touchscreen.tap(...(await onStage(page, 150, 100)));
  await expect.poll(() => page.evaluate(() => tag.water.bodies.length === 1 && tag.water.asleep)).toBe(true);
  const { x, y } = await firstBody(page);
  const { down, move, up } = await fingersOn(page);
  const [grip, lifted, other] = [await onStage(page, x, y), await onStage(page, 100, 60), await onStage(page, 300, 60)];
  await down({ 0: grip });
  await move({ 0: lifted });
  await down({ 0: lifted, 1: other });
  await up({ 1: other });
  await page.evaluate(() => idle(50));
  expect(await firstBody(page)).toMatchObject({ x: expect.closeTo(100, -1), y: expect.closeTo(60, -1), count: 1 });
});

test('a thrown ball comes back off the wall, and a thrown boat ends upright', async () => {
  for (const thing of ['ball', 'boat']) {
    const page = await demo(`?drop=${thing}`);
    await page.mouse.click(...(await onStage(page, 200, 100)));
    const { rebound, angle } = await page.evaluate(() => {
      const [body] = tag.water.bodies;
      body.applyImpulse(1600 * body.mass, -500 * body.mass, body.x, body.y - 15);
      const speeds = Array.from({ length: 1200 }, () => tag.water.step() ?? body.vx);
      return { rebound: -Math.min(...speeds), angle: body.angle };
    });
    expect(thing === 'ball' ? rebound > 400 : Math.cos(angle) > 0.98).toBe(true);
  }
});

test.each([
  ['ball', 'circle'],
  ['crate', 'box'],
  ['boat', 'polygon'],
])('a %s can be dropped, grabbed and thrown', async (thing, shape) => {
  const page = await demo('?damping=4');
  await button(page, thing).click();
  await page.mouse.click(...(await onStage(page, 200, 240)));
  const body = () => firstBody(page);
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

test("a crate lies on the boat's floor, and not level with its rim", async () => {
  const page = await demo('?drop=boat&damping=4');
  const settle = () => page.evaluate(() => Array.from({ length: 600 }, () => tag.water.step()).length);
  await page.mouse.click(...(await onStage(page, 400, 340)));
  await settle();
  await button(page, 'crate').click();
  await page.mouse.click(...(await onStage(page, await page.evaluate(() => tag.water.bodies[0].x), 300)));
  await settle();
  const gap = await page.evaluate(() => {
    const [boat, crate] = tag.water.bodies;
    const above = (crate.x - boat.x) * Math.sin(boat.angle) - (crate.y - boat.y) * Math.cos(boat.angle);
    // The hull's floor is 10 px above the keel, and the crate is 38 px tall.
    return above - 19 + Math.max(...boat.points.filter((_, i) => i % 2)) - 10;
  });
  expect(gap).toBeCloseTo(0, 0);
});

const comeToRest = (page) =>
  page.evaluate(() => {
    for (let tick = 0; tick < 3600 && (!tick || !tag.water.asleep); tick++) tag.water.step();
    return tag.water.asleep;
  });

/** Drops a thing from 60 px over the top one, `across` px from the boat's middle. */
async function load(page, thing, across) {
  await button(page, thing).click();
  const [x, y] = await page.evaluate(() => [tag.water.bodies[0].x, Math.min(...tag.water.bodies.map(({ y }) => y))]);
  await page.mouse.click(...(await onStage(page, x + across, y - 60)));
  expect(await comeToRest(page)).toBe(true);
}

/** The pond, with a boat at rest at that share of its width. */
async function withBoat(options, share = 0.5) {
  const page = await demo('?drop=boat', options);
  await page.mouse.click(...(await onStage(page, share * (await page.evaluate(() => tag.clientWidth)), 150)));
  expect(await comeToRest(page)).toBe(true);
  return page;
}

/** The boat's depth and the water in it, and where each other thing lies from it. */
const boatOf = (page) =>
  page.evaluate(() => {
    const [boat, ...cargo] = tag.water.bodies;
    const seats = cargo.flatMap(({ x, y }) => [x - boat.x, y - boat.y]);
    return { depth: boat.y - tag.water.options.y, contents: boat.contents, seats };
  });
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test('crates weigh the boat down by their mass, it comes to rest, and enough of them sink it', async () => {
  const page = await withBoat();
  const displaced = () =>
    page.evaluate(() => {
      const [{ submerged, mass, density, capacity, contents }] = tag.water.bodies;
      return submerged * (mass / density + capacity) - contents;
    });
  const empty = await displaced();
  for (const across of [-28, 28]) await load(page, 'crate', across);
  expect(((await displaced()) - empty) / (2 * 54 * 38 * 0.5)).toBeCloseTo(1, 1);
  for (let i = 0; i < 6 && (await boatOf(page)).depth < 100; i++) await load(page, 'crate', i % 2 ? 28 : -28);
  const { y, contents, capacity } = await page.evaluate(() => {
    const [{ y, contents, capacity }] = tag.water.bodies;
    return { y: tag.clientHeight - y, contents, capacity };
  });
  expect([y < 30, contents / capacity]).toEqual([true, expect.closeTo(1, 1)]);
});

test.each([
  ['a desktop', DESKTOP, 0.85],
  ['a phone', PHONE, 0.5],
  ['a phone under reduced motion', { ...PHONE, reducedMotion: 'reduce' }, 0.5],
])('on %s, a ball stays in the boat through Settings, a new level and a turn', async (_, options, share) => {
  const page = await withBoat(options, share);
  await load(page, 'ball', 0);
  const { depth, contents, seats } = await boatOf(page);
  const { width, height } = options.viewport;
  for (const act of [
    () => button(page, 'Settings').click(),
    () => type(page, 'Level', '60'),
    () => button(page, 'Settings').click(),
    () => page.setViewportSize({ width: height, height: width }),
  ]) {
    await act();
    await page.evaluate(() => idle(4));
    expect(await boatOf(page)).toEqual({
      depth: expect.closeTo(depth, 0),
      contents: expect.closeTo(contents, 0),
      seats: near(seats, 0),
    });
  }
});

test.each(['G', 'the mouse'])('%s carries a boat with its cargo', async (by) => {
  const page = await withBoat();
  await load(page, 'crate', -28);
  await load(page, 'ball', 30);
  const { seats } = await boatOf(page);
  const { x, y } = await firstBody(page);
  await page.evaluate((seats) => {
    window.strayed = 0;
    requestAnimationFrame(function watch() {
      const [boat, ...cargo] = tag.water.bodies;
      for (const [i, { x, y }] of cargo.entries())
        strayed = Math.max(strayed, Math.hypot(x - boat.x - seats[2 * i], y - boat.y - seats[2 * i + 1]));
      requestAnimationFrame(watch);
    });
  }, seats);
  if (by === 'G') for (const key of ['g', ...Array(4).fill('ArrowRight')]) await page.keyboard.press(key);
  else {
    await page.mouse.move(...(await onStage(page, x - 70, y)));
    await page.mouse.down();
    await page.mouse.move(...(await onStage(page, x + 50, y - 120)), { steps: 3 });
  }
  await expect.poll(() => firstBody(page)).toMatchObject({ x: expect.closeTo(x + 120, -1), submerged: 0 });
  await page.evaluate(() => idle(30));
  expect(await page.evaluate(() => strayed)).toBeLessThan(8);
});

test('a crate that is still falling into the boat when G is pressed lands in it', async () => {
  const page = await withBoat();
  await load(page, 'crate', 0);
  const { seats } = await boatOf(page);
  await page.evaluate(() => {
    const [, crate] = tag.water.bodies;
    crate.moveTo(crate.x, crate.y - 30);
    tag.dispatchEvent(new KeyboardEvent('keydown', { key: 'g' }));
  });
  await expect.poll(async () => (await firstBody(page)).submerged).toBe(0);
  await expect.poll(async () => (await boatOf(page)).seats).toEqual(near(seats, -1));
});

test.each([
  ['the full build, for a link', '?drop=crate', /assets\/element-/, 'box'],
  ['the full build, for a button', '', /assets\/element-/, 'box'],
  ['the small build', '', /assets\/lite-/, 'rock'],
])('a click is kept while the page waits for %s', async (_, search, file, shape) => {
  const page = await site.visit('/build/demo/icon.svg', DESKTOP);
  const held = [];
  await page.route(file, (route) => held.push(route));
  await page.goto(`${site.server.url}/build/demo/${search}`, { waitUntil: 'commit' });
  if (!search && shape === 'box') await button(page, 'crate').click();
  await expect.poll(() => held.length).toBe(1);
  await page.waitForFunction((runs) => window.tag && !!tag.water === runs, shape === 'box');
  await page.evaluate(() => {
    window.entered = [];
    tag.addEventListener('enter', ({ detail }) => entered.push([detail.body.shape, detail.x]));
  });
  await page.mouse.click(...(await onStage(page, 300, 200)));
  await held[0].continue();
  await expect.poll(() => page.evaluate(() => entered[0])).toEqual([shape, expect.closeTo(300, -2)]);
});
