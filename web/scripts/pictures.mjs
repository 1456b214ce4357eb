// `npm run pictures`: makes docs/images from the built package.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from './browser.mjs';
import { setUp } from './set-up.mjs';
import { main, root, run, say, which } from './shell.mjs';
import { condaEnvironment } from './toolchain.mjs';

/** Scenes of the strips, and the tick of each that the README shows. */
const STILLS = { flood: 54, lavafall: 200, briskPour: 110 };
const DEPTHS = [10, 40, 200];
const [FRAMES, PER_SECOND] = [80, 25];
const HEIGHTS = [0.01, 0.019, 0.04, 0.06, 0.094, 0.14, 0.2, 0.25, 0.298];
const MODES = [1, 2, 3, 5, 8, 12, 16, 22, 30, 40];

async function measureSloshing() {
  const { measuredFrequency, theoreticalFrequency } = await import('../tests/support/sloshing.mjs');
  const series = [];
  let worst = 0;
  for (const depth of DEPTHS) {
    /** @type {(mode: number) => { x: number, y: number }} */
    const theory = (mode) => ({ x: mode, y: theoreticalFrequency((Math.PI * mode) / 800, depth, 1960) });
    const measured = await Promise.all(MODES.map(async (x) => ({ x, y: await measuredFrequency(x, { depth }) })));
    worst = Math.max(worst, ...measured.map(({ x, y }) => Math.abs(y / theory(x).y - 1)));
    series.push({ depth, measured, theory: Array.from({ length: 161 }, (_, i) => theory(i / 4)) });
  }
  say(`the measured frequencies are within ${(100 * worst).toPrecision(2)}% of theory`);
  return series;
}

async function measureRunUp() {
  const { LABORATORY, runUp } = await import('../tests/support/run-up.mjs');
  const ours = await Promise.all(HEIGHTS.map(async (x) => ({ x, y: await runUp(x) })));
  say(`run-up: ${ours.map(({ x, y }) => `${y.toFixed(3)} at ${x}`).join(', ')}`);
  return { ours, laboratory: LABORATORY.map(([x, y]) => ({ x, y })) };
}

/** @param {string[]} frames PNG data addresses */
function writeAnimation(frames) {
  mkdirSync(join(root, 'build/frames'), { recursive: true });
  const files = frames.map((frame, i) => {
    writeFileSync(join(root, `build/frames/${i}.png`), frame.split(',')[1], 'base64');
    return `build/frames/${i}.png`;
  });
  const encoder = which('img2webp') ?? join(condaEnvironment('libwebp', ['libwebp']), 'bin/img2webp');
  const file = 'docs/images/water.webp';
  // Every frame is a key frame. Between them the encoder keeps squares that changed little, which show as blocks.
  const quality = ['-kmax', '1', '-sharp_yuv', '-lossy', '-q', '88', '-m', '6'];
  run(encoder, [...quality, '-d', `${1000 / PER_SECOND}`, ...files, '-o', file]);
  say(`wrote ${file}, ${statSync(join(root, file)).size} bytes`);
}

await main(async () => {
  await setUp();
  const { build } = await import('esbuild');
  const browser = await launchChromium(['--enable-unsafe-swiftshader']);
  /** @param {string} call */
  const paint = async (call, painter = 'pictures-page.ts') => {
    const entryPoints = [join(root, 'web/scripts', painter)];
    const { outputFiles } = await build({ entryPoints, bundle: true, globalName: 'pictures', write: false });
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    return { page, result: await page.evaluate(`${outputFiles[0].text}; pictures.${call}`) };
  };
  for (const [name, tick] of Object.entries(STILLS)) {
    const { result } = await paint(`still('${name}', ${tick})`, 'strips-page.ts');
    writeFileSync(join(root, `docs/images/${name}.webp`), String(result).split(',')[1], 'base64');
    say(`wrote docs/images/${name}.webp`);
  }
  const calls = {
    models: 'models()',
    dispersion: `dispersion(${JSON.stringify(await measureSloshing())})`,
    'run-up': `runUp(${JSON.stringify(await measureRunUp())})`,
  };
  for (const [name, call] of Object.entries(calls)) {
    await (await paint(call)).page.locator('canvas').screenshot({ path: join(root, `docs/images/${name}.png`) });
    say(`wrote docs/images/${name}.png`);
  }
  writeAnimation(/** @type {string[]} */ ((await paint(`animation(${FRAMES}, ${PER_SECOND})`)).result));
  await browser.close();
});
