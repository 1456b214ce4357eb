// Colour, falls, light and white water, where water is steep or underground.
import { describe, expect, test } from 'vitest';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);

/** Runs in the page. */
async function furnish(look) {
  const load = (path) => new Function(`return import("/${path}.js")`)();
  const modules = ['index', 'tiles', 'canvas/index', 'gl/index', 'sim/internals'].map((name) => `dist/${name}`);
  for (const path of [...modules, 'web/tests/support/scenes']) Object.assign(window, await load(path));
  const { width, height } = VIEW;
  const real = new OffscreenCanvas(width, height);
  const renderer = look === 'real' && createRenderer(real);
  window.unlit = renderer ? { light: 0 } : {};
  window.range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
  window.mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  window.apart = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));
  window.mapOf = (tileAt, options) =>
    createTileWater({
      tiles: range(0, 20).map((y) =>
        range(0, 32)
          .map((x) => tileAt(x, y))
          .join(''),
      ),
      ...options,
    });
  window.run = (water, ticks) => {
    for (let i = 0; i < ticks; i++) water.step();
    return water;
  };
  /** Paints over one colour, and gives the mean RGB of a box. */
  window.shoot = (water, behind = '#262233', style = {}) => {
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    context.fillStyle = behind;
    context.fillRect(0, 0, width, height);
    if (renderer) {
      renderer.configure(style);
      renderer.render(water, { from: 0, to: width, background: context.canvas });
      context.drawImage(real, 0, 0);
    } else drawWater(context, water, { look, ...style });
    const { data } = context.getImageData(0, 0, width, height);
    return (left, top, across = 1, down = 1) => {
      const pixels = range(top, top + down).flatMap((y) => range(left, left + across).map((x) => y * width + x));
      return [0, 1, 2].map((channel) => mean(pixels.map((pixel) => data[4 * pixel + channel])));
    };
  };
  /** Has the painters see one lake, which is all foam, from stations of x, top and floor. */
  window.withFoam = async (water, stations) => {
    const [{ lakeUnder, stripOf }, { STATION }] = [await load('dist/sim/lakes'), await load('dist/generated/rules')];
    const lake = lakeUnder(
      stations.flatMap((station) => station.slice(0, 2)),
      200,
      320,
      stations.map(() => 1),
    );
    const records = lake.outlines[0].stations;
    for (const [i, [, , floor]] of stations.entries()) records[i * STATION.stride + STATION.floor] = floor;
    internalsOf(water).lakes = () => [{ ...lake, outlines: [stripOf(records)] }];
    return water;
  };
}

async function inPage(look, task, given) {
  const page = await site.open('');
  await page.evaluate(furnish, look);
  const result = await page.evaluate(task, given);
  expect(page.messages).toEqual([]);
  return result;
}

describe.each(['shaded', 'pixel', 'real'])('%s', (look) => {
  test('a puddle keeps its colour when a tile joins it to a tall tank, under oil too', async () => {
    const changes = await inPage(look, async () => {
      const found = [];
      for (const liquids of [undefined, { oil: { tiles: 'o', density: 0.7 } }]) {
        const tiles = caves.pipe.tiles.map((row, y) => (liquids && y < 5 ? row.replaceAll('~', 'o') : row));
        const water = await createTileWater({ tiles, liquids });
        const colorsNow = () => {
          const at = shoot(water, undefined, unlit);
          return [at(400, 284, 16, 12), at(48, 150, 16, 12), at(48, 280, 16, 12)];
        };
        let last = colorsNow();
        water.setTile(15, 18, false);
        for (let tick = 0; tick < 5; tick++) {
          const [before, now] = [last, colorsNow()];
          found.push(...now.map((color, i) => apart(color, before[i])));
          last = now;
          water.step();
        }
      }
      return found;
    });
    // The tank's floor is over 100 from the puddle. One row of squares that changes band is about 9.
    expect(Math.max(...changes)).toBeLessThan(12);
  });

  test('the sea keeps its colour when a flood from higher up reaches it', async () => {
    const changes = await inPage(look, async () => {
      const water = await createWater(scenes.flood.options);
      const colors = Array.from(play({ ...scenes.flood, ticks: [24] }, water), (tick) =>
        tick % 4 ? [] : [shoot(water)(10, 245, 16, 12)],
      ).flat();
      return colors.map((color) => apart(color, colors[0]));
    });
    expect(Math.max(...changes)).toBeLessThan(6);
  });

  test.each(['pool', 'map'])('in a %s, foam is a thick roller on a steep face, and swash on a sheet', async (kind) => {
    const { face, flat, sheet } = await inPage(
      look,
      async (kind) => {
        const water = await (kind === 'map'
          ? mapOf((_, y) => (y > 18 ? '#' : y > 12 ? '~' : '.'))
          : createWater({ model: 'flow', width: 520, y: 200, depth: 104 }));
        const topAt = (x) => Math.min(Math.max(x, 200), 301);
        await withFoam(
          water,
          range(0, 129).map((i) => [4 * i, topAt(4 * i), 304]),
        );
        const at = shoot(water);
        const whiteIn = (x, top, bottom) => range(top, bottom).filter((y) => at(x, y)[0] > 130).length;
        const thickness = (from, to) =>
          mean(range(from, to).map((x) => whiteIn(x, topAt(x) - 12, Math.min(topAt(x) + 30, 304))));
        return { face: thickness(220, 270) / Math.SQRT2, flat: thickness(60, 160), sheet: thickness(340, 480) };
      },
      kind,
    );
    expect(face).toBeGreaterThan(Math.max(8, flat));
    // The sheet is 3 px deep.
    expect(sheet).toBeGreaterThan(2.5);
  });
});

describe.each(['shaded', 'real'])('%s', (look) => {
  test('a fall leaves its ledge in the colour of its river, against a dark wall and a pale one', async () => {
    const steps = await inPage(look, async () => {
      const water = await createTileWater({ tiles: caves.river.tiles });
      Array.from(play({ ...caves.river, ticks: [160] }, water));
      return ['#2b211b', '#cfdde8'].map((behind) => {
        const at = shoot(water, behind);
        return apart(at(172, 105, 3, 6), at(177, 105, 3, 6));
      });
    });
    expect(Math.max(...steps)).toBeLessThan(25);
  });

  test('a thick fall swells out of its hole, and covers about as much as has left', async () => {
    const shares = await inPage(look, async () => {
      const water = await mapOf((_, y) => (y === 9 ? '#' : y > 0 && y < 9 ? '~' : '.'));
      for (const column of [14, 15, 16]) water.setTile(column, 9, false);
      return [2, 1, 1].map((ticks) => {
        const at = shoot(run(water, ticks), '#000');
        const painted = range(220, 276).flatMap((x) => range(144, 230).filter((y) => at(x, y)[2] > 60)).length;
        const areas = water.getStreams().filter((_, i) => i % 6 === 4);
        return painted / areas.reduce((sum, area) => sum + area);
      });
    });
    for (const share of shares) expect(Math.abs(share - 1)).toBeLessThan(0.5);
  });

  test('a hole in a bed shows no slot as it fills, and no stripe in the lake above', async () => {
    const { darkest, stripe } = await inPage(look, async () => {
      const water = await mapOf((x, y) => {
        if (y > 4 && y < 9 && x > 9 && x < 28) return '~';
        return y < 5 || (y > 10 && y < 13 && x > 6 && x < 15) || (x === 7 && y > 5 && y < 11) ? '.' : '#';
      });
      for (const row of [9, 10]) water.setTile(14, row, false);
      // Bubbles rise from the hole, and would hide the water's own colour.
      water.getBubbles = () => new Float32Array(0);
      const found = { darkest: 255, stripe: 0 };
      for (let tick = 1; tick <= 60; tick++) {
        run(water, 1);
        // The hole is full enough to matter once the water under it has risen into it.
        if (water.surfaceAt(232, 145) > 160) continue;
        const at = shoot(water, '#000', unlit);
        found.darkest = Math.min(found.darkest, ...range(140, 170).map((y) => at(232, y)[2]));
        if (!water.getStreams().length)
          found.stripe = Math.max(found.stripe, apart(at(228, 134, 8, 6), at(250, 134, 8, 6)));
      }
      return found;
    });
    expect(darkest).toBeGreaterThan(100);
    expect(darkest).toBeLessThan(255);
    expect(stripe).toBeLessThan(12);
  });

  test('a fall through a wide hole never stands out of the lake that it drains', async () => {
    const { shallowest, brightest } = await inPage(look, async () => {
      const water = await createTileWater({ tiles: caves.holes.tiles, spray: false });
      const found = { shallowest: Infinity, brightest: 0 };
      for (const tick of play({ ...caves.holes, ticks: [70] }, water)) {
        const surface = Math.floor(water.surfaceAt(376, 111));
        if (tick < 50 || !(surface < 110)) continue;
        found.shallowest = Math.min(found.shallowest, 112 - surface);
        found.brightest = Math.max(found.brightest, shoot(water, '#000')(372, surface - 8, 8, 4)[2]);
      }
      return found;
    });
    // The hole is 48 px wide, so this is far less than the fall's half width.
    expect(shallowest).toBeLessThan(10);
    expect(brightest).toBeLessThan(30);
  });

  test('a thick fall whose speed pulses is painted in one piece', async () => {
    const gaps = await inPage(look, async () => {
      const water = await createTileWater({ tiles: caves.undermined.tiles });
      return Array.from(play({ ...caves.undermined, ticks: [110] }, water), (tick) => {
        if (tick < 100) return [];
        // Over black, the ground is not painted. The fall leaves at x = 321.
        const at = shoot(water, '#000');
        return range(322, 380).filter((x) => range(245, 285).every((y) => at(x, y)[2] < 60));
      }).flat();
    });
    expect(gaps).toEqual([]);
  });

  test('a pour stands out from a pale sky', async () => {
    const contrast = await inPage(look, async () => {
      const water = await createWater(scenes.tap.options);
      Array.from(play({ ...scenes.tap, ticks: [40] }, water));
      const at = shoot(water, '#cfe3f2');
      return apart(at(368, 60, 4, 80), at(330, 60, 4, 80));
    });
    expect(contrast).toBeGreaterThan(120);
  });
});

test('every fall of a cave that is let go is joined to the lake that feeds it', async () => {
  const { seen, loose } = await inPage('flat', async () => {
    const { randomCave, randomOf } = await new Function('return import("/web/tests/support/caves.js")')();
    const { pictureOf } = await new Function('return import("/dist/picture/picture.js")')();
    const found = { seen: 0, loose: [] };
    for (let seed = 1; seed <= 6; seed++) {
      const water = await createTileWater({ tiles: randomCave(randomOf(seed), 32, 20) });
      for (let tick = 0; tick < 60; tick++) {
        const records = run(water, 1).getStreams();
        const { intakes } = pictureOf(water, { left: 0, top: 0, right: 512, bottom: 320 }).sprays[0].falls;
        for (let i = 0; i < records.length; i += 6) {
          const [x, y, , vy, area] = records.subarray(i, i + 6);
          // It has only just left, and there is water within half a tile.
          if (vy < 0 || vy > 30 || area < 2 || ![-9, 9].some((dx) => water.wetAt(x + dx, y - 2))) continue;
          found.seen++;
          if (!intakes.some((intake) => Math.hypot(intake[0] - x, intake[1] - y) < 16 + intake[2]))
            found.loose.push([seed, tick]);
        }
      }
    }
    return found;
  });
  expect(seen).toBeGreaterThan(100);
  expect(loose).toEqual([]);
});

test.each([0, 1])('a lump that tears loose bursts into drops, and a spout does not: source %i', async (fromSource) => {
  const { jets, drops } = await inPage(
    'flat',
    async (fromSource) => {
      const { pictureOf } = await new Function('return import("/dist/picture/picture.js")')();
      const water = await mapOf(() => '.');
      // Four ticks of a thick stream, the newest of which has fallen for 8.
      const records = [11, 10, 9, 8].flatMap((age) => [
        100 + 4 * age,
        50 + age ** 2 / 4,
        240,
        33 * age,
        90,
        2 * fromSource - 1,
      ]);
      water.getStreams = () => Float32Array.from(records);
      internalsOf(water).parcelTicks = () => 1;
      const { falls } = pictureOf(water, { left: 0, top: 0, right: 512, bottom: 320 }).sprays[0];
      return { jets: falls.jets.length, drops: falls.drops.length };
    },
    fromSource,
  );
  expect([jets > 0, drops > 0]).toEqual([!!fromSource, !fromSource]);
});

test('in the real look, a cliff leaves no hairline in the air above it', async () => {
  const reddest = await inPage('real', async () => {
    const found = [];
    for (const x of [200, 201, 202.5]) {
      const floor = [0, 280, x, 280, x, 100, x + 31, 100, x + 31, 280, 520, 280];
      const water = await createWater({ model: 'flow', width: 520, y: 102, floor });
      const at = shoot(water, '#000');
      found.push(...range(190, 245).map((column) => at(column, 94, 1, 4)[0]));
    }
    return Math.max(...found);
  });
  expect(reddest).toBeLessThan(3);
});

test('in the real look, water under a roof is as bright as plain water, darkens with depth, and its light moves', async () => {
  const seen = await inPage('real', async () => {
    const water = await mapOf((_, y) => (y === 0 ? '#' : y > 5 ? '~' : '.'));
    let now = 0;
    performance.now = () => now;
    const rowOf = (at) => range(0, 100).map((i) => at(10 + 5 * i, 125, 2, 2)[1]);
    const at = shoot(water);
    // A ripple too small to see keeps it awake.
    water.splash(500, 98, 20);
    for (let frame = 0; frame < 15; frame++) {
      now += 50;
      shoot(run(water, 1));
    }
    const [before, after] = [rowOf(at), rowOf(shoot(water))];
    return {
      blues: [104, 180, 290].map((y) => at(100, y, 300, 10)[2]),
      pattern: Math.max(...before) - Math.min(...before),
      change: mean(before.slice(0, 50).map((green, i) => Math.abs(green - after[i]))),
    };
  });
  const [top, middle, bottom] = seen.blues;
  // The default colour's blue is 208.
  expect(top).toBeGreaterThan(195);
  expect(Math.min(top - middle, middle - bottom)).toBeGreaterThan(15);
  expect(seen.pattern).toBeGreaterThan(20);
  expect(seen.change).toBeGreaterThan(2);
});

test.each(['#', '~'])('in the real look, sunlight fades toward the shadow of a roof with %s on it', async (load) => {
  const gains = await inPage(
    'real',
    async (load) => {
      const mapUnder = (from) => mapOf((x, y) => (y > 5 ? '~' : x < from || y > 1 ? '.' : y ? '#' : load));
      const [lit, sunless] = [await mapUnder(16), await mapUnder(0)].map((water) => shoot(water, '#888', { sun: 0 }));
      return [206, 236, 250, 280].map((x) => lit(x, 110, 4, 60)[2] - sunless(x, 110, 4, 60)[2]);
    },
    load,
  );
  const [full, half, edge, shade] = gains;
  expect(full).toBeGreaterThan(5);
  expect(half).toBeLessThan(0.8 * full);
  expect(edge).toBeLessThan(0.35 * full);
  expect(Math.abs(shade)).toBeLessThan(1);
});
