// The shapes of falling water.
import { TICK } from '../generated/rules.js';
import type { Body } from '../sim/body.js';
import type { AnyWater, View } from '../sim/internals.js';
import type { Lake } from '../sim/lakes.js';
import { type Drop, dropOf } from './drops.js';
import { type Gap, gapsAt, type Hollow, inWorld } from './hollows.js';
import { addLanding, addPlunge, type Puff } from './landing.js';
import { addFilm, addLip, contract, holdBack, type Intake, ROOT } from './lips.js';
import type { OwnWater } from './liquids.js';
import { type Pour, poursAhead, poursOf, rootOf, rounded, stepOf } from './pours.js';
import { type Capsule, contains, type Disc, hash, spanAt } from './shapes.js';
import {
  ballUp,
  burst,
  cling,
  frontOf,
  leftBody,
  lipOf,
  newestOf,
  type Parcel,
  piecesOf,
  type Stream,
  streamsIn,
  touches,
} from './streams.js';
import { terrainOf } from './terrain.js';

/** px of half width, under which a free stream breaks up. */
const THINNEST = 0.55;
/** The same for a pour, which is smoother. */
const FINEST_THREAD = 0.2;
/** px of half width that a thick liquid's stream keeps, so that it never breaks up. */
const THINNEST_ROPE = 0.6;
/** px of half width: of the thinnest pour that gleams, and of the widest gleam. */
const [THINNEST_GLEAM, WIDEST_GLEAM] = [0.6, 1.3];
const GLEAM_TAPER = 0.06; // px of half width for each px from its end
const SHORTEST_PLUNGE = 3; // parcels
const [DROP_AREA, MOST_DROPS] = [9, 12]; // px², and for one parcel
const FRAYING_SPEED = 450; // px/s
/** px/s sideways, under which a fountain falls back on itself. */
const UPRIGHT = 15;
/** px/s at which a fountain's crown spreads, for each √px of the jet's half width. */
const CROWN_SPREAD = 45;
const STREAK_SPACING = 3; // px across a stream, for each streak that leaves in a tick
const MOST_STREAKS = 8; // for one parcel

/** The shapes may overlap lakes and ground. */
export interface Falls {
  /** Unbroken water. */
  jets: Capsule[];
  intakes: Intake[];
  drops: Drop[];
  /** Light on the jets, which moves with the water, and flecks of churn where they land. */
  streaks: Capsule[];
  /** Unbroken lines of light along pours. */
  gleams: Capsule[];
  mist: Puff[];
}

/**
 * Visits the marks that a piece of a jet carries, `count` to a tick. `born` is the tick in which its back left.
 * Each has a serial number that it keeps as it falls, and a place from the back, 0, to the front, 1.
 */
function eachMark(born: number, count: number, visit: (serial: number, along: number) => void): void {
  for (let lane = 0; lane < count; lane++) {
    const phase = born + lane * 0.618;
    visit(Math.floor(phase) * MOST_DROPS + lane, phase - Math.floor(phase));
  }
}

/** A place in a jet. `across` runs from one bank, -1, to the other, 1. */
function placeIn([[x0, y0, r0], [x1, y1, r1]]: Capsule, along: number, across: number): [number, number] {
  const aside = (across * (r0 + (r1 - r0) * along)) / (Math.hypot(x1 - x0, y1 - y0) || 1);
  return [x0 + (x1 - x0) * along - (y1 - y0) * aside, y0 + (y1 - y0) * along + (x1 - x0) * aside];
}

function addDrops({ drops }: Falls, jet: Capsule, { vx, vy, area, radius }: Parcel, born: number): void {
  const count = Math.min(Math.ceil(area / DROP_AREA), MOST_DROPS);
  const size = Math.sqrt(area / count / Math.PI);
  eachMark(born, count, (serial, along) => {
    const across = (2 * hash(serial, 1) - 1) * (1 + (Math.abs(vy) * TICK) / 8 / radius);
    const [x, y] = placeIn(jet, along + 0.6 * (hash(serial, 2) - 0.5), across);
    drops.push(dropOf(x, y, vx, vy, size * (0.6 + 0.6 * hash(serial))));
  });
}

function addStreaks({ streaks }: Falls, jet: Capsule, { vx, vy, radius }: Parcel, born: number): void {
  if (radius < 1 || !vy) return;
  // A streak does not stretch with its piece, or it would stand out past the bend at each end.
  const share = Math.min((Math.hypot(vx, vy) * TICK) / Math.hypot(jet[1][0] - jet[0][0], jet[1][1] - jet[0][1]), 1);
  eachMark(born, Math.min(Math.ceil((2 * radius) / STREAK_SPACING), MOST_STREAKS), (serial, along) => {
    if (hash(serial, 1) < 0.35) return;
    const across = 1.6 * (hash(serial) - 0.5);
    const [reach, girth] = [share * (0.4 + 0.6 * hash(serial, 2)), Math.min(0.3 * radius, 0.4 + 0.6 * hash(serial, 3))];
    streaks.push([
      [...placeIn(jet, along - reach, across), girth / 3],
      [...placeIn(jet, along + reach, across), girth],
    ]);
  });
}

/** The jet thins as it bursts, and its drops fly apart. */
function addBurst(falls: Falls, jet: Capsule, parcel: Parcel, born: number): void {
  const widened = (times: number): Capsule => jet.map(([x, y, radius]) => [x, y, times * radius]) as Capsule;
  const kept = 1 - parcel.burst;
  addDrops(falls, widened(1 + parcel.burst), { ...parcel, area: parcel.burst * parcel.area }, born);
  if (kept * parcel.radius < THINNEST) return;
  falls.jets.push(widened(kept));
  addStreaks(falls, widened(kept), parcel, born);
}

/** A fast fall sheds drops from its banks. */
function addFray({ drops }: Falls, jet: Capsule, { vx, vy, radius }: Parcel, born: number): void {
  const excess = vy / FRAYING_SPEED - 1;
  if (radius < 2 || excess <= 0) return;
  eachMark(born, 3, (serial, along) => {
    const aside = (hash(serial, 4) < 0.5 ? -1 : 1) * (1 + (14 * Math.min(excess, 2) * hash(serial, 5) ** 2) / radius);
    drops.push(dropOf(...placeIn(jet, along, aside), vx, vy, 0.4 + 0.6 * hash(serial, 6)));
  });
}

/** An upright fountain meets its own water at the top, which parts and comes down in drops on both sides. */
function addCrown({ drops }: Falls, jet: Capsule, parcel: Parcel, top: Parcel, born: number, gravity: number): void {
  const { vy, area } = parcel;
  const count = Math.min(Math.ceil(area / DROP_AREA), MOST_DROPS);
  const size = Math.sqrt(area / count / Math.PI);
  eachMark(born, count, (serial, along) => {
    const way = 2 * hash(serial, 7) - 1;
    const vx = way * CROWN_SPREAD * Math.sqrt(top.radius);
    const [x, y] = placeIn(jet, along, 0);
    const aside = way * top.radius + vx * (vy / gravity + along * TICK);
    drops.push(dropOf(x + aside, y, vx, vy, size * (0.4 + 0.5 * hash(serial))));
  });
}

/** What a stream comes down on, before any lake. */
interface Deck {
  y: number;
  /** Set if it is the water in a hollow. */
  gap?: Gap;
}

function deckUnder(water: OwnWater, bodies: readonly Body[], hollows: Hollow[], parcel: Parcel): Deck | undefined {
  const { x, y, radius } = parcel;
  let deck: Deck = { y: Infinity };
  for (const body of bodies) {
    const room = body.radius ** 2 - (x - body.x) ** 2;
    if (room < 0) continue;
    const top = body.points.length ? spanAt(inWorld(body, body.points), x)[0] : body.y - Math.sqrt(room);
    if (top > y - radius && top < deck.y) deck = { y: top };
  }
  const gaps = gapsAt(hollows, frontOf(parcel, water.settings.gravity)[0]).filter(({ floor }) => floor > y);
  for (const gap of gaps) if (gap.surface < Math.min(deck.y, gap.floor)) deck = { y: gap.surface, gap };
  const isSheltered = gaps.some(({ top }) => top < y);
  return isSheltered || deck.y < water.layerAt(x, y).surface ? deck : undefined;
}

/** Where a stream's oldest parcel ends: at the surface or the `deck`, if it gets there. */
function tipOf(water: OwnWater, parcel: Parcel, deck: number | undefined): Disc {
  const [x, y, radius] = frontOf(parcel, water.settings.gravity);
  // A film slides on over the slope that is right under it, so it looks for its end farther out.
  const end = deck ?? water.layerAt(x - parcel.wall * ROOT, parcel.y).surface;
  const share = end < y ? Math.max((end - parcel.y) / Math.abs(y - parcel.y), 0) : 1;
  return [parcel.x + (x - parcel.x) * share, parcel.y + (y - parcel.y) * share, radius];
}

function addStream(falls: Falls, stream: Stream, tip: Disc, gravity: number, ticks: number): void {
  const top = stream.find(({ vx, vy, spilled }) => vy < 0 && !spilled && Math.abs(vx) < UPRIGHT);
  for (const [i, parcel] of stream.entries()) {
    const { x, y, vy, radius, wall } = parcel;
    const ahead = stream[i - 1];
    const joined = touches(parcel, ahead, gravity);
    const front = ahead ? frontOf(parcel, gravity) : tip;
    const jet: Capsule = [[x, y, radius], joined ? [ahead.x, ahead.y, ahead.radius] : front];
    const born = ticks - (stream.length - i);
    if (top && vy > 0 && gravity > 0) addCrown(falls, jet, parcel, top, born, gravity);
    // It has not had the time to break up.
    const fresh = vy < 4 * gravity * TICK;
    const whole = radius > THINNEST && (joined || (!ahead && touches(stream[1], parcel, gravity)));
    if (parcel.burst && !wall && (fresh || whole)) {
      addBurst(falls, jet, parcel, born);
    } else if (wall || fresh || whole) {
      falls.jets.push(jet);
      addStreaks(falls, jet, parcel, born);
      if (parcel.spilled && !wall) addFray(falls, jet, parcel, born);
    } else {
      addDrops(falls, jet, parcel, born);
    }
  }
}

/** A line of light along one bank of a ribbon, which swells and fades as the water goes by. */
function addGleam({ gleams }: Falls, line: Disc[], ticks: number): void {
  let last: Disc | undefined;
  for (const [i, disc] of line.entries()) {
    const [[x, y, radius], front, back] = [disc, line[i - 1] ?? disc, line[i + 1] ?? disc];
    const [dx, dy] = [front[0] - back[0], front[1] - back[1]];
    const born = ticks - (line.length - i);
    const swell = Math.sin(0.9 * born) * Math.sin(0.37 * born);
    // It is on the upper bank, whichever way the water goes.
    const aside =
      ((line[0][0] < line[line.length - 1][0] - 1 ? -1 : 1) * (0.42 * radius + Math.min(0.08 * radius, 0.4) * swell)) /
      (Math.hypot(dx, dy) || 1);
    // It fades in from both ends.
    const fromEnd = Math.min(...[line[0], line[line.length - 1]].map((end) => Math.hypot(end[0] - x, end[1] - y)));
    const girth = Math.min((radius - THINNEST_GLEAM) * (0.2 + 0.1 * swell), WIDEST_GLEAM, fromEnd * GLEAM_TAPER);
    const here: Disc = [x + dy * aside, y - dx * aside, Math.max(girth, 0)];
    if (last && last[2] + here[2] > 0) gleams.push([here, last]);
    last = here;
  }
}

function addPour(falls: Falls, { parcels, root }: Pour, tip: Disc, ticks: number): void {
  // It runs from the front to the back, and ends wherever the water is too thin to hold together.
  let line: Disc[] = [tip];
  const finish = (): void => {
    const ribbon = rounded(rounded(line)).map(([x, y, radius]): Disc => [x, y, Math.max(radius, THINNEST)]);
    for (let i = 1; i < ribbon.length; i++) falls.jets.push([ribbon[i], ribbon[i - 1]]);
    addGleam(falls, ribbon, ticks);
  };
  for (const [i, parcel] of parcels.entries()) {
    const disc: Disc = [parcel.x, parcel.y, parcel.radius];
    if (parcel.radius > FINEST_THREAD && (parcels.length > 1 || root || stepOf(parcel) > parcel.radius)) {
      line.push(disc);
      continue;
    }
    addDrops(falls, [disc, line[line.length - 1]], parcel, ticks - (parcels.length - i));
    finish();
    line = [disc];
  }
  if (root) line.push(rootOf(root), rootOf(root, -1));
  finish();
}

/** What the falls of every liquid share in a frame. */
export interface Setting {
  water: AnyWater;
  hollows: Hollow[];
  view: View;
  /** The clock of their texture. */
  ticks: number;
}

/** The shapes of one liquid's streams that come into the view, from its `PARCEL` records. */
export function fallsOf(core: OwnWater, parcels: Float32Array[], { water, hollows, view, ticks }: Setting): Falls {
  const falls: Falls = { jets: [], intakes: [], drops: [], streaks: [], gleams: [], mist: [] };
  if (!parcels.length) return falls;
  const { gravity } = core.settings;
  const { bodies } = water;
  const pours = poursOf(core, parcels.filter(leftBody), hollows, bodies);
  /** Lands a stream's oldest parcel, or leads it into the pour that it feeds, and gives the place where it ends. */
  const end = (stream: Stream): Disc => {
    const [oldest] = stream;
    const deck = deckUnder(core, bodies, hollows, oldest);
    const others = pours.filter(({ parcels, root }) => parcels !== stream && !root);
    const [fed, branch] = poursAhead(oldest, others, { gravity, bodies }).map(({ parcels }): Disc => {
      const { x, y, radius } = newestOf(parcels);
      return [x, y, Math.max(Math.min(radius, oldest.radius), THINNEST)];
    });
    const tip = tipOf(core, oldest, deck?.y);
    if (!deck) addLanding(falls, core, oldest, ticks);
    // A stream that meets a deck squarely runs off both ways.
    if (branch && Math.hypot(branch[0] - tip[0], branch[1] - tip[1]) < ROOT + oldest.radius)
      falls.jets.push([fed, branch]);
    if (fed) return fed;
    return deck?.gap && stream.length > SHORTEST_PLUNGE ? addPlunge(falls, deck.gap, oldest, tip) : tip;
  };
  for (const stream of streamsIn(
    core,
    parcels.filter((record) => !leftBody(record)),
    view,
  )) {
    const lip = lipOf(core, stream);
    // The piece that a lake backs is as thick as its flow, however short.
    for (const piece of piecesOf(stream, gravity).slice(0, lip && !lip.isApart ? -1 : undefined)) {
      ballUp(piece);
      if (!core.isThick) burst(core, piece);
    }
    // A fall in caves may leave through a slot in a wall, where a root has no room to hide a step.
    if (lip?.way && terrainOf(water).hasCaves) contract(core, stream, lip);
    const tip = lip && holdBack(core, stream, lip);
    if (lip) addLip(falls, core, stream, lip);
    if (core.isThick) for (const parcel of stream) parcel.radius = Math.max(parcel.radius, THINNEST_ROPE);
    for (const parcel of stream) cling(core, parcel);
    addFilm(falls, core, newestOf(stream));
    addStream(falls, stream, tip ?? end(stream), gravity, ticks);
  }
  for (const pour of pours)
    if (pour.parcels.some(({ x, y }) => contains(view, x, y))) addPour(falls, pour, end(pour.parcels), ticks);
  return falls;
}

/** The intakes from which falls leave one lake. */
export const intakesOf = ({ outlines }: Lake, { intakes }: Falls): Intake[] =>
  intakes.filter(([x, y]) =>
    outlines.map(({ points }) => spanAt(points, x)).some(([top, floor]) => y >= top && y <= floor),
  );
