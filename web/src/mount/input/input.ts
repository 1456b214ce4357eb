// Turns pointer and key events into taps, stirring and dragged nodes.
import { internalsOf } from '../../sim/internals.js';
import type { Point } from '../../sim/points.js';
import type { Water } from '../../sim/water.js';
import type { Screen } from '../view/screen.js';
import { Keys } from './keys.js';
import { stir, type Trace } from './stir.js';

const TAP_SLOP = 10; // px that a tap may wander
const GRAB_REACH = 16; // px
const TAP_SPEED = 260; // px/s, of a tap under the surface

export interface Controls {
  live(): Water | null;
  /** Whether the water may be touched. */
  enabled(): boolean;
  /** Whether the nodes are on show. */
  debug(): boolean;
  reducedMotion(): boolean;
  /** Called when the user acts, so that the result is animated even under reduced motion. */
  userActed(): void;
  /** Fires the `tap` event, and returns false if it was cancelled. */
  tapped(place: Point): boolean;
}

function nearestNode(water: Water, { x, y }: Point): number {
  const nodes = water.getNodes();
  let nearest = -1;
  let shortest = GRAB_REACH;
  for (let i = 0; i < nodes.length; i += 2) {
    const distance = Math.hypot(nodes[i] - x, nodes[i + 1] - y);
    if (distance < shortest) [nearest, shortest] = [i / 2, distance];
  }
  return nearest;
}

/** Drops a rock from a place in the air, or pushes the surface over a place in the water. */
function strike(water: Water, x: number, y: number): void {
  const core = internalsOf(water);
  const place = core.frame.toUpright.point(x, y);
  core.upright(() => {
    if (place.y < water.surfaceAt(place.x)) water.dropRock(place.x, place.y);
    else water.splash(place.x, TAP_SPEED);
  });
}

/** Returns a function that gives the place where a key would drop a rock. */
export function listen(screen: Screen, signal: AbortSignal, controls: Controls): () => Point | undefined {
  const { canvas } = screen;
  const { host } = canvas.parentNode as Partial<ShadowRoot>;
  const held = new Map<number, number>();
  let pressed: Point | undefined;
  let dragged = false;
  /** Whether the press began on the tag's text. A captured pointer can send a click that began elsewhere. */
  let pressedOnText = false;
  let last: (Trace & { pointerId: number }) | undefined;
  /** The last place of a finger whose swipe the browser has taken for a scroll. */
  let swipe: Trace | undefined;
  const keys = new Keys();
  const draggable = (water: Water): boolean => controls.debug() && internalsOf(water).liquid.holdsNodes;
  const stirs = (water: Water): boolean => !controls.reducedMotion() && !draggable(water);
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handler: (event: HTMLElementEventMap[Type], water: Water) => void,
  ): void => {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      const water = controls.enabled() && controls.live();
      if (water) handler(event, water);
    };
    // A passive listener does not hold up a scroll.
    const options = { signal, passive: type === 'touchmove' };
    canvas.addEventListener(type, listener, options);
    // Beside inline content, a pointer meets the tag's own lines of text, and not the canvas behind them.
    const onText = (event: HTMLElementEventMap[Type]): void => {
      const byPointer =
        type === 'touchmove' || (event instanceof MouseEvent && (type !== 'click' || (event.detail && pressedOnText)));
      if (byPointer && event.target === host && event.composedPath()[0] !== canvas) listener(event);
    };
    host?.addEventListener(type, onText as EventListener, options);
  };
  const tap = ({ x, y }: Point): void => {
    controls.userActed();
    // The water is fetched after the event, since a listener may have disposed of it.
    const water = controls.tapped({ x, y }) && controls.live();
    if (water) strike(water, x, y);
  };

  on('pointerdown', (event, water) => {
    swipe = undefined;
    pressed = screen.placeOf(event);
    pressedOnText = event.currentTarget === host;
    const node = draggable(water) && !event.button ? nearestNode(water, pressed) : -1;
    dragged = node >= 0;
    if (!dragged) return;
    held.set(event.pointerId, node);
    canvas.setPointerCapture(event.pointerId);
    // Not through `on`: a node must be let go even if interaction has been switched off meanwhile.
    const release = ({ pointerId }: PointerEvent): void => {
      if (pointerId !== event.pointerId) return;
      canvas.removeEventListener('lostpointercapture', release);
      held.delete(pointerId);
      if (!internalsOf(water).disposed) water.releaseNode(Math.min(node, water.nodes - 1));
    };
    canvas.addEventListener('lostpointercapture', release);
  });
  on('pointermove', (event, water) => {
    const place = { ...screen.placeOf(event), time: event.timeStamp };
    const node = held.get(event.pointerId);
    if (pressed && Math.hypot(place.x - pressed.x, place.y - pressed.y) > TAP_SLOP) dragged = true;
    if (node !== undefined) {
      water.holdNode(Math.min(node, water.nodes - 1), place.x, place.y);
      controls.userActed();
    } else if (last?.pointerId === event.pointerId && stirs(water)) {
      stir(water, last, place);
    }
    last = { ...place, pointerId: event.pointerId };
  });
  // A swipe cancels its pointer even if nothing scrolls, but its touch events go on.
  on('pointercancel', () => {
    swipe = last;
  });
  on('touchmove', ({ targetTouches: [touch], timeStamp }, water) => {
    if (!swipe || !touch || !stirs(water)) return;
    const place = { ...screen.placeOfTouch(touch), time: timeStamp };
    stir(water, swipe, place);
    swipe = place;
  });
  on('pointerleave', () => {
    last = undefined;
  });
  // The browser has already told a tap from a scroll, and sends one click for it.
  on('click', (event, water) => {
    if (!(dragged && event.detail)) tap(event.detail ? screen.placeOf(event) : keys.aimIn(water));
    pressed = undefined;
    dragged = pressedOnText = false;
  });
  on('keydown', (event, water) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    const side = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const way = draggable(water) && { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (way) keys.pull(water, way);
    else if (side) {
      keys.letGo();
      keys.move(water, side);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!event.repeat && !keys.letGo()) tap(keys.aimIn(water));
    } else if (event.key !== 'Escape' || !keys.letGo()) return;
    event.preventDefault();
    controls.userActed();
  });
  canvas.addEventListener('blur', () => keys.letGo(), { signal });
  on('focus', controls.userActed);
  on('blur', controls.userActed);

  return () => {
    const water = controls.enabled() && controls.live();
    return water ? keys.aimIn(water) : undefined;
  };
}
