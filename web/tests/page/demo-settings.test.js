// The pond's settings keep what is typed, and say what is so.
import { expect, test } from 'vitest';
import { button, field, PHONE, picture, status, type, useDemo } from '../support/demo.js';

const { demo, tuner } = useDemo();
const help = (page, name) => page.textContent(`#dial-${name}-help`);

test('a number is read as people type it', async () => {
  const page = await tuner('?model=springs');
  for (const [name, text, read] of [
    ['Level', '50%', '50'],
    ['Level', ' ６０ % ', '60'],
    ['Wave speed', '300 px/s', '300'],
    ['Gravity', '1.200', '1200'],
    ['Gravity', '2 000 px/s²', '2000'],
    ['Damping', '1,250', '1.25'],
    ['Tension', '50%', '0.5'],
  ]) {
    await type(page, name, text);
    expect([await field(page, name).inputValue(), await status(page)]).toEqual([read, '']);
  }
  expect(await page.evaluate(() => [tag.level, tag.waveSpeed, tag.gravity, tag.damping, tag.tension])).toEqual([
    '60%',
    300,
    2000,
    1.25,
    0.5,
  ]);
});

test.each(['120px', '95', '1.2.3', ''])('a level of %j is refused, and stays to be mended', async (text) => {
  const page = await tuner();
  await type(page, 'Level', text);
  expect([await status(page), await field(page, 'Level').inputValue(), await page.evaluate(() => tag.level)]).toEqual([
    'Level takes a number from 5 to 90, in %.',
    text,
    '42%',
  ]);
  await field(page, 'Level slider').press('ArrowRight');
  expect([await field(page, 'Level').inputValue(), await field(page, 'Level').getAttribute('aria-invalid')]).toEqual([
    '43',
    null,
  ]);
});

test('what is being typed lasts through a resize', async () => {
  const page = await tuner();
  await field(page, 'Gravity').fill('70');
  await page.setViewportSize({ width: 1000, height: 500 });
  await page.evaluate(() => idle(5));
  await page.keyboard.type('0');
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => tag.water.options.gravity)).toBe(700);
});

test('the tuning lasts through Back', async () => {
  const page = await demo('?view=springs');
  for (const name of ['Pond', 'Settings']) await button(page, name).click();
  await type(page, 'Damping', '3');
  await page.goBack();
  await page.waitForSelector('[name=chain]');
  await button(page, 'Pond').click();
  expect(await page.evaluate(async () => (await tag.ready).options.damping)).toBe(3);
});

test('a link that a phone cannot run says so, and opens whole on a wider screen', async () => {
  const page = await demo('?preset=lava&nodes=1025', PHONE);
  expect(await status(page)).toMatch(/^This water cannot run here as asked, so Nodes is \d+, not 1025\.$/);
  await page.setViewportSize({ width: 1400, height: 720 });
  await expect.poll(() => page.evaluate(() => tag.water.nodes)).toBe(1025);
  await expect.poll(() => status(page)).toBe('');
});

test.each(['springs', 'dispersive', 'flow'])(
  'on %s the curve changes the picture, or a note says why not',
  async (model) => {
    const page = await tuner(`?model=${model}&nodes=257`);
    const [, most] = /too close.*Choose (\d+) or fewer/.exec(await help(page, 'curve'));
    expect(await help(page, 'steps')).toContain('too close');
    await field(page, 'Nodes').selectOption(most);
    expect(await help(page, 'curve')).not.toContain('No effect');
    await page.evaluate(() => tag.water.reset());
    await field(page, 'Curve').selectOption('quadratic');
    await page.evaluate(() => idle(8).then(() => tag.setAttribute('paused', '')));
    const pictures = new Set([await picture(page)]);
    await field(page, 'Curve').selectOption('catmull-rom');
    pictures.add(await picture(page));
    await type(page, 'Curve steps', '1');
    expect(pictures.add(await picture(page)).size).toBe(3);
  },
);

test('the notes on the real look and on layers hold with the nodes shown', async () => {
  const page = await tuner('?look=real');
  expect([await help(page, 'layers'), await help(page, 'curve')]).toEqual([
    expect.stringContaining('only the plain look'),
    expect.stringContaining('the real look'),
  ]);
  await field(page, 'Show nodes').check();
  expect([await page.textContent('#look-note'), await help(page, 'layers')]).toEqual([
    'not while nodes are shown',
    'Paler waves behind the surface.',
  ]);
  const bare = await picture(page);
  await type(page, 'Layers', '3');
  expect((await picture(page)) === bare).toBe(false);
});

test('in the real look, the smooth curve says that it has no effect', async () => {
  const page = await demo('?view=springs&flip=shown&look=shaded');
  const said = async () => [await page.textContent('#smooth-note'), /Space/.test(await page.textContent('.keys'))];
  expect(await said()).toEqual(['', true]);
  await field(page, 'Real look').check();
  expect(await said()).toEqual(['no effect in the real look', false]);
  await field(page, 'Show the springs').check();
  expect(await said()).toEqual(['', true]);
});

test('the nodes stay shown or hidden between Springs and Compare, and through a reload', async () => {
  const page = await demo('?view=springs');
  const expectShown = (count, shown) =>
    expect
      .poll(() => page.locator('spring-water').evaluateAll((tags) => tags.map(({ debug }) => !!debug)))
      .toEqual(Array(count).fill(shown));
  await button(page, 'Compare').click();
  await expectShown(4, true);
  await button(page, 'Back to the springs').click();
  await field(page, 'Show the springs').uncheck();
  await button(page, 'Compare').click();
  await expectShown(4, false);
  await page.reload();
  await expectShown(4, false);
  await field(page, 'Show nodes').check();
  await button(page, 'Back to the springs').click();
  await expectShown(1, true);
});

test("a link to Compare shows the nodes, whatever it says of the Springs view's switches", async () => {
  const page = await demo('?view=compare&flip=shown+smooth');
  expect([await field(page, 'Show nodes').isChecked(), await page.evaluate(() => tag.debug)]).toEqual([true, true]);
});
