/**
 * Floats the bodies of a Matter.js engine, Phaser's built-in one too. It imports no Matter, and so works with any copy.
 * @packageDocumentation
 */
import { refuse } from '../sim/check.js';
import type { Point } from '../sim/shapes.js';
import type { Water } from '../sim/water.js';
import { type Floating, type FloatOptions, link, type Part, type State } from './link.js';

export type { Floating, FloatOptions };

/** As much of a Matter engine as tells it from other things. */
export interface MatterEngine {
  /** The root composite. */
  world: object;
  /** The engine's clock, ms. */
  timing: object;
}

// What is used of Matter, part of which its published types leave out.
interface Body {
  position: Point;
  positionPrev: Point;
  force: Point;
  vertices: Point[];
  parts: Body[];
  angle: number;
  anglePrev: number;
  torque: number;
  area: number;
  mass: number;
  inertia: number;
  timeScale: number;
  deltaTime?: number;
  circleRadius?: number;
  motion: number;
  sleepCounter: number;
  sleepThreshold: number;
  isStatic: boolean;
  isSensor: boolean;
  isSleeping: boolean;
  // Phaser's additions.
  ignoreGravity?: boolean;
  gravityScale?: Point;
}

interface Composite {
  bodies: Body[];
  composites: Composite[];
}

interface Engine {
  world: Composite;
  gravity: Point & { scale?: number };
  timing: { lastDelta: number };
  enableSleeping: boolean;
  events?: Record<string, (() => void)[]>;
}

const WATER_DENSITY = 0.002;
const MS = 1000;
const BASE_DELTA = MS / 60;
/** px/s. Matter's own bar for sleep is 17, which would freeze a body in mid-bob. */
const CALM_SPEED = 1;

const bodiesOf = ({ bodies, composites }: Composite): Body[] => [...bodies, ...composites.flatMap(bodiesOf)];

function parts(body: Body): Part[] {
  const cos = Math.cos(body.angle);
  const sin = Math.sin(body.angle);
  const local = (point: Point): Point => {
    const [x, y] = [point.x - body.position.x, point.y - body.position.y];
    return { x: x * cos + y * sin, y: y * cos - x * sin };
  };
  // The first part of a compound is the hull around the rest. A circle takes the area that Matter weighed.
  return (body.parts.length > 1 ? body.parts.slice(1) : [body])
    .filter((part) => !part.isSensor)
    .map((part) =>
      part.circleRadius && part === body
        ? { centre: local(part.position), radius: Math.sqrt(part.area / Math.PI) }
        : { corners: part.vertices.map(local) },
    );
}

/** A body's own time scale shows as that much more speed, and its square as that much more gravity. */
function state(engine: Engine, body: Body): State {
  const perSecond = (MS * body.timeScale) / (body.deltaTime || BASE_DELTA);
  const pull = body.ignoreGravity
    ? 0
    : engine.gravity.y * (engine.gravity.scale ?? 0.001) * (body.gravityScale?.y ?? 1);
  return {
    x: body.position.x,
    y: body.position.y,
    angle: body.angle,
    vx: (body.position.x - body.positionPrev.x) * perSecond,
    vy: (body.position.y - body.positionPrev.y) * perSecond,
    spin: (body.angle - body.anglePrev) * perSecond,
    mass: body.mass,
    inertia: body.inertia,
    gravity: pull * (MS * body.timeScale) ** 2,
    asleep: body.isSleeping,
  };
}

/** Makes the engine's bodies float and make waves, before each of its updates. Step the water yourself. */
export function floatBodies<MatterBody = object>(
  engine: MatterEngine,
  water: Water,
  options: FloatOptions<MatterBody> = {},
): Floating<MatterBody> {
  if (!engine?.world || !engine.timing) refuse(TypeError, 'engine', 'a Matter Engine', engine);
  const matter = engine as Engine;
  const calmTimes = new WeakMap<Body, number>();

  /** Matter keeps awake any body that has a force on it, so the timing of a floating one's sleep is done here. */
  function mayRest(body: Body, dt: number): boolean {
    const { vx, vy, spin } = state(matter, body);
    const calm = !body.isSleeping && Math.hypot(vx, vy, spin * Math.sqrt(body.area)) < CALM_SPEED;
    const calmTime = calm && !body.force.x && !body.force.y ? (calmTimes.get(body) ?? 0) + dt : 0;
    calmTimes.set(body, calmTime);
    // Motion above Matter's bar wakes whatever sleeps on top of it.
    body.motion = calm ? 0 : 1;
    return matter.enableSleeping && body.sleepThreshold > 0 && calmTime > body.sleepThreshold / 60;
  }

  function push(body: Body, vx: number, vy: number, spin: number, dt: number): void {
    if (mayRest(body, dt)) {
      body.sleepCounter = Infinity;
      return;
    }
    const rate = 1 / (dt * (MS * body.timeScale) ** 2);
    body.force.x += body.mass * vx * rate;
    // Any force wakes it, however small.
    body.force.y += body.mass * vy * rate || Number.MIN_VALUE;
    if (body.inertia < Infinity) body.torque += body.inertia * spin * rate;
  }

  function hook(before: (dt: number) => void): () => void {
    const listener = (): void => before(matter.timing.lastDelta / MS);
    matter.events ??= {};
    matter.events.beforeUpdate = [...(matter.events.beforeUpdate ?? []), listener];
    return () => {
      if (matter.events?.beforeUpdate)
        matter.events.beforeUpdate = matter.events.beforeUpdate.filter((other) => other !== listener);
    };
  }

  const floating = link<Body>(
    {
      defaults: { scale: 1, density: WATER_DENSITY, yUp: matter.gravity.y < 0 },
      hook,
      dynamicBodies: () =>
        bodiesOf(matter.world).filter((body) => !body.isStatic && !body.isSensor && body.timeScale > 0),
      fingerprint: (body) => body.area + body.parts.length + (body.inertia < Infinity ? body.inertia : 0),
      parts,
      state: (body) => state(matter, body),
      push,
    },
    water,
    options as FloatOptions<unknown>,
  );
  return floating as Floating<unknown> as Floating<MatterBody>;
}
