// What a mount hands to a renderer.
import { internalsOf } from '../sim/internals.js';
import { type Outlines, tankOf } from '../sim/outlines.js';
import type { Point } from '../sim/points.js';
import type { PresetName } from '../sim/presets.js';
import type { Water } from '../sim/water.js';
import type { FullPainter } from './draw.js';
import { fill, trace } from './path.js';
import type { Context, FullStyle } from './style.js';

/** A picture to show behind the water. */
export type Backdrop = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap;

/** In its own px; 0 until it has loaded. */
export function sizeOf(backdrop: Backdrop): [number, number] {
  if ('naturalWidth' in backdrop) return backdrop.complete ? [backdrop.naturalWidth, backdrop.naturalHeight] : [0, 0];
  if ('videoWidth' in backdrop) return backdrop.readyState > 1 ? [backdrop.videoWidth, backdrop.videoHeight] : [0, 0];
  return [backdrop.width, backdrop.height];
}

/** The shares of its width and height that show when it covers a box. */
export function coverOf(backdrop: Backdrop, width: number, height: number): [number, number] {
  const [across, down] = sizeOf(backdrop);
  const wider = (across * height) / (down * width);
  return wider > 1 ? [1 / wider, 1] : [1, wider];
}

/** All that one picture shows. Lengths are CSS px, with the liquid at the bottom. */
export interface Scene {
  width: number;
  height: number;
  /** Null until the simulation runs, and for good if it cannot. */
  water: Water | null;
  /** Where still water stands: 0 is full, and `height` is empty. */
  y: number;
  /** Whether it is shown upside down. */
  flipped: boolean;
  style: FullStyle;
  preset: PresetName | undefined;
  /** The real look's own settings. */
  real: object;
  /** What is behind the water, once it has loaded. It covers the box. */
  background: Backdrop | undefined;
  /** Where a key would drop a rock. */
  aim: Point | undefined;
  fullPainter: FullPainter | undefined;
}

export interface Renderer {
  /** The canvas already has its size in device px. Returns false to leave this frame to the 2D renderer. */
  paint(canvas: HTMLCanvasElement, scene: Scene, repaint: () => void): boolean;
  dispose?(): void;
}

/** Share of the room above the water beyond which crests ease off, as troughs do in the core. */
const KNEE = 0.7;
/** px that foam and the glow reach from the surface, for each px of line. */
export const FRINGE = 12;

/** Keeps a y of the surface under the top of a box whose water rests at `level`. */
export function easeCrest(y: number, level: number): number {
  const room = (1 - KNEE) * level;
  return y < room ? (room * room) / (2 * room - y) : y;
}

function fitSurface(surface: Float32Array, { y, width, height }: Scene): Float32Array {
  if (y >= height) return surface.subarray(0, 0);
  if (y <= 0) return Float32Array.of(0, -4 * FRINGE, width, -4 * FRINGE);
  for (let i = 1; i < surface.length; i += 2) surface[i] = easeCrest(surface[i], y);
  return surface;
}

/** The water as a box shows it: no crest is cut by its top, empty is empty, and full is full. Still, before it runs. */
export function outlinesIn(scene: Scene, steps = scene.style.steps): Outlines {
  const { water, style, y, width, height } = scene;
  const pool = water && internalsOf(water);
  const outlines = pool?.outlines({ curve: style.curve, steps });
  if (outlines && pool?.liquid.hasShores) return outlines;
  const curve = fitSurface(outlines?.curve ?? Float32Array.of(0, y, width, y), scene);
  const lowest = outlines?.lowest ?? height;
  return { lakes: curve.length ? [tankOf(curve, lowest)] : [], curve, lowest };
}

export function placeContext(context: Context, { width, height, flipped }: Scene): void {
  const { canvas } = context;
  context.setTransform(
    canvas.width / width,
    0,
    0,
    (flipped ? -canvas.height : canvas.height) / height,
    0,
    flipped ? canvas.height : 0,
  );
}

export function drawAim(context: Context, { aim, style }: Scene): void {
  if (!aim) return;
  trace(context, [aim.x - 7, aim.y - 5, aim.x + 7, aim.y - 5, aim.x, aim.y + 6]);
  fill(context, style.color);
}

/** Where `springwater/gl` and the mounts find each other, whichever script loads first. */
export interface Looks {
  real?: () => Renderer;
  /** Mounts that want it. */
  waiting: Set<() => void>;
}

const LOOKS = Symbol.for('springwater.looks');

export function looks(): Looks {
  const shared = globalThis as { [LOOKS]?: Looks };
  shared[LOOKS] ??= { waiting: new Set() };
  return shared[LOOKS];
}
