// The docs as build/demo has them, from a sub-path of a site and under npm start's server.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { renderMarkdown } from '../../demo/docs-page.ts';
import { root } from '../../scripts/shell.mjs';
import { axeViolations, useChromium } from '../support/page.js';
import { DOCS, read } from '../support/snippets.js';

const site = useChromium();
const FOLDER = '/build/demo/docs/';
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const addressOf = (file) => FOLDER + file.replace('docs/', '').replace(/md$/, 'html').toLowerCase();
const everyPage = () =>
  readdirSync(join(root, FOLDER), { recursive: true })
    .filter((name) => name.endsWith('.html'))
    .map((name) => FOLDER + name);

test('every link, picture and anchor of every page resolves within the folder, and every page is reached', async () => {
  const page = await site.visit(FOLDER);
  const { broken, reached } = await page.evaluate(async (folder) => {
    const documents = new Map();
    async function load(path) {
      const response = await fetch(path);
      return response.ok && new DOMParser().parseFromString(await response.text(), 'text/html');
    }
    const broken = [];
    const reached = new Set([`${folder}index.html`]);
    for (const path of reached) {
      for (const element of (await load(path)).querySelectorAll('[href], [src]')) {
        const written = element.getAttribute('href') ?? element.getAttribute('src');
        if (element.localName === 'a' && written.startsWith('https://')) continue;
        const { origin, pathname, hash } = new URL(written, location.origin + path);
        const inside = origin === location.origin && pathname.startsWith('/build/demo/') && !written.startsWith('/');
        if (inside && !documents.has(pathname)) documents.set(pathname, await load(pathname));
        const target = inside && documents.get(pathname);
        if (!target || (hash && !target.getElementById(decodeURIComponent(hash.slice(1)))))
          broken.push(`${path}: ${written}`);
        else if (pathname.startsWith(folder) && pathname.endsWith('.html')) reached.add(pathname);
      }
    }
    return { broken, reached: [...reached] };
  }, FOLDER);
  expect(broken).toEqual([]);
  expect(reached.sort()).toEqual(everyPage().sort());
  expect(reached.filter((path) => path.includes('/.'))).toEqual([]);
});

test.each(DOCS)('%s keeps each of its links, is in the navigation, and asks no other site', async (file) => {
  let links = 0;
  marked.walkTokens(marked.lexer(read(file)), ({ type }) => {
    if (type === 'link') links++;
  });
  const page = await site.visit(addressOf(file));
  expect(await page.locator('main a:not(nav a)').count()).toBe(links);
  expect(await page.locator('nav [aria-current]').evaluate(({ pathname }) => pathname)).toBe(addressOf(file));
  expect(page.requested.filter((url) => !url.startsWith(site.server.url + FOLDER))).toEqual([]);
  expect(page.messages).toEqual([]);
});

test('a long page lists its sections', async () => {
  const page = await site.visit(addressOf('docs/games.md'));
  const listed = await page.getByRole('navigation', { name: 'On this page' }).getByRole('link').allTextContents();
  expect([listed.length > 4, listed]).toEqual([true, await page.locator('h2').allTextContents()]);
});

test('a link to another site is kept, and a repeated heading has an anchor of its own', () => {
  const html = renderMarkdown('# A `b()`\n# A b\n[x](https://example.com/a.md#c) [y](a.md#c)', (path) => `to/${path}`);
  expect(html.match(/(?<=(id|href)=")[^"]*/g)).toEqual(['a-b', 'a-b-1', 'https://example.com/a.md#c', 'to/a.md#c']);
});

test.each([320, 390, 780, 1280])('at %i px no page is wider than the screen, and no cell is cut off', async (width) => {
  const page = await site.visit(FOLDER, { viewport: { width, height: 720 } });
  const faults = [];
  for (const path of everyPage().filter((name) => width === 320 || !name.includes('/source/'))) {
    await page.goto(site.server.url + path);
    const cut = await page.evaluate(() =>
      [...document.querySelectorAll('html, table, tbody :is(td, th)')]
        .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > innerWidth)
        .map((box) => `${box.localName} ${box.textContent.slice(0, 40)}`),
    );
    faults.push(...cut.map((what) => `${path}: ${what}`));
  }
  expect(faults).toEqual([]);
});

test("on a phone a row is stacked under its name, each value with its column's label, and it is still a table", async () => {
  const page = await site.visit(FOLDER, PHONE);
  let seen = 0;
  for (const path of [FOLDER, ...DOCS.map(addressOf)]) {
    await page.goto(site.server.url + path);
    const cells = await page.locator('tbody td:not(:empty)').evaluateAll((all) =>
      all.map((cell) => {
        const column = cell.closest('table').rows[0].cells[cell.cellIndex].textContent;
        const labelled = !column || getComputedStyle(cell, '::before').content.includes(column.replaceAll('"', '\\"'));
        return { text: cell.textContent, fits: labelled && cell.offsetWidth === cell.parentElement.offsetWidth };
      }),
    );
    seen += cells.length;
    expect(cells.filter(({ fits }) => !fits)).toEqual([]);
    expect(await page.getByRole('columnheader').count()).toBe(await page.locator('thead th').count());
    expect(await axeViolations(page), path).toEqual([]);
  }
  expect(seen).toBeGreaterThan(100);
});

test("the index gives the three scripts, and leads to an example's source as it is", async () => {
  const page = await site.visit(FOLDER, { colorScheme: 'dark' });
  expect(await axeViolations(page)).toEqual([]);
  for (const name of ['springwater.min.js', 'springwater-lite.min.js', 'springwater-extras.min.js']) {
    const text = await page.getByRole('link', { name }).evaluate(async ({ href }) => (await fetch(href)).text());
    expect(text === read(`dist/${name}`), name).toBe(true);
  }
  for (const name of ['smallest', 'index.html']) await page.getByRole('link', { name, exact: true }).click();
  expect(await page.textContent('pre')).toBe(read('web/examples/smallest/index.html'));
  expect(await page.locator('canvas, script').count()).toBe(0);
});

test("npm start's server has the index with and without its slash, and a missing page is a 404", async () => {
  const configFile = join(root, 'web/demo/vite.config.ts');
  const server = await preview({ configFile, preview: { port: 0, host: '127.0.0.1' } });
  onTestFinished(() => server.close());
  const [url] = server.resolvedUrls.local;
  for (const path of ['docs', 'docs/']) {
    const page = await site.visit(url + path);
    expect([page.url(), await page.title(), page.messages]).toEqual([`${url}docs/`, 'springwater: Docs', []]);
    await page.getByRole('link', { name: 'Demo', exact: true }).click();
    await page.waitForSelector('canvas');
  }
  expect((await fetch(`${url}docs/missing.html`)).status).toBe(404);
});
