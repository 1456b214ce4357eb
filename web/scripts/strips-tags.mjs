// Contact sheets of a tag that is turned, from screenshots, since its label is not on its canvas.
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { turns } from '../tests/support/turns.js';
import { root } from './shell.mjs';

const SIDE = 250; // px
const [COLUMNS, ROWS] = [6, 3];
const TICKS_A_FRAME = 15;
/** The turn takes this many frames, and the rest show the liquid settling. */
const TURNING_FRAMES = 15;

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} name
 * @param {string} look
 */
async function turnSheet(browser, name, look) {
  const { width, height, attributes, style = '', bodies = [] } = turns[name];
  const page = await browser.newPage({ viewport: { width: SIDE, height: SIDE } });
  await page.setContent(`<body style="margin: 0; height: 100vh; display: grid; place-items: center; overflow: hidden">
    <spring-water id="tag" paused look="${look}" ${attributes} style="width: ${width}px; height: ${height}px; ${style}">`);
  for (const script of ['springwater', 'springwater-extras'])
    await page.addScriptTag({ path: join(root, `dist/${script}.min.js`) });
  await page.evaluate(`tag.ready.then((water) => ${JSON.stringify(bodies)}.forEach((body) => water.addBody(body)))`);
  // The real look would lower its resolution for these slow frames.
  await page.evaluate('performance.now = () => 0');
  const sheet = new PNG({ width: COLUMNS * SIDE, height: ROWS * SIDE });
  for (let frame = 0; frame < COLUMNS * ROWS; frame++) {
    for (let tick = 1; tick <= TICKS_A_FRAME; tick++) {
      const angle = 2 * Math.PI * Math.min(Math.max(frame - 1 + tick / TICKS_A_FRAME, 0) / TURNING_FRAMES, 1);
      // A splash of no speed asks for a repaint.
      await page.evaluate(
        `tag.tilt = ${angle}; tag.style.rotate = '${angle}rad'; tag.water.step(); tag.water.splash(0, 0)`,
      );
    }
    const [x, y] = [frame % COLUMNS, Math.floor(frame / COLUMNS)].map((place) => place * SIDE);
    PNG.bitblt(PNG.sync.read(await page.screenshot()), sheet, 0, 0, SIDE, SIDE, x, y);
  }
  await page.close();
  return `data:image/png;base64,${PNG.sync.write(sheet).toString('base64')}`;
}

/**
 * A tag's sheet in each look, as PNG data addresses.
 * @param {import('playwright-core').Browser} browser
 * @param {string} name
 */
export const turnSheets = async (browser, name) => ({
  canvas: await turnSheet(browser, name, 'shaded'),
  real: await turnSheet(browser, name, 'real'),
});
