// The spring models and the Catmull-Rom curve in plain JavaScript, as the baseline: typed arrays, one pass
// a step, constant weights, nothing allocated. It leaves out the core's checks, sleep and held nodes.
const TICK = 1 / 60;
const TINY = 2 ** -20;

/** @typedef {ReturnType<typeof coefficients> & Record<'y' | 'v' | 'u' | 'w', Float32Array> & Record<'last' | 'spacing', number>} State */

/**
 * One axis of one segment in eight steps. As in the core, the points at t and 1 - t share their products.
 * @type {(into: Float32Array, at: number, start: number, before: number, across: number, after: number) => void}
 */
function traceAxis(into, at, start, before, across, after) {
  const bend = before - after;
  const lean = before + after;
  const finish = start + across;
  let even = bend * 0.02734375;
  let odd = across * 0.083984375 + lean * 0.0205078125;
  into[at] = start;
  into[at + 2] = start + (even + odd);
  into[at + 14] = finish + (even - odd);
  even = bend * 0.046875;
  odd = across * 0.203125 + lean * 0.0234375;
  into[at + 4] = start + (even + odd);
  into[at + 12] = finish + (even - odd);
  even = bend * 0.05859375;
  odd = across * 0.345703125 + lean * 0.0146484375;
  into[at + 6] = start + (even + odd);
  into[at + 10] = finish + (even - odd);
  into[at + 8] = start + (across * 0.5 + bend * 0.0625);
}

/** @param {State} state */
function stepColumns({ y, v, last, h, pull, viscous, restore, keep }) {
  let left = -((y[1] - y[0]) * pull + (v[1] - v[0]) * viscous);
  for (let i = 0; i <= last; i++) {
    const height = y[i];
    const speed = v[i];
    const right = i < last ? (y[i + 1] - height) * pull + (v[i + 1] - speed) * viscous : -left;
    const next = (speed + right - left - height * restore) * keep + TINY - TINY;
    v[i] = next;
    y[i] = height + next * h;
    left = right;
  }
}

/** @param {State} state */
function stepSprings({ y, v, u, w, last, h, pull, viscous, restore, keep, spacing, restLength }) {
  let leftX = 0;
  let leftY = 0;
  for (let i = 0; i < last; i++) {
    const height = y[i];
    const speed = v[i];
    const stretch = u[i + 1] - u[i];
    const across = stretch + spacing;
    const down = y[i + 1] - height;
    const length = Math.sqrt(across * across + down * down);
    const slack = restLength / length;
    const rightX = (stretch + (length - across) * slack) * pull + (w[i + 1] - w[i]) * viscous;
    const rightY = (down - down * slack) * pull + (v[i + 1] - speed) * viscous;
    if (i === 0) {
      leftX = rightX;
      leftY = -rightY;
    }
    const next = (speed + rightY - leftY - height * restore) * keep + TINY - TINY;
    const drift = (w[i] + rightX - leftX) * keep + TINY - TINY;
    v[i] = next;
    w[i] = drift;
    y[i] = height + next * h;
    u[i] += drift * h;
    leftX = rightX;
    leftY = rightY;
  }
  v[last] = (v[last] - 2 * leftY - y[last] * restore) * keep + TINY - TINY;
  y[last] += v[last] * h;
}

/** @param {State} state */
function stepChain({ y, v, last, h, pull, restore, keep }) {
  let left = y[0] - y[1];
  for (let i = 0; i <= last; i++) {
    const right = i < last ? y[i + 1] - y[i] : -left;
    const speed = (v[i] + (right - left) * pull) * keep + TINY - TINY;
    const height = y[i] + speed * h;
    y[i] = height;
    v[i] = speed - height * restore;
    left = right;
  }
}

/** @param {import('../../dist/index.js').WaterSettings} options @param {number} spacing */
function coefficients(options, spacing) {
  const { model, waveSpeed, stiffness, viscosity } = options;
  if (model === 'chain') {
    const { propagation, restore, attenuation } = options;
    return {
      substeps: 1,
      h: TICK,
      pull: propagation / TICK,
      viscous: 0,
      restore: restore / TICK,
      keep: attenuation,
      restLength: 0,
    };
  }
  const tension = model === 'springs' ? options.tension : 1;
  const a = (4 * waveSpeed ** 2) / (tension * spacing ** 2) + stiffness;
  const b = (8 * viscosity) / spacing ** 2;
  const substeps = Math.ceil((TICK * (b + Math.sqrt(b * b + 8 * a))) / 4);
  const h = TICK / substeps;
  const speed = waveSpeed * (1 + Math.min((0.07 * spacing) ** 2 / 24, 0.01));
  return {
    substeps,
    h,
    pull: (speed ** 2 * h) / (tension * spacing ** 2),
    viscous: (viscosity * h) / spacing ** 2,
    restore: stiffness * h,
    keep: Math.exp(-options.damping * h),
    restLength: (1 - tension) * spacing,
  };
}

export class ReferenceWater {
  /** @param {import('../../dist/index.js').Water} water */
  constructor({ options, nodes }) {
    const spacing = options.width / (nodes - 1);
    const [y, v, u, w] = [0, 0, 0, 0].map(() => new Float32Array(nodes));
    this.state = { y, v, u, w, last: nodes - 1, spacing, ...coefficients(options, spacing) };
    this.advance = options.model === 'springs' ? stepSprings : options.model === 'columns' ? stepColumns : stepChain;
  }

  /** @param {number} x @param {number} speed */
  splash(x, speed) {
    const { u, v, spacing } = this.state;
    let i = Math.floor(x / spacing);
    while (i * spacing + u[i] > x) i--;
    while ((i + 1) * spacing + u[i + 1] <= x) i++;
    const share = (x - i * spacing - u[i]) / (spacing + u[i + 1] - u[i]);
    v[i] += speed * (1 - share);
    v[i + 1] += speed * share;
  }

  step() {
    for (let i = 0; i < this.state.substeps; i++) this.advance(this.state);
  }

  /** @param {{ into: Float32Array }} options */
  getCurvePoints({ into }) {
    const { y, u, last, spacing } = this.state;
    let acrossX = spacing + u[1] - u[0];
    let acrossY = y[1] - y[0];
    let beforeX = acrossX;
    let beforeY = acrossY;
    let at = 0;
    for (let i = 0; i < last; i++) {
      const startX = i * spacing + u[i];
      const startY = y[i];
      const afterX = i + 1 < last ? spacing + u[i + 2] - u[i + 1] : acrossX;
      const afterY = i + 1 < last ? y[i + 2] - y[i + 1] : acrossY;
      traceAxis(into, at, startX, beforeX, acrossX, afterX);
      traceAxis(into, at + 1, startY, beforeY, acrossY, afterY);
      at += 16;
      beforeX = acrossX;
      beforeY = acrossY;
      acrossX = afterX;
      acrossY = afterY;
    }
    into[at] = last * spacing;
    into[at + 1] = y[last];
    return into;
  }
}
