export const MODELS = ['springs', 'columns', 'chain', 'dispersive'];
/** With the one that has a volume and a floor. */
export const ALL_MODELS = [...MODELS, 'flow'];
export const LOSSLESS = { damping: 0, viscosity: 0, attenuation: 1 };

export function run(water, seconds, each) {
  for (let tick = 1; tick <= Math.round(seconds * 60); tick++) {
    water.step();
    each?.(tick / 60);
  }
}

/** Steps until the pool sleeps, for `limit` seconds at most. */
export function settle(water, limit = 60, each) {
  for (let tick = 0; tick < limit * 60 && !water.asleep; tick++) {
    water.step();
    each?.();
  }
  return water.asleep;
}

export const xsOf = (points) => Array.from(points).filter((_, i) => i % 2 === 0);
export const ysOf = (points) => Array.from(points).filter((_, i) => i % 2 === 1);

/** A plain loop, since tests call it in every tick. */
export function heights(water) {
  const [nodes, rest, found] = [water.getNodes(), water.options.y, []];
  for (let i = 1; i < nodes.length; i += 2) found.push(nodes[i] - rest);
  return found;
}

export const peak = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const range = (count, map = (i) => i) => Array.from({ length: count }, (_, i) => map(i));
export const worstGap = (a, b) => peak(a.map((value, i) => value - b[i]));

/** The relative L2 error of `values`. */
export const errorOf = (values, expected) =>
  Math.sqrt(sum(values.map((value, i) => (value - expected[i]) ** 2)) / sum(expected.map((value) => value ** 2)));

export const sample = (water, count = 401) =>
  range(count, (i) => water.surfaceAt(water.options.x + (water.options.width * i) / (count - 1)) - water.options.y);

/** The mean height, by the trapezium rule. */
export function level(water) {
  const ys = heights(water);
  return (sum(ys) - (ys[0] + ys.at(-1)) / 2) / (ys.length - 1);
}

/** All that a program can see of a pool. */
export const snapshot = (water) => ({
  options: water.options,
  asleep: water.asleep,
  nodes: water.getNodes(),
  droplets: water.getDroplets(),
  bodies: water.bodies.map((body) => ({ ...body })),
});

/** The same numbers in every run. */
export function seeded(seed) {
  let state = 7919 * seed + 13;
  const between = (low, high) => {
    state = (state * 16807) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
  between(0, 1);
  return between;
}

/** Slopes, cliffs, pits and islands over 800 px. */
export function randomFloor(between) {
  const xs = range(3 + Math.floor(60 * between(0, 1) ** 2), () => between(0, 800)).sort((a, b) => a - b);
  return xs.flatMap((x) => range(between(0, 1) < 0.2 ? 2 : 1, () => [x, between(-80, 200)]));
}
