// The packed package under bundlers, frameworks and game engines, in a copy of web/examples outside the checkout.
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../../package.json';
import { serve } from '../../scripts/serve.mjs';
import { root } from '../../scripts/shell.mjs';
import { PHONE } from '../support/demo.js';
import { expectRipple, SOFTWARE_WEBGL, useChromium, waterLine } from '../support/page.js';
import { makeFolder, pack, removeFolder, runIn, startServer } from '../support/scratch.js';

const { visit } = useChromium(SOFTWARE_WEBGL);
const folder = makeFolder();
const project = join(folder, 'project');
const bin = (name) => join(project, 'node_modules/.bin', name);
const VIEW = { viewport: { width: 900, height: 600 } };
let files;

beforeAll(async () => {
  const tarball = pack(folder);
  cpSync(join(root, 'web/examples'), project, { recursive: true, filter: (path) => !path.includes('node_modules') });
  runIn(project, 'npm', 'ci', '--ignore-scripts');
  runIn(project, 'npm', 'install', '--no-save', '--ignore-scripts', tarball);
  files = await serve(project);
});
afterAll(() => {
  files?.close();
  removeFolder(folder);
});

async function expectWorks(url) {
  const page = await visit(url, VIEW);
  await expectRipple(page);
  expect(page.messages.filter((text) => !/favicon|status of 404/.test(text))).toEqual([]);
  return page;
}

function viteBuild(example) {
  runIn(project, bin('vite'), 'build', example, '--base=./', '--config=vite.config.ts');
  return `${files.url}/${example}/dist/`;
}

/** The bundler example's page, loading another file. */
function bundlerPage(script) {
  const body = readFileSync(join(project, 'bundler/index.html'), 'utf8').replace('./main.js', script);
  files.pages.set('/bundled', { body });
  return `${files.url}/bundled`;
}

test('the examples pass a strict type check, and a wrong use does not', () => {
  const wrong = [
    "import 'springwater/element';",
    "import { createWater } from 'springwater';",
    '// @ts-expect-error\nexport const a = <spring-water damping={[]} />;',
    '// @ts-expect-error\nexport const c = <spring-water interactive={false} />;',
    'export const d = <spring-water onTap={(event) => event.detail.x} />;',
    "// @ts-expect-error\ncreateWater({ model: 'waves' });",
    "export const b: number | undefined = document.querySelector('spring-water')?.water?.surfaceAt(1);",
    "document.createElement('spring-water').addEventListener('enter', (event) => event.detail.body.remove());",
  ];
  writeFileSync(join(project, 'react/types.tsx'), wrong.join('\n'));
  expect(runIn(project, bin('tsc'))).toBe('');
});

test.each(['no React', 'React but not its types'])('the types hold with %s, no planck and no skipLibCheck', (name) => {
  const bare = join(folder, name);
  if (name !== 'no React')
    cpSync(join(project, 'node_modules/react'), join(bare, 'node_modules/react'), { recursive: true });
  cpSync(join(project, 'node_modules/springwater'), join(bare, 'node_modules/springwater'), { recursive: true });
  writeFileSync(
    join(bare, 'main.mts'),
    Object.keys(manifest.exports)
      .filter((entry) => !/planck|pixi|\.js/.test(entry))
      .map((entry) => `import 'springwater${entry.slice(1)}';`)
      .join('\n'),
  );
  expect(runIn(bare, bin('tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'main.mts')).toBe('');
});

test('Vite, in development', async () => {
  const url = await startServer(project, bin('vite'), (port) => ['--host=127.0.0.1', `--port=${port}`]);
  const page = await expectWorks(`${url}/react/`);
  expect([await page.locator('canvas').count(), await page.textContent('spring-water')]).toEqual([
    1,
    expect.stringMatching(/Taps: [1-9]/),
  ]);
});

test("the examples' server listens where PORT and HOST say, and its index leads to the puzzle", async () => {
  const url = await startServer(project, 'env', (port) => [`PORT=${port}`, 'HOST=127.0.0.1', bin('vite')]);
  const page = await visit(url, VIEW);
  await page.getByRole('link', { name: 'A digging puzzle' }).click();
  await expect.poll(() => page.textContent('[role=status]')).toContain('Drag to dig');
});

test('Vite builds the react example, and onTap fires where React renders in the browser', async () => {
  const main = join(project, 'react/main.tsx');
  const more = `createRoot(document.body.appendChild(document.createElement('div'))).render(
    <spring-water id="more" onTap={({ detail }) => Object.assign(window, { tapped: detail })} />);`;
  writeFileSync(main, readFileSync(main) + more);
  const page = await expectWorks(viteBuild('react'));
  await page.click('#more', { position: { x: 50, y: 20 } });
  expect(await page.evaluate(() => window.tapped)).toEqual({ x: 50, y: 20 });
});

test.each(['worker', 'pixi'])(
  'Vite builds the %s example, where a click on the water ripples it too',
  async (example) => {
    const url = viteBuild(example);
    await expectWorks(url);
    await expectRipple(await visit(url, VIEW), 'canvas', 250);
  },
);

test.each([
  ['worker', 'Worker.prototype.postMessage = ([x]) => Object.assign(window, { x });'],
  ['pixi', 'createWater().then((any) => { any.constructor.prototype.splash = (x) => { window.x = x; }; });'],
])('on a phone, the %s example splashes under the finger', async (example, spy) => {
  const main = join(project, example, 'main.ts');
  writeFileSync(main, readFileSync(main) + spy);
  const page = await visit(viteBuild(example), PHONE);
  const canvas = page.locator('canvas');
  await expect.poll(async () => (await waterLine(canvas))[100]).toBeCloseTo(70, -1);
  const { x, y, width } = await canvas.boundingBox();
  expect(width).toBeLessThan(390);
  await page.touchscreen.tap(x + 0.75 * width, y + 120);
  await expect.poll(() => page.evaluate(() => window.x)).toBeCloseTo(600, -1);
});

test.each(['vue', 'svelte'])('%s hears taps, and takes a setting away with undefined', async (example) => {
  const page = await expectWorks(viteBuild(example));
  expect(await page.textContent('spring-water')).toMatch(/Taps: [1-9]/);
  for (const speed of [80, 250]) {
    await page.click('input');
    await expect.poll(() => page.evaluate(() => tag.water.options.waveSpeed)).toBe(speed);
  }
  expect(page.messages).toEqual([]);
});

function webpack(config) {
  const build = `require('webpack')(${JSON.stringify(config)}, (error, stats) => console.log(error ?? stats.toString('errors-warnings')))`;
  return runIn(project, process.execPath, '--input-type=commonjs', '-e', build).trim();
}

test('webpack 5', async () => {
  const config = { entry: './bundler/main.js', mode: 'production', performance: false };
  expect(webpack(config)).toBe('webpack compiled successfully');
  await expectWorks(bundlerPage('/dist/main.js'));
});

test("the small build's tag is under the 244 KiB at which webpack warns", () => {
  expect(webpack({ entry: 'springwater/lite/element', mode: 'production' })).toBe('webpack compiled successfully');
});

test('esbuild', async () => {
  runIn(project, bin('esbuild'), 'bundler/main.js', '--bundle', '--minify', '--format=esm', '--outfile=esbuilt.js');
  await expectWorks(bundlerPage('/esbuilt.js'));
});

test('Next.js, with a splash on the server too', async () => {
  runIn(project, bin('next'), 'build', 'next');
  const url = await startServer(project, bin('next'), (port) => ['start', 'next', '-H', '127.0.0.1', '-p', port]);
  expect(await (await fetch(url)).text()).toMatch(/<spring-water .*splash is (9|10) px deep/);
  const page = await expectWorks(url);
  expect(await page.textContent('spring-water')).toMatch(/Taps: [1-9]/);
  expect(await page.evaluate(() => tag.water.options.spray)).toBe(false);
});

test.each(['4', '3.90'])('Phaser %s: the hero jumps in, swims, and rides the crate', async (version) => {
  if (version === '3.90') {
    removeFolder(join(project, 'node_modules/phaser'));
    renameSync(join(project, 'node_modules/phaser3'), join(project, 'node_modules/phaser'));
  }
  const main = join(project, 'phaser/main.ts');
  writeFileSync(main, `${readFileSync(main)}\nObject.assign(window, { game, version: Phaser.VERSION });`);
  const page = await visit(viteBuild('phaser'), VIEW);
  await page.waitForFunction(() => window.game?.scene.scenes[0]?.keys);
  expect(await page.evaluate(() => window.version)).toMatch(new RegExp(`^${version}`));

  await expect.poll(async () => (await waterLine(page.locator('#water')))[300]).toBeCloseTo(270, -1.5);

  // The test turns the game's clock, so that a slow machine plays the same game, and stops the painting.
  await page.evaluate(() => void game.events.off('postrender', game.events.listeners('postrender').at(-1)));
  const play = (frames, until = 'false') =>
    page.evaluate(`{
      game.loop.stop();
      const scene = game.scene.scenes[0];
      const { hero, crate, water, floating } = scene;
      let [frame, spray] = [0, 0];
      for (; frame < ${frames} && !(${until}); frame++) {
        game.headlessStep((window.clock = (window.clock ?? performance.now()) + 1000 / 60), 1000 / 60);
        spray = Math.max(spray, water.getDroplets().length);
      }
      ({ ...hero.position, spray, wet: floating.submerged(hero), crate: crate.position, load: floating.submerged(crate) });
    }`);
  const hold = async (keys, frames, until) => {
    for (const key of keys) await page.keyboard.down(key);
    const state = await play(frames, until);
    for (const key of keys) await page.keyboard.up(key);
    return state;
  };

  const start = await play(300);
  expect(start.wet).toBe(0);
  expect(Math.abs(start.load - 0.35)).toBeLessThan(0.01);
  await hold(['ArrowRight', 'ArrowUp'], 10);
  expect((await hold(['ArrowRight'], 200, 'floating.submerged(hero) > 0.9')).spray).toBeGreaterThan(0);
  const swum = await hold(['ArrowRight'], 300, 'hero.position.x > crate.position.x - 110');
  expect(swum.wet).toBeGreaterThan(0.4);
  await play(120);
  await hold(['ArrowUp'], 60, 'floating.submerged(hero) < 0.1');
  await hold(['ArrowRight'], 120, 'hero.position.x > crate.position.x - 8');
  const riding = await play(180);
  expect(riding.y).toBeLessThan(riding.crate.y - 30);
  // The hero weighs as 680 px² of water, and the crate's area is 4,420.
  const settled = await play(300);
  expect(Math.abs(settled.load - (0.35 + 680 / 4420))).toBeLessThan(0.01);
  const later = await play(1800);
  expect(later.x - later.crate.x).toBeCloseTo(settled.x - settled.crate.x, -1);
  expect(later.y).toBeLessThan(later.crate.y - 30);
});

test('the level can be won, and rewound bit for bit', async () => {
  const main = join(project, 'level/main.ts');
  writeFileSync(main, `${readFileSync(main)}\nObject.assign(window, { game });`);
  const page = await visit(viteBuild('level'), { viewport: { width: 1000, height: 700 } });
  await page.waitForFunction(() => window.game);
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => game.hero.x > 580);
  await page.keyboard.up('ArrowRight');

  const seen = await page.evaluate(() => {
    const { hero, log, boat, water } = game;
    const hold = (keys, seconds, until) => {
      for (let tick = 0; tick < 60 * seconds && !until?.(); tick++) game.tick(new Set(keys));
      return until?.();
    };
    const [right, up] = ['ArrowRight', 'ArrowUp'];
    hold([], 4);
    const steps = {
      climbs: hold([right], 9, () => hero.x > 1250),
      logFalls: hold([], 20, () => log.x > 1400 && log.y > 360 && log.submerged > 0),
      swims: hold([right], 9, () => hero.x > boat.x - 150 && hero.submerged > 0.5),
      boards: hold([right, up], 3, () => game.state.riding === 'boat'),
      sails: hold([right], 5, () => hero.x > 2300),
      hollowWasDry: water.depthAt(2600) < 5,
    };
    const before = water.checksum();
    hold([right, up], 0.6);
    hold([], 4.4);
    const floods = water.depthAt(2600) > 20;
    hold(['KeyR'], 5);
    const rewinds = water.checksum() === before && !game.state.pulled;
    hold([right, up], 0.6);
    hold([], 15);
    return { ...steps, floods, rewinds, wins: hold([right, up], 15, () => game.won) };
  });
  expect(Object.keys(seen).filter((name) => !seen[name])).toEqual([]);
  await expect.poll(() => page.textContent('[role=status]')).toBe('You made it.');
});

test("Rapier's plain package floats a crate at its density", () => {
  const program = `import RAPIER from '@dimforge/rapier2d';
    import { createWater } from 'springwater';
    import { floatBodies } from 'springwater/rapier';
    const [world, water] = [new RAPIER.World({ x: 0, y: -10 }), await createWater({ gravity: 500 })];
    const crate = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(8, 1));
    world.createCollider(RAPIER.ColliderDesc.cuboid(0.6, 0.3).setDensity(0.4), crate);
    const floating = floatBodies(world, water);
    for (let i = 0; i < 1200; i++) for (const part of [() => floating.apply(), () => world.step(), () => water.step()]) part();
    console.log(floating.submerged(crate));`;
  writeFileSync(join(project, 'rapier.js'), program);
  const config = {
    entry: './rapier.js',
    target: 'node',
    mode: 'none',
    experiments: { asyncWebAssembly: true },
    module: { rules: [{ resolve: { fullySpecified: false } }] },
    output: { filename: 'rapier.cjs' },
  };
  expect(webpack(config)).toBe('webpack compiled successfully');
  expect(Math.abs(runIn(project, process.execPath, 'dist/rapier.cjs') - 0.4)).toBeLessThan(0.01);
});
