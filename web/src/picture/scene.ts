// What a mount hands to a renderer.
import { STATION } from '../generated/rules.js';
import type { Frame, Rotation } from '../sim/frame.js';
import { internalsOf, type View } from '../sim/internals.js';
import { type Lake, lakeUnder, type Strip, stripOf } from '../sim/lakes.js';
import type { Point } from '../sim/points.js';
import type { PresetName } from '../sim/presets.js';
import type { Water } from '../sim/water.js';
import { fill, trace } from './path.js';
import { type Picture, pictureOf } from './picture.js';
import type { Points } from './shapes.js';
import type { Context, FullStyle } from './style.js';

/** A picture to show behind the water. */
export type Backdrop = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap;

/** A backdrop's size in its own px, or 0 until it has loaded. */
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

/** Scales a backdrop to cover a box at the origin. */
export function drawBackdrop(context: Context, backdrop: Backdrop, width: number, height: number): void {
  const [across, down] = coverOf(backdrop, width, height).map((share, i) => (i ? height : width) / share);
  context.drawImage(backdrop, (width - across) / 2, (height - down) / 2, across, down);
}

/**
 * All that a mount shows. Lengths are CSS px, with the liquid at the bottom. It is painted in the upright frame,
 * within the water's `upright`, and that picture is turned back into the box.
 */
export interface Scene {
  width: number;
  height: number;
  /** Null until the simulation runs, and for good if it cannot. */
  water: Water | null;
  /** Where still water stands while the box is upright: 0 is full, and `height` is empty. */
  y: number;
  /** The share of their height at which waves are shown, so that they fade as the box fills or empties. */
  waveShare: number;
  /** Whether it is shown upside down. */
  flipped: boolean;
  frame: Frame;
  style: FullStyle;
  preset: PresetName | undefined;
  /** The real look's own settings. */
  real: { glow?: number };
  /** What is behind the water, once it has loaded. It covers the box. */
  background: Backdrop | undefined;
  /** Where a key would drop a rock, in the box's frame. */
  aim: Point | undefined;
}

export interface Renderer {
  /** The canvas already has its size in device px. Returns false to leave this frame to the 2D renderer. */
  paint(canvas: HTMLCanvasElement, scene: Scene, repaint: () => void): boolean;
  dispose?(): void;
}

/** The share of the room above the water beyond which crests ease off, as troughs do in the core. */
const KNEE = 0.7;
/** px that foam and the glow reach from the surface, for each px of line. */
const FRINGE = 12;

/** The bounds of the box in the upright frame. */
export const viewOf = ({ width, height, frame }: Scene): View =>
  frame.toUpright.view({ left: 0, top: 0, right: width, bottom: height });

/** The y of still water in the upright frame. */
export function levelIn(scene: Scene): number {
  const { water, y, frame } = scene;
  if (!water || !frame.toUpright.tilts) return y;
  return y > 0 ? internalsOf(water).basin.y : viewOf(scene).top;
}

/** Keeps every crest under the y `ceiling`, for water that rests at the y `restLevel`. */
function easeCrests({ level, outlines }: Lake, ceiling: number, restLevel: number, waveShare: number): Lake {
  const room = (1 - KNEE) * (restLevel - ceiling);
  const eased = outlines.map((outline) => {
    const { stations } = outline;
    let moved = false;
    for (let at = STATION.top; at < stations.length; at += STATION.stride) {
      const before = stations[at];
      const top = restLevel + waveShare * (before - restLevel);
      const gap = top - ceiling;
      stations[at] = gap < room ? ceiling + (room * room) / (2 * room - gap) : top;
      moved ||= stations[at] !== before;
    }
    return moved ? stripOf(stations) : outline;
  });
  return { liquid: 0, level, outlines: eased };
}

/** A turned vessel's walls only come close to its shape, so its water runs on to the view's edges, and the shape cuts it. */
function spread({ stations: own }: Strip, { left, right, bottom }: View): Strip {
  const stations = new Float32Array(own.length + 2 * STATION.stride);
  const last = stations.length - STATION.stride;
  stations.set(own.subarray(0, STATION.stride));
  stations.set(own, STATION.stride);
  stations.set(own.subarray(-STATION.stride), last);
  stations[STATION.x] = Math.min(stations[STATION.x], left);
  stations[last + STATION.x] = Math.max(stations[last + STATION.x], right);
  for (let at = 0; at <= last; at += STATION.stride)
    stations[at + STATION.floor] = Math.max(stations[at + STATION.top], bottom);
  return stripOf(stations);
}

/** The water as a box shows it: no crest is cut by its top, empty is empty, and full is full. */
function fitToBox(lakes: Lake[], scene: Scene): Lake[] {
  const { water, y, height, waveShare } = scene;
  if (water && internalsOf(water).liquid.hasShores) return lakes;
  if (y >= height) return [];
  const [view, level] = [viewOf(scene), levelIn(scene)];
  if (!water || y <= 0) {
    const top = y > 0 ? level : view.top - 4 * FRINGE;
    return [lakeUnder([view.left, top, view.right, top], level, view.bottom)];
  }
  const { tilts } = scene.frame.toUpright;
  return lakes.map((lake) => {
    const outlines = tilts ? lake.outlines.map((outline) => spread(outline, view)) : lake.outlines;
    return easeCrests({ ...lake, outlines }, view.top, level, waveShare);
  });
}

export const pictureIn = (scene: Scene, water: Water): Picture =>
  pictureOf(water, viewOf(scene), {
    curve: scene.style.curve,
    steps: scene.style.steps,
    groundBottom: viewOf(scene).bottom,
    fitLakes: (lakes) => fitToBox(lakes, scene),
  });

/** The water is still until the simulation runs. */
export function lakesIn(scene: Scene, steps = scene.style.steps): Lake[] {
  const { water, style } = scene;
  return fitToBox(water ? internalsOf(water).lakes(viewOf(scene), { curve: style.curve, steps }) : [], scene);
}

/** One line across the box, along the surface and over any dry land. It has no points if the box is empty. */
export function surfaceIn(scene: Scene, steps = scene.style.steps): Points {
  const { water, style } = scene;
  if (water && internalsOf(water).liquid.hasShores) return water.getCurvePoints({ curve: style.curve, steps });
  return lakesIn(scene, steps)[0]?.outlines[0].surfaces[0] ?? [];
}

/** The polygon under the surface, in the box's frame. */
export function wetPartOf(scene: Scene, steps: number): number[] {
  const { left, right, bottom } = viewOf(scene);
  return scene.frame.fromUpright.records([...surfaceIn(scene, steps), right, bottom, left, bottom]);
}

/** Lets a context be painted in the frame that `rotation` takes points from. */
export function turnContext(context: Context, { tilts, angle, pivot }: Rotation): void {
  if (!tilts) return;
  context.translate(pivot.x, pivot.y);
  context.rotate(angle);
  context.translate(-pivot.x, -pivot.y);
}

/** Lets a canvas's context be painted in the box's frame. */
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

/** An arrowhead that points along gravity. The context is in the box's frame. */
export function drawAim(context: Context, { aim, frame, style }: Scene): void {
  if (!aim) return;
  const { x, y } = frame.toUpright.point(aim.x, aim.y);
  trace(context, frame.fromUpright.records([x - 7, y - 5, x + 7, y - 5, x, y + 6]));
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
