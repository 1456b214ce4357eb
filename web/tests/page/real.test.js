// look="real" on the tag.
import { expect, test } from 'vitest';
import { EXTRAS, framesAsked, POLICY, SCRIPT, SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);
const TAG = '<spring-water look="real" style="width: 300px; height: 200px"></spring-water>';

function watchContexts() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.contexts = [];
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = kind === 'webgl2' && window.noWebGl ? null : getContext.call(this, kind, options);
    if (kind === 'webgl2' && context && !contexts.includes(context)) contexts.push(context);
    return context;
  };
}
const open = (body, options) => site.open(body, { before: watchContexts, ...options });

/** The Canvas look is the same all along a row. The real one has shafts. */
const lookOf = (page, index = 0) =>
  page.evaluate((i) => {
    const canvas = document.querySelectorAll('spring-water')[i].shadowRoot.querySelector('canvas');
    const row = Array.from({ length: 15 }, (_, x) =>
      ink(((x + 0.5) / 15) * canvas.clientWidth, 0.9 * canvas.clientHeight, canvas),
    );
    const greens = row.map(([, green]) => green);
    return row[0][3] < 200 ? 'none' : Math.max(...greens) - Math.min(...greens) > 3 ? 'real' : 'shaded';
  }, index);

test.each([
  ['before', EXTRAS + SCRIPT],
  ['after', SCRIPT + EXTRAS],
])('with the extras loaded %s, it is real, and draws no frames when calm', async (_, scripts) => {
  const page = await open(`${scripts}<spring-water look="real"></spring-water>`, { headers: POLICY });
  expect([await lookOf(page), await framesAsked(page), page.messages]).toEqual(['real', 0, []]);
});

test('it is shaded until the extras come, and without WebGL 2', async () => {
  for (const noWebGl of [false, true]) {
    const page = await open(`<script>window.noWebGl = ${noWebGl}</script>${SCRIPT}${TAG}`);
    expect(await lookOf(page)).toBe('shaded');
    await page.addScriptTag({ url: '/dist/springwater-extras.min.js' });
    await page.evaluate(() => idle(3));
    expect(await lookOf(page)).toBe(noWebGl ? 'shaded' : 'real');
  }
});

test('it is shaded while its context is lost, and recovers', async () => {
  const page = await open(SCRIPT + EXTRAS + TAG);
  const loser = await page.evaluateHandle(() => contexts[0].getExtension('WEBGL_lose_context'));
  await loser.evaluate((extension) => extension.loseContext());
  await expect.poll(() => lookOf(page)).toBe('shaded');
  await loser.evaluate((extension) => extension.restoreContext());
  await expect.poll(() => lookOf(page)).toBe('real');
});

test('fifty tags share one context, which goes with the last of them', async () => {
  const small =
    '<spring-water look="real" level="90%" style="float: left; width: 150px; height: 200px"></spring-water>';
  const page = await open(SCRIPT + EXTRAS + small.repeat(50), { viewport: { width: 1500, height: 1000 } });
  await expect.poll(async () => [await lookOf(page, 0), await lookOf(page, 49)]).toEqual(['real', 'real']);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.evaluate(() => contexts.map((gl) => gl.isContextLost()))).toEqual([true]);
});

test('it is sharp at a ratio of 3', async () => {
  const page = await open(SCRIPT + EXTRAS + TAG, { deviceScaleFactor: 3 });
  expect(await page.evaluate(() => [99.8, 100.2].map((y) => ink(150, y)[3] > 200 || ink(150, y)[3]))).toEqual([
    0,
    true,
  ]);
});

test('a background child is seen through the water, and one from another origin is named and still shown', async () => {
  const withImage = (origin) =>
    TAG.replace('></', `><img slot="background" alt="" src="${origin}/docs/images/models.png"></`);
  const page = await open(SCRIPT + EXTRAS + withImage(''));
  await expect.poll(() => page.evaluate(() => ink(150, 2)[3])).toBe(255);
  const foreign = await open(SCRIPT + EXTRAS + withImage(site.server.url.replace('127.0.0.1', 'localhost')));
  await expect.poll(() => foreign.messages).toEqual([expect.stringContaining('another origin')]);
});

test('when frames run late it lowers its resolution, and it is sharp again at rest', async () => {
  const page = await open(SCRIPT + EXTRAS + TAG);
  const widths = await page.evaluate(async () => {
    const seen = [];
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      if (args[0] === contexts[0].canvas) seen.push(args[3]);
      drawImage.apply(this, args);
    };
    let late = 0;
    performance.now = () => late;
    tag.swell = { height: 10 };
    for (; late < 40 * 50; late += 40) await idle(1);
    tag.swell = false;
    tag.water.reset();
    await idle(3);
    return seen;
  });
  expect([widths[0], Math.min(...widths), widths.at(-1)]).toEqual([300, 150, 300]);
});
