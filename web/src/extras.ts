// The entry of dist/springwater-extras.min.js.
import { bodyOf } from './float/index.js';
import { offerRealLook } from './gl/mounted.js';
import { createRenderer } from './gl/renderer.js';

offerRealLook();

const page = globalThis as { Springwater?: object };
page.Springwater = Object.assign(page.Springwater ?? {}, { bodyOf, createRenderer, ...page.Springwater });
