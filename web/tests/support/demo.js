import { SOFTWARE_WEBGL, useChromium } from './page.js';

export const VIEWS = ['pond', 'springs', 'shore', 'caves', 'gallery', 'harbour', 'compare'];
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export function useDemo() {
  const site = useChromium(SOFTWARE_WEBGL);
  /** From a sub-path, as a host would serve it. */
  async function demo(search = '', options = DESKTOP) {
    const page = await site.visit(`/build/demo/${search}`, options);
    await page.waitForSelector(search.includes('view=') ? 'canvas' : '.dial', { state: 'attached' });
    await page.evaluate(() => window.tag?.ready.then(() => idle(2)));
    return page;
  }
  /** The pond, with its settings open. */
  async function tuner(search, options) {
    const page = await demo(search, options);
    await button(page, 'Settings').click();
    await page.evaluate(() => idle(3));
    return page;
  }
  return { site, demo, tuner };
}

export async function onStage(page, x, y) {
  const box = await page.locator('canvas').first().boundingBox();
  return [box.x + x, box.y + y];
}

export const field = (page, name) => page.getByLabel(name, { exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const status = (page) => page.textContent('#status');
export const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

export async function type(page, name, value) {
  await field(page, name).fill(value);
  await field(page, name).blur();
}

/** Real touches, which scroll. Each call gives the fingers that it is about, as `{ id: [x, y] }`. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (kind) => (fingers) =>
    session.send('Input.dispatchTouchEvent', {
      type: `touch${kind}`,
      touchPoints: Object.entries(fingers).map(([id, [x, y]]) => ({ id: +id, x, y })),
    });
  const [down, move, up] = ['Start', 'Move', 'End'].map(send);
  async function swipe([x, y], [across, along]) {
    await down({ 0: [x, y] });
    for (let i = 1; i <= 10; i++) await move({ 0: [x + (across * i) / 10, y + (along * i) / 10] });
    await up({});
  }
  return { down, move, up, swipe };
}
