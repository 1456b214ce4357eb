// Each engine computes the pinned bits, and shows a ripple for a click on the tag.
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import pinned from '../../../cpp/tests/hashes.json';
import { findFirefox, launchChromium } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';
import { root } from '../../scripts/shell.mjs';
import { SCRIPT } from '../support/page.js';
import { startServer } from '../support/scratch.js';

// Each opens a page, and gives `evaluate` for an expression and `click` for a place.
async function chromium(url) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return { evaluate: (code) => page.evaluate(code), click: (x, y) => page.mouse.click(x, y) };
}

async function firefox(url) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return { evaluate: (code) => page.evaluate(code), click: (x, y) => page.mouse.click(x, y) };
}

async function webkit(url) {
  const driver = await startServer(root, 'xvfb-run', (port) => ['-a', 'WebKitWebDriver', `--port=${port}`], '/status');
  const send = async (path, body) => {
    const response = await fetch(driver + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send(`${session}/url`, { url });
  const press = (x, y) => [
    { type: 'pointerMove', x, y },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return {
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    click: (x, y) => send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions: press(x, y) }] }),
  };
}

/** Keeps the most pixels yet seen to be dry just under the rest level. */
async function watchPixels() {
  const tag = document.querySelector('spring-water');
  await tag.ready;
  const canvas = tag.shadowRoot.querySelector('canvas');
  const row = (share) => canvas.getContext('2d').getImageData(0, share * canvas.height, canvas.width, 1).data;
  window.ripple = 0;
  (function look() {
    const dry = row(0.52).filter((value, i) => i % 4 === 3 && value < 100).length;
    window.ripple = Math.max(window.ripple, dry);
    requestAnimationFrame(look);
  })();
  return window.ripple;
}

test.each([chromium, firefox, webkit].map((open) => [open.name, open]))('%s', async (_, open) => {
  const server = await serve(root);
  onTestFinished(server.close);
  const headers = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  server.pages.set('/', { body: `<!doctype html>${SCRIPT}<spring-water color="teal"></spring-water>`, headers });
  const page = await open(server.url);

  const hashes = "import('/web/tests/support/scene.js').then((scene) => scene.sceneHashes('/dist'))";
  expect(await page.evaluate(hashes)).toEqual(pinned);

  expect(await page.evaluate(`(${watchPixels})()`)).toBe(0);
  await page.click(300, 20);
  await expect.poll(() => page.evaluate('window.ripple')).toBeGreaterThan(10);
});
