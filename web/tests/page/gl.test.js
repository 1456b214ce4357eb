// The WebGL renderer's pixels against theory, and its manners in someone else's context.
import { expect, test } from 'vitest';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';
import { range } from '../support/water.js';

const site = useChromium(SOFTWARE_WEBGL);

/** Runs in the page. Tests share the globals that it leaves. */
async function furnish() {
  const load = (path) => new Function(`return import("/dist/${path}.js")`)();
  Object.assign(window, await load('index'), await load('gl/index'));
  const effects = 'light refraction reflection crests foam bubbles spray wetSand absorption cloudiness';
  window.NOTHING = Object.fromEntries(effects.split(' ').map((name) => [name, 0]));
  window.makeCanvas = (width = 600, height = 400) => Object.assign(document.createElement('canvas'), { width, height });
  window.backdrop = (colorAt) => {
    const canvas = makeCanvas();
    const data = Uint8ClampedArray.from({ length: 4 * 600 * 400 }, (_, i) =>
      i % 4 === 3 ? 255 : colorAt((i >> 2) % 600, Math.floor(i / 2400))[i % 4],
    );
    canvas.getContext('2d').putImageData(new ImageData(data, 600), 0, 0);
    return canvas;
  };
  window.pixelsOf = (canvas) => {
    const context = makeCanvas(canvas.width, canvas.height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return (x, y) => [...data.subarray(4 * (y * canvas.width + x), 4 * (y * canvas.width + x + 1))];
  };
  window.shoot = (look, options, canvas = makeCanvas()) => {
    const renderer = createRenderer(canvas, look);
    renderer.render(water, options);
    const at = pixelsOf(canvas);
    renderer.dispose();
    return at;
  };
  /** Counts a context's calls, by name. */
  window.spy = (gl) => {
    const calls = {};
    for (const name in gl) {
      const method = gl[name];
      if (typeof method !== 'function') continue;
      gl[name] = (...args) => {
        calls[name] = [...(calls[name] ?? []), args];
        return method.apply(gl, args);
      };
    }
    return calls;
  };
  window.water = await createWater({ model: 'dispersive', width: 600, y: 100, depth: 300 });
}

async function inPage(work, argument) {
  const page = await site.open('');
  await page.evaluate(furnish);
  const result = await page.evaluate(work, argument);
  expect(page.messages).toEqual([]);
  return result;
}

test.each([
  [0.45, 0],
  [-0.6, 0],
  [0, 0.3],
  [0.45, -0.25],
])("with the sun at %d rad and a slope of %d, a shade lies where Snell's law puts it", async (sun, slope) => {
  const middle = await inPage(
    ([angle, rise]) => {
      water.setSurface((x) => 100 + rise * (x - 300));
      const look = { ...NOTHING, light: 1, sun: angle };
      const background = backdrop(() => [128, 128, 128]);
      const [open, shaded] = [[], [{ x: 300, y: 100, width: 60 }]].map((shades) => shoot(look, { background, shades }));
      const dark = Array.from({ length: 600 }, (_, x) => x).filter((x) => open(x, 300)[1] - shaded(x, 300)[1] > 5);
      return (dark[0] + dark.at(-1)) / 2;
    },
    [sun, slope],
  );
  // In vector form, with the normal pointing into the water.
  const [nx, ny] = [-slope, 1].map((part) => part / Math.hypot(slope, 1));
  const [ix, iy, ratio] = [Math.sin(sun), Math.cos(sun), 1 / 1.33];
  const cosine = ix * nx + iy * ny;
  const turn = Math.sqrt(1 - ratio ** 2 * (1 - cosine ** 2)) - ratio * cosine;
  expect(Math.abs(middle - 300 - (200 * (ratio * ix + turn * nx)) / (ratio * iy + turn * ny))).toBeLessThan(6);
});

test('in linear light, colour fades exponentially with depth, and red goes first', async () => {
  const colors = await inPage(() => {
    const at = shoot({ ...NOTHING, absorption: 1 }, { background: backdrop(() => [255, 255, 255]) });
    const mean = (y, channel) =>
      Array.from({ length: 100 }, (_, x) => at(x + 200, y)[channel]).reduce((a, b) => a + b) / 100;
    return [110, 200, 290, 380].map((y) => [0, 1, 2].map((channel) => mean(y, channel)));
  });
  const rates = range(3, (channel) =>
    range(3, (i) => (2.2 * Math.log(colors[i][channel] / colors[i + 1][channel])) / 90),
  );
  for (const [first, ...rest] of rates) for (const rate of rest) expect(rate / first).toBeCloseTo(1, 1);
  expect(rates[2][0]).toBeCloseTo(0.0024, 4);
  expect(rates[0][0] > 2 * rates[1][0] && rates[1][0] > rates[2][0]).toBe(true);
});

test.each(['dispersive', 'flow'])('on %s, dry pixels are untouched, and without a background clear', async (model) => {
  const changed = await inPage((name) => {
    water.configure({ model: name, floor: [0, 380, 300, 300, 600, 20] });
    water.splash(200, 700);
    for (let i = 0; i < 20; i++) water.step();
    const background = backdrop((x, y) => [(x * 37) % 256, (y * 53) % 256, (x * y) % 256]);
    const look = { floorColor: 'transparent', foam: 0 };
    const [plain, over, alone] = [pixelsOf(background), shoot(look, { background }), shoot(look)];
    const counts = { dry: 0, clear: 0, wet: 0 };
    for (let x = 0; x < 600; x++) {
      const top = Math.min(...[-2, 0, 2].map((aside) => water.surfaceAt(x + aside)));
      const floor = Math.max(water.floorAt(x - 2), water.floorAt(x + 2));
      for (let y = 0; y < 400; y++) {
        const dry = y < top - 2 || y > floor + 2;
        counts[dry ? 'dry' : 'wet'] += `${plain(x, y)}` !== `${over(x, y)}`;
        counts.clear += dry && alone(x, y)[3] > 0;
      }
    }
    return counts;
  }, model);
  expect(changed).toMatchObject({ dry: 0, clear: 0 });
  expect(changed.wet).toBeGreaterThan(80000);
});

test.each([
  [1, 0],
  [2, 0],
  [1.5, 900000],
])('the edge lies on surfaceAt within a pixel, at a ratio of %d, %d px along a level', async (ratio, left) => {
  const worst = await inPage(
    ([scale, from]) => {
      water.configure({ x: from - 1000, width: 3000 });
      water.setSurface((x) => 100 + 25 * Math.sin((x - from) / 40));
      const at = shoot({ opacity: 1 }, { from, to: from + 600, top: 30 }, makeCanvas(600 * scale, 200 * scale));
      const errors = Array.from({ length: 600 * scale }, (_, x) => {
        const dry = Array.from({ length: 200 * scale }, (_, y) => 1 - at(x, y)[3] / 255).reduce((a, b) => a + b);
        return Math.abs(dry - (water.surfaceAt(from + (x + 0.5) / scale) - 30) * scale);
      });
      return Math.max(...errors);
    },
    [ratio, left],
  );
  expect(worst).toBeLessThan(1);
});

test('each effect changes the picture when it is turned off', async () => {
  const idle = await inPage(() => {
    water.configure({ model: 'flow', floor: [0, 380, 300, 300, 600, 20] });
    water.dropRock(200, -100, 20);
    for (let i = 0; i < 36; i++) water.step();
    const background = backdrop((x, y) => [x % 20 < 10 ? 255 : 0, y, 99]);
    const sumOf = (look) => {
      const at = shoot(look, { background });
      return Array.from({ length: 60000 }, (_, i) => at(2 * (i % 300), 2 * Math.floor(i / 300))[1]);
    };
    const all = sumOf({});
    return Object.keys(NOTHING).filter(
      (name) => !sumOf({ [name]: 0 }).some((value, i) => Math.abs(value - all[i]) > 6),
    );
  });
  expect(idle).toEqual([]);
});

test('a frame is seven draws at most, reads nothing back, and uploads by the visible width', async () => {
  const frames = await inPage(() => {
    const gl = makeCanvas().getContext('webgl2');
    const renderer = createRenderer(gl.canvas);
    const options = { from: 0, to: 600, background: backdrop(() => [9, 9, 9]), unchanged: true };
    for (let i = 0; i < 100; i++) water.dropRock(6 * i, -i);
    for (let i = 0; i < 28; i++) water.step();
    renderer.render(water, options);
    const calls = spy(gl);
    return [600, 60000].map((width) => {
      water.configure({ width });
      water.throwSpray(300, 900);
      for (const name in calls) delete calls[name];
      renderer.render(water, options);
      const draws = Object.keys(calls).flatMap((name) => (/^draw(Arr|Elem)/.test(name) ? calls[name] : []));
      const texels = calls.texImage2D.reduce((sum, args) => sum + args[3] * args[4], 0);
      return {
        draws: draws.length,
        reads: Object.keys(calls).filter((name) => /^read|Error|finish/.test(name)),
        texels,
      };
    });
  });
  for (const frame of frames) expect(frame).toMatchObject({ draws: 7, reads: [] });
  expect(frames[1].texels).toBeLessThan(1.2 * frames[0].texels);
});

test("it leaves a user's context as it was, paints alike in any state, and frees all that it made", async () => {
  const { differing, same, leaked } = await inPage(() => {
    water.dropRock(300, 0);
    for (let i = 0; i < 26; i++) water.step();
    const gl = makeCanvas().getContext('webgl2', { antialias: false });
    for (const flag of ['BLEND', 'CULL_FACE', 'DEPTH_TEST', 'STENCIL_TEST']) gl.enable(gl[flag]);
    gl.cullFace(gl.FRONT_AND_BACK);
    gl.depthFunc(gl.NEVER);
    gl.blendEquation(gl.FUNC_SUBTRACT);
    gl.colorMask(false, true, false, true);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 7);
    gl.bindVertexArray(gl.createVertexArray());
    for (const target of [gl.ARRAY_BUFFER, gl.PIXEL_UNPACK_BUFFER]) gl.bindBuffer(target, gl.createBuffer());
    for (let unit = 7; unit >= 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.bindSampler(unit, gl.createSampler());
    }
    const names = Object.keys(WebGL2RenderingContext).filter(
      (name) =>
        /BINDING$|^(UN)?PACK_|^BLEND(_[SDE].*)?$|_TEST$|^(VIEWPORT|CULL_FACE|CURRENT_PROGRAM|ACTIVE_TEXTURE|COLOR_(WRITEMASK|CLEAR_VALUE)|DITHER|RASTERIZER_DISCARD)$/.test(
          name,
        ) && !/VERTEX_ATTRIB|UNIFORM_BLOCK/.test(name),
    );
    const state = () => [
      ...names.map((name) => [name, gl.getParameter(gl[name])]),
      ...[7, 6, 5, 4, 3, 2, 1, 0].flatMap((unit) => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        return ['TEXTURE_BINDING_2D', 'SAMPLER_BINDING'].map((name) => [name + unit, gl.getParameter(gl[name])]);
      }),
    ];
    const before = state();
    const calls = spy(gl);
    const renderer = createRenderer(gl, { light: 0, refraction: 0 });
    renderer.render(water);
    const [own, borrowed] = [shoot({ light: 0, refraction: 0 }), pixelsOf(gl.canvas)];
    const after = state();
    renderer.dispose();
    const equal = (a, b) => a === b || (a?.length && `${a}` === `${b}`);
    return {
      differing: before.filter(([, value], i) => !equal(value, after[i][1])).map(([name]) => name),
      same: [50, 110, 300].every((y) => `${own(200, y)}` === `${borrowed(200, y)}`),
      leaked: Object.keys(calls).filter(
        (name) => name.startsWith('create') && calls[name].length !== calls[name.replace('create', 'delete')]?.length,
      ),
    };
  });
  expect({ differing, same, leaked }).toEqual({ differing: [], same: true, leaked: [] });
});

test('what is behind it may be a texture, or what the context has drawn', async () => {
  const colors = await inPage(() =>
    ['texture', 'drawn'].map((kind) => {
      const gl = makeCanvas().getContext('webgl2');
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, Uint8Array.of(255, 0, 0, 255));
      gl.clearColor(+(kind === 'drawn'), 0, 0, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      createRenderer(gl, { ...NOTHING, absorption: 1 }).render(water, {
        background: kind === 'drawn' ? kind : texture,
      });
      const at = pixelsOf(gl.canvas);
      return [at(300, 50), at(300, 200)];
    }),
  );
  expect(colors[0]).toEqual(colors[1]);
  expect(colors[0][0]).toEqual([255, 0, 0, 255]);
  expect(colors[0][1][0]).toBeLessThan(130);
});

test('bad input, and an image from another origin, are refused by name', async () => {
  const messages = await inPage(async () => {
    const image = Object.assign(new Image(), { src: `http://localhost:${location.port}/docs/images/models.png` });
    await image.decode();
    const renderer = createRenderer(makeCanvas());
    const taken = makeCanvas().getContext('2d').canvas;
    const attempts = [
      () => renderer.render(water, { background: image }),
      () => renderer.render(water, { from: 5, to: 5 }),
      () => renderer.configure({ ligth: 0 }),
      () => createRenderer(taken),
      () => renderer.render(water) && renderer.dispose(),
      () => renderer.render(water),
    ];
    return attempts.map((attempt) => {
      try {
        return attempt();
      } catch (error) {
        return error.message;
      }
    });
  });
  const has = (text) => expect.stringContaining(text);
  expect(messages).toEqual([has('CORS'), has('to must'), has('"light"'), has('WebGL 2'), undefined, has('disposed')]);
});

test('it works in a worker', async () => {
  site.server.pages.set('/worker.js', {
    body: `import { createWater } from '/dist/index.js'; import { createRenderer } from '/dist/gl/index.js';
      const [water, canvas] = [await createWater({ y: 100 }), new OffscreenCanvas(800, 300)];
      water.addBody({ shape: 'box', width: 60, height: 40, x: 400, y: 100 });
      createRenderer(canvas).render(water);
      postMessage(canvas.transferToImageBitmap());`,
  });
  const alphas = await inPage(async () => {
    const { data } = await new Promise((onmessage) =>
      Object.assign(new Worker('/worker.js', { type: 'module' }), { onmessage }),
    );
    const at = pixelsOf(data);
    return [at(200, 90), at(400, 90), at(200, 200)].map(([, , , alpha]) => alpha > 200);
  });
  expect(alphas).toEqual([false, true, true]);
});
