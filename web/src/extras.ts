// The entry of dist/springwater-extras.min.js.
import './float/index.js';
import { createRenderer } from './gl/index.js';

const page = globalThis as { Springwater?: object };
page.Springwater = Object.assign(page.Springwater ?? {}, { createRenderer, ...page.Springwater });
