const ROUNDS = 31;
const TURN = 8; // ms

/** @typedef {(count: number) => number | Promise<number>} Contender gives the milliseconds that `count` repeats took */
/** @typedef {{ ratio: number, spread: number[], times: number[] }} Ratio */

/** @type {(work: (count: number) => void) => Contender} */
export const timed = (work) => (count) => {
  const start = performance.now();
  work(count);
  return performance.now() - start;
};

/** @type {(values: number[], share: number) => number} */
const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))];

/**
 * Runs contenders in turns. Gives, for each, the microseconds of one repeat in every round.
 * @param {Contender[]} contenders @returns {Promise<number[][]>}
 */
export async function race(...contenders) {
  const counts = [];
  for (const contender of contenders) {
    let count = 1;
    // Twice over, since the first pass warms the compilers up.
    for (let pass = 0; pass < 2; pass++) while ((await contender(count)) < TURN) count *= 2;
    counts.push(count);
  }
  /** @type {number[][]} */
  const times = contenders.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, contender] of contenders.entries()) times[i].push((1000 * (await contender(counts[i]))) / counts[i]);
  }
  return times;
}

/** @type {(values: number[]) => number} */
export const median = (values) => quantile(values, 0.5);

/**
 * The median of the rounds' ratios `over / under`, with their 10th and 90th percentiles.
 * @param {number[]} over @param {number[]} under @returns {Ratio}
 */
export function ratio(over, under, scale = 1) {
  const ratios = over.map((time, i) => (scale * time) / under[i]);
  return {
    ratio: median(ratios),
    spread: [0.1, 0.9].map((share) => quantile(ratios, share)),
    times: [over, under].map(median),
  };
}
