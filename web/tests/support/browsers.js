// Chromium, Firefox and WebKit behind one small interface, until the test ends.
import { writeFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { findFirefox, launchChromium } from '../../scripts/browser.mjs';
import { root } from '../../scripts/shell.mjs';
import { SOFTWARE_WEBGL } from './page.js';
import { startServer } from './scratch.js';

async function drive(browser, viewport) {
  onTestFinished(() => browser.close());
  const page = await browser.newPage(viewport);
  return {
    go: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    photograph: (path) => page.screenshot({ path }),
  };
}

const viewport = { width: 1000, height: 700 };
const chromium = async () => drive(await launchChromium(SOFTWARE_WEBGL), { viewport });
const firefox = async () =>
  drive(await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), defaultViewport: viewport }));

async function webkit() {
  const driver = await startServer(root, 'xvfb-run', (port) => ['-a', 'WebKitWebDriver', `--port=${port}`], '/status');
  const send = async (path, body) => {
    const response = await fetch(driver + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  const act = (type, actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const buttons = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const codes = { Enter: '\uE007', ArrowDown: '\uE015' };
  return {
    go: (url) => send(`${session}/url`, { url }),
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    click: (x, y) => act('pointer', [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, ...buttons]),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: codes[key] ?? key })),
      ),
    photograph: async (path) => writeFileSync(path, await send(`${session}/screenshot`), 'base64'),
  };
}

export const BROWSERS = Object.entries({ chromium, firefox, webkit });
