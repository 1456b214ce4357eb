// web/examples/level, on a clock that the test turns.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { root } from '../../scripts/shell.mjs';
import { button, DESKTOP, fingersOn, PHONE } from '../support/demo.js';
import { axeViolations, SOFTWARE_WEBGL, useChromium } from '../support/page.js';
import { read } from '../support/snippets.js';

const site = useChromium(SOFTWARE_WEBGL);

beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: "window.game = (await import('./web/examples/level/main.ts')).game", resolveDir: root },
    alias: { springwater: join(root, 'dist/index.js'), 'springwater/gl': join(root, 'dist/gl/index.js') },
    bundle: true,
    format: 'esm',
    write: false,
  });
  site.server.pages.set('/level.js', { body: outputFiles[0].text });
  site.server.pages.set('/level', { body: read('web/examples/level/index.html').replace('./main.ts', '/level.js') });
});

function takeTheClock() {
  let [now, waiting] = [0, []];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  /** Frames of four ticks each, with the page's own keys. */
  window.play = (count = 1) => {
    for (let frame = 0; frame < count; frame++) {
      now += 4000 / 60;
      for (const callback of waiting.splice(0)) callback(now);
    }
    return { x: game.hero.x, y: game.hero.y, hint: document.querySelector('[role=status]').textContent };
  };
  /** Ticks without painting. */
  window.hold = (arrows, seconds, until = () => false) => {
    const keys = new Set(arrows.map((arrow) => `Arrow${arrow}`));
    for (let tick = 0; tick < 60 * seconds && !until(); tick++) game.tick(keys);
    return until();
  };
  window.jumpOnTheLog = () => {
    hold(['Right'], 9, () => game.hero.x > game.log.x - 90);
    hold(['Up'], 0.05);
    hold(['Right'], 2, () => game.hero.x > game.log.x - 10);
    return hold([], 1, () => game.state.riding === 'log');
  };
}

async function openLevel(options = DESKTOP) {
  const page = await site.visit('/level', { before: takeTheClock, ...options });
  await expect.poll(() => page.evaluate(() => Boolean(window.game))).toBe(true);
  return { page, frames: (count) => page.evaluate((count) => play(count), count) };
}

test('every example page says its encoding, and fits its device', () => {
  const folders = readdirSync(join(root, 'web/examples')).filter((name) => !/\.|^(node|next)/.test(name));
  for (const file of ['.', ...folders].map((folder) => `web/examples/${folder}/index.html`))
    expect(read(file), file).toMatch(/<meta charset="utf-8" \/>\s+<meta name="viewport"/);
});

test.each([0, 5, 120])('after %i s the log is there, and he rides it over the waterfall', async (wait) => {
  const { page } = await openLevel();
  const ride = await page.evaluate((wait) => {
    const { hero, log } = game;
    hold([], wait);
    const [moored, boarded] = [log.x, jumpOnTheLog()];
    let [farthest, lowest] = [0, Infinity];
    const arrived = hold([], 20, () => {
      farthest = Math.max(farthest, Math.hypot(hero.x - log.x, hero.y - log.y));
      lowest = Math.min(lowest, log.y - hero.y);
      return log.x > 1500 && log.y > 360;
    });
    return { moored, boarded, arrived, farthest, lowest, riding: game.state.riding };
  }, wait);
  expect(ride).toMatchObject({ boarded: true, arrived: true, riding: 'log' });
  expect(ride.moored).toBeLessThan(1200);
  // Half of him and half of the log are 27 px, and the log is 72 px long.
  expect(ride.farthest).toBeLessThan(Math.hypot(27, 36));
  expect(ride.lowest).toBeGreaterThan(10);
});

test('he lands on any part of the log or the boat from any height, where he fell, and ↓ drops him off', async () => {
  const { page } = await openLevel();
  const misses = await page.evaluate(() => {
    const misses = [];
    for (const [ride, reach] of Object.entries({ log: 34, boat: 68 }))
      for (const along of [-reach, 0, reach])
        for (const height of [50, 120, 300, 700]) {
          game.restart();
          hold([], 6);
          game.hero.moveTo(game[ride].x + along, game[ride].y - height);
          game.water.step(1 / 60);
          const landed = hold([], 2, () => game.state.riding === ride);
          hold([], 0.2);
          const stays = game.state.riding === ride && Math.abs(game.hero.x - game[ride].x - along) < 15;
          hold(['Down'], 0.4);
          const drops = !game.state.riding && game.hero.y > game[ride].y - 22;
          if (!landed || !stays || !drops) misses.push({ ride, along, height, landed, stays, drops });
        }
    return misses;
  });
  expect(misses).toEqual([]);
});

test('the log bumps the boat, and does not pass through it', async () => {
  const { page } = await openLevel();
  const nearest = await page.evaluate(() => {
    const { log, boat } = game;
    hold([], 2);
    log.anchor = boat.x + 300;
    log.moveTo(boat.x - 130, 378);
    let nearest = Infinity;
    hold([], 10, () => {
      nearest = Math.min(nearest, boat.x - log.x);
    });
    return nearest;
  });
  // Half the log, and half the hull at its keel and at its deck.
  expect(nearest).toBeGreaterThan(36 + 48);
  expect(nearest).toBeLessThan(36 + 70);
});

test('the hints lead by log, boat and lever to the flag, and Play again gives the first moment back', async () => {
  const { page, frames } = await openLevel();
  const first = await page.evaluate(() => game.water.checksum());
  for (const [step, hint] of [
    ['true', /jump on the log/],
    ['jumpOnTheLog()', /ride the log/],
    ['hold([], 20, () => game.log.x > 1500)', /Swim to the boat/],
    ["hold(['Right'], 9, () => game.hero.x > game.boat.x - 130)", /Swim to the boat/],
    ["hold(['Right', 'Up'], 3, () => game.state.riding === 'boat')", /sails the boat/],
    ["hold(['Right'], 5, () => game.boat.x > 2310)", /lever/],
    ["hold(['Right', 'Up'], 3, () => game.state.pulled)", /floods the pit/],
    ["hold(['Right', 'Up'], 30, () => game.won)", /You made it/],
    ["hold(['Left'], 2, () => game.hero.x < 2800)", /You made it/],
  ]) {
    expect(await page.evaluate(step), step).toBe(true);
    expect((await frames()).hint).toMatch(hint);
  }
  for (const again of [() => button(page, 'Play again (N)').click(), () => page.keyboard.press('n')]) {
    await again();
    expect(await page.evaluate(() => game.water.checksum())).toBe(first);
    expect((await frames()).hint).toMatch(/jump on the log/);
    expect(await page.evaluate('jumpOnTheLog()')).toBe(true);
  }
});

test('whatever is pressed, he is never in the ground, and the flag can still be reached', async () => {
  const { page } = await openLevel();
  const games = await page.evaluate(() =>
    [1, 2, 3, 4, 5, 6].map((seed) => {
      const random = () => {
        seed = (seed * 48271) % 2147483647;
        return seed / 2147483647;
      };
      const { hero, water } = game;
      let sunk = 0;
      game.restart();
      for (let turn = 0; turn < 90; turn++) {
        const keys = Object.entries({ Right: 0.7, Left: 0.2, Up: 0.3, Down: 0.1 }).filter(
          ([, odds]) => random() < odds,
        );
        hold(Object.keys(Object.fromEntries(keys)), 0.8 * random(), () => {
          sunk = Math.max(sunk, hero.y + 20 - water.floorAt(hero.x));
        });
      }
      return { clear: sunk <= 8, won: hold(['Right', 'Up'], 90, () => game.won) };
    }),
  );
  expect(games).toEqual(Array(6).fill({ clear: true, won: true }));
});

test('by keys: a tap between two frames jumps, a focused button is held with Space, and shortcuts are left alone', async () => {
  const { page, frames } = await openLevel();
  const start = await frames(3);
  await page.keyboard.press('Control+ArrowUp');
  expect((await frames()).y).toBe(start.y);
  await page.keyboard.press('ArrowUp');
  expect((await frames()).y).toBeLessThan(start.y - 20);
  await page.keyboard.press('Tab');
  await page.keyboard.down('Space');
  expect((await frames(3)).x).toBeLessThan(start.x - 20);
  await page.keyboard.press('Tab');
  await frames(4);
  expect(await page.evaluate(() => Math.abs(game.state.vx))).toBeLessThan(30);
});

test.each([PHONE.viewport, { width: 720, height: 390 }])(
  'by touch at $width px: two fingers run and jump',
  async (viewport) => {
    const { page, frames } = await openLevel({ ...PHONE, viewport });
    const start = await frames(3);
    expect((await page.locator('[data-key]').allTextContents()).slice(0, 4)).toEqual(['←', '→', '↑', '↓']);
    expect(await page.textContent('ul')).toMatch(/log.*boat.*lever/s);
    expect(await axeViolations(page)).toEqual([]);
    for (const part of await page.locator('canvas, button').all()) {
      const { x, y, width, height } = await part.boundingBox();
      expect([x + width <= viewport.width, y + height <= viewport.height, height >= 44]).toEqual([true, true, true]);
    }
    const stretch = await page.$eval('canvas', (c) => c.width / c.clientWidth / (c.height / c.clientHeight));
    expect(stretch).toBeCloseTo(1, 2);

    const fingers = await fingersOn(page);
    const on = async (name) =>
      Object.values(await button(page, name).boundingBox())
        .slice(0, 2)
        .map((edge) => edge + 20);
    const [right, up] = [await on('Right'), await on('Jump, or swim up')];
    await fingers.down({ 0: right });
    await fingers.down({ 0: right, 1: up });
    const leap = await frames(4);
    expect([leap.x > start.x + 30, leap.y < start.y - 50]).toEqual([true, true]);
    await fingers.up({});
    await frames(12);
    expect((await frames()).x).toBeCloseTo((await frames()).x, 1);
  },
);
