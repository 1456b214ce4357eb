// Random calls of the public API: sound ones, whose every argument is within its documented range, and wild ones.
import fc from 'fast-check';
import { presets } from 'springwater';
import { ALL_MODELS, randomFloor, seeded } from './water.js';

const junk = fc.constantFrom(Number.NaN, Infinity, -Infinity, null, undefined, '5', {}, [], true, 5n, Symbol.iterator);
const extreme = fc.oneof(
  fc.double(),
  fc.constantFrom(0, -0, 0.01, 1, 100, 1000, 1e4, 1e5, 2 ** 20, -(2 ** 20), 2 ** 22),
);
const spoiled = (arbitrary) => fc.oneof({ arbitrary, weight: 20 }, { arbitrary: extreme, weight: 4 }, junk);
const between = (low, high) => fc.nat(1000).map((share) => low + ((high - low) * share) / 1000);
const some = (model, requiredKeys = []) => fc.record(model, { requiredKeys });

const RANGES = {
  x: [-99, 99],
  y: [-99, 99],
  width: [1, 2000],
  depth: [1, 500],
  waveSpeed: [1, 900],
  stiffness: [0, 99],
  tension: [0.01, 1],
  damping: [0, 5],
  viscosity: [0, 500],
  propagation: [0, 1],
  attenuation: [0.1, 1],
  restore: [0, 0.2],
  gravity: [1, 5000],
  rain: [0, 200],
  gravityX: [-900, 900],
  current: [-200, 200],
  friction: [0, 0.1],
  density: [0.5, 3],
  drag: [0.2, 20],
};

function callsOf(sound) {
  const mostly = sound ? (arbitrary) => arbitrary : spoiled;
  const number = (low, high) => mostly(between(low, high));
  const choice = (...values) => mostly(fc.constantFrom(...values));
  const call = (name, ...args) =>
    fc.record({ name: fc.constant(name), args: fc.tuple(...args), sound: fc.constant(sound) });
  const [x, y, node] = [number(-50, 850), number(-300, 200), mostly(fc.nat(110))];

  const option = fc.oneof(
    ...Object.entries({
      ...Object.fromEntries(Object.entries(RANGES).map(([name, range]) => [name, number(...range)])),
      model: choice(...ALL_MODELS),
      nodes: choice('auto', 3, 4, 5, 17, 100, 400),
      ends: choice('reflect', 'fixed', 'absorb', 'open'),
      impact: choice('crater', 'kick'),
      spray: choice(true, false),
      seed: choice(0, 7),
      floor: mostly(
        fc.oneof(
          fc.constant(null),
          fc.nat(999).map((seed) => randomFloor(seeded(seed))),
        ),
      ),
      swell: mostly(some({ height: number(0, 80), wavelength: number(10, 900), speed: number(-3, 3) })),
      ...(sound ? {} : { typo: junk }),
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
    density: number(0.001, 2),
    kinematic: choice(true, false),
    upright: choice(true, false),
    drag: number(0.2, 5),
    wake: number(0, 3),
    anchor: x,
    bounce: number(0, 0.9),
    collide: choice(true, false),
    friction: number(0, 2),
    hollow: choice(true, false),
  };
  // Corners in order of angle around a point inside never cross.
  const star = fc
    .array(between(5, 60), { minLength: 3, maxLength: 9 })
    .map((radii) =>
      radii.map((radius, i) => [Math.cos, Math.sin].map((axis) => radius * axis((2 * Math.PI * i) / radii.length))),
    );
  const scribble = fc.array(fc.tuple(number(-60, 60), number(-60, 60)), { maxLength: 6 });
  const body = fc.oneof(
    some({ ...start, shape: choice('circle'), radius: number(1, 60) }, ['shape', 'radius']),
    some({ ...start, shape: choice('box'), width: number(1, 150), height: number(1, 80) }, [
      'shape',
      'width',
      'height',
    ]),
    some({ ...start, shape: choice('polygon'), points: sound ? star : scribble }, ['shape', 'points']),
  );
  const curve = some({
    curve: choice('quadratic', 'linear'),
    steps: choice(1, 3, 8),
    from: number(-50, 400),
    to: number(400, 850),
    ...(sound ? {} : { into: choice(new Float32Array(999)) }),
  });

  const plain = fc.oneof(
    { arbitrary: call('step', number(0, 0.25)), weight: 8 },
    { arbitrary: call('configure', mostly(option)), weight: 5 },
    { arbitrary: call('addBody', mostly(body)), weight: 2 },
    call('splash', x, number(-3000, 3000), number(0, 90)),
    call('dropRock', x, y, number(1, 40)),
    call('dropRock', x, y, some({ radius: number(1, 40), collide: start.collide })),
    fc.oneof(
      ...['density', 'collide', 'friction', 'hollow'].map((name) => call('set', fc.constant(name), start[name])),
    ),
    call('set', fc.constant('contents'), number(0, 900)),
    call('holdNode', node, x, y),
    call('releaseNode', node),
    call('applyImpulse', number(-1e6, 1e6), number(-1e6, 1e6), x, y),
    call('getCurvePoints', curve),
    call('moveTo', x, y, number(-4, 4)),
    call('addWater', x, number(-9000, 9000)),
    call('addSource', some({ x, y, rate: number(-3000, 3000), vx: number(-300, 300) }, ['x'])),
    call('slosh', number(-400, 400)),
    call('explode', x, y, some({ radius: number(1, 200), speed: number(0, 2000) })),
    call('throwSpray', x, number(0, 2000)),
    call(
      'setSurface',
      number(-90, 90).map((height) => (at) => (typeof height === 'number' ? height * Math.sin(at / 70) : height)),
    ),
    ...['surfaceAt', 'slopeAt', 'velocityAt', 'floorAt', 'depthAt', 'flowAt', 'foamAt'].map((name) => call(name, x)),
    ...['remove', 'reset', 'getDroplets', 'getBubbles', 'getStreams', 'checksum'].map((name) => call(name)),
  );
  const listen = call('on', choice('enter', 'exit'), fc.oneof({ arbitrary: plain, weight: 20 }, call('dispose')));
  return fc.oneof({ arbitrary: plain, weight: 15 }, listen);
}

export const soundCall = callsOf(true);
export const wildCall = callsOf(false);

/** By the limits in docs/models.md. */
function clashes({
  model,
  ends,
  nodes,
  width,
  waveSpeed,
  tension,
  stiffness,
  viscosity,
  propagation,
  attenuation,
  restore,
  gravity,
}) {
  if (model === 'dispersive') return ends === 'fixed';
  if (model === 'flow')
    return (
      ends === 'fixed' ||
      Math.sqrt((1.5 * gravity * (nodes === 'auto' ? Math.max(2, Math.round(width / 4)) : nodes - 1)) / width) / 48 > 16
    );
  if (model === 'chain') return propagation >= (1 + attenuation) / (2 * attenuation) - restore / 4;
  const dx = width / (nodes === 'auto' ? Math.max(2, Math.round(width / 8)) : nodes - 1);
  const a = (4 * waveSpeed ** 2) / ((model === 'springs' ? tension : 1) * dx ** 2) + stiffness;
  const h = 1 / 60 / 256;
  return a * h * h + ((8 * viscosity) / dx ** 2) * h > 2;
}

/** Whether the line of some edge has corners on both sides. */
function hasPocket(points = []) {
  const flat = points.flat();
  const corners = flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));
  return corners.some(([x, y], i) => {
    const [toX, toY] = corners[(i + 1) % corners.length];
    const sides = corners.map(([atX, atY]) => (toX - x) * (atY - y) - (toY - y) * (atX - x));
    return Math.min(...sides) < -1e-7 && Math.max(...sides) > 1e-7;
  });
}

/** Whether the docs say that this sound call is refused, given the state of its pool or body. */
export function isRefused({ name, args }, target) {
  if (name === 'configure') return clashes({ ...target.options, ...args[0] });
  if (name === 'addWater') return target.options.model !== 'flow';
  if (name === 'holdNode' && target.options.model === 'flow') return true;
  if (name === 'holdNode' || name === 'releaseNode') return args[0] >= target.nodes;
  if (name === 'set' && args[0] === 'contents' && args[1] > 0 && !target.hollow) return true;
  if (name === 'addBody' && args[0].hollow && !hasPocket(args[0].points)) return true;
  if (name === 'set' && args[0] === 'hollow' && args[1] && !hasPocket(target.points)) return true;
  return target.removed === true;
}
