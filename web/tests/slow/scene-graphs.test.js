// The real look in the real PixiJS, at the least version and the newest, and in three.js's render targets.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../scripts/shell.mjs';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';
import { makeFolder, removeFolder, runIn } from '../support/scratch.js';
import { read } from '../support/snippets.js';

const site = useChromium(SOFTWARE_WEBGL);
const folder = makeFolder();

beforeAll(() => {
  for (const name of ['package.json', 'package-lock.json'])
    cpSync(join(root, 'web/examples', name), join(folder, name));
  runIn(folder, 'npm', 'ci', '--ignore-scripts');
  for (const name of ['dist', 'package.json'])
    cpSync(join(root, name), join(folder, 'node_modules/springwater', name), { recursive: true });
});
afterAll(() => removeFolder(folder));

async function bundle(contents, alias) {
  const options = { stdin: { contents, resolveDir: folder }, absWorkingDir: folder, alias, bundle: true, write: false };
  return (await build(options)).outputFiles[0].text;
}

async function open(script) {
  const page = await site.open('');
  await page.addScriptTag({ content: script });
  return page;
}

function expectNear(seen, expected, levels) {
  expect(
    Math.max(...expected.map((value, i) => Math.abs(seen[i] - value))),
    `${seen} for ${expected}`,
  ).toBeLessThanOrEqual(levels);
}

const [RED, WHITE] = [
  [255, 0, 0],
  [255, 255, 255],
];

/** Runs in the page: a red square of 120 px on white, whose lower half is under water, and a green post at its left. */
async function furnish([kind, init]) {
  window.app = new PIXI.Application();
  await app.init({ width: 120, height: 120, background: '#fff', autoStart: false, antialias: true, ...init });
  window.world = app.stage.addChild(new PIXI.Container({ pivot: { x: 60, y: 60 }, x: 60, y: 60 }));
  world.addChild(new PIXI.Graphics().rect(0, 0, 120, 120).fill('#f00').rect(10, 0, 20, 120).fill('#0f0'));
  window.water = await (kind === 'pool'
    ? createWater({ y: 60, depth: 60, width: 120 })
    : createTileWater({ tiles: ['....', '....', '~~~~', '~~~~'], size: 30 }));
  window.view = world.addChild(new WaterView(water, { light: 0, refraction: 0, reflection: 0 }));
  window.shoot = (...places) => {
    app.render();
    const copy = new OffscreenCanvas(120, 120).getContext('2d', { willReadFrequently: true });
    copy.drawImage(app.canvas, 0, 0);
    return places.flatMap(([x, y]) => [...copy.getImageData(x, y, 1, 1).data].slice(0, 3));
  };
  /** Just above and under the surface, and deep before the wall and the post. */
  window.probe = () =>
    shoot(
      ...[
        [80, 55],
        [80, 66],
        [80, 100],
        [20, 100],
      ].map(([x, y]) => {
        const place = world.toGlobal({ x: x + 0.5, y: y + 0.5 });
        return [Math.floor(place.x), Math.floor(place.y)];
      }),
    );
}

test('the least PixiJS that is tested is the least that is stated', () => {
  const least = JSON.parse(read('web/examples/package.json')).devDependencies['pixi-least'].split('@')[1];
  expect(JSON.parse(read('package.json')).peerDependencies['pixi.js']).toBe(`>=${least}`);
});

describe.each(['pixi.js', 'pixi-least'])('%s', (pixi) => {
  let script;
  beforeAll(async () => {
    const program = `import * as PIXI from 'pixi.js';
      import { createWater } from 'springwater';
      import { WaterView } from 'springwater/pixi';
      import { createTileWater } from 'springwater/tiles';
      Object.assign(window, { PIXI, createWater, createTileWater, WaterView });`;
    script = await bundle(program, { 'pixi.js': pixi });
  });

  async function stage(kind, init) {
    const page = await open(script);
    await page.evaluate(furnish, [kind, init]);
    return page;
  }

  test('a map shows each liquid in its own look, upright or turned, and lava glows', async () => {
    const page = await stage('map');
    const seen = await page.evaluate(async () => {
      const liquids = { oil: { tiles: 'o', density: 0.7 }, lava: { tiles: '^', density: 2.5 } };
      view.water = await createTileWater({ tiles: ['....', 'oo#.', '~~#^', '~~#^'], size: 30, liquids });
      world.addChildAt(new PIXI.Graphics().rect(0, 0, 120, 120).fill('#222'), 1);
      view.configure({ color: '#00f', liquids: { oil: { color: '#0f0' } } });
      return [0, 180].map((angle) => {
        world.angle = angle;
        return [
          [30, 50],
          [30, 100],
          [105, 100],
          [105, 55],
        ].map(([x, y]) => {
          const color = shoot(angle ? [119 - x, 119 - y] : [x, y]);
          return color.indexOf(Math.max(...color)) + (Math.max(...color) > 60 ? 0 : 10);
        });
      });
    });
    expect(seen).toEqual([
      [1, 2, 0, 0],
      [1, 2, 0, 0],
    ]);
  });

  describe.each(['pool', 'map'])('a %s', (kind) => {
    test('is the same through any transform, filter or cache', async () => {
      const page = await stage(kind);
      const plain = await page.evaluate(() => probe());
      expectNear(plain, RED, 2);
      expect(plain[8]).toBeGreaterThan(60);
      const changes = [
        'world.scale.set(-1, 1)',
        'world.scale.set(1, -1)',
        'world.scale.set(1); world.angle = 90',
        'world.scale.set(0.8); world.angle = 30',
        'world.angle = 0; world.skew.x = 0.3',
        'world.skew.x = 0; world.scale.set(1); world.filters = [new PIXI.AlphaFilter({ padding: 16 })]',
        "world.filters = [new PIXI.AlphaFilter({ antialias: 'on' })]",
        'world.angle = 180',
        'world.angle = 0; world.filters = []; world.isRenderGroup = true',
        'world.cacheAsTexture({ antialias: true })',
      ];
      for (const change of changes) expectNear(await page.evaluate(`${change}; probe()`), plain, 8);
      expect(page.messages).toEqual([]);
    });

    test('outlives any scale and place', async () => {
      const page = await stage(kind, { useBackBuffer: true });
      const plain = await page.evaluate(() => probe());
      expectNear(plain, RED, 2);
      await page.evaluate(() => {
        view.configure({ light: 1 });
        for (const scale of [0, 1e-12, 1e-5, -1e-5, 1e9, 1e30, Number.NaN])
          for (const [x, y] of [
            [scale, 1],
            [1, scale],
            [scale, scale],
          ]) {
            view.scale.set(x, y);
            app.render();
          }
        view.scale.set(1);
        view.x = 1e12;
        app.render();
        view.x = 0;
        view.configure({ light: 0 });
      });
      expectNear(await page.evaluate(() => probe()), plain, 1);
      expect(page.messages).toEqual([]);
    });

    test.each([1, -1])('takes alpha, tint, blend mode and masks at a scale of %d', async (scale) => {
      const page = await stage(kind);
      const deepAfter = (change) => page.evaluate(`${change}; shoot([${scale > 0 ? 80 : 39}, 100])`);
      const full = await deepAfter(`world.scale.x = ${scale}`);
      expectNear(
        await deepAfter('view.alpha = 0.25'),
        full.map((value, i) => 0.25 * value + 0.75 * RED[i]),
        3,
      );
      expectNear(await deepAfter("view.alpha = 1; view.tint = '#ff00ff'"), [full[0], 0, full[2]], 3);
      expectNear(await deepAfter("view.tint = '#fff'; view.blendMode = 'add'"), [255, full[1], full[2]], 3);
      const mask = (left) => `world.mask = world.addChild(new PIXI.Graphics().rect(${left}, 0, 60, 120).fill(0))`;
      expectNear(await deepAfter(`view.blendMode = 'normal'; ${mask(0)}`), WHITE, 0);
      expectNear(await deepAfter(`world.mask.destroy(); ${mask(60)}`), full, 2);
      expect(page.messages).toEqual([]);
    });

    test('has bounds for culling, and is hit only if it listens', async () => {
      const page = await stage(kind);
      const seen = await page.evaluate(() => {
        const { minX, minY, maxX, maxY } = view.getBounds();
        view.cullable = true;
        const culled = [0, 130].map((x) => {
          view.x = x;
          PIXI.Culler.shared.cull(app.stage, app.screen, false);
          return view.culled;
        });
        const hits = () => [30, 90].map((y) => view.containsPoint({ x: 50, y }));
        const passive = hits();
        view.eventMode = 'static';
        return { box: [minX, minY, maxX, maxY], culled, passive, listening: hits() };
      });
      expect(seen).toEqual({
        box: [0, kind === 'pool' ? 60 : 0, 120, 120],
        culled: [false, true],
        passive: [false, false],
        listening: [false, true],
      });
    });
  });

  test('the bounds follow the water', async () => {
    const page = await stage('pool');
    const [widths, top, crest] = await page.evaluate(() => {
      const widths = [view.width];
      water.configure({ width: 300 });
      widths.push(view.width);
      water.splash(150, -200);
      water.step(0.05);
      return [widths, view.getBounds().minY, water.surfaceAt(150)];
    });
    expect(widths).toEqual([120, 300]);
    expect(crest).toBeLessThan(59);
    expect(top).toBeLessThanOrEqual(crest + 0.5);
  });

  test('WebGL 1 is reported once, and the game goes on', async () => {
    const page = await stage('pool', { preferWebGLVersion: 1 });
    expectNear(await page.evaluate('probe(); shoot([80, 100])'), RED, 0);
    expect(page.messages.filter((message) => /needs WebGL 2/.test(message))).toHaveLength(1);
  });
});

/** Runs in the page. The sky and the deep on screen, painted directly or by way of a render target. */
async function throughThree([settings, options]) {
  const three = new THREE.WebGLRenderer();
  three.setSize(120, 120);
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);
  const plane = (look) => new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial(look));
  const target = settings && new THREE.WebGLRenderTarget(120, 120, settings);
  const gl = three.getContext();
  const water = await createWater({ y: 60, depth: 60, width: 120 });
  three.setRenderTarget(target);
  three.render(plane({ color: '#c89664' }), camera);
  createRenderer(gl, { light: 0 }).render(water, { background: 'drawn', ...options });
  // three.js resolves its samples at the end of a render.
  three.autoClear = false;
  three.render(new THREE.Scene(), camera);
  three.setRenderTarget(null);
  if (target) three.render(plane({ map: target.texture }), camera);
  return [56, 100].flatMap((y) => {
    const pixel = new Uint8Array(4);
    gl.readPixels(60, 119 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return [...pixel];
  });
}

test('three.js: colours are the same through any render target as on the screen', async () => {
  const page = await open(
    await bundle(`import * as THREE from 'three';
      import { createWater } from 'springwater';
      import { createRenderer } from 'springwater/gl';
      Object.assign(window, { THREE, createWater, createRenderer });`),
  );
  const direct = await page.evaluate(throughThree, [null]);
  expectNear(direct, [200, 150, 100], 2);
  const type = await page.evaluate(() => THREE.HalfFloatType);
  for (const target of [[{ type }], [{ type, samples: 4 }], [{ colorSpace: 'srgb' }], [{}, { linear: true }]])
    expectNear(await page.evaluate(throughThree, target), direct, 3);
  expect(page.messages).toEqual([]);
});
