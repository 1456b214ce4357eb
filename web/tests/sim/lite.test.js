// The small build, beside the full one.
import { fileURLToPath } from 'node:url';
import { World } from 'planck';
import * as full from 'springwater';
import * as lite from 'springwater/lite';
import { floatBodies } from 'springwater/planck';
import ts from 'typescript';
import { expect, test } from 'vitest';

const NAMES_THE_FULL_BUILD = /needs the full build: import 'springwater'/;
const PLAY = [
  (water) => water.splash(300, 700),
  (water) => water.holdNode(9, 70, 260),
  (water) => water.releaseNode(9),
  (water) => water.configure({ swell: { height: 12 }, gravityX: 150 }),
  (water) => water.slosh(80),
  (water) => water.configure({ width: 640, ends: 'absorb', rain: 60 }),
  (water) => water.setSurface((x) => 300 + x / 50),
  (water) => water.reset(),
];

test.each(['springs', 'columns', 'chain', 'dispersive'])(
  'a bare %s surface has the same bits on both',
  async (model) => {
    const pools = await Promise.all([lite, full].map((build) => build.createWater({ model, y: 300 })));
    const seen = (water) => [
      water.getCurvePoints(),
      water.getCurvePoints({ curve: 'quadratic' }),
      [water.surfaceAt(123), water.slopeAt(123), water.velocityAt(123), water.volume, water.asleep],
    ];
    for (const act of PLAY) {
      for (const water of pools) {
        act(water);
        for (let tick = 0; tick < 40; tick++) water.step();
      }
      expect(seen(pools[0]), String(act)).toEqual(seen(pools[1]));
      expect(pools[0].asleep, String(act)).toBe(false);
    }
  },
);

test('a rock has the same path, spray, bubbles and foam on both, in a current and under a tilt', async () => {
  const pools = await Promise.all(
    [lite, full].map((build) => build.createWater({ y: 300, current: 40, gravityX: 100 })),
  );
  const rocks = pools.map((water) => water.dropRock(400, 40));
  const seen = (water, i) => [{ ...rocks[i] }, water.getDroplets(), water.getBubbles(), water.foamAt(400)];
  let bubbles = 0;
  for (let tick = 0; tick < 240; tick++) {
    for (const water of pools) water.step();
    expect(seen(pools[0], 0)).toEqual(seen(pools[1], 1));
    bubbles = Math.max(bubbles, pools[0].getBubbles().length);
  }
  expect(bubbles).toBeGreaterThan(0);
});

test('a rock falls freely, enters, throws spray, and is gone when the water sleeps', async () => {
  const water = await lite.createWater({ y: 300, gravity: 2000 });
  const entries = [];
  water.on('enter', (event) => entries.push(event));
  const rock = water.dropRock(400, 40, 10);
  expect(rock).toMatchObject({ shape: 'rock', radius: 10, kinematic: false });
  let spray = 0;
  for (let tick = 0; tick < 3600 && !water.asleep; tick++) {
    water.step();
    spray = Math.max(spray, water.getDroplets().length);
  }
  expect(entries.map(({ body }) => body)).toEqual([rock]);
  // v² = 2 g h, to within what two ticks add.
  expect(Math.abs(entries[0].speed - Math.sqrt(2 * 2000 * 250))).toBeLessThan((2 * 2000) / 60);
  expect([spray > 0, rock.removed, water.bodies, water.asleep]).toEqual([true, true, [], true]);
});

test.each([
  (water) => water.configure({ model: 'flow' }),
  (water) => water.configure({ floor: [0, 100, 800, 200] }),
  (water) => water.addBody({ shape: 'circle', radius: 10 }),
  (water) => water.addSource({ x: 10 }),
  (water) => water.addWater(10, 10),
  (water) => water.explode(10, 10),
  (water) => water.save(),
  (water) => water.restore(new Uint8Array(8)),
  (water) => water.checksum(),
  (water) => water.agitation(),
  (water) => water.volumeIn({ x: 0, y: 0, radius: 9 }),
  (water) => water.dropRock(10, -10).applyImpulse(1, 1),
  (water) => water.dropRock(10, -10).moveTo(1, 1),
  (water) => Object.assign(water.dropRock(10, -10), { bounce: 1 }),
  (water) => floatBodies(new World(), water),
])('%s is refused, with the full import named', async (call) => {
  const water = await lite.createWater();
  const { options } = water;
  expect(() => call(water)).toThrow(NAMES_THE_FULL_BUILD);
  expect(water.options).toBe(options);
});

test('flow is refused at the start too, and by the embind class, which is a class of its own', async () => {
  await expect(lite.createWater({ model: 'flow' })).rejects.toThrow(NAMES_THE_FULL_BUILD);
  const { Water } = await lite.loadModule();
  expect(() => new Water({ model: 'flow' })).toThrow(NAMES_THE_FULL_BUILD);
  const water = new Water({ y: 300 });
  water.splash(400, 600);
  expect(water.step()).toBe(true);
  expect(water.getCurvePoints()[2 * 400 + 1]).toBeGreaterThan(300);
  water.delete();
});

test('its types allow what works, and nothing that is refused', () => {
  const file = fileURLToPath(new URL('../support/lite-types.ts', import.meta.url));
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true, noEmit: true };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([file], options)).map(({ file, start, messageText }) => {
    const line = file && file.getLineAndCharacterOfPosition(start).line + 1;
    return `line ${line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
  });
  expect(errors).toEqual([]);
});
