// Random sequences of every public call. SPRINGWATER_RUNS sets how many, and SPRINGWATER_SEED which.
import fc from 'fast-check';
import { createWater } from 'springwater';
import { expect, test, vi } from 'vitest';
import { isRefused, soundCall, wildCall } from '../support/calls.js';
import { ALL_MODELS, heights, peak, settle, snapshot, xsOf, ysOf } from '../support/water.js';

function expectSane(water) {
  const points = water.getCurvePoints({ steps: water.nodes > 5000 ? 1 : 8 });
  const xs = xsOf(points);
  expect(xs.findIndex((value, i) => !(value >= (xs[i - 1] ?? -Infinity)))).toBe(-1);
  // Flowing water lies on its floor, and sloshes twice as high as it is deep. A new floor keeps all the
  // water, and a tilt heaps it into a wedge.
  const { y, depth, model, floor, width, gravity, gravityX } = water.options;
  const ground = model === 'flow' ? ysOf(floor ?? [0, y + depth]) : [];
  const [top, bottom] = [Math.min(y, ...ground), Math.max(y, ...ground)];
  const wedge = Math.sqrt(water.volume * (1 + Math.abs(gravityX / gravity)));
  const slosh = model === 'flow' ? 2 * Math.max(bottom - top, water.volume / width, wedge) : 0;
  expect(peak(ysOf(points).map((value) => Math.max(top - slosh - value, value - bottom, 0)))).toBeLessThan(6000);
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

function perform(water, call, life) {
  const { name, args, sound } = call;
  const target = name in water ? water : life.bodies.at(-1);
  if (life.disposed || !target) return;
  // A pool of a million nodes takes its time; the largest values have a test of their own.
  if (name === 'step' && water.nodes > 5000) return;
  const before = snapshot(water);
  const refused = sound && isRefused(call, target);
  let calls = 0;
  const listener = () => calls++ < 3 && perform(water, args[1], life);
  try {
    const result =
      name === 'set' ? Reflect.set(target, ...args) : target[name](...(name === 'on' ? [args[0], listener] : args));
    expect(refused, `${name} is refused`).toBe(false);
    if (typeof result === 'number') expect(Number.isFinite(result)).toBe(true);
    if (result?.applyImpulse) life.bodies.push(result);
    if (name === 'on') life.stops.push(result);
    life.disposed ||= name === 'dispose';
  } catch (error) {
    if ((sound && !refused) || !error.message.startsWith('springwater: ')) throw error;
    expect(snapshot(water)).toEqual(before);
  }
  if (!life.disposed) expectSane(water);
}

/** Stops what drives the pool, and gives it the default losses if it has less. All else stays as the calls left it. */
function leaveAlone(water) {
  const { damping, attenuation, model, ends } = water.options;
  // From one open sea to another, a slope is a river.
  if (model === 'flow' && ends === 'open') water.configure({ gravityX: 0 });
  for (const source of water.sources) source.remove();
  water.configure({
    swell: null,
    rain: 0,
    current: 0,
    damping: Math.max(damping, 0.8),
    attenuation: Math.min(attenuation, 0.985),
  });
  for (let i = 0; i < water.nodes; i++) water.releaseNode(i);
  for (const each of water.bodies) each.bounce = Math.min(each.bounce, 0.9);
}

async function check(call, rests) {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const calls = fc.array(call, { maxLength: 80, size: 'max' });
  const property = fc.asyncProperty(fc.constantFrom(...ALL_MODELS), calls, async (model, sequence) => {
    const water = await createWater({ model });
    const life = { bodies: [], stops: [], disposed: false };
    for (const each of sequence) perform(water, each, life);
    if (life.disposed) return;
    if (rests(water)) {
      for (const stop of life.stops) stop();
      const [bytes, sum] = [water.save(), water.checksum()];
      water.step();
      water.restore(bytes);
      expect(water.checksum()).toBe(sum);
      leaveAlone(water);
      const asleep = settle(water, 600);
      expect(asleep, JSON.stringify([peak(heights(water)), water.options, water.bodies])).toBe(true);
    }
    water.dispose();
  });
  await fc.assert(property, {
    seed: Number(process.env.SPRINGWATER_SEED ?? 1),
    // Shrinking a pool that will not rest takes many minutes.
    endOnFailure: true,
    numRuns: Number(process.env.SPRINGWATER_RUNS ?? 200),
  });
}

test('sound calls are refused only as the docs say, and left alone the pool comes to rest', { timeout: 0 }, () =>
  check(soundCall, () => true),
);

test('wild calls break no pool, and left alone it comes to rest', { timeout: 0 }, () =>
  check(fc.oneof(wildCall, soundCall), (water) => water.nodes <= 5000),
);
