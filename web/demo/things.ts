// What a click can drop, and grabbing it.
import type { Body, Point, Water } from 'springwater';
import type { SpringWaterElement } from 'springwater/element';

const HULL = [-62, -16, -46, -9, 44, -9, 68, -20, 44, 14, -46, 14];
const MOST_THINGS = 40;
const GRIP = 18; // 1/s: how fast a grabbed body closes on the pointer
const GRAB_MARGIN = 8; // px

export const things: Record<string, (water: Water, at: Point) => Body> = {
  rock: (water, { x, y }) => water.dropRock(x, y, 14),
  ball: (water, at) => water.addBody({ shape: 'circle', radius: 18, density: 0.25, spin: 2, ...at }),
  crate: (water, at) => water.addBody({ shape: 'box', width: 54, height: 38, density: 0.5, angle: 0.25, ...at }),
  boat: (water, at) => water.addBody({ shape: 'polygon', points: HULL, density: 0.35, ...at }),
};

function bodyAt(water: Water, { x, y }: Point): Body | undefined {
  return water.bodies.findLast((body) => {
    const dx = x - body.x;
    const dy = y - body.y;
    const across = Math.abs(dy * Math.cos(body.angle) - dx * Math.sin(body.angle));
    const halfHeight = body.points.length
      ? Math.max(...body.points.filter((_, i) => i % 2).map(Math.abs))
      : body.radius;
    return body.shape !== 'rock' && Math.hypot(dx, dy) < body.radius + GRAB_MARGIN && across < halfHeight + GRAB_MARGIN;
  });
}

export function letDropAndGrab(tag: SpringWaterElement, chosen: () => string): void {
  let pointer: Point = { x: 0, y: 0 };
  let held: Body | undefined;
  let grabbed = false;

  // Steering its velocity, not its place, is what lets it be thrown.
  const pull = (body: Body): void => {
    if (held !== body || body.removed) return;
    const [vx, vy] = [(pointer.x - body.x) * GRIP, (pointer.y - body.y) * GRIP];
    body.applyImpulse((vx - body.vx) * body.mass, (vy - body.vy) * body.mass);
    requestAnimationFrame(() => pull(body));
  };
  const follow = (event: PointerEvent): void => {
    pointer = { x: event.offsetX, y: event.offsetY };
  };

  tag.addEventListener('pointerdown', (event) => {
    follow(event);
    held = tag.water && !event.button ? bodyAt(tag.water, pointer) : undefined;
    grabbed = !!held;
    if (!held) return;
    tag.setPointerCapture(event.pointerId);
    pull(held);
  });
  tag.addEventListener('pointermove', follow);
  tag.addEventListener('touchstart', (event) => held && event.preventDefault(), { passive: false });
  tag.addEventListener('lostpointercapture', () => {
    held = undefined;
    setTimeout(() => {
      grabbed = false;
    });
  });
  tag.addEventListener('tap', (event) => {
    const { water } = tag;
    if (!water || (!grabbed && event.detail.y > water.surfaceAt(event.detail.x))) return;
    event.preventDefault();
    if (grabbed) return;
    things[chosen()](water, event.detail);
    if (water.bodies.length > MOST_THINGS) water.bodies[0].remove();
  });
}
