// Measures how the canvas moves and turns. It uses observers, so it forces no layout and costs nothing at rest.
import { Rotation } from '../../sim/frame.js';
import type { Point } from '../../sim/points.js';
import { selfAndAncestors } from '../tree.js';

export interface Senses {
  scroll: boolean;
  move: boolean;
  /** The device's tilt, and its shaking. */
  tilt: boolean;
  /** The element's own rotation. */
  turn: boolean;
}

export interface MotionListener {
  /** `isFirst` marks a first reading, which tells how things already stood. */
  moved(isFirst: boolean): void;
  /** The device sped up along the water's level, rightward by `acceleration` g, for `dt` s. */
  shaken(acceleration: number, dt: number): void;
}

const MARKER_GAP = 8; // px between the three marker elements whose positions show the rotation
const SMOOTHING = 0.06; // s
const QUIET_FRAMES = 20;
/** The share of vertical motion that counts as sideways. Physically it is 0, but people expect a scroll to slosh. */
const UP_AS_SIDEWAYS = 0.7;
/** A move of more px than this in one frame is a jump in the layout, and causes no slosh. */
const JUMP = 600;
const SMALLEST_TURN = 0.008; // rad; a device's sensor trembles
/** With less than this share of gravity in the screen's plane, the device counts as lying flat. */
const FLAT = 0.35;
/** Between these shares of gravity in the screen's plane, the device comes to be held up, and may then be upside down. */
const [LYING, HELD_UP] = [0.6, 0.9];
const GRAVITY = 9.81; // m/s²
/** g; a hand that holds a device still trembles by less. */
const TREMOR = 0.06;
const LONGEST_READING = 0.05; // s

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Takes a vector along the device's own right and down to the screen's, which may have turned to landscape. */
function onScreen(right: number, down: number): Point {
  return new Rotation(-radians(screen.orientation.angle), { x: 0, y: 0 }).vector(right, down);
}

/** Whether CSS mirrors an element from top to bottom. On the screen, that is the same as left to right and half a turn. */
function isReflection(element: Element): boolean {
  const flips = selfAndAncestors(element).flatMap((node) => {
    if (node.nodeType !== Node.ELEMENT_NODE) return [];
    const { scale, transform } = getComputedStyle(node as Element);
    const [x, y = x] = scale.split(' ').map(Number);
    const { a, b, c, d } = new DOMMatrix(transform);
    return [x > 0 && y < 0, a * d < b * c && d < 0].filter(Boolean);
  });
  return flips.length % 2 === 1;
}

export class Motion {
  /** The element's clockwise rotation, rad, once it has been measured. */
  turn: number | undefined;
  /** The device's clockwise tilt, rad. */
  deviceTilt = 0;
  /** The speed along the water's level, px/s. */
  speed = 0;

  readonly #canvas: HTMLElement;
  readonly #senses: Senses;
  readonly #listener: MotionListener;
  readonly #lifetime = new AbortController();
  readonly #markers: HTMLElement[];
  readonly #intersections = new IntersectionObserver((entries) => this.#measure(entries));
  /** The observers that wait for motion while it is at rest. */
  readonly #fences: IntersectionObserver[] = [];
  #last: (Point & { time: number }) | undefined;
  /** How the element is mirrored. A reflection's water hangs from the top. */
  #mirror: 'sideways' | 'reflection' | undefined;
  #deviceRead = false;
  /** When the device last gave its acceleration, ms. */
  #shakenAt = -Infinity;
  #quietFrames = 0;
  /** Whether anything has scrolled since the last measurement. */
  #scrolled = false;

  constructor(canvas: HTMLElement, senses: Senses, listener: MotionListener) {
    this.#canvas = canvas;
    this.#senses = senses;
    this.#listener = listener;
    this.#markers = (senses.turn ? ['0', `0 ${MARKER_GAP}px`, `${MARKER_GAP}px 0`] : []).map((margin) => {
      const marker = document.createElement('i');
      marker.style.cssText = `position:absolute;margin:${margin};left:0;top:0`;
      canvas.before(marker);
      return marker;
    });
    const { signal } = this.#lifetime;
    if (senses.tilt) addEventListener('deviceorientation', (event) => this.#readDevice(event), { signal });
    if (senses.tilt) addEventListener('devicemotion', (event) => this.#readShake(event), { signal });
    if (!senses.scroll && !senses.move && !senses.turn) return;
    const scrolled = (): void => {
      this.#scrolled = true;
      if (this.#fences.length) this.#requestMeasure();
    };
    // A scroll event does not leave its shadow root.
    for (const root of new Set(selfAndAncestors(canvas).map((node) => node.getRootNode())))
      root.addEventListener('scroll', scrolled, { signal, capture: true, passive: true });
    this.#requestMeasure();
  }

  stop(): void {
    this.#lifetime.abort();
    this.#intersections.disconnect();
    this.#dropFences();
    for (const marker of this.#markers) marker.remove();
  }

  #readDevice({ beta, gamma }: DeviceOrientationEvent): void {
    if (beta === null || gamma === null) return;
    const [pitch, roll] = [beta, gamma].map(radians);
    const gravity = onScreen(Math.cos(pitch) * Math.sin(roll), Math.sin(pitch));
    const heldUp = Math.max((Math.hypot(gravity.x, gravity.y) - LYING) / (HELD_UP - LYING), 0);
    const tilt = this.#handedness * Math.atan2(gravity.x, Math.max(gravity.y, FLAT - (1 + FLAT) * heldUp));
    const isFirst = !this.#deviceRead;
    this.#deviceRead = true;
    if (Math.abs(tilt - this.deviceTilt) < SMALLEST_TURN) return;
    this.deviceTilt = tilt;
    this.#listener.moved(isFirst);
  }

  /** -1 if clockwise on the screen is anticlockwise for the water. */
  get #handedness(): number {
    return this.#mirror === 'sideways' ? -1 : 1;
  }

  #readShake({ acceleration, timeStamp }: DeviceMotionEvent): void {
    const dt = Math.min((timeStamp - this.#shakenAt) / 1000, LONGEST_READING);
    this.#shakenAt = timeStamp;
    // The device's own y axis points up.
    const { x, y } = onScreen((acceleration?.x ?? 0) / GRAVITY, -(acceleration?.y ?? 0) / GRAVITY);
    if (Math.hypot(x, y) < TREMOR) return;
    const upright = new Rotation(this.deviceTilt, { x: 0, y: 0 }).vector(this.#handedness * x, y);
    this.#listener.shaken(upright.x + UP_AS_SIDEWAYS * upright.y, dt);
  }

  /** Asks for one measurement: an observer reports each new target once, after the next frame's layout. */
  #requestMeasure(): void {
    this.#dropFences();
    this.#intersections.disconnect();
    for (const target of [this.#canvas, ...this.#markers]) this.#intersections.observe(target);
  }

  #measure(entries: IntersectionObserverEntry[]): void {
    const [own, corner, ...ends] = [this.#canvas, ...this.#markers].map((target) =>
      entries.find((entry) => entry.target === target),
    );
    if (!own) return;
    const [turn, speed] = [this.turn, this.speed];
    if (corner && ends.every(Boolean)) {
      const from = corner.boundingClientRect;
      const [across, down] = (ends as IntersectionObserverEntry[]).map(({ boundingClientRect: to }) => ({
        x: to.x - from.x,
        y: to.y - from.y,
      }));
      // The kind of mirror is settled when it appears, so that it does not change halfway through a turn.
      if (across.x * down.y >= across.y * down.x) this.#mirror = undefined;
      else this.#mirror ??= isReflection(this.#canvas) ? 'reflection' : 'sideways';
      const sign = this.#mirror === 'reflection' ? -1 : 1;
      this.turn = Math.atan2(sign * across.y, sign * down.y);
    }
    const { x, y, width, height } = own.boundingClientRect;
    const now = { x: x + width / 2, y: y + height / 2, time: own.time };
    const last = this.#last ?? now;
    const [dx, dy] = [now.x - last.x, now.y - last.y];
    const dt = Math.max(Math.min((now.time - last.time) / 1000, 0.05), 0.004);
    const felt = (this.#scrolled ? this.#senses.scroll : this.#senses.move) && Math.hypot(dx, dy) < JUMP;
    const distance = felt ? this.#handedness * dx + UP_AS_SIDEWAYS * dy : 0;
    this.speed += ((distance / dt - this.speed) * dt) / (dt + SMOOTHING);
    this.#last = now;
    this.#scrolled = false;

    const isFirst = turn === undefined && this.turn !== undefined;
    const turned = Math.abs((this.turn ?? 0) - (turn ?? 0)) > 1e-4;
    this.#quietFrames = dx || dy || turned ? 0 : this.#quietFrames + 1;
    if (this.#quietFrames >= QUIET_FRAMES) this.speed = 0;
    if (isFirst || turned || this.speed !== speed) this.#listener.moved(isFirst);
    if (this.#quietFrames < QUIET_FRAMES) this.#requestMeasure();
    else this.#awaitMotion(own, corner);
  }

  /** Any move takes the canvas out of a box that just fits it. A turn may not, but it takes the canvas's corner away. */
  #awaitMotion(own: IntersectionObserverEntry, corner: IntersectionObserverEntry | undefined): void {
    this.#intersections.disconnect();
    const { width, height } = own.boundingClientRect;
    const threshold = own.intersectionRatio * (1 - 0.25 / Math.max(width, height, 1));
    this.#fence(own.target, own.intersectionRect, threshold, (entry) => entry.intersectionRatio < threshold);
    if (!corner) return;
    // A corner that is out of the window may or may not be clipped, so its first report says nothing.
    let isKnown = corner.isIntersecting;
    let wasInside = true;
    this.#fence(corner.target, corner.boundingClientRect, 0, ({ isIntersecting }) => {
      const changed = isKnown && isIntersecting !== wasInside;
      [isKnown, wasInside] = [true, isIntersecting];
      return changed;
    });
  }

  /** Watches an element against a box of the window, and measures again once a report says that it has moved. */
  #fence(
    target: Element,
    box: DOMRectReadOnly,
    threshold: number,
    hasMoved: (entry: IntersectionObserverEntry) => boolean,
  ): void {
    const root = target.ownerDocument;
    // Without a doctype it is the body that has the viewport's size.
    const { clientWidth, clientHeight } = root.scrollingElement ?? root.documentElement;
    const insets = [box.top, clientWidth - box.right, clientHeight - box.bottom, box.left];
    const tripped = (entries: IntersectionObserverEntry[]): void => {
      if (entries.some(hasMoved)) this.#requestMeasure();
    };
    const rootMargin = insets.map((inset) => `${-Math.floor(inset)}px`).join(' ');
    const fence = new IntersectionObserver(tripped, { root, threshold, rootMargin });
    fence.observe(target);
    this.#fences.push(fence);
  }

  #dropFences(): void {
    for (const fence of this.#fences.splice(0)) fence.disconnect();
  }
}
