import Matter from 'matter-js';
import * as planck from 'planck';
import { createWater } from 'springwater';
import { floatBodies as floatMatter } from 'springwater/matter';
import { floatBodies as floatPlanck } from 'springwater/planck';
import { describe, expect, test } from 'vitest';
import { ENGINES } from '../support/engines.js';
import { ALL_MODELS, errorOf, heights, peak } from '../support/water.js';

describe.each(ENGINES)('%s', (_, open) => {
  test.each([...ALL_MODELS.map((model) => ({ model })), { rate: 144 }, { gravity: 400 }, { gravity: 2500 }])(
    'a crate finds the draft that Archimedes gives, and all sleeps, with %o',
    async (options) => {
      const scene = await open(options);
      const crate = scene.add(400, -100, 0.3);
      let waves = 0;
      scene.play(45, () => (waves = Math.max(waves, peak(heights(scene.water)))));
      const rise = options.model === 'flow' ? (0.3 * 60 * 30) / 800 : 0;
      expect(Math.abs(scene.y(crate) + rise + 15 - 0.3 * 30)).toBeLessThan(0.3);
      expect(Math.abs(scene.link.submerged(crate) - 0.3)).toBeLessThan(0.01);
      expect(waves).toBeGreaterThan(2);
      expect([scene.asleep(crate), scene.water.asleep]).toEqual([true, true]);
    },
  );

  test.each([0.005, 0.05])('a cork of density %d is not launched', async (density) => {
    const scene = await open();
    const [dropped, sunk] = [scene.add(200, -100, density, [[0, 0, 8]]), scene.add(600, 100, density, [[0, 0, 8]])];
    scene.play(0.7);
    scene.play(10, () => expect(Math.min(scene.y(dropped), scene.y(sunk))).toBeGreaterThan(-100));
    for (const cork of [dropped, sunk]) expect(Math.abs(scene.link.submerged(cork) - density)).toBeLessThan(0.01);
  });

  test('a wave wakes a sleeping crate', async () => {
    const scene = await open();
    const crate = scene.add(400, 0, 0.5, [[0, 0, 60, 16]]);
    scene.play(20);
    expect(scene.asleep(crate)).toBe(true);
    scene.water.splash(150, 300, 70);
    let woke = false;
    scene.play(2, () => (woke ||= !scene.asleep(crate)));
    expect(woke).toBe(true);
  });

  test('a crate lies along a slow swell', async () => {
    const scene = await open();
    scene.water.configure({ swell: { height: 60, wavelength: 1500 } });
    const crate = scene.add(400, 0, 0.5, [[0, 0, 60, 16]]);
    const [tilts, slopes] = [[], []];
    scene.play(5);
    scene.play(10, () => {
      tilts.push(scene.tilt(crate));
      slopes.push(Math.atan(scene.water.slopeAt(400)));
    });
    expect(errorOf(tilts, slopes)).toBeLessThan(0.3);
  });

  test('a compound body floats on its parts, not on the hull around them', async () => {
    const scene = await open();
    const catamaran = scene.add(400, -40, 0.25, [
      [-50, 0, 20, 40],
      [50, 0, 20, 40],
      [0, -25, 120, 10],
    ]);
    scene.play(30);
    // It weighs as 700 px² of water, on 40 px of waterline. Its keels are 20 + 75/7 px below its centre.
    expect(scene.y(catamaran) + 20 + 75 / 7).toBeCloseTo(700 / 40, 0);
  });

  test('a raft sits deeper by the weight of its load', async () => {
    const scene = await open();
    const raft = scene.add(400, -5, 0.2, [[0, 0, 240, 30]]);
    scene.add(400, -40, 0.8);
    scene.play(30);
    expect(scene.y(raft) + 15).toBeCloseTo((0.2 * 7200 + 0.8 * 1800) / 240, 0);
  });

  test('it follows bodies that come and go, and its filter', async () => {
    const sinkers = new Set();
    const scene = await open({ filter: (body) => !sinkers.has(body) });
    const entered = [];
    scene.link.on('enter', ({ body, x }) => entered.push([body === late, Math.round(x)]));
    scene.play(1);
    const [late, sinker] = [scene.add(300, -60, 0.5), scene.add(600, -60, 0.5)];
    sinkers.add(sinker);
    scene.play(2);
    expect(entered).toEqual([[true, 300]]);
    expect(scene.y(late)).toBeLessThan(20);
    expect(scene.y(sinker)).toBeGreaterThan(500);
    // More than a pool holds at once.
    for (let i = 0; i < 4200; i++) {
      const passing = scene.add(100, -500, 0.5);
      scene.step(1 / 60);
      scene.remove(passing);
    }
    const last = scene.add(600, -30, 0.5);
    scene.play(20);
    expect(Math.abs(scene.link.submerged(last) - 0.5)).toBeLessThan(0.01);
  });

  test.each(['destroy', 'dispose'])('after %s, bodies fall', async (ending) => {
    const scene = await open();
    const crate = scene.add(400, -30, 0.5);
    scene.play(0.5);
    (scene.link[ending] ?? (() => scene.water.dispose()))();
    for (let i = 0; i < 120; i++) scene.step(1 / 60);
    expect(scene.y(crate)).toBeGreaterThan(500);
  });
});

test('wrong arguments are named', async () => {
  const water = await createWater();
  expect(() => floatPlanck(water, new planck.World())).toThrow('world must be a planck World');
  expect(() => floatMatter(Matter.Engine.create(), createWater())).toThrow('water must be the awaited result');
  expect(() => floatMatter(Matter.Engine.create(), water, { scael: 1 })).toThrow('did you mean "scale"');
  expect(() => floatPlanck(new planck.World(), water, { scale: 0 })).toThrow(RangeError);
});
