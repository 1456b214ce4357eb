// Runs the code in the README and docs. slow/install.test.js builds the C++, and slow/consumers.test.js the examples.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.mjs';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';
import { DOCS, read, snippets } from '../support/snippets.js';

const site = useChromium(SOFTWARE_WEBGL);
const own = (language) => snippets(language).filter(({ source }) => !source);

test('every code block is of a kind that a test runs', () => {
  expect([...new Set(own().map(({ kind }) => kind))].sort()).toEqual(['cmake', 'cpp', 'html', 'js', 'sh']);
});

test.each(snippets().filter(({ source }) => source))('$file shows $source as it is', ({ code, source }) => {
  expect(code).toBe(read(source));
});

test.each(own('js'))('script %# in $file prints what it says', async ({ code }) => {
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: root },
    bundle: true,
    format: 'esm',
    write: false,
  });
  site.server.pages.set('/snippet.js', { body: outputFiles[0].text });
  const page = await site.open('<canvas></canvas><spring-water></spring-water>');
  const printed = await page.evaluate(async () => {
    const lines = [];
    console.log = (...values) => lines.push(values.join(' '));
    await new Function('return import("/snippet.js")')();
    return lines;
  });
  expect(printed).toEqual([...code.matchAll(/\/\/ → (.*)/g)].map(([, text]) => text));
  expect(printed).not.toEqual([]);
});

test.each(own('html'))('page %# in $file shows water', async ({ code }) => {
  for (const name of ['springwater.min.js', 'springwater-extras.min.js'])
    site.server.pages.set(`/${name}`, { body: read(`dist/${name}`) });
  const page = await site.open(code);
  const shown = await page.evaluate(() => {
    const canvas = [...tag.shadowRoot.querySelectorAll('canvas')].at(-1);
    // A drink is in its vessel, and not along the bottom of the tag.
    const drink = document.querySelector('[data-contents]');
    const { x, y } = drink ? Springwater.bodyOf(drink) : { x: 50, y: tag.clientHeight - 4 };
    const opacity = ink(x, y, canvas)[3] / 255;
    return [!!tag.water, opacity > (tag.submerge ? 0.5 : 0.8)];
  });
  // Transparent water shows only in the letters, as their wet colour.
  const wetColor = /color="transparent" wet-color="#(\w{6})"/.exec(code)?.[1];
  if (wetColor) shown[1] = PNG.sync.read(await page.screenshot()).data.includes(wetColor, 0, 'hex');
  expect(shown).toEqual([true, true]);
  expect(page.messages).toEqual([]);
});

/** As GitHub makes them from the headings. */
const anchorsIn = (file) =>
  [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(DOCS)('the commands and links in %s exist', (file) => {
  const { scripts } = JSON.parse(read('package.json'));
  const commands = [...read(file).matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
  expect(commands.filter((name) => !(name in scripts))).toEqual([]);

  const broken = [...read(file).matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(file), path) : file;
    return !existsSync(join(root, target)) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README's table of pages lists every page", () => {
  expect(DOCS.filter((file) => file !== 'README.md' && !read('README.md').includes(`](${file}) `))).toEqual([]);
});
