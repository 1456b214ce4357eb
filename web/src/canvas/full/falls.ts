// The shapes of falling water, for both looks.
import { TICK } from '../../generated/rules.js';
import type { AnyWater } from '../../sim/internals.js';
import type { Water } from '../../sim/water.js';
import { ticksOf } from './clock.js';
import { type Hold, holdsOf, inWorld, spanAt } from './holds.js';
import { addLanding } from './landing.js';
import { luckOf } from './luck.js';
import { type Disc, FILM, frontOf, type Parcel, type Slug, streamsOf, touches } from './parcels.js';

/** px of half width, under which a free stream breaks up. */
const THINNEST = 0.55;
const STEEPEST_FILM = 16; // dy/dx
const [DROP_AREA, MOST_DROPS] = [9, 12]; // px², and for one parcel
const ROOT = 8; // px, and half the fall's thickness besides
const FRAYING_SPEED = 450; // px/s
const STREAK_SPACING = 3; // px across a stream, for each streak that leaves in a tick
const MOST_STREAKS = 8; // for one parcel

export interface Falls {
  /** Unbroken water. */
  slugs: Slug[];
  /** From each lip back into its lake. */
  roots: Slug[];
  /** As `getDroplets` gives them. */
  drops: number[];
  /** Light on the slugs, which moves with the water, and flecks of churn where they land. */
  streaks: Slug[];
  /** `thickness` is from 0 to 1. */
  mist: [...Disc, thickness: number][];
}

/**
 * Visits the marks that the water of a slug carries, `count` to a tick. `born` is the tick in which its back left.
 * Each has a serial number that it keeps as it falls, and a place from the back, 0, to the front, 1.
 */
function eachMark(born: number, count: number, visit: (serial: number, along: number) => void): void {
  for (let lane = 0; lane < count; lane++) {
    const phase = born + lane * 0.618;
    visit(Math.floor(phase) * MOST_DROPS + lane, phase - Math.floor(phase));
  }
}

/** A place in a slug. `across` runs from one bank, -1, to the other, 1. */
function placeIn([[x0, y0, r0], [x1, y1, r1]]: Slug, along: number, across: number): [number, number] {
  const aside = (across * (r0 + (r1 - r0) * along)) / (Math.hypot(x1 - x0, y1 - y0) || 1);
  return [x0 + (x1 - x0) * along - (y1 - y0) * aside, y0 + (y1 - y0) * along + (x1 - x0) * aside];
}

function addDrops({ drops }: Falls, slug: Slug, { vx, vy, area, radius }: Parcel, born: number): void {
  const count = Math.min(Math.ceil(area / DROP_AREA), MOST_DROPS);
  const size = Math.sqrt(area / count / Math.PI);
  eachMark(born, count, (serial, along) => {
    const across = (2 * luckOf(serial, 1) - 1) * (1 + (Math.abs(vy) * TICK) / 8 / radius);
    const [x, y] = placeIn(slug, along + 0.6 * (luckOf(serial, 2) - 0.5), across);
    drops.push(x, y, vx, vy, size * (0.6 + 0.6 * luckOf(serial)));
  });
}

function addStreaks({ streaks }: Falls, slug: Slug, { vy, radius }: Parcel, born: number): void {
  if (radius < 1 || !vy) return;
  eachMark(born, Math.min(Math.ceil((2 * radius) / STREAK_SPACING), MOST_STREAKS), (serial, along) => {
    if (luckOf(serial, 1) < 0.35) return;
    const across = 1.6 * (luckOf(serial) - 0.5);
    const [reach, girth] = [0.4 + 0.6 * luckOf(serial, 2), Math.min(0.3 * radius, 0.4 + 0.6 * luckOf(serial, 3))];
    streaks.push([
      [...placeIn(slug, along - reach, across), girth / 3],
      [...placeIn(slug, along + reach, across), girth],
    ]);
  });
}

/** A fast fall sheds drops from its banks. */
function addFray({ drops }: Falls, slug: Slug, { vx, vy, radius }: Parcel, born: number): void {
  const ripeness = vy / FRAYING_SPEED - 1;
  if (radius < 2 || ripeness <= 0) return;
  eachMark(born, 3, (serial, along) => {
    const aside =
      (luckOf(serial, 4) < 0.5 ? -1 : 1) * (1 + (14 * Math.min(ripeness, 2) * luckOf(serial, 5) ** 2) / radius);
    drops.push(...placeIn(slug, along, aside), vx, vy, 0.4 + 0.6 * luckOf(serial, 6));
  });
}

/** The grid thins a lake at its very edge, so a fall is joined to it from a little way back. */
function addRoot({ roots }: Falls, water: Water, { x, y, vx, vy, radius, stream }: Parcel): void {
  if (stream >= 0 || vy || !vx) return;
  const back = x - Math.sign(vx) * (ROOT + radius);
  const depth = water.depthAt(back);
  const girth = Math.min(depth / 2, radius);
  const middle = water.surfaceAt(back) + girth * Math.hypot(1, water.slopeAt(back));
  if (depth && Math.abs(middle - y) < ROOT + 2 * radius)
    roots.push([
      [back, middle, girth],
      [x, y, radius],
    ]);
}

/** A trickle goes down a steep face from node to node, as one short stream after another. This joins them. */
function addFilm({ slugs }: Falls, water: Water, { x, y, vy, radius, rock }: Parcel): void {
  if (!rock || vy) return;
  const spacing = Math.min(water.options.width / (water.nodes - 1), ROOT);
  const back = x + rock * spacing;
  const top = water.surfaceAt(back + rock * radius);
  if (Math.abs(y - top) < STEEPEST_FILM * spacing)
    slugs.push([
      [back, top, FILM],
      [x, y, radius],
    ]);
}

/** The y of the first body or hold's water under a parcel, if it meets that in place of the pool's surface. */
export function deckUnder(water: AnyWater, holds: Hold[], { x, y, radius }: Parcel): number | undefined {
  let deck = Infinity;
  for (const body of water.bodies) {
    const room = body.radius ** 2 - (x - body.x) ** 2;
    if (room < 0) continue;
    const top = body.points.length ? spanAt(inWorld(body, body.points), x)[0] : body.y - Math.sqrt(room);
    if (top > y - radius) deck = Math.min(deck, top);
  }
  const hold = holds.find(({ outline }) => spanAt(outline, x)[1] > y);
  if (hold) return Math.min(deck, hold.levelAt(x));
  return deck < water.surfaceAt(x, y) ? deck : undefined;
}

/** Where a stream's first parcel ends: at the surface or the `deck`, if it gets there. */
function headOf(water: Water, parcel: Parcel, gravity: number, deck: number | undefined): Disc {
  const [x, y, radius] = frontOf(parcel, gravity);
  const { x: left, width } = water.options;
  const room = x < left || x > left + width || parcel.rock ? Infinity : (deck ?? water.surfaceAt(x)) - parcel.y;
  const share = Math.max(Math.min(room / (y - parcel.y), 1), 0);
  return [parcel.x + (x - parcel.x) * share, parcel.y + (y - parcel.y) * share, radius];
}

/** `stream` has its oldest parcel first, and that ends at `head`. */
export function addStream(falls: Falls, stream: Parcel[], head: Disc, gravity: number, ticks: number): void {
  for (const [i, parcel] of stream.entries()) {
    const { x, y, vy, radius, rock } = parcel;
    const ahead = stream[i - 1];
    const joined = touches(parcel, ahead, gravity);
    const free = ahead ? frontOf(parcel, gravity) : head;
    const slug: Slug = [[x, y, radius], joined ? [ahead.x, ahead.y, ahead.radius] : free];
    const born = ticks - (stream.length - i);
    // It has not had the time to break up.
    const fresh = vy < 4 * gravity * TICK;
    const whole = radius > THINNEST && (joined || (!ahead && touches(stream[1], parcel, gravity)));
    if (rock || fresh || whole) {
      falls.slugs.push(slug);
      addStreaks(falls, slug, parcel, born);
      if (parcel.stream < 0 && !rock) addFray(falls, slug, parcel, born);
    } else {
      addDrops(falls, slug, parcel, born);
    }
  }
}

export function fallsOf(water: Water, parcels: Float32Array): Falls {
  const falls: Falls = { slugs: [], roots: [], drops: [], streaks: [], mist: [] };
  if (!parcels.length) return falls;
  const { gravity } = water.options;
  const ticks = ticksOf(water, parcels);
  const holds = holdsOf(water);
  for (const stream of streamsOf(water, parcels)) {
    const deck = deckUnder(water, holds, stream[0]);
    if (deck === undefined) addLanding(falls, water, stream[0], ticks);
    addRoot(falls, water, stream[stream.length - 1]);
    addFilm(falls, water, stream[stream.length - 1]);
    addStream(falls, stream, headOf(water, stream[0], gravity, deck), gravity, ticks);
  }
  return falls;
}
