// The added mass of a box that heaves on the surface, by linear potential flow. It shares nothing with the core.
// Under the box and beside it the potential is a sum of modes, and the two are matched below the box's side.
// z is up from the floor, the box moves up at unit speed, and the water's density is 1.
import { range, sum } from './water.js';

function bisect(f, low, high) {
  for (let i = 0; i < 60; i++) {
    const middle = (low + high) / 2;
    [low, high] = f(middle) < 0 ? [middle, high] : [low, middle];
  }
  return low;
}

/** By Gauss and Jordan. The matrix is positive definite, so it needs no pivots. */
function solve(matrix, values) {
  const rows = matrix.map((row, i) => [...row, values[i]]);
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (let j = i; j < row.length; j++) row[j] -= factor * pivot[j];
    }
  }
  return rows.map((row, i) => row.at(-1) / row[i]);
}

const dot = (a, b) => sum(a.map((value, i) => value * b[i]));

/** `deepWavenumber` is ω² / g. */
export function heaveAddedMass({ beam, draft, depth, deepWavenumber }, modes = 100) {
  const [half, gap] = [beam / 2, depth - draft];
  // Under the box: (z² − x²) / 2 gap, and modes cos(q z) cosh(q x). The unknowns are the speed's modes at the side.
  const qs = range(modes, (n) => (n * Math.PI) / gap);
  const signs = range(modes, (n) => (-1) ** n);
  const meanSpeed = -half / gap;

  // Beside it: modes cos(k z) that die away, and a wave cosh(k z) that leaves. `overlaps` are ∫ mode cos(q z) dz.
  const dying = range(2 * modes, (m) => {
    const [from, to] = [m + 0.5, m + 1].map((turns) => (turns * Math.PI) / depth);
    const k = bisect((guess) => guess * Math.tan(guess * depth) + deepWavenumber, from, to);
    const overlaps = qs.map((q, n) => (signs[n] * k * Math.sin(k * gap)) / (k * k - q * q));
    return { overlaps, weight: 1 / ((k * depth) / 2 + Math.sin(2 * k * depth) / 4) };
  });
  const k = bisect((guess) => guess * Math.tanh(guess * depth) - deepWavenumber, 0, deepWavenumber + 1 / depth);
  const wave = qs.map((q, n) => (signs[n] * k * Math.sinh(k * gap)) / (k * k + q * q));
  const waveWeight = 1 / ((k * depth) / 2 + Math.sinh(2 * k * depth) / 4);

  // The potentials agree in each mode but the mean: (matrix + i waveWeight wave waveᵀ) speeds = known.
  const coupling = (a, b) => sum(dying.map(({ overlaps, weight }) => weight * overlaps[a] * overlaps[b]));
  const higher = range(modes - 1, (n) => n + 1);
  const own = (n) => gap / (2 * qs[n] * Math.tanh(qs[n] * half));
  const matrix = higher.map((a) => higher.map((b) => coupling(a, b) + (a === b ? own(a) : 0)));
  const known = higher.map((n) => -signs[n] / qs[n] ** 2 - meanSpeed * coupling(n, 0));
  const [still, radiated] = [known, wave.slice(1)].map((values) => solve(matrix, values));
  // By Sherman and Morrison, the wave's potential is i drive / (1 + i feedback) in amplitude. This is its real part.
  const drive = waveWeight * (meanSpeed * wave[0] + dot(wave.slice(1), still));
  const feedback = waveWeight * dot(wave.slice(1), radiated);
  const amplitude = (drive * feedback) / (1 + feedback ** 2);
  const speeds = [meanSpeed, ...still.map((speed, n) => speed - amplitude * radiated[n])];

  // The mean potentials agree too, which gives the constant under the box. The added mass is ∫ φ dx along its bottom.
  const outside =
    -(
      dot(
        speeds,
        range(modes, (n) => coupling(0, n)),
      ) +
      amplitude * wave[0]
    ) / gap;
  const constant = outside - (gap / 6 - half ** 2 / (2 * gap));
  const waves = sum(higher.map((n) => (signs[n] * speeds[n]) / qs[n] ** 2));
  return 2 * (half * (constant + gap / 2) - half ** 3 / (6 * gap) + waves);
}
