// The entry of dist/springwater.min.js.
import { drawWater, mountWater, styles } from './canvas/index.js';
import './element/index.js';
import { createWater, presets } from './index.js';

// A second copy leaves the first in place, so that the page keeps to one module.
const page = globalThis as { Springwater?: object };
page.Springwater = Object.assign(page.Springwater ?? {}, {
  createWater,
  presets,
  drawWater,
  mountWater,
  styles,
  ...page.Springwater,
});
