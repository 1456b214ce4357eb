// A gauge never shows a reading that it was not given.
import { expect, test } from 'vitest';
import { SCRIPT, screenshotOf, useChromium } from '../support/page.js';
import { range } from '../support/water.js';

const site = useChromium();
const open = (attributes, before = '') =>
  site.open(
    `${SCRIPT}${before}<spring-water look="flat" ${attributes} style="width: 200px; height: 200px"></spring-water>`,
  );
const depth = (page) => page.evaluate(() => 200 - tag.water.options.y);
const states = (page) =>
  page.evaluate(() => ['indeterminate', 'low', 'high'].filter((state) => tag.matches(`:state(${state})`)));

test.each([
  ['value="750 ml" max="1000"', 0.75],
  ['value="62%" max="5000"', 0.62],
  ['value="40%" max="80%"', 0.5],
  ['value="3/5"', 0.6],
  ['value="1 000" max="4&#8239;000 m³"', 0.25],
  ['value="1,234.5" max="2.469,0"', 0.5],
  ['value="1e6" max="2,000,000"', 0.5],
  ['value="−5 °C" min="−20" max="40"', 0.25],
  ['value="3000" max="5,000"', 0.6, 'could be 5 or 5000'],
  ['value="12,500" max="50,000"', 0.25, 'could be 50 or 50000'],
  ['value="-$50" min="-$100" max="$100"', 0.25],
  ['value="750 ml" max="2 l"', 1, 'units are not converted'],
  ['value="0.75" max="1.5k"', 0.5, 'units are not converted'],
  ['value="1.500" max="3"', 0.5],
  ['value="100.000" max="200000"', 0.005, 'could be 100 or 100000'],
  ['level="3rem"', 0.24],
  ['level="calc(50% - 10vh)"', 0.2],
])('%s fills %d', async (attributes, share, warning) => {
  const page = await open(attributes);
  expect((await depth(page)) / 200).toBeCloseTo(share, 3);
  expect(page.messages).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

test.each([
  ['value=""'],
  ['value="null"', 'not a number'],
  ['value="1,200" max="5000"', 'could be 1.2 or 1200'],
  ['value="1,200" max="2.500,000"', 'could be 1.2 or 1200'],
  ['value="3/0"', 'not a number'],
  ['value="30" max="lots"', 'max="lots"'],
  ['value="30" max="0"', 'more than 0'],
])('%s is no data, and still a gauge', async (attributes, warning) => {
  const page = await open(attributes);
  expect(await states(page)).toEqual(['indeterminate']);
  expect(await page.getByRole('progressbar').getAttribute('aria-valuenow')).toBe(null);
  expect(await page.evaluate(() => ink(100, 199)[3])).toBe(0);
  const at = await screenshotOf(page);
  expect(new Set(range(14, (x) => `${at(50 + x, 50)}`)).size).toBeGreaterThan(1);
  expect(page.messages).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

test('a meter has states, and its colour fades to theirs', async () => {
  const style = '<style>spring-water { --c: #00f } :state(low) { --c: #f00 }</style>';
  const page = await open('value="90" low="20" high="80%" color="var(--c)"', style);
  expect([await states(page), await page.getByRole('meter').count()]).toEqual([['high'], 1]);
  const reds = await page.evaluate(async () => {
    tag.value = 10;
    const seen = [];
    while (seen.at(-1) !== 255) seen.push(await idle(1).then(() => ink(100, 198)[0]));
    return seen;
  });
  expect([await states(page), reds.some((red) => red > 0 && red < 255)]).toEqual([['low'], true]);
});

test.each(['rise="1s"', ''])('with %j the level is there by its time, and settle fires once', async (rise) => {
  const page = await open(`level="0" ${rise}`);
  const seen = await page.evaluate(async () => {
    const heard = [];
    tag.level = '100%';
    tag.addEventListener('settle', () => heard.push(tag.water.options.y));
    const start = await new Promise(requestAnimationFrame);
    while ((await new Promise(requestAnimationFrame)) - start < 1001);
    // The rest of that frame.
    await new Promise((resolve) => setTimeout(resolve));
    return [...heard];
  });
  expect(seen).toEqual([0]);
});

test('lengths follow the page', async () => {
  const page = await open(
    'level="var(--Depth)" swell="1rem calc(2 * var(--Depth))"',
    '<style>body { --Depth: 50px }</style>',
  );
  const read = () => page.evaluate(() => tag.water.options);
  expect(await read()).toMatchObject({ depth: 50, swell: { height: 16, wavelength: 100 } });
  await page.evaluate(() => document.body.style.setProperty('--Depth', '5em'));
  await expect.poll(read).toMatchObject({ depth: 80, swell: { wavelength: 160 } });
});

test.each([
  'M0 180 l200 -40',
  "path('M0 180 L200 140')",
  'polygon(0 90%, 100% 70%)',
  '0 calc(100% - 20px), 12.5rem 70%',
])('floor="%s"', async (floor) => {
  const page = await open(`floor="${floor}"`);
  expect(await page.evaluate(() => tag.water.depthAt(100))).toBeCloseTo(60, 0);
  expect(page.messages).toEqual([]);
});
