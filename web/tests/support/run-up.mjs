// Synolakis's solitary waves on a 1:19.85 beach. The tests and the docs' plot share it.
import { createWater } from '../../../dist/index.js';

const [DEPTH, RUN, GRAVITY] = [40, 19.85, 1960];

/** Height and run-up, over the depth: measured by C. E. Synolakis (1987), as published with the NTHMP benchmarks. */
export const LABORATORY = [
  [0.019, 0.077],
  [0.04, 0.156],
  [0.094, 0.288],
  [0.298, 0.551],
];

/** @param {number} height over the depth @returns {Promise<number>} the run-up, likewise */
export async function runUp(height) {
  const sharpness = Math.sqrt((3 * height) / 4) / DEPTH;
  const lead = Math.acosh(Math.sqrt(20)) / sharpness;
  const [start, toe] = [3 * lead, 4 * lead];
  const shore = toe + RUN * DEPTH;
  const width = 4 * Math.ceil((shore + RUN * DEPTH) / 4);
  const floor = [0, DEPTH, toe, DEPTH, width, (shore - width) / RUN];
  const water = await createWater({ model: 'flow', width, floor, damping: 0, viscosity: 0 });
  /** @type {(x: number) => number} */
  const wave = (x) => (height * DEPTH) / Math.cosh(sharpness * (x - start)) ** 2;
  const speed = Math.sqrt(GRAVITY * DEPTH * (1 + height));
  water.setSurface(
    (x) => -wave(x),
    (x) => (speed * wave(x)) / (DEPTH + wave(x)),
  );
  let farthest = shore;
  for (let tick = 0; tick < 900; tick++) {
    water.step();
    for (let x = farthest; x < Math.min(farthest + 60, width); x++) if (water.depthAt(x) > 0.002 * DEPTH) farthest = x;
  }
  water.dispose();
  return (farthest - shore) / RUN / DEPTH;
}
