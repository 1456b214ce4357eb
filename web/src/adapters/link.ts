// What the engine adapters share: change units, hand each body to the C++ core, and hand back what the water did.
import { checkKeys, checkNumber, checkType, defined, refuse } from '../sim/check.js';
import { CORE, GUESTS } from '../sim/core.js';
import { type CrossingEvent, Listeners } from '../sim/events.js';
import type { GuestState } from '../sim/guests.js';
import type { CorePart, Point } from '../sim/shapes.js';
import type { Water } from '../sim/water.js';

/** How an engine's world lies over the water. */
export interface FloatOptions<EngineBody> {
  /** Pixels to one of the engine's units of length. By default 50 for planck, and 1 for Matter. */
  scale?: number;
  /** Where the engine's origin is, in the water's px. @defaultValue 0, 0 */
  origin?: Point;
  /** Whether the engine's y points up. By default, whether its gravity is negative when it is linked. */
  yUp?: boolean;
  /** Of the water, in the engine's units. By default 1 for planck, and 0.002 for Matter: twice its default body. */
  density?: number;
  /** Chooses the bodies that float. It is asked before every step. By default all dynamic ones do. */
  filter?: (body: EngineBody) => boolean;
}

/** The link between an engine and a pool. */
export interface Floating<EngineBody> {
  /** The share of a body's area under water, 0 to 1. */
  submerged(body: EngineBody): number;
  /** Listens for the engine's bodies crossing the surface, in px and px/s. Returns the function that stops it. */
  on(type: 'enter' | 'exit', listener: (event: CrossingEvent<EngineBody>) => void): () => void;
  /** Unlinks them. Safe to call twice. Disposing of the water does it too. */
  destroy(): void;
}

/** A circle or a polygon around the centre of mass at angle 0, in the engine's units. */
export type Part = { centre: Point; radius: number } | { corners: readonly Point[] };

/** In the engine's unit of length, and seconds. */
export interface State extends Point {
  angle: number;
  vx: number;
  vy: number;
  spin: number;
  mass: number;
  inertia: number;
  gravity: number;
  asleep: boolean;
}

export interface Engine<EngineBody> {
  defaults: { scale: number; density: number; yUp: boolean };
  /** Calls `before` with the seconds that each step will take. Returns the function that stops it. */
  hook(before: (dt: number) => void): () => void;
  dynamicBodies(): EngineBody[];
  /** Changes when the body's outline does. */
  fingerprint(body: EngineBody): number;
  parts(body: EngineBody): Part[];
  state(body: EngineBody): State;
  /** Wakes the body, and changes its velocity and spin over the coming step. */
  push(body: EngineBody, vx: number, vy: number, spin: number, dt: number): void;
}

interface Guest {
  /** 0 if the core refused the outline. */
  id: number;
  fingerprint: number;
  submerged: number;
  round: number;
}

type Frame = Required<FloatOptions<never>>;

function checkOptions<EngineBody>(
  options: FloatOptions<EngineBody>,
  defaults: Engine<EngineBody>['defaults'],
): Required<FloatOptions<EngineBody>> {
  checkKeys('floatBodies', options, ['scale', 'origin', 'yUp', 'density', 'filter']);
  const all = { ...defaults, origin: { x: 0, y: 0 }, filter: () => true, ...defined(options) };
  checkNumber('scale', all.scale, [1e-6, 1e6]);
  checkNumber('density', all.density, [1e-12, 1e12]);
  checkType('yUp', all.yUp, 'boolean');
  checkType('filter', all.filter, 'function');
  return { ...all, origin: { x: checkNumber('origin.x', all.origin?.x), y: checkNumber('origin.y', all.origin?.y) } };
}

function partInPixels(part: Part, { scale, yUp }: Frame): CorePart {
  const place = ({ x, y }: Point): number[] => [x * scale, yUp ? -y * scale : y * scale];
  if ('corners' in part) return { points: Float64Array.from(part.corners.flatMap(place)) };
  const [x, y] = place(part.centre);
  return { x, y, radius: part.radius * scale };
}

function stateInPixels(id: number, state: State, { scale, yUp, origin, density }: Frame): GuestState {
  const down = yUp ? -1 : 1;
  const toWaterArea = (scale * scale) / density;
  return {
    id,
    x: origin.x + state.x * scale,
    y: origin.y + state.y * scale * down,
    angle: state.angle * down,
    vx: state.vx * scale,
    vy: state.vy * scale * down,
    spin: state.spin * down,
    mass: state.mass * toWaterArea,
    inertia: state.inertia * toWaterArea * scale * scale,
    gravity: state.gravity * scale * down,
    asleep: +state.asleep,
  };
}

export function link<EngineBody>(
  engine: Engine<EngineBody>,
  water: Water,
  options: FloatOptions<EngineBody>,
): Floating<EngineBody> {
  if (!water?.[CORE]) refuse(TypeError, 'water', 'the awaited result of createWater', water);
  const core = water[CORE];
  core.open();
  const inCore = water[GUESTS]();
  const frame = checkOptions(options, engine.defaults);
  const guests = new Map<EngineBody, Guest>();
  const listeners = new Listeners<EngineBody>();
  let round = 0;

  function dismiss(body: EngineBody, { id }: Guest): void {
    if (id > 0) inCore.remove(id);
    guests.delete(body);
  }

  /** Brings the core's guests into line with the engine's bodies. */
  function synchronise(): [EngineBody, Guest][] {
    round++;
    for (const body of engine.dynamicBodies().filter((each) => frame.filter(each))) {
      const fingerprint = engine.fingerprint(body);
      const known = guests.get(body);
      if (known && Object.is(known.fingerprint, fingerprint)) {
        known.round = round;
        continue;
      }
      if (known) dismiss(body, known);
      guests.set(body, {
        id: inCore.add(engine.parts(body).map((part) => partInPixels(part, frame))),
        fingerprint,
        submerged: 0,
        round,
      });
    }
    for (const [body, guest] of guests) if (guest.round !== round) dismiss(body, guest);
    return [...guests].filter(([, guest]) => guest.id > 0);
  }

  function float(dt: number): void {
    const present = synchronise();
    const responses = inCore.float(
      present.map(([body, { id }]) => stateInPixels(id, engine.state(body), frame)),
      dt,
    );
    const down = frame.yUp ? -1 : 1;
    const events: CrossingEvent<EngineBody>[] = [];
    for (const [i, [body, guest]] of present.entries()) {
      const { vx, vy, spin, submerged, wake, crossing } = responses[i];
      guest.submerged = submerged;
      if (vx || vy || spin || wake) engine.push(body, vx / frame.scale, (vy * down) / frame.scale, spin * down, dt);
      if (crossing) events.push({ ...crossing, body });
    }
    listeners.emit(events);
  }

  const unhook = engine.hook((dt) => {
    if (!core.handle) destroy();
    else if (dt > 0) float(dt);
  });

  function destroy(): void {
    unhook();
    listeners.entries.clear();
    for (const [body, guest] of guests) dismiss(body, guest);
  }

  return {
    submerged: (body) => guests.get(body)?.submerged ?? 0,
    on: (type, listener) => listeners.on(type, listener),
    destroy,
  };
}
