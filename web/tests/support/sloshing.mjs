// Measures a tank's sloshing frequency through the public API. The tests and the plot in the docs both use it.
import { createWater } from 'springwater';

/** rad/s, from ω² = g k tanh(k depth). @param {number} k @param {number} depth @param {number} gravity */
export const theoreticalFrequency = (k, depth, gravity) => Math.sqrt(gravity * k * Math.tanh(k * depth));

/** rad/s. @param {number} mode half wavelengths in the 800 px tank @param {import('springwater').WaterOptions} options */
export async function measuredFrequency(mode, options) {
  const water = await createWater({ model: 'dispersive', damping: 0, viscosity: 0, ...options });
  const last = water.nodes - 1;
  for (let i = 0; i <= last; i++) water.splash((800 * i) / last, 20 * Math.cos((Math.PI * mode * i) / last), 0);
  const crossings = [];
  for (let tick = 0, before = 0; crossings.length < 21; tick++) {
    water.step();
    const height = water.surfaceAt(0);
    if (before * height < 0) crossings.push((tick + before / (before - height)) / 60);
    before = height;
  }
  water.dispose();
  return (20 * Math.PI) / (crossings[20] - crossings[0]);
}
