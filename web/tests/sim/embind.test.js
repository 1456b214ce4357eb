import { createWater } from 'springwater';
import { loadModule } from 'springwater/embind';
import { expect, test } from 'vitest';

const { Water } = await loadModule();

test('it needs no options, and is flat at rest', () => {
  const water = new Water();
  expect(water).toBeInstanceOf(Water);
  expect(water.step()).toBe(false);
  expect([...water.getCurvePoints()]).toEqual(Array.from({ length: 801 }, (_, x) => [x, 0]).flat());
  water.delete();
});

test.each([{}, { steps: 64 }, { curve: 'quadratic', steps: 3, from: 100, to: 700 }])(
  'it gives the curve of createWater, with %o',
  async (style) => {
    const options = { y: 300, model: 'dispersive', swell: { height: 9 } };
    const [bare, wrapped] = [new Water(options), await createWater(options)];
    for (const water of [bare, wrapped]) {
      water.splash(400, 600);
      water.configure({ damping: 2, swell: { wavelength: 200 } });
      water.step(0.2);
    }
    const points = bare.getCurvePoints(style);
    expect(points).toEqual(wrapped.getCurvePoints(style));
    expect(bare.getCurvePoints({ ...style, into: new Float32Array(40000) })).toEqual(points);
    expect(bare.surfaceAt(400)).toBe(wrapped.surfaceAt(400));
    expect(points.buffer.byteLength).toBe(4 * points.length);
  },
);

test('a clone shares the pool, which lives until both are deleted', () => {
  const water = new Water();
  const twin = water.clone();
  water.splash(400, 600);
  water.delete();
  expect([water.isDeleted(), twin.isDeleted(), twin.step()]).toEqual([true, false, true]);
  for (const name of ['step', 'splash', 'getCurvePoints', 'surfaceAt', 'configure'])
    expect(() => water[name]({}), name).toThrow('has been deleted');
});

test.each([
  [/width must be a finite number .* "800"/, () => new Water({ width: '800' })],
  [/options must be an object, but got 800/, () => new Water(800)],
  [/ends cannot be fixed on the dispersive model/, () => new Water({ model: 'dispersive', ends: 'fixed' })],
  [/nodes 100000 on width 800/, (water) => water.configure({ nodes: 1e5 })],
  [/dt must be a finite number, but got "1"/, (water) => water.step('1')],
  [/speed must be .* undefined/, (water) => water.splash(400)],
  [/steps must be .* but got 0/, (water) => water.getCurvePoints({ steps: 0 })],
])('%s, however often', (message, call) => {
  const water = new Water();
  // An error that cost any of WebAssembly's 64 kB of stack would have used it up by the end.
  for (let i = 0; i < 5000; i++) {
    try {
      call(water);
    } catch {}
  }
  expect(() => call(water)).toThrow(message);
  water.splash(400, 600);
  water.step();
  expect(water.surfaceAt(400)).toBeGreaterThan(9);
});
