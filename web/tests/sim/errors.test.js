import { createWater } from 'springwater';
import { expect, test, vi } from 'vitest';
import { run, snapshot } from '../support/water.js';

const polygon = (points) => (water) => water.addBody({ shape: 'polygon', points });
const set = (options) => (water) => water.configure({ depth: 77, ...options });
const ring = (count) =>
  Array.from({ length: count }, (_, i) => [Math.cos, Math.sin].map((f) => 50 * f((2 * Math.PI * i) / count)));

test.each([
  [TypeError, /unknown option "wavespeed".*did you mean "waveSpeed"/, set({ wavespeed: 1 })],
  [TypeError, /did you mean "waveSpeed"/, set({ speed: 1 })],
  [TypeError, /did you mean "damping"/, set({ dampening: 1 })],
  [TypeError, /did you mean "height"/, set({ swell: { hieght: 1 } })],
  [TypeError, /swell must be an object, but got 5/, set({ swell: 5 })],
  [TypeError, /width must be a finite number from 1 to 1048576, but got "800"/, set({ width: '800' })],
  [TypeError, /spray must be a boolean, but got 1/, set({ spray: 1 })],
  [TypeError, /options must be an object, but got null/, (water) => water.configure(null)],
  [RangeError, /width .* but got 1048577/, set({ width: 1048577 })],
  [RangeError, /damping .* but got NaN/, set({ damping: Number.NaN })],
  [RangeError, /nodes must be a whole number from 3 to 1048577, but got 2$/, set({ nodes: 2 })],
  [RangeError, /nodes .* but got 1048578/, set({ nodes: 1048578 })],
  [RangeError, /nodes .* but got 10.5/, set({ nodes: 10.5 })],
  [RangeError, /nodes 100000 on width 800 .* more than 256 inner steps/, set({ nodes: 100000 })],
  [
    RangeError,
    /model must be one of springs, columns, chain, dispersive, flow, but got "Springs"/,
    set({ model: 'Springs' }),
  ],
  [RangeError, /propagation must be below 0.9.* but got 1/, set({ model: 'chain', propagation: 1, attenuation: 1 })],
  [TypeError, /dt must be a finite number, but got "1"/, (water) => water.step('1')],
  [RangeError, /dt .* but got NaN/, (water) => water.step(Number.NaN)],
  [RangeError, /dt .* but got Infinity/, (water) => water.step(Infinity)],
  [TypeError, /speed .* but got undefined/, (water) => water.splash(400)],
  [RangeError, /radius must be a finite number, 0 or more, but got -1/, (water) => water.splash(400, 1, -1)],
  [RangeError, /x .* but got NaN/, (water) => water.surfaceAt(Number.NaN)],
  [RangeError, /steps must be a whole number from 1 to 64, but got 65/, (water) => water.getCurvePoints({ steps: 65 })],
  [TypeError, /"colour" in the options; it takes x, y, width/, (water) => water.configure({ colour: 1 })],
  [RangeError, /steps .* but got 0/, (water) => water.getCurvePoints({ steps: 0 })],
  [RangeError, /from must be at most to, 1, but got 2/, (water) => water.getCurvePoints({ from: 2, to: 1 })],
  [TypeError, /into must be a Float32Array, but got \[object Array\]/, (water) => water.getCurvePoints({ into: [] })],
  [TypeError, /must be an object, but got 8/, (water) => water.getCurvePoints(8)],
  [RangeError, /index must be a whole number from 0 to 100, but got 101/, (water) => water.holdNode(101, 0, 0)],
  [RangeError, /radius .* but got 0/, (water) => water.dropRock(1, 1, 0)],
  [RangeError, /shape must be one of circle, box, polygon/, (water) => water.addBody({ shape: 'ball' })],
  [TypeError, /height .* but got undefined/, (water) => water.addBody({ shape: 'box', width: 5 })],
  [TypeError, /unknown option "width" in a circle/, (water) => water.addBody({ shape: 'circle', width: 5 })],
  [RangeError, /density .* but got 0/, (water) => water.addBody({ shape: 'circle', radius: 5, density: 0 })],
  [RangeError, /must not cross/, polygon([0, 0, 10, 10, 10, 0, 0, 10])],
  [RangeError, /must enclose an area/, polygon([0, 0, 5, 5, 10, 10])],
  [RangeError, /must enclose an area/, polygon([1, 1, 1, 1, 1, 1])],
  [RangeError, /number of points .* from 3 to 4096, but got 0/, polygon([])],
  [RangeError, /number of points .* but got 4097/, polygon(ring(4097))],
  [TypeError, /points\[1\] .* but got undefined/, polygon([[0, 0], [1], [3, 4]])],
  [TypeError, /atY .* but got undefined/, (water) => water.bodies[0].applyImpulse(1, 1, 1)],
  [RangeError, /event must be one of enter, exit, splash/, (water) => water.on('ripple', () => {})],
  [TypeError, /listener must be a function/, (water) => water.on('enter')],
])('refused with no trace: %o %s', async (kind, message, call) => {
  const [water, twin] = await Promise.all([createWater(), createWater()]);
  for (const each of [water, twin]) {
    each.dropRock(300, -50);
    run(each, 0.3);
  }
  expect(() => call(water)).toThrow(kind);
  expect(() => call(water)).toThrow(message);
  for (const each of [water, twin]) {
    each.dropRock(500, -50);
    run(each, 0.3);
  }
  expect(snapshot(water)).toEqual(snapshot(twin));
});

test('createWater rejects what configure refuses', async () => {
  await expect(createWater({ widht: 5 })).rejects.toThrow('did you mean "width"');
  await expect(createWater({ nodes: 1e5 })).rejects.toThrow(RangeError);
});

test('options read back frozen, and can be given again', async () => {
  const water = await createWater({ y: 300, swell: { height: 5 }, width: undefined });
  expect(water.options).toMatchObject({ y: 300, width: 800, nodes: 'auto', swell: { height: 5, wavelength: 400 } });
  expect(Object.isFrozen(water.options)).toBe(true);
  expect((await createWater(JSON.parse(JSON.stringify(water.options)))).getNodes()).toEqual(water.getNodes());
});

test('milliseconds warn once, and one long frame does not', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const water = await createWater();
  for (let i = 0; i < 20; i++) water.step(i % 2 ? 30 : 0.016);
  expect(warn).not.toHaveBeenCalled();
  for (let i = 0; i < 40; i++) water.step(i % 10 ? 16.7 : 0);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('milliseconds')]]);
  warn.mockRestore();
});

test('a disposed pool and a removed body say so', async () => {
  const water = await createWater();
  const [gone, kept] = [water.dropRock(1, -9), water.dropRock(2, -9)];
  gone.remove();
  expect(() => gone.applyImpulse(1, 1)).toThrow('body has been removed');
  expect(water.bodies).toEqual([kept]);
  water[Symbol.dispose]();
  water.dispose();
  const calls =
    'step splash getCurvePoints getNodes surfaceAt slopeAt velocityAt holdNode releaseNode configure reset dropRock addBody getDroplets on';
  for (const name of calls.split(' '))
    expect(() => water[name](name === 'addBody' ? { shape: 'circle', radius: 1 } : {}), name).toThrow(
      'water has been disposed',
    );
  expect(() => kept.remove()).toThrow('water has been disposed');
});

test('an argument that disposes of the pool while it is read harms no other', async () => {
  const other = await createWater();
  for (const [method, name, rest] of [
    ['getCurvePoints', 'steps'],
    ['configure', 'width'],
    ['addBody', 'radius', { shape: 'circle' }],
  ]) {
    const water = await createWater();
    const get = () => water.dispose() ?? 8;
    expect(() => water[method](Object.defineProperty({ ...rest }, name, { get, enumerable: true }))).toThrow(
      'disposed',
    );
  }
  expect(other.getNodes()).toHaveLength(202);
});

test('the largest allowed values work', async () => {
  for (const model of ['springs', 'columns', 'chain', 'dispersive']) {
    const water = await createWater({ model, width: 1048576, nodes: 1048577 });
    water.splash(1e6, 600);
    water.step();
    expect(water.surfaceAt(1e6)).toBeGreaterThan(5);
    expect(water.getCurvePoints({ steps: 64, from: 1e6 - 400, to: 1e6 + 400 }).length).toBeGreaterThanOrEqual(
      2 * 64 * 800,
    );
    expect(water.getNodes().at(-2)).toBe(1048576);
    water.dispose();
  }
  const water = await createWater({ nodes: 2001 });
  for (let i = 0; i < 4096; i++) water.addBody({ shape: 'polygon', points: ring(64), x: i % 800, y: -60 });
  expect(() => water.dropRock(1, 1)).toThrow('at most 4096 bodies');
  const entered = new Set();
  water.on('enter', ({ body }) => entered.add(body));
  run(water, 0.2);
  expect(entered.size).toBe(4096);
});
