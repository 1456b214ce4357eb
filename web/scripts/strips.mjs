// `npm run strips`: contact sheets of the shared scenes, in each look. Name scenes to keep to them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { caves, scenes } from '../tests/support/scenes.js';
import { turns } from '../tests/support/turns.js';
import { vessels } from '../tests/support/vessels.js';
import { launchChromium } from './browser.mjs';
import { setUp } from './set-up.mjs';
import { main, root, say } from './shell.mjs';
import { turnSheets } from './strips-tags.mjs';

await main(async () => {
  const asked = process.argv.slice(2);
  const names = Object.keys({ ...scenes, ...caves, ...turns, ...vessels });
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown) throw new Error(`there is no scene called ${unknown}; choose from ${names.join(', ')}`);
  await setUp();
  const { build } = await import('esbuild');
  const painter = join(root, 'web/scripts/strips-page.ts');
  const { outputFiles } = await build({ entryPoints: [painter], bundle: true, globalName: 'strips', write: false });
  mkdirSync(join(root, 'build/strips'), { recursive: true });
  const browser = await launchChromium(['--enable-unsafe-swiftshader']);
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    for (const name of asked.length ? asked : names) {
      const sheets = /** @type {Record<string, string>} */ (
        await (name in turns ? turnSheets(browser, name) : page.evaluate(`strips.sheets('${name}')`))
      );
      for (const [look, sheet] of Object.entries(sheets)) {
        const file = `build/strips/${name}-${look}.png`;
        writeFileSync(join(root, file), sheet.split(',')[1], 'base64');
        say(`wrote ${file}`);
      }
    }
  } finally {
    await browser.close();
  }
});
