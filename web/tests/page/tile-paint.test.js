// Tile maps and the pixel look on a 2D canvas, by their pixels.
import { describe, expect, test } from 'vitest';
import { SCRIPT, useChromium } from '../support/page.js';

const site = useChromium();
const PALETTE = ['#ffffff', '#55ccee', '#2288cc', '#114477'];

/** Runs in the page. `shoot` paints on nothing, and gives the RGBA at a place. */
async function furnish(palette) {
  const load = (path) => new Function(`return import("/${path}.js")`)();
  for (const path of ['dist/index', 'dist/tiles', 'dist/canvas/index', 'web/tests/support/scenes'])
    Object.assign(window, await load(path));
  window.palette = palette;
  window.read = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return (x, y) => data.subarray(4 * (canvas.width * y + x), 4 * (canvas.width * y + x + 1));
  };
  window.shoot = (water, style = {}, transform = [1, 0, 0, 1, 0, 0]) => {
    const context = new OffscreenCanvas(512, 320).getContext('2d');
    context.setTransform(...transform);
    drawWater(context, water, style);
    return read(context.canvas);
  };
  window.count = (holds, [left, top, right, bottom] = [0, 0, 512, 320]) => {
    let found = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) found += holds(x, y) ? 1 : 0;
    return found;
  };
  /** Every colour that is painted, and how many pixels differ from the corner of their square. */
  window.survey = (at, side) => {
    const whole = (x, y) => at(x, y).reduce((sum, byte) => 256 * sum + byte, 0);
    const colors = new Set();
    const offGrid = count((x, y) => {
      colors.add(whole(x, y));
      return whole(x, y) !== whole(x - (x % side), y - (y % side));
    });
    colors.delete(0);
    return { colors: [...colors].map((color) => `#${color.toString(16).padStart(8, '0')}`).sort(), offGrid };
  };
}

async function inPage(run, given, body = '') {
  const page = await site.open(body);
  await page.evaluate(furnish, PALETTE);
  return page.evaluate(run, given);
}

const opaque = (colors) => colors.map((color) => `${color}ff`).sort();

describe('a tile map', () => {
  test('at rest has water in just the painted tiles, and a line on just its free surfaces', async () => {
    const found = await inPage(async () => {
      const tiles = ['#..#####', '#~~##..#', '#~~~~~~#', '#~#~~#~#', '#~~~~~~#', '########'];
      const at = shoot(await createTileWater({ tiles }), { color: '#00f', lineColor: '#f00', opacity: 1 });
      const wrong = count((x, y) => at(x, y)[3] !== (tiles[y >> 4]?.[x >> 4] === '~' ? 255 : 0));
      return [wrong, count((x, y) => at(x, y)[0] > 150)];
    });
    // Two surfaces of two tiles each, under a line of 2 px.
    expect(found).toEqual([0, 2 * 32 * 2]);
  });

  test.each([0.37, 1.13, 2.71])('shows no seam at a scale of %d', async (scale) => {
    const seams = await inPage(async (scale) => {
      const tiles = ['..........', '~~~~~~~~~~', '~~#~~~#~~~', '~~~~#~~~~~', '~~~~~~~~~~', '~~~~~~~~~~'];
      const water = await createTileWater({ tiles });
      water.splash(70, 20, 60);
      for (let i = 0; i < 9; i++) water.step();
      const at = shoot(water, { look: 'flat' }, [scale, 0, 0, scale, 0.3, 0.6]);
      const deepIn = (x, y) =>
        [-1, 2].every((dx) => [-1, 2].every((dy) => water.wetAt((x + dx - 0.3) / scale, (y + dy - 0.6) / scale)));
      return [count((x, y) => at(x, y)[3] && at(x, y)[3] < 250 && deepIn(x, y)), count((x, y) => at(x, y)[3] === 255)];
    }, scale);
    expect(seams[0]).toBe(0);
    expect(seams[1]).toBeGreaterThan(0.85 * 47 * (16 * scale) ** 2);
  });

  test.each(['holes', 'breach', 'ledges'])('paints nothing on rock in the scene %s', async (name) => {
    const onRock = await inPage(async (name) => {
      const water = await createTileWater({ tiles: caves[name].tiles });
      let found = 0;
      for (const tick of play(caves[name], water)) {
        if (!caves[name].ticks.includes(tick)) continue;
        const at = shoot(water, { drawBody() {} });
        found += count((x, y) => at(x, y)[3] && water.isSolid(x >> 4, y >> 4));
      }
      return found;
    }, name);
    expect(onRock).toBe(0);
  });

  test('joins falls to their holes, and a wide hole has one fall', async () => {
    const gaps = await inPage(async () => {
      const after30 = async (scene) => {
        const water = await createTileWater({ tiles: scene.tiles });
        Array.from(play({ ...scene, ticks: [30] }, water));
        const at = shoot(water);
        return (box) => count((x, y) => at(x, y)[3] < 200, box);
      };
      const [holes, breach] = [await after30(caves.holes), await after30(caves.breach)];
      return [holes([102, 100, 106, 250]), holes([366, 100, 386, 200]), breach([130, 142, 180, 156])];
    });
    expect(gaps).toEqual([0, 0, 0]);
  });

  test('is shaded alike in any view, and leaves out what is beyond it', async () => {
    const found = await inPage(async () => {
      const tiles = [...'.~~~~~~~~~~~#.~~#'].map((tile) => tile.repeat(32));
      const water = await createTileWater({ tiles });
      const [whole, moved] = [shoot(water), shoot(water, {}, [1, 0, 0, 1, -40, -100])];
      const part = shoot(water, { from: 100, to: 200, top: 0, bottom: 150 });
      return [
        count(
          (x, y) => moved(x, y).some((value, i) => Math.abs(value - whole(x + 40, y + 100)[i]) > 2),
          [0, 0, 400, 200],
        ),
        [part(150, 100), part(50, 100), part(250, 100), part(150, 240), whole(150, 240)].map(
          ([, , , alpha]) => alpha > 0,
        ),
      ];
    });
    expect(found).toEqual([0, [true, false, false, false, true]]);
  });

  test('names a bad view', async () => {
    const messages = await inPage(async () => {
      const water = await createTileWater({ tiles: ['~'] });
      return [{ top: '1' }, { top: 5, bottom: 1 }, { from: 5, to: 1 }].map((view) => {
        try {
          return shoot(water, view);
        } catch (error) {
          return error.message;
        }
      });
    });
    expect(messages).toEqual(
      [/top must/, /top must be at most/, /from must be at most/].map((text) => expect.stringMatching(text)),
    );
  });
});

describe('the pixel look', () => {
  test.each([
    ['rock', 1],
    ['pour', 3],
    ['breach', 4],
    ['ledges', 1],
  ])('keeps to its palette and its grid in the scene %s, in squares of %d px', async (name, pixel) => {
    const frames = await inPage(
      async ([name, pixel]) => {
        const scene = caves[name] ?? scenes[name];
        const water = await (scene.tiles ? createTileWater({ tiles: scene.tiles }) : createWater(scene.options));
        const style = { look: 'pixel', pixel, palette, floorColor: 'transparent', drawBody() {} };
        const frames = [];
        for (const tick of play(scene, water))
          if (scene.ticks.indexOf(tick) % 2 === 1) frames.push(survey(shoot(water, style), pixel));
        return frames;
      },
      [name, pixel],
    );
    const colors = new Set(frames.flatMap((frame) => frame.colors));
    expect(opaque(PALETTE)).toEqual(expect.arrayContaining([...colors]));
    expect(colors.size).toBeGreaterThan(2);
    expect(frames.filter((frame) => frame.offGrid)).toEqual([]);
  });

  test('runs from the line to the deep, fixed in the world, and shows a sunken body in every other square', async () => {
    const found = await inPage(async () => {
      const water = await createWater({ width: 600, y: 40, depth: 280 });
      water.addBody({ shape: 'box', width: 40, height: 40, x: 100, y: 200 });
      const drawBody = (context) => Object.assign(context, { fillStyle: '#f00' }).fillRect(-20, -20, 40, 40);
      const style = { look: 'pixel', pixel: 4, palette, drawBody };
      const [at, moved] = [shoot(water, style), shoot(water, style, [1, 0, 0, 1, -7, -5])];
      return [
        [39, 40, 43, 44, 319].map((y) => at(300, y).join()),
        count((x, y) => at(x, y).join() === '255,0,0,255'),
        count((x, y) => moved(x, y).join() !== at(x + 7, y + 5).join(), [0, 0, 400, 300]),
      ];
    });
    expect(found).toEqual([
      ['0,0,0,0', '255,255,255,255', '255,255,255,255', '85,204,238,255', '17,68,119,255'],
      800,
      0,
    ]);
  });

  test('has four colours of its own without a palette, and names a bad setting', async () => {
    const [{ colors }, messages] = await inPage(async () => {
      const water = await createWater({ width: 600, y: 40, depth: 280 });
      const refusal = (style) => {
        try {
          return shoot(water, { look: 'pixel', ...style });
        } catch (error) {
          return error.message;
        }
      };
      const bad = [{ pixel: 0 }, { palette: [] }, { palette: ['#fff', 'bleu'] }, { palette: 3 }];
      return [survey(shoot(water, { look: 'pixel', color: '#2288cc' }), 1), bad.map(refusal)];
    });
    expect([colors.length, colors.includes('#2288ccff')]).toEqual([4, true]);
    expect(messages).toEqual(
      [/pixel must/, /palette must/, /palette must.*bleu/, /palette must/].map((text) => expect.stringMatching(text)),
    );
  });

  test('is on the tag', async () => {
    const attributes = 'look="pixel" pixel="4" palette="white, rgb(85, 204, 238) #28c #147" level="240"';
    const body = `${SCRIPT}<spring-water ${attributes} style="width: 512px; height: 320px"></spring-water>`;
    const splashed = async () => {
      tag.water.splash(200, 500);
      await idle(20);
      return survey(read(tag.shadowRoot.querySelector('canvas')), 4);
    };
    expect(await inPage(splashed, null, body)).toEqual({ colors: opaque(PALETTE), offGrid: 0 });
  });
});
