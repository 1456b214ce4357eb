// Runs the rows in Node and in Chromium, and prints them. Arguments: the native program, then names of groups to keep to.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { launchChromium } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { root } from '../scripts/shell.mjs';
import { measure } from './rows.js';
import { median } from './timing.js';

const [program, ...only] = process.argv.slice(2);
const native = (...numbers) => JSON.parse(execFileSync(program, numbers.map(String)));
const short = (value) => String(+value.toPrecision(3));

function report({ name, ratio, spread, times, least, most }) {
  const target = least ? `at least ${least}` : most ? `at most ${most}` : '';
  const verdict = ratio < least || ratio > most ? 'MISSED' : target && 'met';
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
const browser = await launchChromium(['--enable-precise-memory-info']);

async function inFreshPage(work, argument) {
  const page = await browser.newPage();
  await page.exposeFunction('native', native);
  await page.exposeFunction('report', report);
  await page.goto(server.url);
  const result = await page.evaluate(work, argument);
  await page.close();
  return result;
}
const fromPage = (name, argument) =>
  inFreshPage(async ([call, value]) => (await import('/web/bench/page.js'))[call](value), [name, argument]);

console.log(`\nChromium ${browser.version()}`);
await inFreshPage(async (groups) => {
  const read = async (path) => new Uint8Array(await (await fetch(`/web/bench/node_modules/${path}`)).arrayBuffer());
  await (await import('/web/bench/rows.js')).measure({ native: window.native, read }, window.report, groups);
}, only);

if (!only.length || only.includes('page')) {
  console.log(`\nA frame of the demo at 1920 px: ${(await fromPage('frameCost')).join(', ')}`);
  for (const nodes of [241, 2401, 24001])
    console.log(`Garbage a frame at ${nodes} nodes: ${await fromPage('garbage', nodes)} bytes`);
  const waits = [];
  for (let i = 0; i < 9; i++) waits.push(await fromPage('firstPaint'));
  const [painted, running] = [0, 1].map((i) => short(median(waits.map((wait) => wait[i]))));
  console.log(`From asking for the script: painted in ${painted} ms, running in ${running} ms`);
}
await browser.close();
server.close();
