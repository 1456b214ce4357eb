// How each painter shows a map with several liquids.
import { describe, expect, test } from 'vitest';
import { SCRIPT, SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);

/** Runs in the page. */
async function furnish(look) {
  const load = (path) => new Function(`return import("/dist/${path}.js")`)();
  for (const path of ['index', 'tiles', 'canvas/index', 'gl/index']) Object.assign(window, await load(path));
  const [width, height] = [320, 240];
  window.look = look;
  window.mapOf = (tileAt, liquids, more) => {
    const tiles = Array.from({ length: 15 }, (_, y) => Array.from({ length: 20 }, (_, x) => tileAt(x, y)).join(''));
    return createTileWater({ tiles, liquids, ...more });
  };
  window.play = (water, ticks) => {
    for (let i = 0; i < ticks; i++) water.step();
    return water;
  };
  window.OIL = { oil: { tiles: 'o', density: 0.7 } };
  window.LAVA = { lava: { tiles: '^', density: 2.5, viscosity: 20000 } };
  /** Oil from y = 80, on water from y = 144. */
  window.layered = () => mapOf((_, y) => (y > 8 ? '~' : y > 4 ? 'o' : '.'), OIL);
  /** Water in pure blue and oil in pure red, so that a pixel's channels say which it shows. */
  window.PURE = { color: '#00f', liquids: { oil: { color: '#f00' } } };
  /** Gives the RGBA at a place. */
  window.shoot = (water, style = {}) => {
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (look === 'real') {
      const canvas = new OffscreenCanvas(width, height);
      const renderer = createRenderer(canvas, { light: 0, ...style });
      renderer.render(water, { from: 0, to: width, top: 0 });
      context.drawImage(canvas, 0, 0);
      renderer.dispose();
    } else drawWater(context, water, { look, ...style });
    const { data } = context.getImageData(0, 0, width, height);
    return (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  };
  window.hueOf = ([red, green, blue, alpha]) => {
    const most = Math.max(red, green, blue);
    if (alpha < 100 || most - Math.min(red, green, blue) < 25) return 'none';
    return most === red ? 'red' : most === green ? 'green' : 'blue';
  };
  window.count = (holds, [left, top, right, bottom] = [0, 0, width, height]) => {
    let found = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) found += +holds(x, y);
    return found;
  };
  window.differ = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));
  /** The liquid that fills all within `reach` px of a pixel, or else null. */
  window.deepIn = (water, x, y, reach, liquidAt = (x, y) => water.liquidAt(x, y)) => {
    const around = [-reach, 0, reach].flatMap((dx) => [-reach, 0, reach].map((dy) => liquidAt(x + dx, y + dy)));
    return around.every((liquid) => liquid === around[0]) ? around[0] : null;
  };
}

async function inPage(look, task, messages = []) {
  const page = await site.open('');
  await page.evaluate(furnish, look);
  const result = await page.evaluate(task);
  expect(page.messages).toEqual(messages);
  return result;
}

describe.each(['shaded', 'flat', 'pixel', 'real'])('%s', (look) => {
  test('four liquids each have their own colour, down to the row', async () => {
    const rows = await inPage(look, async () => {
      const liquids = { a: { tiles: 'a', density: 0.5 }, b: { tiles: 'b', density: 2 }, c: { tiles: 'c', density: 3 } };
      const water = await mapOf((_, y) => '...aaa~~~bbbccc'[y], liquids);
      const at = shoot(water, {
        color: '#00f',
        liquids: { a: { color: '#f00' }, b: { color: '#0f0' }, c: { color: '#f00' } },
      });
      return [40, 60, 95, 96, 143, 144, 191, 192, 239].map((y) => hueOf(at(150, y)));
    });
    expect(rows).toEqual(['none', 'red', 'red', 'blue', 'blue', 'green', 'green', 'red', 'red']);
  });

  test('layers of one style look like one liquid, with no seam or line between them', async () => {
    const worst = await inPage(look, async () => {
      const liquids = { fresh: { tiles: 'o', density: 0.7 } };
      const water = await mapOf((_, y) => (y > 8 ? '~' : y > 4 ? 'o' : '.'), liquids, { y: 0.4 });
      const plain = await mapOf((_, y) => (y > 4 ? '~' : '.'), undefined, { y: 0.4 });
      const style = { color: '#2a8fd0', opacity: 0.5 };
      const [two, one] = [shoot(water, { ...style, liquids: { fresh: { color: style.color } } }), shoot(plain, style)];
      return Math.max(...Array.from({ length: 150 }, (_, i) => differ(two(150, 85 + i), one(150, 85 + i))));
    });
    // Eight bits at half opacity are good to two levels, and the boundary's row is rounded twice.
    expect(worst).toBeLessThanOrEqual(4);
  });

  test('a boundary that slopes and moves has no gap, and each side is its own colour', async () => {
    const seen = await inPage(look, async () => {
      const water = await mapOf((x, y) => (y < 6 ? '.' : x < 8 ? 'o' : '~'), OIL, { spray: false });
      const seen = { wrong: 0, thin: 0, mixed: 0 };
      for (const ticks of [5, 20, 30]) {
        const at = shoot(play(water, ticks), { ...PURE, opacity: 1 });
        const hues = { oil: 'red', water: 'blue' };
        count(
          (x, y) => {
            if (y < water.surfaceAt(x, y) + 16) return false;
            const liquid = x % 4 ? null : deepIn(water, x, y, 10);
            seen.wrong += +(!!liquid && hueOf(at(x, y)) !== hues[liquid]);
            seen.thin += +(at(x, y)[3] < 235);
            seen.mixed += +(hueOf(at(x, y)) === 'red' && hueOf(at(x, y + 2)) === 'blue');
            return true;
          },
          [12, 100, 308, 228],
        );
      }
      return seen;
    });
    expect(seen).toMatchObject({ wrong: 0, thin: 0 });
    expect(seen.mixed).toBeGreaterThan(200);
  });

  test('falls keep their colours, and one is seen sinking through a lighter liquid', async () => {
    const seen = await inPage(look, async () => {
      const water = await layered();
      water.addSource({ x: 80, y: 0, rate: 3000 });
      water.addSource({ x: 240, y: 0, rate: 3000, liquid: 'oil' });
      const at = shoot(play(water, 70), PURE);
      const rowsWith = (hue, x, top) =>
        count((_, y) => count((x) => hueOf(at(x, y)) === hue, [x - 16, y, x + 16, y + 1]) > 0, [0, top, 1, top + 20]);
      return {
        water: [rowsWith('blue', 80, 10), rowsWith('red', 80, 10)],
        oil: [rowsWith('blue', 240, 10), rowsWith('red', 240, 10)],
        sinking: [rowsWith('blue', 80, 105) > 14, rowsWith('blue', 240, 105)],
      };
    });
    expect(seen).toEqual({ water: [20, 0], oil: [0, 20], sinking: [true, 0] });
  });

  test('a hollow shows the liquid that it holds', async () => {
    const hues = await inPage(look, async () => {
      const water = await mapOf((_, y) => (y > 11 ? '#' : '.'), OIL);
      const points = [-30, -30, -24, -30, -24, 24, 24, 24, 24, -30, 30, -30, 30, 30, -30, 30];
      for (const [x, liquid] of [
        [80, 'water'],
        [240, 'oil'],
      ]) {
        water.addBody({ shape: 'polygon', points, x, y: 160, density: 4, hollow: true });
        water.addSource({ x, y: 100, rate: 700, liquid });
      }
      const at = shoot(play(water, 120), { ...PURE, drawBody() {} });
      return [66, 226].map((x) => hueOf(at(x, 178)));
    });
    expect(hues).toEqual(['blue', 'red']);
  });

  test('a liquid has the style of its name, or else a colour apart from the rest, whatever it is called', async () => {
    const seen = await inPage(look, async () => {
      const make = (names) =>
        mapOf(
          (_, y) => '...~~~aaabbbccc'[y],
          Object.fromEntries(names.map((name, i) => [name, { tiles: 'abc'[i], density: 2 + i }])),
        );
      const colorsOf = (at) => [75, 120, 168, 216].map((y) => at(150, y));
      const [odd, known] = [
        await make(['constructor', '__proto__', 'classic']),
        await make(['oil', 'poison', 'slime']),
      ];
      const spare = colorsOf(shoot(odd, { color: '#d9488f' }));
      const named = colorsOf(shoot(odd, { liquids: { ['__proto__']: { color: '#0f0' } } }));
      const given = colorsOf(
        shoot(known, { liquids: { oil: styles.oil, poison: styles.poison, slime: styles.slime } }),
      );
      return {
        nearest: Math.min(...spare.flatMap((color, i) => spare.slice(0, i).map((other) => differ(color, other)))),
        named: hueOf(named[2]),
        byName: Math.max(...colorsOf(shoot(known)).map((color, i) => differ(color, given[i]))),
      };
    });
    expect(seen).toMatchObject({ named: 'green', byName: 0 });
    expect(seen.nearest).toBeGreaterThan(40);
  });

  test('a bad entry is refused by its name', async () => {
    const errors = await inPage(look, async () => {
      const water = await layered();
      const bad = [[], { oil: 'red' }, { oil: { colour: 'red' } }, { tar: { color: 'blck' } }, { oil: { glow: 2 } }];
      return bad.map((liquids) => {
        try {
          return shoot(water, { liquids }) && 'painted';
        } catch (error) {
          return error.message;
        }
      });
    });
    expect(errors).toEqual([
      expect.stringContaining('liquids must be an object'),
      expect.stringContaining('liquids.oil must be an object'),
      expect.stringContaining('"colour" in liquids.oil; did you mean "color"?'),
      expect.stringContaining('liquids.tar.color must be a CSS colour'),
      expect.stringContaining('liquids.oil.glow must be a finite number from 0 to 1'),
    ]);
  });

  test("another water's liquid is passed over, and a likely slip is pointed out once", async () => {
    const task = async () => {
      const water = await layered();
      for (let i = 0; i < 2; i++) shoot(water, { liquids: { oill: { color: 'red' }, tar: { color: 'black' } } });
    };
    await inPage(look, task, [expect.stringMatching(/"oill".*did you mean "oil"/)]);
  });
});

describe.each(['shaded', 'real'])('%s lava', (look) => {
  test('lights the air near it, unless its glow is 0', async () => {
    const [lit, far, unlit] = await inPage(look, async () => {
      const water = await mapOf((_, y) => (y > 9 ? '^' : '.'), LAVA);
      const at = shoot(water);
      return [at(150, 154), at(150, 80), shoot(water, { liquids: { lava: { glow: 0 } } })(150, 154)];
    });
    expect(lit[3]).toBeGreaterThan(40);
    expect(lit[0]).toBeGreaterThan(2 * lit[2]);
    expect([far[3], unlit[3]]).toEqual([0, 0]);
  });

  test('is nearly as bright deep down under a roof as near the air', async () => {
    const [glowing, cold] = await inPage(look, async () => {
      const water = await mapOf((x, y) => (x > 4 && x < 15 && y === 9 ? '#' : '^'), LAVA);
      const shallow = await mapOf((_, y) => (y < 10 ? '.' : '^'), LAVA);
      const redOf = (at) => count((x, y) => at(x, y)[0], [60, 200, 300, 220]);
      return [1, 0].map((glow) => {
        const style = { liquids: { lava: { glow } } };
        return redOf(shoot(water, style)) / redOf(shoot(shallow, style));
      });
    });
    expect(glowing).toBeGreaterThan(0.85);
    expect(cold).toBeLessThan(0.7);
  });

  test('has no white in its splashes', async () => {
    const pale = await inPage(look, async () => {
      const water = await mapOf((_, y) => (y > 9 ? '^' : '.'), { lava: { tiles: '^' } });
      water.addSource({ x: 150, y: 0, rate: 4000, liquid: 'lava' });
      const at = shoot(play(water, 80));
      return count((x, y) => at(x, y)[3] > 128 && at(x, y)[2] > 170);
    });
    expect(pale).toBe(0);
  });
});

test('the pixel look keeps to the palette of each liquid, and lava has veins but no halo', async () => {
  const [colors, veins] = await inPage('pixel', async () => {
    const water = await mapOf((x, y) => (y < 6 ? '.' : x < 8 ? '^' : '~'), LAVA);
    const at = shoot(play(water, 60), { pixel: 2, palette: '#0ff #00f', liquids: { lava: { palette: '#ff0 #f00' } } });
    const colors = new Set();
    count((x, y) => !!colors.add(at(x, y).join()));
    return [[...colors].sort(), count((x, y) => at(x, y)[1] === 255, [0, 200, 80, 240])];
  });
  expect(colors).toEqual(['0,0,0,0', '0,0,255,255', '0,255,255,255', '255,0,0,255', '255,255,0,255']);
  expect(veins).toBeGreaterThan(100);
});

test.each([
  ['preset="lava"', true],
  ['preset="lava" glow="0"', false],
  ['glow="1"', true],
  ['preset="slime"', false],
])('a tag with %s has a halo: %s', async (attributes, lit) => {
  const page = await site.open(`${SCRIPT}<spring-water ${attributes} swell="0" style="height: 200px"></spring-water>`);
  expect(await page.evaluate(() => [1, 400, 798].map((x) => ink(x, 93)[3] > 20))).toEqual([lit, lit, lit]);
});

test('sunbeams go on through a boundary', async () => {
  const worst = await inPage('real', async () => {
    const water = await mapOf((_, y) => (y > 8 ? '~' : y > 4 ? 'o' : '.'), { fresh: OIL.oil });
    const plain = await mapOf((_, y) => (y > 4 ? '~' : '.'));
    const [two, one] = [
      shoot(water, { light: 4, liquids: { fresh: { color: '#2a8fd0' } } }),
      shoot(plain, { light: 4 }),
    ];
    return count((x, y) => differ(two(x, y), one(x, y)) > 3);
  });
  expect(worst).toBe(0);
});

test("one renderer paints waters with different liquids, in a game's own context, and takes new styles live", async () => {
  const hues = await inPage('real', async () => {
    const gl = new OffscreenCanvas(320, 240).getContext('webgl2');
    const renderer = createRenderer(gl, PURE);
    const hueIn = (water) => {
      const pixel = new Uint8Array(4);
      gl.clearColor(0.5, 0.5, 0.5, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      renderer.render(water, { from: 0, to: 320, top: 0, background: 'drawn' });
      gl.readPixels(150, 120, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return gl.getError() || hueOf(pixel);
    };
    const [oil, pool] = [await layered(), await createWater({ y: 50, depth: 200 })];
    const hues = [oil, pool, await mapOf((_, y) => (y > 4 ? '^' : '.'), LAVA)].map(hueIn);
    renderer.configure({ liquids: { oil: { color: '#0f0' } } });
    return [...hues, hueIn(oil)];
  });
  expect(hues).toEqual(['red', 'blue', 'red', 'green']);
});
