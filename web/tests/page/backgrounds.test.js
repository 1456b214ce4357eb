// What is behind the real look: any framebuffer of a game's, and any picture.
import { expect, test } from 'vitest';
import { EXTRAS, SCRIPT, SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);

/** Runs in the page. Paints over magenta in a framebuffer, off its corner, and gives the sky and the deep, 0 to 1. */
async function paintInto({ format, samples = 0, attachments = 1, options }) {
  const load = (path) => new Function(`return import("/dist/${path}.js")`)();
  const [{ createWater }, { createRenderer }] = [await load('index'), await load('gl/index')];
  const gl = document.createElement('canvas').getContext('webgl2');
  gl.getExtension('EXT_color_buffer_float');
  function bindNew(format, samples, count) {
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    const points = Array.from({ length: count }, (_, i) => gl.COLOR_ATTACHMENT0 + i);
    for (const point of points) {
      const storage = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, gl[format], 120, 120);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, storage);
    }
    gl.drawBuffers(points);
    return framebuffer;
  }
  const resolved = bindNew(format, 0, 1);
  bindNew(format, samples, attachments);
  if (!format.endsWith('UI')) gl.clearBufferfv(gl.COLOR, 0, [1, 0, 1, 1]);
  gl.viewport(20, 10, 100, 100);
  const state = () =>
    [gl.RENDERBUFFER_BINDING, gl.DRAW_BUFFER1, gl.READ_FRAMEBUFFER_BINDING].map((name) => gl.getParameter(name));
  const before = state();
  const water = await createWater({ width: 100, y: 30, depth: 70 });
  try {
    createRenderer(gl, { light: 0 }).render(water, { background: 'drawn', ...options });
  } catch (error) {
    return error.message;
  }
  const kept = state().every((value, i) => value === before[i]);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
  gl.blitFramebuffer(0, 0, 120, 120, 0, 0, 120, 120, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, resolved);
  const float = format.endsWith('F');
  const at = (y) => {
    const pixel = float ? new Float32Array(4) : new Uint8Array(4);
    gl.readPixels(70, 109 - y, 1, 1, gl.RGBA, float ? gl.FLOAT : gl.UNSIGNED_BYTE, pixel);
    return [...pixel].slice(0, 3).map((value) => (float ? value : value / 255));
  };
  return { sky: at(26), deep: at(90), kept, error: gl.getError() };
}

const toLinear = (value) => (value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

test.each([
  ['RGBA8', 0.01],
  ['RGB8', 0.01],
  ['SRGB8_ALPHA8', 0.01],
  ['RGB10_A2', 0.01],
  ['RGB565', 1 / 31],
  ['RGB5_A1', 1 / 31],
  ['RGBA4', 1 / 15],
  ['RGBA16F', 0.01],
  ['RGBA32F', 0.01],
  ['R11F_G11F_B10F', 1 / 32],
])("'drawn' gives the same picture in %s, multisampled or with two attachments", async (format, step) => {
  const page = await site.open('');
  const plain = await page.evaluate(paintInto, { format: 'RGBA8' });
  expect(plain.deep[0]).toBeLessThan(0.6);
  const expected = format.endsWith('F') ? plain.deep.map(toLinear) : plain.deep;
  for (const more of [{ samples: 4 }, { attachments: 2 }]) {
    const { sky, deep, kept, error } = await page.evaluate(paintInto, { format, ...more });
    expect({ kept, error }).toEqual({ kept: true, error: 0 });
    for (const [i, value] of [...plain.sky, ...expected].entries())
      expect(Math.abs([...sky, ...deep][i] - value)).toBeLessThanOrEqual(step);
  }
  expect(page.messages).toEqual([]);
});

test('a framebuffer that cannot be a background is refused by name', async () => {
  const page = await site.open('');
  for (const format of ['R8', 'RGBA8UI'])
    expect(await page.evaluate(paintInto, { format })).toMatch(/'drawn' needs a framebuffer of RGB or RGBA/);
  expect(await page.evaluate(paintInto, { format: 'RGBA8', attachments: 0 })).toMatch(/incomplete/);
  expect(await page.evaluate(paintInto, { format: 'RGBA8', options: { linear: 1 } })).toMatch(/linear/);
});

const openTag = (child) =>
  site.open(
    `${SCRIPT}${EXTRAS}<spring-water look="real" swell="6" style="width: 200px; height: 120px">${child}</spring-water>`,
  );
const expectSky = (page, x, color) => expect.poll(() => page.evaluate((x) => ink(x, 10), x)).toEqual([...color, 255]);

test('an SVG with only a viewBox shows, with sharp edges', async () => {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 12'><path d='M0 0h20v12H0' fill='red'/><path d='M0 0h10v12H0' fill='lime'/></svg>`;
  const page = await openTag(`<img slot="background" src="data:image/svg+xml,${svg}">`);
  await expectSky(page, 98, [0, 255, 0]);
  await expectSky(page, 101, [255, 0, 0]);
  expect(page.messages).toEqual([]);
});

test.each(['img', 'canvas'])('an %s over the texture limit covers the box', async (kind) => {
  const page = await openTag('');
  await page.evaluate(async (kind) => {
    const gl = document.createElement('canvas').getContext('webgl2');
    const canvas = Object.assign(document.createElement('canvas'), { width: gl.getParameter(gl.MAX_TEXTURE_SIZE) + 8 });
    const context = canvas.getContext('2d');
    context.fillStyle = 'red';
    context.fillRect(canvas.width / 2 - 130, 0, 260, 150);
    const picture = kind === 'img' ? Object.assign(new Image(), { src: canvas.toDataURL() }) : canvas;
    picture.slot = 'background';
    tag.append(picture);
  }, kind);
  for (const x of [1, 198]) await expectSky(page, x, [255, 0, 0]);
  expect(page.messages).toEqual([]);
});

test('a slotted canvas is read again in each frame', async () => {
  const page = await openTag('<canvas slot="background"></canvas>');
  for (const color of [
    [255, 0, 0],
    [0, 255, 0],
  ]) {
    await page.evaluate((color) => {
      const context = tag.firstChild.getContext('2d');
      context.fillStyle = `rgb(${color})`;
      context.fillRect(0, 0, 300, 150);
    }, color);
    await expectSky(page, 100, color);
  }
});
