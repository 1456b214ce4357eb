// What the real look's picture must show, in pools and tile maps alike.
import { expect, test } from 'vitest';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);

/** Runs in the page. */
async function furnish() {
  const load = (path) => new Function(`return import("/dist/${path}.js")`)();
  Object.assign(window, await load('index'), await load('tiles'), await load('gl/index'));
  window.range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
  window.differ = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));
  window.mapOf = (tileAt, columns = 30) =>
    createTileWater({ tiles: range(0, 20).map((row) => range(0, columns).map((column) => tileAt(column, row))) });
  /** Its surface is at y = 160. */
  window.lakeOf = (kind, width = 480) =>
    kind === 'pool'
      ? createWater({ model: 'dispersive', width, y: 160, depth: 160 })
      : mapOf((_, row) => (row > 9 ? '~' : '.'), width / 16);
  window.play = (water, frames) => {
    for (let i = 0; i < frames; i++) water.step();
  };
  /** One colour, with a red box on it. */
  window.backdrop = (color, box = [0, 0, 0, 0], size = [480, 320]) => {
    const context = new OffscreenCanvas(...size).getContext('2d');
    context.fillStyle = color;
    context.fillRect(0, 0, ...size);
    context.fillStyle = 'red';
    context.fillRect(...box);
    return context.canvas;
  };
  /** Gives the RGBA at a place, with colours premultiplied. */
  window.shoot = (water, look, options, [width, height] = [480, 320]) => {
    const canvas = new OffscreenCanvas(width, height);
    const renderer = createRenderer(canvas, look);
    renderer.render(water, options);
    const [gl, data] = [canvas.getContext('webgl2'), new Uint8Array(4 * width * height)];
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    renderer.dispose();
    return (x, y) => [...data.subarray(4 * ((height - 1 - y) * width + x)).subarray(0, 4)];
  };
  window.isRed = ([red, green]) => red > green + 30;
}

async function inPage(task, argument) {
  const page = await site.open('');
  await page.evaluate(furnish);
  const result = await page.evaluate(task, argument);
  expect(page.messages).toEqual([]);
  return result;
}

const KINDS = ['pool', 'map'];

test('ground is wet only in a thin layer where it touches water', async () => {
  const { far, near } = await inPage(async () => {
    const floor = [0, 60, 120, 60, 124, 220, 356, 220, 360, 60, 480, 60];
    const water = await createWater({ model: 'flow', width: 480, y: 120, floor });
    const full = shoot(water);
    water.setSurface(() => 400);
    const empty = shoot(water);
    const change = (x, y) => differ(full(x, y), empty(x, y));
    const places = range(0, 480).flatMap((x) => range(62, 320).map((y) => [x, y]));
    const apart = places.filter(([x, y]) => y > 234 || x < 106 || x > 374 || (y < 106 && (x < 118 || x > 362)));
    return { far: apart.filter(([x, y]) => change(x, y) > 0), near: [change(240, 222), change(120, 190)] };
  });
  expect(far).toEqual([]);
  for (const change of near) expect(change).toBeGreaterThan(15);
});

test.each(KINDS)('in a %s, a 10 px sprite under a splash stays within 15 px', async (kind) => {
  const widths = await inPage(async (name) => {
    const water = await lakeOf(name);
    water.splash(...(name === 'pool' ? [240, 500, 14] : [240, 162, 500, 14]));
    play(water, 6);
    const look = { absorption: 0, cloudiness: 0, light: 0, reflection: 0, spray: 0, bubbles: 0 };
    return [200, 215, 228, 235, 250].map((left) => {
      const background = backdrop('black', [left - 80, 0, 10, 180], [320, 180]);
      const at = shoot(water, look, { from: 80, to: 400, top: 100, background }, [320, 180]);
      return Math.max(...range(0, 180).map((y) => range(0, 320).filter((x) => isRed(at(x, y))).length));
    });
  }, kind);
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(10);
  expect(Math.max(...widths)).toBeLessThanOrEqual(15);
});

test.each(KINDS)('a still %s mirrors the shore and a boat as far below as they stand above', async (kind) => {
  const [shore, boat, short, none] = await inPage(async (name) => {
    const water = await lakeOf(name);
    water.addBody({ shape: 'box', x: 350, y: 110, width: 40, height: 40, kinematic: true });
    const drawBody = (context) => {
      context.fillStyle = 'red';
      context.fillRect(-20, -20, 40, 20);
    };
    const background = backdrop('black', [80, 70, 40, 30]);
    const [deep, shallow, plain] = [150, 50, 0].map((mirror) => shoot(water, { mirror, drawBody }, { background }));
    const redRows = (at, x) => range(162, 320).filter((y) => isRed(at(x, y)));
    return [redRows(deep, 100), redRows(deep, 350), redRows(shallow, 100), redRows(plain, 350)];
  }, kind);
  const ends = [shore[0], shore.at(-1), boat[0], boat.at(-1)];
  for (const [i, y] of [100, 70, 110, 90].entries()) expect(Math.abs(ends[i] - (320 - y))).toBeLessThanOrEqual(3);
  expect([short, none]).toEqual([[], []]);
});

test.each(KINDS)('a narrow %s has no shafts unless light is given, and a wide one has', async (kind) => {
  const [glass, asked, lake] = await inPage(async (name) => {
    const contrastOf = async (width, look) => {
      const water = await lakeOf(name, width);
      water.splash(...(name === 'pool' ? [width / 2, 150, 14] : [width / 2, 162, 150, 14]));
      play(water, 8);
      const [lit, even] = [look, { light: 0 }].map((each) => shoot(water, each, { from: 0, to: 480 }));
      return Math.max(...range(0, width).map((x) => lit(x, 230)[1] - even(x, 230)[1]));
    };
    return [await contrastOf(96, {}), await contrastOf(96, { light: 1 }), await contrastOf(480, {})];
  }, kind);
  expect(glass).toBeLessThanOrEqual(2);
  expect(Math.min(asked, lake)).toBeGreaterThan(10);
});

test('no sunbeam comes through the dry wall of a glass', async () => {
  const brightest = await inPage(async () => {
    const floor = [0, 300, 180, 300, 184, 40, 200, 40, 204, 290, 296, 290, 300, 40, 316, 40, 320, 300, 480, 300];
    const water = await createWater({ model: 'flow', width: 480, y: 320, floor });
    water.setSurface((x) => (x > 200 && x < 300 ? 140 : 400));
    const [lit, even] = [{}, { light: 0 }].map((look) => shoot(water, look));
    return Math.max(...range(210, 290).map((x) => lit(x, 200)[1] - even(x, 200)[1]));
  });
  expect(brightest).toBeLessThanOrEqual(2);
});

test('a fall shows on a pale sky, and its root does not show in its lake', async () => {
  const { contrast, patch } = await inPage(async () => {
    const water = await mapOf((_, row) => (row === 9 ? '#' : row > 0 && row < 9 ? '~' : '.'));
    for (const column of [14, 15, 16]) water.setTile(column, 9, false);
    play(water, 20);
    const [all, lakes] = [1, 0].map((spray) => shoot(water, { opacity: 0.6, spray, bubbles: 0 }));
    // What it takes from the red of a white page.
    const darkening = range(170, 220).map((y) => all(248, y)[3] - all(248, y)[0]);
    return {
      contrast: darkening.reduce((a, b) => a + b) / darkening.length,
      patch: Math.max(...range(220, 276).flatMap((x) => range(118, 134).map((y) => differ(all(x, y), lakes(x, y))))),
    };
  });
  expect(contrast).toBeGreaterThan(100);
  expect(patch).toBeLessThanOrEqual(2);
});

test('every body is painted, though their pictures would overfill the atlas', async () => {
  const painted = await inPage(async () => {
    const water = await createWater({ y: 340, depth: 10, width: 600 });
    const crates = range(0, 80).map((i) =>
      water.addBody({ shape: 'box', width: 56, height: 56, x: 30 + 60 * (i % 10), y: 30 + 40 * Math.floor(i / 10) }),
    );
    const at = shoot(water, { drawBody: (context) => context.fillRect(-8, -8, 16, 16) }, {}, [1200, 700]);
    return crates.filter(({ x, y }) => at(2 * x, 2 * y)[3] === 255).length;
  });
  expect(painted).toBe(80);
});

test('every shader asks for high precision, and none discards, which would leave its derivatives undefined', async () => {
  const sources = await inPage(async () => {
    const gl = new OffscreenCanvas(480, 320).getContext('webgl2');
    const [seen, shaderSource] = [[], gl.shaderSource.bind(gl)];
    gl.shaderSource = (shader, source) => seen.push(source) && shaderSource(shader, source);
    const water = await lakeOf('pool');
    water.addBody({ shape: 'box', x: 100, y: 160, width: 30, height: 30 });
    createRenderer(gl).render(water);
    return seen;
  });
  expect(sources.join()).toContain('pictureAt');
  for (const source of sources) {
    for (const type of ['float', 'int', 'sampler2D']) expect(source).toContain(`precision highp ${type};`);
    expect(source).not.toMatch(/discard|mediump|lowp|sampler(?!2D\b)/);
  }
});
