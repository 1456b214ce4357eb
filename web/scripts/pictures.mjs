// `npm run pictures`: makes docs/images from the built package.
import { join } from 'node:path';
import { launchChromium } from './browser.mjs';
import { setUp } from './set-up.mjs';
import { main, root, say } from './shell.mjs';

const DEPTHS = [10, 40, 200];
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

await main(async () => {
  await setUp();
  const { build } = await import('esbuild');
  const painter = join(root, 'web/scripts/pictures-page.ts');
  const { outputFiles } = await build({ entryPoints: [painter], bundle: true, globalName: 'pictures', write: false });
  const browser = await launchChromium();
  const series = await measureSloshing();
  for (const name of ['splash', 'models', 'dispersion']) {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    await page.evaluate(`${outputFiles[0].text}; pictures.${name}(${JSON.stringify(series)})`);
    await page.locator('canvas').screenshot({ path: join(root, `docs/images/${name}.png`) });
    say(`wrote docs/images/${name}.png`);
  }
  await browser.close();
});
