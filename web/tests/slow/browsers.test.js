// Each engine computes the pinned bits, and runs the tag and the demo. It leaves pictures in build/browsers.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import pinned from '../../../cpp/tests/hashes.json';
import { findFirefox, requireWebKit } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';
import { root } from '../../scripts/shell.mjs';
import { BROWSERS } from '../support/browsers.js';
import { POLICY, SCRIPT } from '../support/page.js';

const pictures = join(root, 'build/browsers');
let server;
beforeAll(async () => {
  mkdirSync(pictures, { recursive: true });
  findFirefox();
  requireWebKit();
  server = await serve(root);
});
afterAll(() => server?.close());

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

const one = (selector) => `document.querySelector('${selector}')`;
const WATER = `${one('spring-water')}?.water`;

describe.each(BROWSERS)('%s', (name, open) => {
  test('gives the pinned bits, and a ripple for a click', async () => {
    server.pages.set('/', {
      body: `<!doctype html>${SCRIPT}<spring-water color="teal"></spring-water>`,
      headers: POLICY,
    });
    const page = await open();
    await page.go(server.url);
    const hashes = "import('/web/tests/support/scene.js').then((scene) => scene.sceneHashes('/dist'))";
    expect(await page.evaluate(hashes)).toEqual(pinned);

    expect(await page.evaluate(`(${watchPixels})()`)).toBe(0);
    await page.click(300, 20);
    await expect.poll(() => page.evaluate('window.ripple')).toBeGreaterThan(10);
  });

  test('runs the demo, by pointer and by keyboard', async () => {
    const page = await open();
    const sees = (code) => expect.poll(() => page.evaluate(code), { message: code });
    const click = async (selector) => {
      await sees(`!!${one(selector)}`).toBe(true);
      await page.evaluate(`void ${one(selector)}.scrollIntoView({ block: 'nearest' })`);
      const { x, y, width, height } = await page.evaluate(`${one(selector)}.getBoundingClientRect().toJSON()`);
      await page.click(x + width / 2, y + height / 4);
    };
    const photograph = (view) => page.photograph(join(pictures, `${name}-${view}.png`));
    await page.go(`${server.url}/build/demo/?drop=ball&look=real`);
    await sees(`!!${one('#dial-ends')}`).toBe(true);
    await page.evaluate(`${one('spring-water')}.shadowRoot.querySelector('canvas').focus()`);
    await page.press('Enter');
    await sees(`${WATER}.bodies[0]?.submerged > 0`).toBe(true);
    await photograph('pond');
    await page.press('g');
    await sees(`${one('#status')}.textContent`).toContain('Picked up');
    await click('#settings');
    await page.evaluate(`${one('#dial-ends')}.focus()`);
    await page.press('ArrowDown');
    await sees(`${WATER}.options.ends`).toBe('absorb');

    await click('[data-view=springs]');
    await click('[name=chain]');
    await sees(`${WATER}?.options.model`).toBe('chain');
    await click('[data-view=shore]');
    await sees(`${WATER}?.options.model`).toBe('flow');
    await click('#break');
    await sees(`${WATER}.depthAt(0.88 * ${WATER}.options.width)`).toBeLessThan(15);
    await photograph('shore');
    await page.evaluate('history.back()');
    await sees(`${WATER}?.options.model`).toBe('chain');
  });

  test('runs the gallery', async () => {
    const page = await open();
    const sees = (code) => expect.poll(() => page.evaluate(code), { message: code });
    const shareIn = (selector) => `(({ y, depth }) => depth / (y + depth))(${one(selector)}?.water?.options ?? {})`;
    await page.go(`${server.url}/build/demo/?view=gallery`);
    await sees(shareIn('[value]')).toBeCloseTo(0.62, 2);
    await sees(shareIn('.fills spring-water')).toBeCloseTo(0.12, 1);
    await page.evaluate(`${one('#values :nth-of-type(2)')}.click()`);
    await page.evaluate(`void ${one('.fills')}.style.setProperty('--water-level', '50%')`);
    await page.evaluate(`void ${one('.glass')}.style.setProperty('rotate', '20deg')`);
    await sees(shareIn('[value]')).toBeCloseTo(0.25, 2);
    await sees(shareIn('.fills spring-water')).toBeCloseTo(0.5, 2);
    // A tag that is out of sight does not follow its rotation.
    await page.evaluate(`void ${one('.glass')}.scrollIntoView({ block: 'end' })`);
    await sees(`${one('.glass')}.water.slopeAt(42)`).toBeCloseTo(-Math.tan(Math.PI / 9), 1);
    await page.photograph(join(pictures, `${name}-gauges.png`));
    await page.evaluate('scrollTo(0, 9999)');
    await sees(`${one('[data-float=letters]')}.parentNode.water.bodies.length`).toBe(10);
    await page.photograph(join(pictures, `${name}-content.png`));
  });
});
