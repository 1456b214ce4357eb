// The real look for mounts. Browsers allow only some sixteen contexts, so all share one, and copy their picture from it.
import {
  type Backdrop,
  drawAim,
  drawBackdrop,
  looks,
  pictureIn,
  placeContext,
  type Renderer,
  type Scene,
  turnContext,
  viewOf,
} from '../picture/scene.js';
import type { Context } from '../picture/style.js';
import { internalsOf } from '../sim/internals.js';
import { completeLook, type FullLook } from './look.js';
import { Painter } from './painter.js';
import { CONTEXT_ATTRIBUTES } from './renderer.js';
import { type Gl, Shared } from './resources.js';
import { prepare } from './state.js';

/** The share of the full resolution at each step down. */
const SCALES = [1, 0.75, 0.5, 0.35];
/** ms; later than two frames of a 60 Hz screen in three. */
const LATE = 26;
const PATIENCE = 20; // late frames before a step down
/** ms; a longer gap is a pause, not a late frame. */
const PAUSE = 250;
const BLEED = 16; // px

interface SharedContext {
  gl: Gl;
  /** Undefined while the context is lost, and until it is first needed. */
  shared: Shared | undefined;
  users: Set<MountedRenderer>;
}

/** Null where there is no WebGL 2. */
let common: SharedContext | null | undefined;

function repaintAll(): void {
  for (const repaint of looks().waiting) repaint();
}

function openSharedContext(): SharedContext | null {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', CONTEXT_ATTRIBUTES);
  if (!gl) return null;
  const opened: SharedContext = { gl, shared: undefined, users: new Set() };
  canvas.addEventListener('webglcontextlost', (event) => {
    if (common !== opened) return;
    // This asks for it back.
    event.preventDefault();
    opened.shared = undefined;
    repaintAll();
  });
  canvas.addEventListener('webglcontextrestored', repaintAll);
  return opened;
}

class MountedRenderer implements Renderer {
  #painter: [Shared, Painter] | undefined;
  #look: [Scene['style'], FullLook] | undefined;
  #step = 0;
  #lateness = 0;
  #lastFrame = 0;
  /** A background that WebGL would not take. */
  #refusedBackground: unknown;
  #broken = false;
  #turnedBackground: OffscreenCanvas | undefined;

  paint(canvas: HTMLCanvasElement, scene: Scene): boolean {
    const { water, style, width, height, y, flipped } = scene;
    const showsSurface =
      (y > 0 && y < height) ||
      (water && (internalsOf(water).liquid.hasShores || water.bodies.some(({ hollow }) => hollow)));
    if (
      !water ||
      style.debug ||
      this.#broken ||
      !showsSurface ||
      (scene.background && scene.background === this.#refusedBackground)
    )
      return false;
    if (common === undefined) common = openSharedContext();
    if (!common || common.gl.isContextLost()) return false;
    const { gl } = common;
    common.users.add(this);

    // The picture that stays is sharp, however long it takes.
    const scale = water.asleep ? 1 : this.#pace();
    const { tilts } = scene.frame.toUpright;
    const { left, top, right, bottom } = viewOf(scene);
    const [across, down] = [canvas.width * ((right - left) / width), canvas.height * ((bottom - top) / height)].map(
      (side) => Math.ceil(side * scale),
    );
    const background = scene.background && tilts ? this.#turn(scene.background, scene, across, down) : scene.background;
    const frame = { flipped: flipped && !tilts, background, unchanged: false, shades: [] };
    if (this.#look?.[0] !== style) {
      const { color, deepColor, lineColor, floorColor, opacity, drawBody } = style;
      this.#look = [
        style,
        completeLook({
          ...scene.real,
          preset: scene.preset,
          color,
          deepColor,
          lineColor,
          floorColor,
          opacity,
          drawBody,
        }),
      ];
    }
    // It grows to the largest picture, and shrinks again only when it is much too large for the only one.
    const spare = common.users.size === 1 && gl.canvas.width * gl.canvas.height > 1.5 * across * down;
    if (spare || gl.canvas.width < across) gl.canvas.width = across;
    if (spare || gl.canvas.height < down) gl.canvas.height = down;
    if (gl.drawingBufferWidth < across || gl.drawingBufferHeight < down) return false;
    try {
      prepare(gl);
      gl.clear(gl.COLOR_BUFFER_BIT);
      common.shared ??= new Shared(gl);
      if (this.#painter?.[0] !== common.shared) this.#painter = [common.shared, new Painter(gl, common.shared)];
      const look = { ...this.#look[1], quality: Math.min(this.#look[1].quality, Math.max(scale, 0.5)) };
      this.#painter[1].paint(pictureIn(scene, water), [look], frame, [0, 0, across, down], null);
    } catch (error) {
      console.warn((error as Error).message);
      if ((error as Error).cause) this.#refusedBackground = scene.background;
      else this.#broken = true;
      // A canvas that has held a picture from another origin is refused for good.
      this.#turnedBackground = undefined;
      return false;
    }

    const context = canvas.getContext('2d');
    if (!context) return false;
    context.save();
    context.globalCompositeOperation = 'copy';
    const painted = [0, gl.drawingBufferHeight - down, across, down] as const;
    if (tilts) {
      placeContext(context, scene);
      turnContext(context, scene.frame.fromUpright);
      context.drawImage(gl.canvas, ...painted, left, top, right - left, bottom - top);
    } else context.drawImage(gl.canvas, ...painted, 0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = 'source-over';
    placeContext(context, scene);
    drawAim(context, scene);
    context.restore();
    return true;
  }

  /** The background turns with the box. This is how it lies in the upright frame, on so many device px. */
  #turn(background: Backdrop, scene: Scene, across: number, down: number): OffscreenCanvas {
    const { left, top, right, bottom } = viewOf(scene);
    this.#turnedBackground ??= new OffscreenCanvas(across, down);
    // This also clears it.
    const context = Object.assign(this.#turnedBackground, { width: across, height: down }).getContext('2d') as Context;
    context.scale(across / (right - left), down / (bottom - top));
    context.translate(-left, -top);
    turnContext(context, scene.frame.toUpright);
    // A larger copy lies behind it, for refraction that looks past the box's edge.
    context.translate(-BLEED, -BLEED);
    drawBackdrop(context, background, scene.width + 2 * BLEED, scene.height + 2 * BLEED);
    context.translate(BLEED, BLEED);
    context.clearRect(1, 1, scene.width - 2, scene.height - 2);
    drawBackdrop(context, background, scene.width, scene.height);
    return this.#turnedBackground;
  }

  /** Lowers the resolution while frames run late. */
  #pace(): number {
    const now = performance.now();
    const gap = now - this.#lastFrame;
    this.#lastFrame = now;
    if (gap < PAUSE) this.#lateness = Math.max(this.#lateness + (gap > LATE ? 1 : -0.5), 0);
    if (this.#lateness > PATIENCE) {
      this.#lateness = 0;
      this.#step = Math.min(this.#step + 1, SCALES.length - 1);
    }
    return SCALES[this.#step];
  }

  dispose(): void {
    if (this.#painter?.[0] === common?.shared) this.#painter?.[1].dispose();
    if (!common?.users.delete(this) || common.users.size) return;
    const { gl } = common;
    common = undefined;
    gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}

export function offerRealLook(): void {
  looks().real ??= () => new MountedRenderer();
  repaintAll();
}
