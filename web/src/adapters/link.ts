// What the engine adapters share: change units, hand each body to the C++ core, and hand back what the water did.
import { EMPTY_SHAPE, GUEST_PARTS, GUEST_STRIDE, NUMBERS } from '../generated/rules.js';
import { checkKeys, checkNumber, checkType, defined, refuse } from '../sim/check.js';
import { CORE, type Core } from '../sim/core.js';
import { type CrossingEvent, Listeners, readCrossing } from '../sim/events.js';
import { refusal } from '../sim/refusals.js';
import type { Point } from '../sim/shapes.js';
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
  /** Not positive if the core refused the outline. */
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

function register(core: Core, parts: Part[], { scale, yUp }: Frame): number {
  const place = ({ x, y }: Point): number[] => [x * scale, yUp ? -y * scale : y * scale];
  const numbers = parts.flatMap((part) =>
    'corners' in part
      ? [part.corners.length, ...part.corners.flatMap(place)]
      : [0, ...place(part.centre), part.radius * scale],
  );
  if (parts.length > GUEST_PARTS || numbers.length > NUMBERS) {
    console.warn(`springwater: a body of ${parts.length} parts will not float; the most is ${GUEST_PARTS}`);
    return 0;
  }
  core.numbers().set(numbers);
  const id = core.open().addGuest(parts.length);
  if (id < 0 && id !== -EMPTY_SHAPE) console.warn(`${refusal(-id, core.settings).message}, so a body will not float`);
  return id;
}

/** As the embind `floatGuests` reads it. */
function record(id: number, state: State, { scale, yUp, origin, density }: Frame): number[] {
  const down = yUp ? -1 : 1;
  const toWaterArea = (scale * scale) / density;
  return [
    ...[id, origin.x + state.x * scale, origin.y + state.y * scale * down, state.angle * down],
    ...[state.vx * scale, state.vy * scale * down, state.spin * down],
    ...[
      state.mass * toWaterArea,
      state.inertia * toWaterArea * scale * scale,
      state.gravity * scale * down,
      +state.asleep,
    ],
  ];
}

export function link<EngineBody>(
  engine: Engine<EngineBody>,
  water: Water,
  options: FloatOptions<EngineBody>,
): Floating<EngineBody> {
  if (!water?.[CORE]) refuse(TypeError, 'water', 'the awaited result of createWater', water);
  const core = water[CORE];
  core.open();
  const frame = checkOptions(options, engine.defaults);
  const guests = new Map<EngineBody, Guest>();
  const listeners = new Listeners<EngineBody>();
  let round = 0;

  function dismiss(body: EngineBody, { id }: Guest): void {
    if (id > 0) core.pool?.removeGuest(id);
    guests.delete(body);
  }

  /** Brings the core's guests into line with the engine's bodies. */
  function muster(): [EngineBody, Guest][] {
    round++;
    for (const body of engine.dynamicBodies().filter((each) => frame.filter(each))) {
      const fingerprint = engine.fingerprint(body);
      const known = guests.get(body);
      if (known && Object.is(known.fingerprint, fingerprint)) {
        known.round = round;
        continue;
      }
      if (known) dismiss(body, known);
      guests.set(body, { id: register(core, engine.parts(body), frame), fingerprint, submerged: 0, round });
    }
    for (const [body, guest] of guests) if (guest.round !== round) dismiss(body, guest);
    return [...guests].filter(([, guest]) => guest.id > 0);
  }

  function float(dt: number): void {
    const present = muster();
    const numbers = core.numbers();
    for (const [i, [body, { id }]] of present.entries())
      numbers.set(record(id, engine.state(body), frame), i * GUEST_STRIDE);
    core.open().floatGuests(present.length, dt);

    const down = frame.yUp ? -1 : 1;
    const events: CrossingEvent<EngineBody>[] = [];
    for (const [i, [body, guest]] of present.entries()) {
      const at = i * GUEST_STRIDE;
      const [vx, vy, spin, submerged, wake, crossed] = numbers.subarray(at, at + 6);
      guest.submerged = submerged;
      if (vx || vy || spin || wake) engine.push(body, vx / frame.scale, (vy * down) / frame.scale, spin * down, dt);
      if (crossed) events.push(readCrossing(body, numbers, at + 5));
    }
    if (core.asleep && !core.open().asleep()) core.changed();
    listeners.emit(events);
  }

  const unhook = engine.hook((dt) => {
    if (!core.pool) destroy();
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
