// Each painter's pixels for glasses, bottles and what they pour.
import { describe, expect, test } from 'vitest';
import { SOFTWARE_WEBGL, useChromium } from '../support/page.js';

const site = useChromium(SOFTWARE_WEBGL);

/** Runs in the page. `paint` gives a test of whether a pixel is wet, and `runsIn` the widths of the wet stretches of a row. */
async function prepare(look) {
  for (const path of [
    'dist/index',
    'dist/canvas/index',
    'dist/gl/index',
    'web/tests/support/scenes',
    'web/tests/support/vessels',
  ])
    Object.assign(window, await new Function(`return import("/${path}.js")`)());
  const { width, height } = BAR;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  const real = Object.assign(document.createElement('canvas'), { width, height });
  const style = { floorColor: 'transparent', drawBody() {} };
  const renderer = look === 'real' && createRenderer(real, style);
  window.paint = (water) => {
    context.reset();
    if (renderer) {
      renderer.render(water, { from: 0, to: width });
      context.drawImage(real, 0, 0);
    } else drawWater(context, water, { ...style, look });
    const { data } = context.getImageData(0, 0, width, height);
    return (x, y) => data[4 * (Math.floor(y) * width + Math.floor(x)) + 3] > 100;
  };
  window.runsIn = (wet, y, from = 0, to = width) => {
    const runs = [];
    for (let x = from; x < to; x++) if (wet(x, y)) runs.push(x > from && wet(x - 1, y) ? runs.pop() + 1 : 1);
    return runs;
  };
  /** Whether wet pixels lead from a point down to the row `bottom`. */
  window.leadsDown = (wet, [x, y], bottom) => {
    const reached = new Set(wet(x, y) ? [Math.floor(y) * width + Math.floor(x)] : []);
    for (const at of reached) {
      if (at >= bottom * width) return true;
      for (const dy of [-width, 0, width])
        for (const next of [at + dy - 1, at + dy, at + dy + 1]) if (wet(next % width, next / width)) reached.add(next);
    }
    return false;
  };
  /** A place on a bottle's axis, `depth` px inside its mouth. */
  window.inNeck = ({ x, y, angle, points }, depth) => {
    const reach = -Math.min(...points.filter((_, i) => i % 2)) - depth;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  };
  window.table = () => createWater(vessels.tower.options);
}

describe.each(['shaded', 'flat', 'pixel', 'real'])('in the %s look', (look) => {
  const inPage = async (work, argument) => {
    const page = await site.open('');
    await page.evaluate(prepare, look);
    return page.evaluate(work, argument);
  };

  test('a bottle over a glass has a wet neck, and pours one stream from it, though it glugs', async () => {
    const frames = await inPage(async () => {
      const water = await table();
      const found = [];
      for (const tick of play({ ...vessels.briskPour, ticks: [90] }, water)) {
        if (tick < 60 || tick % 4) continue;
        const wet = paint(water);
        const neck = inNeck(water.bodies[0], 20);
        const rows = Array.from({ length: 80 }, (_, i) => runsIn(wet, 200 + i).length);
        found.push({ joined: leadsDown(wet, neck, 330), pieces: [Math.min(...rows), Math.max(...rows)] });
      }
      return found;
    });
    expect(frames).toEqual(Array(8).fill({ joined: true, pieces: [1, 1] }));
  });

  test('a bottle upside down pours no wider than its neck, and thinner as it falls, between ticks too', async () => {
    const { widest, high, low, joined, glass } = await inPage(async () => {
      const water = await table();
      Array.from(play({ ...vessels.upended, ticks: [40] }, water));
      const mouth = Math.ceil(inNeck(water.bodies[0], 0)[1]);
      const found = { widest: 0, high: 0, low: 0, joined: true, glass: true };
      for (let frame = 0; frame < 24; frame++) {
        water.step(1 / 87);
        const wet = paint(water);
        for (let y = mouth; y < mouth + 100; y++) found.widest = Math.max(found.widest, ...runsIn(wet, y));
        found.high += runsIn(wet, mouth + 10)[0];
        found.low += runsIn(wet, mouth + 110)[0];
        found.joined &&= leadsDown(wet, inNeck(water.bodies[0], 30), 402);
        found.glass &&= wet(160, 402);
      }
      return found;
    });
    expect(widest).toBeLessThanOrEqual(16);
    expect(low).toBeLessThan(0.75 * high);
    expect([joined, glass]).toEqual([true, true]);
  });

  test('a shaken glass shows all its drink, heaped at the wall that pushes it', async () => {
    const { area, contents, left, right, gravity } = await inPage(async () => {
      const water = await table();
      const glass = addVessel(water, TUMBLER, 100, 300, 0.5);
      for (let tick = 1; tick <= 22; tick++) {
        glass.moveTo(100 + 0.08 * tick ** 2, 300);
        water.step();
      }
      const wet = paint(water);
      const depthAt = (x) => Array.from({ length: 400 }, (_, y) => wet(x, y)).filter(Boolean).length;
      const area = Array.from({ length: BAR.width }, (_, x) => depthAt(x)).reduce((sum, depth) => sum + depth);
      const { gravity } = water.options;
      return { area, gravity, contents: glass.contents, left: depthAt(glass.x - 38), right: depthAt(glass.x + 38) };
    });
    expect(Math.abs(area / contents - 1)).toBeLessThan(0.02);
    // It is pushed at 576 px/s². After half a period, the surface has swung past the steady tilt, to twice it at most.
    const steady = (76 * 576) / gravity;
    expect(left - right).toBeGreaterThan(steady);
    expect(left - right).toBeLessThan(2 * steady);
  });

  test('an overflow is joined from glass to glass down a tower', async () => {
    const joined = await inPage(async () => {
      const water = await table();
      Array.from(play({ ...vessels.tower, ticks: [260] }, water));
      const [top, lower] = water.bodies;
      return leadsDown(paint(water), [top.x - 20, top.y - 15], Math.floor(lower.y - 5));
    });
    expect(joined).toBe(true);
  });

  test('a stream that runs down the inside of a thin wall is joined to its feed, and none shows outside', async () => {
    const { joined, outside } = await inPage(async () => {
      const water = await table();
      const glass = addVessel(water, [0, 0, 2, 0, 2, 198, 98, 198, 98, 0, 100, 0, 100, 200, 0, 200], 150, 300);
      water.addSource({ x: 110, y: 170, vx: 300, rate: 2500 });
      for (let tick = 0; tick < 40; tick++) water.step();
      const wet = paint(water);
      const rows = Array.from({ length: 100 }, (_, i) => 270 + i);
      return { joined: leadsDown(wet, [112, 170], 370), outside: rows.flatMap((y) => runsIn(wet, y, glass.x + 51)) };
    });
    expect({ joined, outside }).toEqual({ joined: true, outside: [] });
  });
});
