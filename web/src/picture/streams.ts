// Sorts falling water into streams. A parcel is a tick's worth of one: speed × tick long, and area / length wide.
import { FIRST_RUNOFF, PARCEL, TICK } from '../generated/rules.js';
import type { View, WaterInternals } from '../sim/internals.js';
import type { OwnWater } from './liquids.js';
import { contains, type Disc, ramp } from './shapes.js';

/** A spout is as wide as if it were fed at this many times its critical speed, and this many px/s besides. */
const [NOZZLE, NOZZLE_SPEED] = [2.2, 100];
/** px of half width that a film on a wall keeps. */
export const FILM = 1;
/** px from a wall within which water clings to it. */
const CLING = 2;
/** dx/dy. Water that moves away from a wall any faster is not sliding down it. */
const GENTLEST_WALL = 0.6;
/** Ticks after it left its lip for which a parcel may still be a stream's newest. */
const FRESH = 2.5;
/** The gap that two parcels of a stream bridge, as a multiple of their two half widths. */
const STRETCH = 2;
/** Ticks of falling at which a loose lump starts to burst, and at which it is all drops. */
const BURSTING = [1, 6];
/** Its length, in widths, up to which a piece of a stream is a lump, and from which it is none. */
const LUMP = [2, 4];
/** px short of its fall at which a lake may end. */
const DRAWDOWN = 12;

export interface Parcel {
  x: number;
  y: number;
  vx: number;
  vy: number;
  area: number;
  /** Whether it spilled from a lake or a hollow. If not, it is from a source. */
  spilled: boolean;
  /** Half its width. */
  radius: number;
  /** The side, -1 or 1, on which it has the wall that it slides down, or else 0. */
  wall: number;
  /** The share of its water that has burst into drops. */
  burst: number;
}

/** Parcels, oldest first. */
export type Stream = Parcel[];

/** Where a stream leaves its lake. `way` is -1 or 1 over a brink, and 0 through a hole in the floor. */
export interface Lip {
  x: number;
  y: number;
  way: number;
  /** Whether the stream starts some way from the lake's end. */
  isApart?: boolean;
}

export const newestOf = (stream: Stream): Parcel => stream[stream.length - 1];

/** Past a wall the floor is NaN, and that counts as ground too. */
const isGround = (water: Pick<WaterInternals, 'columnAt'>, x: number, y: number): boolean =>
  !(y < water.columnAt(x, y).floor);

export function isWet(columnAt: WaterInternals['columnAt'], x: number, y: number): boolean {
  const { surface, floor } = columnAt(x, y);
  return y >= surface && y < floor;
}

/** Whether a `PARCEL` record has run off a body, or out of one. */
export const leftBody = (record: Float32Array): boolean => record[PARCEL.stream] <= -FIRST_RUNOFF;

export function parcelOf(gravity: number, [x, y, vx, vy, area, stream]: Float32Array): Parcel {
  const spilled = stream < 0;
  const flux = Math.max(area, 0) / TICK;
  // Water cannot leave an edge more slowly than this.
  const critical = Math.cbrt(gravity * flux);
  const speed = Math.hypot(vx, vy);
  const pace = spilled ? Math.max(speed, critical, 1) : Math.hypot(speed, NOZZLE * critical + NOZZLE_SPEED);
  return { x, y, vx, vy, area, spilled, radius: flux / pace / 2, wall: 0, burst: 0 };
}

/** Looks back along a stream's path for the water that it has just left. */
export function lipOf(water: OwnWater, stream: Stream): Lip | undefined {
  const { x, y, vx, vy, radius, spilled } = newestOf(stream);
  const way = Math.sign(vx);
  if (!spilled) return;
  const isFresh = vy < FRESH * water.settings.gravity * TICK;
  const reach = FRESH * Math.abs(vx) * TICK;
  if (way && !vy) return { x, y, way };
  if (way && isFresh)
    for (let back = 0; back < reach; back++)
      if (isWet(water.layerAt, x - way * (back + 1), y + radius / 2)) return { x: x - way * back, y, way };
  for (let up = 0; up < FRESH * vy * TICK; up++)
    if (isWet(water.layerAt, x, y - up - 1)) return { x, y: y - up, way: 0 };
  if (!isFresh) return;
  // The lake may end short of its brink, or the stream may drop from the middle of the column beyond it.
  for (let back = 0; back < reach + DRAWDOWN; back++)
    for (const side of [way || 1, -way || -1]) {
      const { surface, floor } = water.layerAt(x - side * (back + 1), y - FILM - vy * TICK);
      if (surface < floor && surface < y + radius + FILM) return { x: x - side * back, y, way: side, isApart: true };
    }
}

function merged(a: Parcel, b: Parcel): Parcel {
  const area = a.area + b.area;
  const mean = (name: 'x' | 'y' | 'vx' | 'vy'): number => a[name] + ((b[name] - a[name]) * b.area) / (area || 1);
  return { ...a, x: mean('x'), y: mean('y'), vx: mean('vx'), vy: mean('vy'), area, radius: a.radius + b.radius };
}

/** Whether two streams pour side by side through one hole, and fall as far. A ledge under one ends it early. */
function shareHole(water: OwnWater, left: Stream, right: Stream): boolean {
  const [a, b] = [newestOf(left), newestOf(right)];
  const apart = b.x - a.x;
  if (apart > 2 * (a.radius + b.radius) || Math.abs(b.y - a.y) > apart / 2) return false;
  const lips = [lipOf(water, left), lipOf(water, right)];
  return (
    lips.every((lip) => lip?.way === 0) &&
    isWet(water.layerAt, a.x + apart / 2, (lips[0] as Lip).y - 1) &&
    Math.abs(right[0].y - left[0].y) < 2 * apart
  );
}

/** Each column of a wide hole has a stream of its own. They fall as one, which narrows as a whole. */
function joinNeighbours(water: OwnWater, streams: Stream[]): Stream[] {
  const joined: { whole: Stream; rightmost: Stream }[] = [];
  for (const stream of streams.sort((a, b) => newestOf(a).x - newestOf(b).x)) {
    const beside = joined.find(({ rightmost }) => shareHole(water, rightmost, stream));
    if (!beside) {
      joined.push({ whole: stream, rightmost: stream });
      continue;
    }
    const [long, short] = [beside.whole, stream].sort((a, b) => b.length - a.length);
    beside.whole = long.slice(-short.length).map((parcel, i) => merged(parcel, short[i]));
    beside.rightmost = stream;
  }
  return joined.map(({ whole }) => whole);
}

/** The whole of each stream that comes into a view. */
export function streamsIn(water: OwnWater, records: Float32Array[], view: View): Stream[] {
  const streams = new Map<number, Stream>();
  for (const record of records) {
    const parcel = parcelOf(water.settings.gravity, record);
    if (!streams.get(record[PARCEL.stream])?.push(parcel)) streams.set(record[PARCEL.stream], [parcel]);
  }
  const seen = [...streams.values()].filter((stream) => stream.some(({ x, y }) => contains(view, x, y)));
  return joinNeighbours(water, seen);
}

/** A short stream is a ball at its widest, which holds just its water. */
export function ballUp(stream: Stream): void {
  const widest = Math.sqrt(stream.reduce((area, parcel) => area + parcel.area, 0) / Math.PI);
  for (const parcel of stream) parcel.radius = Math.min(parcel.radius, widest);
}

/** A lump that has torn loose from a lake does not hold together in the air. */
export function burst(water: OwnWater, piece: Stream): void {
  const [oldest, newest] = [piece[0], newestOf(piece)];
  if (!newest.spilled) return;
  const width = 2 * piece.reduce((widest, { radius }) => Math.max(widest, radius), 0);
  const length = Math.hypot(oldest.x - newest.x, oldest.y - newest.y);
  const share = ramp(newest.vy / (water.settings.gravity * TICK), BURSTING) * (1 - ramp(length / width, LUMP)) || 0;
  const behind = newest.x - Math.sign(newest.vx) * (newest.radius + DRAWDOWN);
  if (!share || isWet(water.layerAt, behind, newest.y - newest.radius)) return;
  for (const parcel of piece) parcel.burst = share;
}

/** Water that slides down a wall has its middle at the wall, where the ground would hide it. This stands it clear. */
export function cling(water: Pick<WaterInternals, 'columnAt'>, parcel: Parcel): void {
  const { x, y, vx, vy, radius, spilled } = parcel;
  const film = Math.max(radius, FILM);
  const reach = film + CLING;
  const side = +isGround(water, x + reach, y) - +isGround(water, x - reach, y);
  if (!side || -side * vx > vy * GENTLEST_WALL) return;
  // A spout that nears a bank is about to land on it.
  if (!spilled && !isGround(water, x + side * reach, y - 2 * reach)) return;
  let gap = 0;
  for (let step = reach / 2; step > 0.25; step /= 2) if (!isGround(water, x + side * (gap + step), y)) gap += step;
  Object.assign(parcel, { x: x - side * Math.max(film - gap, 0), radius: film, wall: side });
}

/** Where a parcel will be after a tick. */
export const frontOf = ({ x, y, vx, vy, radius }: Parcel, gravity: number): Disc => [
  x + vx * TICK,
  y + (vy + (gravity * TICK) / 2) * TICK,
  radius,
];

export function touches(parcel: Parcel | undefined, ahead: Parcel | undefined, gravity: number): boolean {
  if (!parcel || !ahead) return false;
  const [x, y] = frontOf(parcel, gravity);
  const slack = parcel.wall && ahead.wall ? 3 * CLING : 0.5;
  return Math.hypot(x - ahead.x, y - ahead.y) < STRETCH * (parcel.radius + ahead.radius) + slack;
}

/** A stream's unbroken pieces, oldest first. */
export function piecesOf(stream: Stream, gravity: number): Stream[] {
  const pieces: Stream[] = [];
  for (const [i, parcel] of stream.entries())
    if (touches(parcel, stream[i - 1], gravity)) pieces[pieces.length - 1].push(parcel);
    else pieces.push([parcel]);
  return pieces;
}
