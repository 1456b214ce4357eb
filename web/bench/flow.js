// The flow model and snapshots.
import { createWater } from '../../dist/index.js';
import { liquidfun } from './peers.js';
import { race, ratio, timed } from './timing.js';

/** @typedef {import('../../dist/index.js').Water} Water */

/** @param {Water} water @param {number} count @param {number} spacing @param {() => void} [paint] is called after each step */
function knocked(water, count, spacing, paint) {
  const bodies = Array.from({ length: count }, (_, i) =>
    water.addBody({ shape: 'box', width: 30, height: 20, x: 20 + spacing * i }),
  );
  let frame = 0;
  return timed((repeats) => {
    for (const end = frame + repeats; frame < end; frame++) {
      const body = frame % 16 === 0 && bodies[(frame / 16) % count];
      if (body) body.vy += 200;
      water.step(1 / 60);
      paint?.();
    }
  });
}

/** @param {import('../../dist/index.js').WaterOptions} options */
async function rippling(options) {
  const water = await createWater(options);
  let frame = 0;
  return timed((repeats) => {
    for (const end = frame + repeats; frame < end; frame++) {
      if (frame % 64 === 0) water.splash(83, frame % 128 ? -20 : 20);
      water.step(1 / 60);
    }
  });
}

/** A beach with a stream, a drain and 20 crates. @param {(water: Water) => void} [paint] is called after each step */
export async function beach(paint) {
  const shore = await createWater({ model: 'flow', floor: [0, 200, 500, 200, 800, -20] });
  for (const rate of [1000, -1000]) shore.addSource({ x: 200 - rate / 10, y: -100, rate });
  return knocked(shore, 20, 33, paint && (() => paint(shore)));
}

/** @param {import('./rows.js').Machine} machine @returns {AsyncGenerator<import('./rows.js').Row>} */
export async function* flow({ read, native }) {
  const particles = await liquidfun(read, true);
  const scene = await race(particles, await beach());
  yield {
    name: `beach, stream, 20 crates: liquidfun-wasm (${particles.particles}) / ours`,
    least: 25,
    ...ratio(scene[0], scene[1]),
  };

  const ticks = await race(
    await rippling({ model: 'flow', width: 1024 }),
    await rippling({ model: 'dispersive', width: 1024 }),
  );
  yield { name: 'a tick of gentle waves, 257 nodes: flow / dispersive', most: 3, ...ratio(ticks[0], ticks[1]) };

  const widths = [800, 8000, 80000];
  const times = await race(...(await Promise.all(widths.map((width) => rippling({ model: 'flow', width })))));
  for (const i of [1, 2]) {
    yield { name: `flow: ${widths[i]} px / a tenth of it, time`, most: 12, ...ratio(times[i], times[i - 1]) };
    const [more, less] = [
      (await native(4, widths[i] / 4 + 1, 4, 0, 0))[1],
      (await native(4, widths[i] / 40 + 1, 4, 0, 0))[1],
    ];
    yield {
      name: `flow: ${widths[i]} px / a tenth of it, native memory`,
      most: 12,
      ...ratio([more], [less]),
      times: [],
    };
  }
}

/** @returns {AsyncGenerator<import('./rows.js').Row>} */
export async function* snapshots() {
  for (const model of /** @type {const} */ (['springs', 'dispersive', 'flow'])) {
    const [water, other] = [await createWater({ model }), await createWater({ model })];
    const steps = knocked(water, 10, 76);
    await steps(100);
    const [bytes, options] = [water.save(), { into: new Uint8Array(16000) }];
    const saves = timed((count) => {
      for (let i = 0; i < count; i++) water.save(options);
    });
    const restores = timed((count) => {
      for (let i = 0; i < count; i++) other.restore(bytes);
    });
    const times = await race(steps, saves, restores);
    yield { name: `${model}, 10 bodies, ${bytes.length} bytes: save / step`, most: 3, ...ratio(times[1], times[0]) };
    yield { name: `${model}, 10 bodies: restore / step`, most: 3, ...ratio(times[2], times[0]) };
  }
}
