import { expect, test } from 'vitest';
import { SCRIPT, useChromium } from '../support/page.js';

const { open } = useChromium();
const options = (page) => page.evaluate(() => tag.water.options);

test.each([
  ['MODEL=" Columns "', { model: 'columns' }],
  ['level="60%"', { y: 96, depth: 144 }],
  ['level=" 62,5 % "', { depth: 150 }],
  ['level="100PX"', { depth: 100 }],
  ['level="100"', { depth: 100 }],
  ['damping="0,5" tension=".5" attenuation="0,985"', { damping: 0.5, tension: 0.5, attenuation: 0.985 }],
  ['waveSpeed="120 px/s" gravity="1e3px/s²"', { waveSpeed: 120, gravity: 1000 }],
  ['wave-speed="１２０&nbsp;"', { waveSpeed: 120 }],
  ['swell rain', { swell: { height: 18 }, rain: 40 }],
  ['swell="12px, 300 px" rain="2,5"', { swell: { height: 12, wavelength: 300 }, rain: 2.5 }],
  ['preset="Ocean" swell="OFF" spray="false"', { model: 'dispersive', swell: { height: 0 }, spray: false }],
  ['swell="20,300" wave_speed="90"', { swell: { height: 20, wavelength: 300 }, waveSpeed: 90 }],
  ['swell="20px,30px" attenuation="1.000"', { swell: { height: 20, wavelength: 30 }, attenuation: 1 }],
  ['level="0.6px"', { depth: 1 }],
  ['swell="2,5" class="a" id="b" data-levl="1" x-data v-cloak seating-plan', { swell: { height: 2.5 } }],
  ['nodes="Auto" preset="classic"', { nodes: 'auto', impact: 'kick' }],
])('%s', async (attributes, expected) => {
  const page = await open(`${SCRIPT}<spring-water ${attributes}></spring-water>`);
  expect(await options(page)).toMatchObject(expected);
  expect(page.messages).toEqual([]);
});

test('booleans and curves are read as typed', async () => {
  const page = await open(`${SCRIPT}<spring-water curve="Catmull Rom" opacity="50%"></spring-water>`);
  const read = await page.evaluate(() =>
    ['', 'debug', 'TRUE', '1', 'false', ' False ', '0', 'no'].map(
      (text) => tag.setAttribute('debug', text) ?? tag.debug,
    ),
  );
  expect(read).toEqual([true, true, true, true, false, false, false, false]);
  expect(await page.evaluate(() => [tag.curve, tag.opacity])).toEqual(['catmull-rom', 0.5]);
});

test.each([
  ' RED ',
  '#F00',
  'rgb(255 0 0)',
  'hsl(0deg, 100%, 50%)',
  'oklch(0.63 0.26 29)',
  'var(--Brand)',
  'var(--unset, red)',
  'currentColor',
])('the colour %s', async (color) => {
  const page = await open(
    `${SCRIPT}<div style="--Brand: red; color: red"><spring-water color="${color}"></spring-water></div>`,
  );
  const [red, green, blue] = await page.evaluate(() => ink(400, 140));
  expect([red > 220, green < 40, blue < 40, page.messages]).toEqual([true, true, true, []]);
});

test.each([
  ['var(--brand)', '--brand'],
  ['currentColor', 'color'],
])('%s follows the page live', async (color, property) => {
  const page = await open(
    `${SCRIPT}<div style="${property}: red"><spring-water color="${color}"></spring-water></div>`,
  );
  await page.evaluate((name) => tag.parentElement.style.setProperty(name, 'lime'), property);
  await expect.poll(() => page.evaluate(() => ink(400, 140)[1])).toBeGreaterThan(220);
});

test('a variable that is not set gives the default colour', async () => {
  const page = await open(`${SCRIPT}<spring-water color="var(--unset)"></spring-water>`);
  expect(await page.evaluate(() => ink(400, 140)[2])).toBeGreaterThan(180);
});

test.each([
  ['damping', '2', 'lots'],
  ['damping', '2', ''],
  ['gravity', '900', '1,200'],
  ['level', '30%', '130%'],
  ['color', 'red', 'bleu'],
  ['model', 'chain', '<img src=x onerror=alert(1)>'],
  ['debug', 'true', 'maybe'],
  ['nodes', '51', '2000000'],
  ['viscosity', '9', '200000'],
  ['swell', '5', '1 2 3 4'],
  ['preset', 'lava', 'constructor'],
])('after %s="%s", "%s" warns and changes nothing', async (name, good, bad) => {
  const page = await open(`${SCRIPT}<spring-water ${name}="${good}"></spring-water>`);
  const read = () => page.evaluate((key) => [tag[key], tag.water.options, tag.shadowRoot.childElementCount], name);
  const before = await read();
  await page.evaluate(([key, text]) => tag.setAttribute(key, text), [name, bad]);
  expect(await read()).toEqual(before);
  expect(page.messages).toEqual([expect.stringContaining(`ignores ${name}=`)]);
});

test('attributes that clash warn once, and the water runs on the rest', async () => {
  const page = await open(`${SCRIPT}<spring-water model="dispersive" ends="fixed" damping="3"></spring-water>`);
  expect(await options(page)).toMatchObject({ model: 'dispersive', ends: 'reflect', damping: 3, y: 120 });
  await page.evaluate(() => Object.assign(tag, { color: 'red', viscosity: 5 }) && idle(3));
  expect(await page.evaluate(() => [tag.color, tag.water.options.viscosity])).toEqual(['red', 5]);
  expect(page.messages).toEqual([expect.stringContaining('ends cannot be fixed')]);
  await page.evaluate(() => tag.setAttribute('model', 'columns'));
  expect(await options(page)).toMatchObject({ model: 'columns', ends: 'fixed' });
});

test.each([
  ['swell="20,30"', { swell: { height: 20.3 } }, 'write "20 30"'],
  ['gravity="1.960"', { gravity: 1.96 }, 'for 1960, leave out the point'],
  ['level="0.6"', { depth: 1 }, 'write "60%"'],
  ['height="400"', { y: 120 }, 'size it with CSS'],
  ['dampning="3"', { damping: 0.8 }, 'did you mean "damping"'],
  ['nodes="1048577" steps="64" model="chain"', { nodes: 4097 }, 'no screen can show'],
])('%s is in doubt, and warns once', async (attributes, expected, advice) => {
  const page = await open(`${SCRIPT}<spring-water ${attributes}></spring-water>`);
  await page.evaluate(() => Object.assign(tag, { color: 'red' }) && idle(3));
  expect(await options(page)).toMatchObject(expected);
  expect(page.messages).toEqual([expect.stringContaining(advice)]);
});

test.each(['preset="pond" color="red"', 'preset="ocean" colour="red"'])(
  'with %s, the floor is red too',
  async (attributes) => {
    const page = await open(`${SCRIPT}<spring-water ${attributes}></spring-water>`);
    const [red, green, blue] = await page.evaluate(() => ink(400, 236));
    expect(red).toBeGreaterThan(1.5 * Math.max(green, blue));
  },
);

test('a label stays text', async () => {
  const page = await open(`${SCRIPT}<spring-water label="<b>Pond</b>"></spring-water>`);
  expect([await page.locator('canvas').getAttribute('aria-label'), await page.locator('b').count()]).toEqual([
    '<b>Pond</b>',
    0,
  ]);
});

test('properties reflect, also when set before the script; removal restores the default', async () => {
  const early =
    '<script>Object.assign(tag, { waveSpeed: 99, spray: false, swell: { height: 7, wavelength: 200 } })</script>';
  const page = await open(`<spring-water></spring-water>${early}${SCRIPT}`);
  expect(await options(page)).toMatchObject({ waveSpeed: 99, spray: false, swell: { height: 7, wavelength: 200 } });
  await page.evaluate(() => tag.removeAttribute('wave-speed'));
  expect((await options(page)).waveSpeed).toBe(250);
});
