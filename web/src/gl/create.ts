import type { Look } from './look.js';
import { MapSurvey } from './map/survey.js';
import { makeRenderer, type Renderer } from './renderer.js';

/**
 * Makes a renderer for a canvas, which it clears and fills, or for a WebGL 2 context of yours, in which it paints over
 * the bound framebuffer within the viewport, and whose state it leaves as it was. Throws if there is no WebGL 2.
 */
export function createRenderer(
  target: HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext,
  look: Look = {},
): Renderer {
  return makeRenderer(target, look, new MapSurvey());
}
