import { expect, test } from 'vitest';
import { SCRIPT, useChromium } from '../support/page.js';

const { open } = useChromium();
const bitmap = (page) => page.locator('canvas').evaluate(({ width, height }) => [width, height]);

test('by default it is 240 px tall and half full, under a clear sky, and darker at depth', async () => {
  const page = await open(`${SCRIPT}<spring-water></spring-water>`);
  expect(await page.evaluate(() => tag.water.options)).toMatchObject({ x: 0, y: 120, width: 800, depth: 120 });
  const [sky, line, shallow, deep] = await page.evaluate(() => [100, 121, 140, 235].map((y) => ink(400, y)));
  expect(sky[3]).toBe(0);
  expect(line[1]).toBeGreaterThan(shallow[1] + 30);
  expect(shallow[1]).toBeGreaterThan(deep[1] + 30);
});

test('a rock is grey in the air, and tinted under water', async () => {
  const page = await open(`${SCRIPT}<spring-water paused></spring-water>`);
  const [dry, wet, water] = await page.evaluate(async () => {
    tag.water.dropRock(100, 50, 20);
    tag.water.dropRock(300, 160, 20);
    await idle(1);
    return [ink(100, 50), ink(300, 160), ink(500, 160)].map(([red, , blue]) => blue - red);
  });
  expect(Math.abs(dry)).toBeLessThan(15);
  expect(wet).toBeGreaterThan(40);
  expect(wet).toBeLessThan(water - 40);
});

test.each([1, 1.5, 3])('it is sharp at a pixel ratio of %d', async (ratio) => {
  const page = await open(`${SCRIPT}<spring-water></spring-water>`, { deviceScaleFactor: ratio });
  expect(await bitmap(page)).toEqual([800 * ratio, 240 * ratio]);
  expect(await page.evaluate(() => [119.9, 120].map((y) => ink(400, y)[3] > 200))).toEqual([false, true]);
});

test('it keeps its waves through a change of size and of pixel ratio', async () => {
  const page = await open(`${SCRIPT}<spring-water paused></spring-water>`);
  const dip = await page.evaluate(() => {
    tag.water.splash(200, 600, 40);
    tag.water.step(0.1);
    return tag.water.surfaceAt(200) - 120;
  });
  await page.evaluate(() => Object.assign(tag.style, { width: '600px', height: '400px' }) && idle(3));
  expect(await page.evaluate(() => tag.water.surfaceAt(150) - 200)).toBeCloseTo(dip, 0);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 801,
    height: 600,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(() => bitmap(page)).toEqual([1200, 800]);
  expect(await page.evaluate((y) => [ink(150, y - 3)[3] > 0, ink(150, y + 3)[3] > 0], 200 + dip)).toEqual([
    false,
    true,
  ]);
});

test('one that starts hidden takes its size when it is shown', async () => {
  const page = await open(`${SCRIPT}<spring-water style="display: none; width: 300px"></spring-water>`);
  await page.evaluate(() => tag.style.removeProperty('display') && idle(3));
  expect(await page.evaluate(() => [tag.water.options.width, ink(150, 200)[3] > 0])).toEqual([300, true]);
  expect(page.messages).toEqual([]);
});

test('a width that its node count does not fit warns, and is followed all the same', async () => {
  const page = await open(`${SCRIPT}<spring-water nodes="2001"></spring-water>`);
  await page.evaluate(() => Object.assign(tag.style, { width: '100px' }) && idle(3));
  expect(await page.evaluate(() => tag.water.options.width)).toBe(100);
  expect(page.messages).toEqual([expect.stringContaining('nodes 2001 on width 100')]);
  await page.evaluate(() => Object.assign(tag.style, { width: '800px' }) && idle(3));
  expect(await page.evaluate(() => tag.water.nodes)).toBe(2001);
});

test('content shows above the water, and takes its own clicks', async () => {
  const button = '<button style="margin-top: 180px" onclick="this.textContent = \'pressed\'">press</button>';
  const page = await open(`${SCRIPT}<spring-water>${button}</spring-water>`);
  await page.click('button');
  expect(await page.evaluate(() => [tag.textContent, tag.water.asleep])).toEqual(['pressed', true]);
});

test('mountWater in a container with no height does not grow', async () => {
  const page = await open(
    `${SCRIPT}<div></div><script>Springwater.mountWater(document.querySelector('div'))</script>`,
    { deviceScaleFactor: 2 },
  );
  await page.evaluate(() => idle());
  expect(await bitmap(page)).toEqual([1600, 480]);
});

test('layers show behind the surface, and move apart from it', async () => {
  const page = await open(`${SCRIPT}<spring-water layers="2" paused></spring-water>`);
  const alphas = await page.evaluate(() => [95, 106, 115, 140].map((y) => ink(400, y)[3]));
  expect(alphas[0]).toBe(0);
  expect(alphas).toEqual([...new Set(alphas)].sort((a, b) => a - b));
  const gaps = await page.evaluate(async () => {
    tag.swell = 40;
    for (let i = 0; i < 8; i++) tag.water.step(0.25);
    await idle(1);
    const top = (x) => Array.from({ length: 240 }).findIndex((_, y) => ink(x, y)[3]);
    return [50, 150, 250, 350, 450].map((x) => tag.water.surfaceAt(x) - top(x));
  });
  expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(15);
});

test('drawWater leaves the context as it was, and names what is wrong', async () => {
  const page = await open(SCRIPT);
  const result = await page.evaluate(async () => {
    const water = await Springwater.createWater({ y: 20, width: 100, depth: 80 });
    const context = Object.assign(new OffscreenCanvas(100, 100).getContext('2d'), {
      fillStyle: '#123456',
      globalAlpha: 0.5,
    });
    const errors = [{ color: 'bleu' }, { colour: 'red' }, { opacity: 2 }, { color: 'red', opacity: 1 }].map((style) => {
      try {
        return Springwater.drawWater(context, water, style);
      } catch (error) {
        return error.message;
      }
    });
    return {
      errors,
      state: [context.fillStyle, context.globalAlpha],
      alpha: context.getImageData(50, 60, 1, 1).data[3],
    };
  });
  expect(result).toEqual({
    errors: [
      ...['color must be a CSS colour, but got "bleu"', 'did you mean "color"', 'opacity must be'].map((text) =>
        expect.stringContaining(text),
      ),
      undefined,
    ],
    state: ['#123456', 0.5],
    alpha: expect.closeTo(127.5, -0.5),
  });
});

test.each([
  ['zoom: 0.5', '', [1600, 240], 300],
  ['zoom: 2', '', [800, 480], 300],
  ['', 'padding: 20px; border: 10px solid', [740, 180], 300],
])('with "%s" and a canvas of "%s", it is sharp and taps land where they are made', async (box, canvas, size, x) => {
  const mount = `<script>mount = Springwater.mountWater(document.querySelector('div'))</script>`;
  const page = await open(
    `${SCRIPT}<style>canvas { ${canvas} }</style><div style="height: 240px; ${box}"></div>${mount}`,
    {
      deviceScaleFactor: box === 'zoom: 0.5' ? 2 : 1,
    },
  );
  await page.evaluate(() => mount.ready.then(() => idle(3)));
  expect(await bitmap(page)).toEqual(size);
  const [zoom, inset] = [+box.slice(5) || 1, canvas ? 30 : 0];
  await page.mouse.click(zoom * x + inset, zoom * 20 + inset);
  expect(await page.evaluate(() => mount.water.bodies[0].x)).toBeCloseTo(x, 0);
});

test('moved into an iframe and back, it keeps its styles', async () => {
  const page = await open(`${SCRIPT}<spring-water></spring-water><iframe></iframe>`);
  const heights = await page.evaluate(() => {
    const element = tag;
    return [frames[0].document.body, document.body].map((body) => body.appendChild(element).offsetHeight);
  });
  expect(heights).toEqual([240, 240]);
});

test('empty in a flex row it has a width, which gives way; with content it has that of its content', async () => {
  const row = (width, content) =>
    `<div style="display: flex; width: ${width}px"><spring-water>${content}</spring-water></div>`;
  const page = await open(SCRIPT + row(700, ' ') + row(200, '') + row(700, '<div style="width: 50px"></div>'));
  expect(await page.locator('spring-water').evaluateAll((all) => all.map((each) => each.offsetWidth))).toEqual([
    300, 200, 50,
  ]);
});

test('its own transitions do not reach the page, and drawWater follows currentColor', async () => {
  const page = await open(`${SCRIPT}<div style="color: red"></div><canvas id="own"></canvas>`);
  const result = await page.evaluate(async () => {
    const box = document.querySelector('div');
    let heard = 0;
    for (const type of ['transitionrun', 'transitionend']) addEventListener(type, () => heard++);
    await Springwater.mountWater(box, { color: 'currentColor' }).ready;
    await idle(3);
    box.style.color = 'blue';
    await idle(6);
    const water = await Springwater.createWater();
    const strongest = ['red', 'blue'].map((color) => {
      own.style.color = color;
      Springwater.drawWater(own.getContext('2d'), water, { color: 'currentColor', opacity: 1 });
      const rgb = ink(50, 50, own).slice(0, 3);
      return rgb.indexOf(Math.max(...rgb));
    });
    return [heard, ...strongest];
  });
  expect(result).toEqual([0, 0, 2]);
});

test('a floor in shares keeps each lake at its level through a resize, and dry land dry', async () => {
  const page = await open(
    `${SCRIPT}<spring-water level="20%" floor="0 95%, 40% 90%, 50% 20%, 60% 60%, 90% 60%, 100% 10%" style="width: 360px; height: 500px"></spring-water>`,
  );
  await page.evaluate(() => tag.water.setSurface((x) => (x > 180 ? 150 : 400)));
  for (const size of ['width: 780px; height: 250px', 'width: 300px; height: 560px']) {
    const { levels, dry } = await page.evaluate(async (css) => {
      tag.style.cssText = css;
      await idle(3);
      for (let i = 0; i < 300; i++) tag.water.step();
      const { clientWidth, clientHeight, water } = tag;
      return {
        levels: [0.2, 0.75].map((x) => water.surfaceAt(x * clientWidth) / clientHeight),
        dry: water.depthAt(0.46 * clientWidth),
      };
    }, size);
    expect([...levels, dry]).toEqual([expect.closeTo(0.8, 2), expect.closeTo(0.3, 2), expect.closeTo(0, 0)]);
  }
});
