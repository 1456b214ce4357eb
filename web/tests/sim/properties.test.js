// Random sequences of every public call. SPRINGWATER_RUNS sets how many, and SPRINGWATER_SEED which.
import fc from 'fast-check';
import { createWater, presets } from 'springwater';
import { expect, test, vi } from 'vitest';
import { MODELS, peak, settle, snapshot, xsOf, ysOf } from '../support/water.js';

const junk = fc.constantFrom(Number.NaN, Infinity, -Infinity, null, undefined, '5', {}, [], true, 5n, Symbol.iterator);
const between = (low, high) => fc.nat(1000).map((share) => low + ((high - low) * share) / 1000);
const extreme = fc.oneof(
  fc.double(),
  fc.constantFrom(0, -0, 0.01, 1, 100, 1000, 1e4, 1e5, 2 ** 20, -(2 ** 20), 2 ** 22),
);
const mostly = (arbitrary) => fc.oneof({ arbitrary, weight: 20 }, { arbitrary: extreme, weight: 4 }, junk);
const number = (low, high) => mostly(between(low, high));
const choice = (...values) => mostly(fc.constantFrom(...values));
const some = (model, requiredKeys = []) => fc.record(model, { requiredKeys });
const [x, y, node] = [number(-50, 850), number(-300, 200), mostly(fc.nat(110))];

const ranges = {
  x: 99,
  y: 99,
  width: 2000,
  depth: 500,
  waveSpeed: 900,
  stiffness: 99,
  tension: 1,
  damping: 5,
  viscosity: 500,
  propagation: 1,
  attenuation: 1,
  restore: 0.2,
  gravity: 5000,
  rain: 200,
};
const option = fc.oneof(
  ...Object.entries({
    ...Object.fromEntries(Object.entries(ranges).map(([name, most]) => [name, number(0, most)])),
    model: choice(...MODELS),
    nodes: choice('auto', 3, 4, 5, 17, 100, 400),
    ends: choice('reflect', 'fixed', 'absorb'),
    impact: choice('crater', 'kick'),
    spray: choice(true, false),
    seed: choice(0, 7),
    swell: mostly(some({ height: number(0, 80), wavelength: number(10, 900) })),
    typo: junk,
  }).map(([name, value]) => fc.record({ [name]: value })),
  fc.constantFrom(...Object.values(presets)),
);
const start = {
  x,
  y,
  angle: number(-4, 4),
  vx: number(-900, 900),
  vy: number(-900, 900),
  spin: number(-9, 9),
  density: number(0, 2),
};
const body = fc.oneof(
  some({ ...start, shape: choice('circle'), radius: number(1, 60) }, ['shape', 'radius']),
  some({ ...start, shape: choice('box'), width: number(1, 150), height: number(1, 80) }, ['shape', 'width', 'height']),
  some(
    {
      ...start,
      shape: choice('polygon'),
      points: fc.array(fc.tuple(number(-60, 60), number(-60, 60)), { maxLength: 6 }),
    },
    ['shape', 'points'],
  ),
);

const call = (name, ...args) => fc.tuple(fc.constant(name), fc.tuple(...args));
const plainCall = fc.oneof(
  { arbitrary: call('step', number(0, 0.25)), weight: 8 },
  { arbitrary: call('configure', mostly(option)), weight: 5 },
  { arbitrary: call('addBody', mostly(body)), weight: 2 },
  call('splash', x, number(-3000, 3000), number(0, 90)),
  call('dropRock', x, y, number(1, 40)),
  call('holdNode', node, x, y),
  call('releaseNode', node),
  call('applyImpulse', number(-1e6, 1e6), number(-1e6, 1e6), x, y),
  call(
    'getCurvePoints',
    some({
      curve: choice('quadratic', 'linear'),
      steps: choice(1, 3, 8),
      from: x,
      to: x,
      into: choice(new Float32Array(999)),
    }),
  ),
  ...['surfaceAt', 'slopeAt', 'velocityAt'].map((name) => call(name, x)),
  ...['remove', 'reset', 'getDroplets'].map((name) => call(name)),
);
const listen = call('on', choice('enter', 'exit'), fc.oneof({ arbitrary: plainCall, weight: 20 }, call('dispose')));

function expectSane(water) {
  const points = water.getCurvePoints({ steps: water.nodes > 5000 ? 1 : 8 });
  const xs = xsOf(points);
  expect(xs.findIndex((value, i) => !(value >= (xs[i - 1] ?? -Infinity)))).toBe(-1);
  expect(peak(ysOf(points).map((value) => value - water.options.y))).toBeLessThan(6000);
  const motions = water.bodies.flatMap((each) => [
    each.x,
    each.y,
    each.angle,
    each.vx,
    each.vy,
    each.spin,
    each.submerged,
  ]);
  expect([...motions, ...water.getDroplets()].every(Number.isFinite)).toBe(true);
}

function perform(water, [name, args], life) {
  const target = name in water ? water : life.bodies.at(-1);
  if (life.disposed || !target) return;
  // A pool of a million nodes takes its time; the largest values have a test of their own.
  if (name === 'step' && water.nodes > 5000) return;
  const before = snapshot(water);
  let calls = 0;
  const listener = () => calls++ < 3 && perform(water, args[1], life);
  try {
    const result = target[name](...(name === 'on' ? [args[0], listener] : args));
    if (typeof result === 'number') expect(Number.isFinite(result)).toBe(true);
    if (result?.applyImpulse) life.bodies.push(result);
    if (name === 'on') life.stops.push(result);
    life.disposed ||= name === 'dispose';
  } catch (error) {
    if (!error.message.startsWith('springwater: ')) throw error;
    expect(snapshot(water)).toEqual(before);
  }
  if (!life.disposed) expectSane(water);
}

function leaveAlone(water, life) {
  for (const stop of life.stops) stop();
  const { model } = water.options;
  water.configure({ ...presets.classic, model, nodes: 'auto', viscosity: 60, x: 0, y: 0, width: 800, depth: 200 });
  for (let i = 0; i < water.nodes; i++) water.releaseNode(i);
  // One that is wider than the pool, or hours above it, may take any time.
  for (const each of water.bodies) if (each.radius > 350 || each.y < -1e5) each.remove();
}

test('no sequence of calls breaks a pool, and left alone it comes to rest', { timeout: 0 }, async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const calls = fc.array(fc.oneof({ arbitrary: plainCall, weight: 15 }, listen), { maxLength: 80, size: 'max' });
  const property = fc.asyncProperty(fc.constantFrom(...MODELS), calls, async (model, sequence) => {
    const water = await createWater({ model });
    const life = { bodies: [], stops: [], disposed: false };
    for (const each of sequence) perform(water, each, life);
    if (life.disposed) return;
    leaveAlone(water, life);
    expect(settle(water, 600)).toBe(true);
    water.dispose();
  });
  await fc.assert(property, {
    seed: Number(process.env.SPRINGWATER_SEED ?? 1),
    numRuns: Number(process.env.SPRINGWATER_RUNS ?? 200),
  });
});
