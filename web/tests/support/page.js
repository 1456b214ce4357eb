import axe from 'axe-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';
import { root } from '../../scripts/shell.mjs';

export const SCRIPT = '<script src="/dist/springwater.min.js"></script>';
export const EXTRAS = '<script src="/dist/springwater-extras.min.js"></script>';
export const SOFTWARE_WEBGL = ['--enable-unsafe-swiftshader'];
/** The documented policy, and no more. */
export const POLICY = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

/** Counts the page's animation frames, and gives tests `tag` and `ink`, before any of its own scripts run. */
function instrument() {
  const request = window.requestAnimationFrame.bind(window);
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => {
    window.frameCount++;
    return request(callback);
  };
  window.idle = async (count = 12) => {
    for (let i = 0; i < count; i++) await new Promise(request);
  };
  Object.defineProperty(window, 'tag', { get: () => document.querySelector('spring-water') });
  /** The RGBA of the tag's canvas at a place in CSS px. */
  window.ink = (x, y, canvas = window.tag.shadowRoot.querySelector('canvas')) => {
    const ratio = canvas.width / canvas.clientWidth;
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(canvas, -Math.floor(x * ratio), -Math.floor(y * ratio));
    return [...copy.getImageData(0, 0, 1, 1).data];
  };
}

/** Starts Chromium and a server for a file of tests. `visit` and `open` give a page that closes with its test. */
export function useChromium(flags) {
  const site = { visit, open };
  beforeAll(async () => {
    site.server = await serve(root);
    site.browser = await launchChromium(flags);
  });
  afterAll(async () => {
    await site.browser?.close();
    site.server?.close();
  });

  async function visit(address, { before, ...options } = {}) {
    const page = await site.browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
    const errors = [];
    page.messages = [];
    page.requested = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const fromDriver = /GL Driver|GPU stall/.test(message.text());
      if (['warning', 'error'].includes(message.type()) && !fromDriver) page.messages.push(message.text());
    });
    page.on('request', (request) => page.requested.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.addInitScript(instrument);
    if (before) await page.addInitScript(before);
    await page.goto(new URL(address, site.server.url).href);
    return page;
  }

  async function open(body, { headers, ...options } = {}) {
    const path = `/page-${site.server.pages.size}`;
    const margin = headers ? '' : ' style="margin: 0"';
    site.server.pages.set(path, {
      body: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title><body${margin}>${body}`,
      headers,
    });
    const page = await visit(path, options);
    await page.evaluate(() => window.tag?.ready?.then(() => idle(3)).catch(() => {}));
    return page;
  }
  return site;
}

/** How many animation frames the page asks for while a dozen go by. */
export const framesAsked = (page) =>
  page.evaluate(async () => {
    await idle(4);
    const before = frameCount;
    await idle();
    return frameCount - before;
  });

export async function axeViolations(page, disabled = []) {
  await page.evaluate(axe.source);
  const rules = Object.fromEntries(disabled.map((id) => [id, { enabled: false }]));
  const { violations } = await page.evaluate((options) => window.axe.run(options), { rules });
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}

/** What the user sees: gives the RGB at a place in device px. */
export async function screenshotOf(target) {
  const { width, data } = PNG.sync.read(await target.screenshot());
  return (x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 3)];
}

/** Where the water starts in each column of a screenshot: the first of six blue pixels in a row. */
export async function waterLine(locator) {
  const { width, height, data } = PNG.sync.read(await locator.screenshot());
  const isWater = (x, y) => data[4 * (y * width + x) + 2] - data[4 * (y * width + x)] > 70;
  return Array.from({ length: width - 40 }, (_, column) => {
    let run = 0;
    for (let y = 0; y < height; y++) {
      run = isWater(column + 20, y) ? run + 1 : 0;
      if (run === 6) return y - 5;
    }
    return Number.NaN;
  });
}

const relief = (line) => Math.max(...line) - Math.min(...line);

/** Clicks, by default above the water, and sees by its pixels that the surface is flat before and not after. */
export async function expectRipple(page, selector = 'canvas', down = 45) {
  const canvas = page.locator(selector).first();
  await expect.poll(async () => relief(await waterLine(canvas))).toBeLessThanOrEqual(1);
  const { x, y } = await canvas.boundingBox();
  const clickAndLook = async () => {
    await page.mouse.click(x + 400, y + down);
    return relief(await waterLine(canvas));
  };
  await expect.poll(clickAndLook, { interval: 300 }).toBeGreaterThan(4);
}
