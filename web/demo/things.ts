// What a click can drop, and grabbing it.
import type { Body, Point, Water } from 'springwater';
import type { SpringWaterElement } from 'springwater/element';
import { withFullBuild } from './full-build.js';
import { boundsOf, cargoOf } from './heaps.js';
import { say } from './page.js';

/** A shell that is denser than water, so it floats only until it is swamped. */
const HULL = [-88, -24, -79, -24, -62, 10, 58, 10, 80, -26, 94, -28, 77, 4, 58, 20, -62, 20, -78, 4];
const MAX_THINGS = 40;
const GRIP = 18; // 1/s: how fast a grabbed body closes on the pointer
const CARRYING = 600; // px/s: the top speed of what the keys hold
const SETTLING = 120; // px/s: how fast cargo that was grabbed in mid-bounce comes down into its boat
const GRAB_MARGIN = 8; // px
const KEY_STEP = 30; // px
const LIFT = 110; // px above the water, for what a key picks up
const LEAST_SKY = 60; // px that it leaves over that

const collide = true;

export const things: Record<string, (water: Water, at: Point) => Body> = {
  // `collide` is set only if needed, since the pond may be on the small build, which lacks it.
  rock: (water, { x, y }) => water.dropRock(x, y, { radius: 14, collide: water.bodies.some((body) => body.collide) }),
  ball: (water, at) =>
    water.addBody({ shape: 'circle', radius: 18, density: 0.25, spin: 2, bounce: 0.7, collide, ...at }),
  crate: (water, at) =>
    water.addBody({ shape: 'box', width: 54, height: 38, density: 0.5, angle: 0.25, bounce: 0.25, collide, ...at }),
  boat: (water, at) =>
    water.addBody({
      shape: 'polygon',
      points: HULL,
      density: 1.5,
      hollow: true,
      upright: true,
      bounce: 0.15,
      collide,
      ...at,
    }),
};

/** Removes the oldest bodies when there are too many, and tells the user. */
export function keepAtMost(bodies: readonly { remove(): void }[], most: number): void {
  if (bodies.length <= most) return;
  bodies[0].remove();
  say(`There is room for ${most} things, so the oldest has gone.`);
}

/** The body that a point is on, or else near. Of several it gives the smallest, so that cargo can be taken from a boat. */
function bodyAt(water: Water, { x, y }: Point): Body | undefined {
  const bodies = water.bodies.filter(({ shape }) => shape !== 'rock').sort((a, b) => a.radius - b.radius);
  const within = (margin: number): Body | undefined =>
    bodies.find((body) => {
      const { left, right, top, bottom } = boundsOf(body);
      return Math.max(left - x, x - right, top - y, y - bottom) < margin;
    });
  return within(0) ?? within(GRAB_MARGIN);
}

/** The body that one pointer, or the keyboard, is dragging. */
interface Grip {
  body: Body;
  /** Where the point that was grabbed is to go. */
  goal: Point;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** Returns the function that sends a body and its cargo towards a goal. It sets speeds, not places, so they can be thrown. */
function steer(water: Water, body: Body, grabbed: Point, fastest: number): (goal: Point) => void {
  const cargo = cargoOf(body, water).map((part) => ({ part, across: part.x - body.x }));
  const handle = { x: grabbed.x - body.x, y: grabbed.y - body.y };
  return (goal) => {
    // Cargo would slide on if the boat were pulled against a wall or the floor.
    const { left, right, bottom } = boundsOf(body);
    const dx = clamp(goal.x - handle.x - body.x, -left, water.options.width - right);
    const dy = Math.min(goal.y - handle.y - body.y, water.floorAt(body.x) - bottom);
    const rate = Math.min(GRIP, fastest / Math.hypot(dx, dy));
    Object.assign(body, { vx: dx * rate, vy: dy * rate });
    if (cargo.length) body.spin = -Math.sin(body.angle) * GRIP;
    for (const { part, across } of cargo.filter(({ part }) => !part.removed)) {
      part.vx = body.vx + (body.x + across - part.x) * GRIP;
      part.vy = body.vy + SETTLING;
    }
  };
}

export function letDropAndGrab(tag: SpringWaterElement, chosen: () => string, signal: AbortSignal): void {
  const grips = new Map<number | 'keys', Grip>();
  let grabbed = false;

  function startDrag(by: number | 'keys', water: Water, body: Body, at: Point, goal = at): void {
    const grip = { body, goal };
    const sendTo = steer(water, body, at, by === 'keys' ? CARRYING : Infinity);
    grips.set(by, grip);
    const pull = (): void => {
      if (grips.get(by) !== grip || body.removed || signal.aborted) return;
      sendTo(grip.goal);
      requestAnimationFrame(pull);
    };
    pull();
  }

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = tag.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };

  tag.addEventListener('pointerdown', (event) => {
    const body = tag.water && !event.button ? bodyAt(tag.water, placeOf(event)) : undefined;
    if (!tag.water || !body || [...grips.values()].some((grip) => grip.body === body)) return;
    grabbed = true;
    tag.setPointerCapture(event.pointerId);
    startDrag(event.pointerId, tag.water, body, placeOf(event));
  });
  tag.addEventListener('pointermove', (event) =>
    Object.assign(grips.get(event.pointerId) ?? {}, { goal: placeOf(event) }),
  );
  tag.addEventListener('touchstart', (event) => grips.size && event.preventDefault(), { passive: false });
  tag.addEventListener('lostpointercapture', ({ pointerId }) => {
    grips.delete(pointerId);
    setTimeout(() => {
      grabbed = grips.size > 0 && !grips.has('keys');
    });
  });

  function pickUp(water: Water): void {
    // If several bodies lie under the aim, it picks the top one, or the boat that carries it.
    const away = ({ x, y, radius }: Body): number =>
      Math.max(Math.abs(x - (tag.aim?.x ?? 0)) - radius / 2, 0) + y / 1000;
    const cargo = water.bodies.flatMap((body) => cargoOf(body, water));
    const [body] = water.bodies
      .filter((body) => body.shape !== 'rock' && !cargo.includes(body))
      .sort((a, b) => away(a) - away(b));
    if (body) startDrag('keys', water, body, body, { x: body.x, y: Math.max(water.options.y - LIFT, LEAST_SKY) });
    say(
      body
        ? 'Picked up. The arrow keys carry it, and G lets it go.'
        : 'There is nothing to pick up. Drop a ball, a crate or a boat first.',
    );
  }

  // Listens in the capture phase, ahead of the tag's own key handler.
  const onKey = (event: KeyboardEvent): void => {
    const [water, grip] = [tag.water, grips.get('keys')];
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!water || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === 'g' && !event.repeat) {
      if (grips.delete('keys') && !grip?.body.removed) say('Let go.');
      else pickUp(water);
    } else if (grip && way) {
      event.preventDefault();
      grip.goal = {
        x: clamp(grip.goal.x + KEY_STEP * way[0], grip.body.radius, tag.clientWidth - grip.body.radius),
        y: clamp(grip.goal.y + KEY_STEP * way[1], 0, tag.clientHeight),
      };
    }
  };
  tag.addEventListener('keydown', onKey, true);
  tag.addEventListener('focusout', () => grips.delete('keys') && say('Let go.'));

  const isInAir = (water: Water, { x, y }: Point): boolean => y <= water.surfaceAt(x);

  function drop(water: Water, at: Point, thing: string): void {
    const add = (): void => {
      if (signal.aborted) return;
      things[thing](water, at);
      keepAtMost(water.bodies, MAX_THINGS);
    };
    if (thing === 'rock') add();
    else withFullBuild(add);
  }

  tag.addEventListener('tap', (event) => {
    const { water } = tag;
    if (!water || (!grabbed && !isInAir(water, event.detail))) return;
    event.preventDefault();
    if (!grabbed) drop(water, event.detail, chosen());
  });
  // The tag sends no tap until its water runs.
  tag.addEventListener('click', async (event) => {
    if (tag.water || !event.detail) return;
    const [at, thing] = [placeOf(event), chosen()];
    const water = await tag.ready.catch(() => null);
    if (water && isInAir(water, at)) drop(water, at, thing);
  });
}
