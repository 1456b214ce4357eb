// Tile maps in the real Phaser, KAPLAY, three.js and PixiJS: the recipes of docs/tiles.md, and the Arcade adapter.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../scripts/shell.mjs';
import { fingersOn, PHONE } from '../support/demo.js';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';
import { makeFolder, removeFolder, runIn } from '../support/scratch.js';
import { read } from '../support/snippets.js';

const site = useChromium(SOFTWARE_WEBGL);
const folder = makeFolder();

beforeAll(() => {
  for (const name of ['package.json', 'package-lock.json'])
    cpSync(join(root, 'web/examples', name), join(folder, name));
  runIn(folder, 'npm', 'ci', '--ignore-scripts');
  cpSync(join(root, 'web/examples'), folder, { recursive: true, filter: (path) => !path.includes('node_modules') });
  for (const name of ['dist', 'package.json'])
    cpSync(join(root, name), join(folder, 'node_modules/springwater', name), { recursive: true });
});
afterAll(() => removeFolder(folder));

/** Runs a program, and makes the variables that `names` lists global. */
async function run(program, names, { html = '', example = '', phaser = 'phaser', device } = {}) {
  const { outputFiles } = await build({
    stdin: {
      contents: `${program}\nObject.assign(window, { ${names}, ready: true });`,
      resolveDir: join(folder, example),
    },
    absWorkingDir: folder,
    alias: { phaser },
    bundle: true,
    format: 'esm',
    write: false,
  });
  site.server.pages.set('/main.js', { body: outputFiles[0].text });
  const page = await site.open(html || '<script type="module" src="./main.js"></script>', device);
  await page.waitForFunction(() => window.ready);
  return page;
}

function runExample(example, names, more = '', options = {}) {
  const [program, html] = ['main.js', 'index.html'].map((name) => read(`web/examples/${example}/${name}`));
  return run(program + more, names, { html, example, ...options });
}

/** What shows at each place on the first canvas. */
async function seenAt(page, ...places) {
  const { data, width } = PNG.sync.read(
    await page.screenshot({ clip: await page.locator('canvas').first().boundingBox() }),
  );
  return places.map(([x, y]) => {
    const [red, green, blue] = data.subarray(4 * (y * width + x));
    if (`${[red, green, blue]}` === '117,96,76') return 'rock';
    return `${[red, green, blue]}` === '213,235,247' ? 'sky' : blue > red + 50 ? 'water' : `${[red, green, blue]}`;
  });
}

const WORLD = `import * as Phaser from 'phaser';
  import { createWater } from 'springwater';
  import { floatBodies } from 'springwater/arcade';
  import { createTileWater } from 'springwater/tiles';
  const scene = await new Promise((resolve) => new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true },
    physics: { default: 'arcade', arcade: { gravity: { x: 0, y: 600 } } }, scene: { create() { resolve(this); } } }));
  scene.game.loop.stop();
  const { world } = scene.physics;
  const add = (x, y, more) => Object.assign(scene.physics.add.existing(scene.add.zone(x, y, 41, 25)).body, more);
  function play(water, seconds, lengthOf = () => 1 / 60) {
    for (let time = 0, frame = 0; time < seconds; time += lengthOf(frame++)) {
      scene.sys.step(0, 1000 * lengthOf(frame));
      water.step(lengthOf(frame));
    }
  }`;

describe.each(['phaser', 'phaser3'])('Arcade, in %s', (phaser) => {
  const open = () => run(WORLD, 'scene, world, add, play, createWater, createTileWater, floatBodies', { phaser });

  test("drafts are Archimedes', in a pool and in lakes one above another, at any frame rate", async () => {
    const page = await open();
    const floats = await page.evaluate(async () => {
      const storey = [...Array(3).fill('.'.repeat(25)), ...Array(4).fill('~'.repeat(25)), '#'.repeat(25)];
      const found = [];
      for (const [fps, fixedStep, lengthOf] of [
        [60, true, () => 1 / 60],
        [60, true, () => 1 / 144],
        [120, true, () => 1 / 30],
        [60, false, (frame) => (frame % 3 ? 1 / 62 : 1 / 56)],
      ]) {
        for (const levels of [[96], [96, 352]]) {
          world.setFPS(fps).fixedStep = fixedStep;
          const water = await (levels[1]
            ? createTileWater({ tiles: [...storey, ...storey], size: 32, gravity: 600 })
            : createWater({ y: 96, gravity: 600 }));
          const floating = floatBodies(world, water, { density: (body) => body.density });
          const bodies = levels.flatMap((level) =>
            [
              add(100, level - 30),
              add(220, level - 30, { density: 0.2 }),
              add(340, level - 30, { density: 0.8 }).setGravityY(500),
              add(460, level - 30, { density: 0.3 }).setCircle(15),
              add(580, level - 30, { density: 0.4, immovable: true }),
              add(700, level - 30, { density: 0.6, useDamping: true }).setDrag(0.5),
            ].map((body) => Object.assign(body, { level })),
          );
          play(water, 30, lengthOf);
          // The six bodies in a map's lake, which is 800 px wide, raise it by what they displace.
          const displaced = 41 * 25 * (0.5 + 0.2 + 0.8 + 0.4 + 0.6) + Math.PI * 15 ** 2 * 0.3;
          const rise = levels[1] ? displaced / 800 : 0;
          for (const body of bodies) {
            const share = (body.y + body.height - (body.level - rise)) / body.height;
            const angle = 2 * Math.acos(1 - 2 * share);
            const under = body.isCircle ? (angle - Math.sin(angle)) / (2 * Math.PI) : share;
            found.push([body.density ?? 0.5, under, floating.submerged(body), body.velocity.y]);
            body.gameObject.destroy();
          }
          water.dispose();
        }
      }
      return found;
    });
    expect(floats).toHaveLength(72);
    for (const [density, under, submerged, speed] of floats) {
      expect(Math.abs(under - density)).toBeLessThan(0.015);
      expect(Math.abs(submerged - density)).toBeLessThan(0.015);
      expect(Math.abs(speed)).toBeLessThan(2);
    }
  });

  test('what the game holds or moves is left alone, and what is gone is let go', async () => {
    const page = await open();
    const seen = await page.evaluate(async () => {
      const water = await createWater({ y: 100, depth: 400, gravity: 600 });
      const { computeVelocity, separate } = world;
      const floating = floatBodies(world, water);
      const held = [{ moves: false }, { enable: false }, { allowGravity: false }].map((more, i) =>
        add(50 + 80 * i, 300, more),
      );
      const platform = add(300, 400, { immovable: true, allowGravity: false }).setVelocityX(20);
      const fish = add(400, 300, { allowGravity: false }).setVelocityX(100);
      const [crate, doomed] = [add(600, 100), add(700, 100)];
      play(water, 3);
      const afloat = floating.submerged(doomed) > 0.4;
      doomed.gameObject.destroy();
      play(water, 0.1);
      const gone = floating.submerged(doomed);
      crate.reset(600, -500);
      play(water, 1 / 60);
      const moved = Math.round(crate.velocity.y);
      floating.destroy();
      const unhooked =
        world.computeVelocity === computeVelocity && world.separate === separate && !world.listenerCount('worldstep');
      const heights = held.map((body) => Math.round(body.gameObject.y));
      return { heights, platform: platform.velocity.x, slowed: fish.velocity.x < 50, afloat, gone, moved, unhooked };
    });
    expect(seen).toEqual({
      heights: [300, 300, 300],
      platform: 20,
      slowed: true,
      afloat: true,
      gone: 0,
      moved: 10,
      unhooked: true,
    });
  });

  /** Each load is boxes of x, y, width, height and more. The raft is 240 by 32 px, and its deck is at 184. */
  const tower = (more) =>
    [0.4, 0.4, 0.4, 0.4, 2].map((density, i) => [400, 170 - 25 * i, 24, 24, { density, ...more }]);
  const LOADS = {
    'a small hero': [[400, 170, 10, 16]],
    'a hero who walks': [[400, 160, 20, 32, { walks: true }]],
    'a hero who cannot be pushed': [[400, 160, 40, 40, { pushable: false }]],
    'a heavy crate': [[400, 160, 40, 40, { density: 1.5 }]],
    'a row': [310, 370, 430, 490].map((x) => [x, 165, 30, 30]),
    'a tower': tower(),
    'a bouncy tower': tower({ bounce: { x: 0, y: 0.2 } }),
    'a plank on two crates': [
      [380, 165, 30, 30],
      [420, 165, 30, 30],
      [400, 140, 60, 16],
    ],
  };

  test("a loaded raft's draft is Archimedes', whatever the order of the colliders", async () => {
    const page = await open();
    for (const [name, load] of Object.entries(LOADS)) {
      for (const reversed of [false, true]) {
        const { drafts, standing } = await page.evaluate(
          async ([load, reversed]) => {
            const water = await createWater({ y: 200, gravity: 600 });
            floatBodies(world, water, { density: (body) => body.density });
            const [raft, ...riders] = [[400, 200, 240, 32], ...load].map(([x, y, width, height, more]) =>
              add(x, y, more).setSize(width, height),
            );
            const boxes = [raft, ...riders].map((body) => body.gameObject);
            if (reversed) boxes.reverse();
            const collider = scene.physics.add.collider(boxes, boxes);
            const seen = { drafts: [], standing: true };
            for (let frame = 0; frame < 1800; frame++) {
              if (riders[0].walks) riders[0].setVelocityX(90 * Math.sign(Math.cos(frame / 30)));
              play(water, 1 / 60);
              if (frame < 1500) continue;
              seen.drafts.push(raft.bottom - 200);
              seen.standing &&= riders.every((rider) => rider.touching.down && rider.bottom < raft.y + 0.01);
            }
            collider.destroy();
            for (const box of boxes) box.destroy();
            water.dispose();
            return seen;
          },
          [load, reversed],
        );
        const weight = load.reduce(
          (sum, [, , width, height, more]) => sum + width * height * (more?.density ?? 0.5),
          0,
        );
        const errors = drafts.map((draft) => Math.abs(draft - 16 - weight / 240));
        expect(Math.max(...errors), name).toBeLessThan(0.2);
        expect(standing, name).toBe(true);
      }
    }
  });

  test('a small hero jumps from a raft to his full height, and it barely dips as he lands', async () => {
    const page = await open();
    const { jumps, rise, dip } = await page.evaluate(async () => {
      const water = await createWater({ y: 200, gravity: 600 });
      floatBodies(world, water);
      const [raft, hero] = [add(400, 200).setSize(240, 32), add(400, 170).setSize(10, 16)];
      scene.physics.add.collider(hero.gameObject, raft.gameObject);
      play(water, 10);
      const seen = { jumps: 0, rise: 0, dip: 0 };
      for (let frame = 0; frame < 600; frame++) {
        if (hero.touching.down) seen.jumps += +!!hero.setVelocityY(-220);
        play(water, 1 / 60);
        seen.rise = Math.max(seen.rise, 184 - hero.bottom);
        seen.dip = Math.max(seen.dip, raft.y - 184);
      }
      return seen;
    });
    // A jump lasts 2 v / g and rises v² / 2 g, less v dt / 2 for Arcade's steps.
    expect(jumps).toBe(Math.ceil(10 / (440 / 600)));
    expect(Math.abs(rise - (220 ** 2 / 1200 - 220 / 120))).toBeLessThan(1.5);
    expect(dip).toBeLessThan(2);
  });

  test("on land, collisions are exactly Arcade's own", async () => {
    const page = await open();
    const [alone, linked] = await page.evaluate(async () => {
      const water = await createWater({ y: 500, gravity: 600 });
      return [false, true].map((links) => {
        if (links) floatBodies(world, water);
        const ground = add(400, 300, { immovable: true, allowGravity: false }).setSize(700, 40);
        const bodies = [add(400, 250).setSize(120, 30), add(400, 100).setBounce(0.4), add(400, 40).setSize(10, 16)];
        bodies.push(add(200, 260).setVelocityX(100));
        const boxes = [ground, ...bodies].map((body) => body.gameObject);
        const collider = scene.physics.add.collider(boxes, boxes);
        const path = [];
        for (let frame = 0; frame < 240; frame++) {
          play(water, 1 / 60);
          path.push(bodies.map(({ x, y }) => [x, y]));
        }
        collider.destroy();
        for (const box of boxes) box.destroy();
        return path;
      });
    });
    expect(linked).toEqual(alone);
  });

  test('a wrong world or density is refused by name', async () => {
    const page = await open();
    await page.evaluate(async () => {
      window.water = await createWater();
    });
    await expect(page.evaluate(() => floatBodies(scene.physics, water))).rejects.toThrow(
      /world must be a scene's physics.world/,
    );
    await expect(page.evaluate(() => floatBodies(world, water, { density: 0 }))).rejects.toThrow(/density must be/);
  });

  test('the ten lines paint the water, float the crates and let the hero swim', async () => {
    expect(read('web/examples/tiles-phaser/main.js').match(/^.+$/gm).length).toBeLessThanOrEqual(10);
    const page = await runExample(
      'tiles-phaser',
      'scene, hero, crates, floating',
      "import { crates } from './game.js';",
      { phaser },
    );
    await expect
      .poll(() => seenAt(page, [300, 40], [300, 260], [540, 200], [540, 290]))
      .toEqual(['sky', 'water', 'rock', 'water']);
    const play = (frames) =>
      page.evaluate((frames) => {
        scene.game.loop.stop();
        let highest = Infinity;
        for (let i = 0; i < frames; i++) {
          window.clock = (window.clock ?? performance.now()) + 1000 / 60;
          scene.game.headlessStep(clock, 1000 / 60);
          highest = Math.min(highest, hero.bottom);
        }
        return { highest, shares: [hero, ...crates].map(floating.submerged) };
      }, frames);
    await page.keyboard.down('ArrowRight');
    await play(55);
    await page.keyboard.up('ArrowRight');
    const { shares } = await play(1500);
    for (const [i, density] of [0.9, 0.5, 0.5].entries()) expect(Math.abs(shares[i] - density)).toBeLessThan(0.02);
    await page.keyboard.down('ArrowUp');
    // The surface is at 80.
    expect((await play(60)).highest).toBeLessThan(75);
  });

  test.each([0, 1])("the example's hero stands on floating crate %i, and jumps from it", async (which) => {
    const page = await runExample('tiles-phaser', 'scene, hero, crates, keys', "import { crates } from './game.js';", {
      phaser,
    });
    const rises = await page.evaluate((which) => {
      scene.game.loop.stop();
      let clock = performance.now();
      const play = (seconds, fps) =>
        Array.from({ length: seconds * fps }, () => {
          clock += 1000 / fps;
          scene.game.headlessStep(clock, 1000 / fps);
          return hero.bottom;
        });
      play(5, 60);
      // He jumps as soon as he has landed, while the crate bobs, and once it is still.
      return [30, 60, 144].flatMap((fps) =>
        [0.5, 0.75, 1, 6].map((wait) => {
          hero.reset(crates[which].center.x, crates[which].y - 12);
          const feet = play(wait, fps).at(-1);
          keys.up.isDown = true;
          play(0.1, fps);
          keys.up.isDown = false;
          return feet - Math.min(...play(2, fps));
        }),
      );
    }, which);
    // A jump rises v² / 2 g, less v dt / 2 for Arcade's steps.
    for (const rise of rises) expect(Math.abs(rise - (220 ** 2 / 1200 - 220 / 120)), `${rises}`).toBeLessThan(3);
  });
});

test('KAPLAY: a click digs, and the water runs through', async () => {
  const page = await runExample('tiles-kaplay', 'water');
  await expect.poll(() => seenAt(page, [100, 230], [288, 230], [450, 240])).toEqual(['water', 'rock', 'sky']);
  await page.click('#game', { position: { x: 288, y: 224 }, delay: 200 });
  await expect.poll(() => seenAt(page, [288, 240], [450, 240], [288, 160])).toEqual(['water', 'water', 'rock']);
  expect(page.messages).toEqual([]);
});

test('three.js: the water is painted over its scene, frame after frame', async () => {
  const page = await runExample('tiles-three', 'water');
  await page.click('canvas', { position: { x: 480, y: 20 } });
  await page.waitForFunction(() => water.bodies[0]?.submerged);
  expect(await seenAt(page, [150, 20], [150, 150], [320, 150], [320, 220])).toEqual(['sky', 'water', 'rock', 'water']);
  expect(page.messages).toEqual([]);
});

describe('on a phone', () => {
  /** Where a place in a map of 640 px is on the screen. */
  async function onScreen(page, x, y) {
    const box = await page.locator('canvas').first().boundingBox();
    expect(box.width).toBeLessThanOrEqual(390);
    return [box.x + (x * box.width) / 640, box.y + (y * box.width) / 640];
  }

  test('KAPLAY digs the tile under the finger', async () => {
    const page = await runExample('tiles-kaplay', 'water', '', { device: PHONE });
    await page.evaluate(() => idle(3));
    await page.touchscreen.tap(...(await onScreen(page, 288, 224)));
    await expect.poll(() => page.evaluate(() => [water.isSolid(4, 3), water.isSolid(4, 2)])).toEqual([false, true]);
  });

  test('three.js drops the rock under the finger', async () => {
    const page = await runExample('tiles-three', 'water', ';water.step = () => {};', { device: PHONE });
    await page.touchscreen.tap(...(await onScreen(page, 480, 20)));
    await expect.poll(() => page.evaluate(() => water.bodies[0]?.x)).toBeCloseTo(480, -1);
  });

  test.each(['phaser', 'phaser3'])("a button walks %s's hero while it is held", async (phaser) => {
    const page = await runExample('tiles-phaser', 'hero', '', { device: PHONE, phaser });
    const { x, y } = await page.getByRole('button', { name: 'Right' }).boundingBox();
    const fingers = await fingersOn(page);
    await fingers.down({ 0: [x + 20, y + 20] });
    await page.waitForFunction(() => hero.x > 50);
    await fingers.up({});
    await page.waitForFunction(() => !hero.velocity.x);
  });
});

test("PixiJS: a WaterView shows a map through the game's camera", async () => {
  const program = `import { Application, Graphics } from 'pixi.js';
    import { WaterView } from 'springwater/pixi';
    import { createTileWater } from 'springwater/tiles';
    const app = new Application();
    await app.init({ width: 400, height: 400, background: '#d5ebf7' });
    document.body.append(app.canvas);
    const water = await createTileWater({ tiles: ['~~', '##', '..', '~~'], size: 50, x: 1000, y: 500 });
    const level = app.stage.addChild(new Graphics().rect(1000, 550, 100, 50).fill('#75604c'));
    app.stage.addChild(new WaterView(water));
    app.stage.scale.set(2);
    app.stage.position.set(-2000, -1000);
    app.render();`;
  const page = await run(program, 'water');
  const seen = await seenAt(page, [100, 60], [100, 150], [100, 250], [100, 360], [300, 360]);
  expect(seen).toEqual(['water', 'rock', 'sky', 'water', 'sky']);
});
