// Runs the rows in Node and in Chromium, and prints them. Arguments: the native program, then names of groups to keep to.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { launchChromium } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { root } from '../scripts/shell.mjs';
import { pageRows, tableRows } from './pages.js';
import { measure } from './rows.js';
import { median } from './timing.js';

const [program, ...only] = process.argv.slice(2);
/** @type {(...numbers: number[]) => number[]} */
const native = (...numbers) => JSON.parse(execFileSync(program, numbers.map(String), { encoding: 'utf8' }));
/** @type {(value: number) => string} */
const short = (value) => String(+value.toPrecision(3));

/** @param {import('./rows.js').Row} row */
function report({ name, ratio, spread, times, least, most }) {
  const target = least ? `at least ${least}` : most ? `at most ${most}` : '';
  const verdict = ratio < (least ?? 0) || ratio > (most ?? Infinity) ? 'MISSED' : target && 'met';
  const cells = [
    `${short(ratio)} (${spread.map(short).join(' to ')})`,
    times.length ? `${times.map(short).join(' / ')} µs` : '',
  ];
  console.log(name.padEnd(64), ...cells.map((cell) => cell.padEnd(24)), target.padEnd(12), verdict);
}

console.log(`${cpus().length} × ${cpus()[0].model}. Median ratio (10th to 90th percentile) and median times.`);
console.log(`\nNode ${process.versions.node}`);
await measure({ native, read: (path) => readFile(new URL(`node_modules/${path}`, import.meta.url)) }, report, only);

const server = await serve(root);
// An isolated page gets a fine clock.
const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
server.pages.set('/', { body: '<!doctype html><body>', headers });
const browser = await launchChromium(['--enable-precise-memory-info', '--enable-unsafe-swiftshader']);

/** @template Result @param {string} module in web/bench @param {string} call @returns {Promise<Result>} */
async function inFreshPage(module, call) {
  const page = await browser.newPage();
  await page.exposeFunction('native', native);
  await page.exposeFunction('report', report);
  await page.goto(server.url);
  const result = await page.evaluate(`import('/web/bench/${module}').then((module) => module.${call})`);
  await page.close();
  return /** @type {Result} */ (result);
}

console.log(`\nChromium ${browser.version()}`);
const read = 'async (path) => new Uint8Array(await (await fetch("/web/bench/node_modules/" + path)).arrayBuffer())';
await inFreshPage('rows.js', `measure({ native, read: ${read} }, report, ${JSON.stringify(only)})`);

if (!only.length || only.includes('page')) {
  console.log(`\nA frame of the demo at 1920 px: ${await inFreshPage('page.js', 'frameCost()')}`);
  for (const nodes of [241, 2401, 24001])
    console.log(`Garbage a frame at ${nodes} nodes: ${await inFreshPage('page.js', `garbage(${nodes})`)} bytes`);
  /** @type {number[][]} */
  const waits = [];
  for (let i = 0; i < 9; i++) waits.push(await inFreshPage('page.js', 'firstPaint()'));
  const [painted, running] = [0, 1].map((i) => short(median(waits.map((wait) => wait[i]))));
  console.log(`From asking for the script: painted in ${painted} ms, running in ${running} ms`);
}
if (!only.length || only.includes('painted'))
  for (const row of await inFreshPage('painted.js', `paintedRows(${read})`)) report(row);
if (!only.length || only.includes('look')) for (const row of await inFreshPage('look.js', 'lookRows()')) report(row);
if (!only.length || only.includes('pages')) for (const row of await pageRows(browser, server)) report(row);
if (!only.length || only.includes('pages')) for (const row of await tableRows(browser, server)) report(row);
await browser.close();
server.close();
