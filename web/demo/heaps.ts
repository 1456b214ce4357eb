// Bodies that touch each other, such as a boat and its cargo, and keeping them together when their water changes size.
import type { Body, Water } from 'springwater';
import type { SpringWaterElement } from 'springwater/element';

/** Bodies whose bounds are within this many px are taken to touch. */
const TOUCH = 2;

export interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function boundsOf(...bodies: Body[]): Bounds {
  const corners = bodies.flatMap(({ x, y, angle, radius, points }) => {
    if (!points.length) return [-radius, radius].map((reach) => [x + reach, y + reach]);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return Array.from({ length: points.length / 2 }, (_, i) => {
      const [across, down] = [points[2 * i], points[2 * i + 1]];
      return [x + across * cos - down * sin, y + across * sin + down * cos];
    });
  });
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

function touch(first: Body, second: Body): boolean {
  const [a, b] = [boundsOf(first), boundsOf(second)];
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < TOUCH;
}

/** `first`, and each of `others` that it touches, directly or through the rest. */
function heapOf(first: Body, others: readonly Body[]): Body[] {
  const heap = new Set([first]);
  for (const body of heap) for (const other of others) if (touch(body, other)) heap.add(other);
  return [...heap];
}

/** What lies in a boat, or is piled on that. Any other body has no cargo. */
export function cargoOf(boat: Body, water: Water): Body[] {
  if (!boat.hollow) return [];
  const { left, right } = boundsOf(boat);
  const over = water.bodies.filter(({ x, y }) => x > left && x < right && y < boat.y);
  return heapOf(boat, over).slice(1);
}

/** Records a heap's place by the surface or the floor, whichever is nearer. Returns the function that puts it back there. */
function recordHeap(heap: Body[], water: Water): () => void {
  const { left, right, bottom } = boundsOf(...heap);
  const [middle, half] = [(left + right) / 2, (right - left) / 2];
  const share = middle / water.options.width;
  const overFloor = water.floorAt(middle) - bottom;
  const overSurface = water.surfaceAt(middle) - bottom;
  const aground = overFloor < TOUCH || (heap.every(({ submerged }) => submerged > 0.99) && overFloor < -overSurface);
  const states = heap.map(({ x, y, angle, vx, vy, spin, contents }) => ({ x, y, angle, vx, vy, spin, contents }));
  return () => {
    const { width } = water.options;
    const newMiddle = Math.max(half, Math.min(share * width, width - half));
    const floor = water.floorAt(newMiddle);
    const newBottom = aground ? floor - overFloor : Math.min(water.surfaceAt(newMiddle) - overSurface, floor);
    for (const [i, body] of heap.entries()) {
      if (body.removed) continue;
      const { x, y, angle, contents, ...speeds } = states[i];
      body.moveTo(x + newMiddle - middle, y + newBottom - bottom, angle);
      Object.assign(body, speeds, body.hollow && { contents });
    }
  };
}

/** Call it before the water's size or level changes, and call what it returns afterwards. */
export function recordThings(water: Water): () => void {
  // Rocks alone may be on the small build, which cannot move a body.
  const left = new Set(water.bodies.some(({ shape }) => shape !== 'rock') ? water.bodies : []);
  const restorers: (() => void)[] = [];
  for (const body of left) {
    const heap = heapOf(body, [...left]);
    for (const member of heap) left.delete(member);
    restorers.push(recordHeap(heap, water));
  }
  return () => {
    for (const restore of restorers) restore();
  };
}

/** Takes the things along when the window resizes the tag. Returns the function to call before anything else does. */
export function followResizes(tag: SpringWaterElement, water: Water, signal: AbortSignal): () => void {
  let restore: (() => void) | undefined;
  // By the time an observer is told, the tag has pushed its bodies inside its new walls, so they are recorded earlier.
  const expectResize = (): void => {
    const recorded = recordThings(water);
    restore = recorded;
    // The record holds for the coming frame only.
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (restore === recorded) restore = undefined;
      }),
    );
  };
  const sizes = new ResizeObserver(() => restore?.());
  sizes.observe(tag);
  signal.addEventListener('abort', () => sizes.disconnect());
  addEventListener('resize', expectResize, { signal });
  return expectResize;
}
