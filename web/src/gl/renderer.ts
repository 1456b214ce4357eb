import { pictureOf } from '../picture/picture.js';
import { type Backdrop, sizeOf } from '../picture/scene.js';
import { terrainOf } from '../picture/terrain.js';
import { checkKeys, checkNumber, checkType, isObject, refuse } from '../sim/check.js';
import { checkWater, internalsOf, type PaintableWater } from '../sim/internals.js';
import type { Background } from './background.js';
import type { Shade } from './light.js';
import { LiquidLooks } from './liquid-looks.js';
import type { WholeLook } from './look.js';
import { type Frame, Painter } from './painter.js';
import { type Gl, Shared } from './resources.js';
import { borrow, prepare } from './state.js';
import { targetOf } from './target.js';

/** What one frame shows. The view's edges are in the water's px. */
export interface RenderOptions {
  /** The left edge. By default the pool's or the map's. */
  from?: number;
  /** The right edge. By default the pool's or the map's. */
  to?: number;
  /** The top edge. By default 0, or a tile map's. */
  top?: number;
  /** The bottom edge. By default the one that keeps pixels square. */
  bottom?: number;
  /** What is behind the water. A picture covers the view, and a texture fills it, bottom row first. Without one the sky is clear. */
  background?: Background;
  /** Says that a canvas behind the water is as it was in the last frame, which saves uploading it. @defaultValue false */
  unchanged?: boolean;
  /** What casts a shade besides the pool's own bodies, such as an engine's. */
  shades?: readonly Shade[];
  /** Says that the bound framebuffer holds linear light, as a three.js render target does. By default true for float and sRGB formats. */
  linear?: boolean;
}

/** Paints water with WebGL 2. */
export interface Renderer {
  /** Paints one frame. While the context is lost it paints nothing, and returns false. */
  render(water: PaintableWater, options?: RenderOptions): boolean;
  /** Changes the look live. A setting given as undefined goes back to the preset's or the default. */
  configure(look: WholeLook): void;
  /** Frees all that it made. Safe to call twice. */
  dispose(): void;
}

/** A renderer that also takes what a view inherits in a scene graph. */
export interface SceneRenderer extends Renderer {
  render(water: PaintableWater, options?: RenderOptions, inherited?: Pick<Frame, 'alpha' | 'stencil'>): boolean;
}

/** px; no edge of a view is farther from 0. */
export const FARTHEST = 1e8;
const KEYS = ['from', 'to', 'top', 'bottom', 'background', 'unchanged', 'shades', 'linear'];

export const CONTEXT_ATTRIBUTES: WebGLContextAttributes = { antialias: false, depth: false };

export function makeRenderer(
  target: HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext,
  look: WholeLook = {},
): SceneRenderer {
  if (!isObject(target) || !('getContext' in target || 'texStorage2D' in target))
    refuse(TypeError, 'target', 'a canvas or a WebGL 2 context', target);
  let given = { ...look };
  let looks = new LiquidLooks(look);
  const own = 'getContext' in target;
  const gl = (own ? target.getContext('webgl2', CONTEXT_ATTRIBUTES) : target) as Gl;
  if (!gl)
    throw new Error('springwater: this browser has no WebGL 2, or the canvas already has another kind of context');

  let made: [Shared, Painter] | undefined;
  const life = new AbortController();
  const lost = (event: Event): void => {
    // This asks for it back.
    if (own) event.preventDefault();
    made = undefined;
  };
  gl.canvas.addEventListener('webglcontextlost', lost, { signal: life.signal });

  function render(water: PaintableWater, options: RenderOptions = {}, inherited = {}): boolean {
    if (life.signal.aborted) throw new Error('springwater: this renderer has been disposed');
    checkWater(water);
    checkKeys('render', options, KEYS);
    if (gl.isContextLost()) return false;
    const viewport = own ? [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight] : [...gl.getParameter(gl.VIEWPORT)];
    const { settings } = internalsOf(water);
    const {
      from = settings.x,
      to = settings.x + settings.width,
      top = terrainOf(water).hasCaves ? settings.y : 0,
      background,
      unchanged = false,
      shades = [],
    } = options;
    const { bottom = top + ((to - from) * viewport[3]) / viewport[2] } = options;
    if (!viewport[2] || !viewport[3]) return true;
    for (const [name, value] of Object.entries({ from, to, top, bottom }))
      checkNumber(name, value, [-FARTHEST, FARTHEST]);
    if (!(to > from)) refuse(RangeError, 'to', `more than from, ${from}`, to);
    if (bottom === top) refuse(RangeError, 'bottom', 'other than top', bottom);
    checkType('unchanged', unchanged, 'boolean');
    const { linear = targetOf(gl).linear } = options;
    checkType('linear', linear, 'boolean');
    if (!Array.isArray(shades)) refuse(TypeError, 'shades', 'an array', shades);
    const known =
      background === undefined ||
      background === 'drawn' ||
      background instanceof WebGLTexture ||
      (isObject(background) && 'width' in background && !('isTexture' in background));
    if (!known) refuse(TypeError, 'background', 'an image, a video, a canvas, a WebGLTexture or "drawn"', background);

    const view = { left: from, right: to, top: Math.min(top, bottom), bottom: Math.max(top, bottom) };
    const giveBack = own ? undefined : borrow(gl);
    try {
      const framebuffer = own ? null : gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
      prepare(gl);
      // A background gives every pixel.
      if (own && !(isObject(background) && 'width' in background && sizeOf(background as Backdrop)[0]))
        gl.clear(gl.COLOR_BUFFER_BIT);
      if (!made) {
        const shared = new Shared(gl);
        made = [shared, new Painter(gl, shared)];
      }
      made[1].paint(
        pictureOf(water, view, { groundBottom: Math.max(view.bottom, internalsOf(water).bounds().bottom) + 1 }),
        looks.of(internalsOf(water).liquidNames),
        { flipped: top > bottom, background, unchanged, shades, linear, ...inherited },
        viewport,
        framebuffer,
      );
    } finally {
      giveBack?.();
    }
    return true;
  }

  return {
    render,
    configure(changes) {
      if (!isObject(changes)) refuse(TypeError, 'the look', 'an object', changes);
      looks = new LiquidLooks({ ...given, ...changes });
      given = { ...given, ...changes };
    },
    dispose() {
      life.abort();
      // A program that is in use outlives its deletion.
      if (own) gl.useProgram(null);
      for (const part of made ?? []) part.dispose();
      made = undefined;
    },
  };
}

/**
 * Makes a renderer for a canvas, which it clears and fills, or for a WebGL 2 context of yours, in which it paints over
 * the bound framebuffer within the viewport, and whose state it leaves as it was. Throws if there is no WebGL 2.
 */
export function createRenderer(
  target: HTMLCanvasElement | OffscreenCanvas | WebGL2RenderingContext,
  look: WholeLook = {},
): Renderer {
  return makeRenderer(target, look);
}
