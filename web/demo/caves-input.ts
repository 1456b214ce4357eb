// Pointers and keys on the caves. Places are shares of the canvas's width and height.
import type { Point } from 'springwater';

export interface Site {
  /** How far one press of an arrow moves the brush. */
  step(): Point;
  /** `from` is the last place of a drag, and is missing at its start. */
  use(to: Point, from?: Point): void;
  /** Called when a brush moves, comes or goes. */
  moved(): void;
  /** Called after each key, with the place of the keyboard's brush. */
  aimed(at: Point): void;
}

export interface Brush extends Point {
  underFinger?: boolean;
}

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const within = (share: number): number => Math.max(0, Math.min(share, 1));

/** Returns the function that lists the brushes to show. */
export function listen(canvas: HTMLCanvasElement, site: Site, start: Point): () => Brush[] {
  const pointers = new Map<number, Brush>();
  const drags = new Set<number>();
  let cursor = start;

  const follow = ({ pointerId, pointerType, offsetX, offsetY }: PointerEvent): Brush => {
    const [x, y] = [within(offsetX / canvas.clientWidth), within(offsetY / canvas.clientHeight)];
    const brush = { x, y, underFinger: pointerType === 'touch' };
    pointers.set(pointerId, brush);
    site.moved();
    return brush;
  };
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button) return;
    canvas.setPointerCapture(event.pointerId);
    drags.add(event.pointerId);
    site.use(follow(event));
  });
  canvas.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    const to = follow(event);
    if (drags.has(event.pointerId)) site.use(to, from);
  });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => drags.delete(pointerId));
  canvas.addEventListener('pointerleave', ({ pointerId }) => {
    pointers.delete(pointerId);
    site.moved();
  });

  canvas.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(arrow || event.key === 'Enter' || event.key === ' '))
      return;
    event.preventDefault();
    if (arrow) {
      const [from, step] = [cursor, site.step()];
      cursor = { x: within(from.x + arrow[0] * step.x), y: within(from.y + arrow[1] * step.y) };
      if (event.shiftKey) site.use(cursor, from);
    } else site.use(cursor);
    site.aimed(cursor);
    site.moved();
  });
  for (const type of ['focus', 'blur']) canvas.addEventListener(type, site.moved);

  return () => [...pointers.values(), ...(canvas.matches(':focus-visible') ? [cursor] : [])];
}
