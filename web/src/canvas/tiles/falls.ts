// The shapes of falling water in a tile map, for both looks.
import { PARCEL, TICK } from '../../generated/rules.js';
import { internalsOf, type View } from '../../sim/internals.js';
import type { TileWater } from '../../sim/tiles/water.js';
import { ticksOf } from '../full/clock.js';
import { addStream, deckUnder, type Falls } from '../full/falls.js';
import { holdsOf } from '../full/holds.js';
import { addLanding, type Basin } from '../full/landing.js';
import { type Disc, FILM, frontOf, type Parcel, radiusOf } from '../full/parcels.js';
import { isRock } from './rock.js';

/** Ticks after it left its lip for which a parcel may be a stream's newest. */
const FRESH = 2.5;
/** The share of its thickness that a jet keeps, at least, as from a sharp-edged slot. */
const NARROWEST = 0.6;
/** px; nothing that a landing paints goes deeper. */
const PLUNGE = 48;

/** The line between tiles at or before `at`, for one who travels the `way` -1 or 1. */
const lineBehind = (at: number, origin: number, size: number, way: number): number =>
  origin + size * (way > 0 ? Math.floor : Math.ceil)((at - origin) / size);

/** The parcels of each stream that comes into a view, oldest first. */
function streamsIn(water: TileWater, parcels: Float32Array, { left, top, right, bottom }: View): Parcel[][] {
  const streams = new Map<number, Parcel[]>();
  const seen = new Set<number>();
  for (let i = 0; i < parcels.length; i += PARCEL.stride) {
    const [x, y] = [parcels[i + PARCEL.x], parcels[i + PARCEL.y]];
    if (x >= left && x <= right && y >= top && y <= bottom) seen.add(parcels[i + PARCEL.stream]);
  }
  for (let i = 0; i < parcels.length; i += PARCEL.stride) {
    if (!seen.has(parcels[i + PARCEL.stream])) continue;
    const [x, y, vx, vy, area, stream] = parcels.subarray(i, i + PARCEL.stride);
    const parcel = {
      x,
      y,
      vx,
      vy,
      area,
      stream,
      radius: radiusOf(water.options.gravity, vx, vy, area, stream),
      rock: 0,
    };
    if (!streams.get(stream)?.push(parcel)) streams.set(stream, [parcel]);
  }
  return [...streams.values()];
}

const newestOf = (stream: Parcel[]): Parcel => stream[stream.length - 1];

function merged(a: Parcel, b: Parcel): Parcel {
  const area = a.area + b.area;
  const mean = (name: 'x' | 'y' | 'vx' | 'vy'): number => a[name] + ((b[name] - a[name]) * b.area) / (area || 1);
  return { ...a, x: mean('x'), y: mean('y'), vx: mean('vx'), vy: mean('vy'), area, radius: a.radius + b.radius };
}

/** Each column of a wide hole in a floor has a stream of its own. They fall as one, which narrows as a whole. */
function joinNeighbours(water: TileWater, streams: Parcel[][]): Parcel[][] {
  const { size } = water.options;
  const joined: { stream: Parcel[]; last: Parcel }[] = [];
  for (const stream of streams.sort((a, b) => newestOf(a).x - newestOf(b).x)) {
    const parcel = newestOf(stream);
    const pours = parcel.stream < 0 && parcel.vy > Math.abs(parcel.vx) && parcel.radius > size / 4;
    const beside = joined.find(
      ({ last }) =>
        pours &&
        last.stream < 0 &&
        last.radius > size / 4 &&
        Math.abs(parcel.x - last.x - size) < size / 2 &&
        Math.abs(parcel.y - last.y) < size / 2,
    );
    // A ledge under one of them ends it early.
    if (!beside || Math.abs(beside.stream[0].y - stream[0].y) > 2 * size) {
      joined.push({ stream, last: parcel });
      continue;
    }
    const [long, short] = [beside.stream, stream].sort((a, b) => b.length - a.length);
    beside.stream = long.slice(-short.length).map((each, i) => merged(each, short[i]));
    beside.last = parcel;
  }
  return joined.map(({ stream }) => stream);
}

/** Water that slides down a wall has its middle at the wall. This stands it clear. */
function cling(water: TileWater, parcel: Parcel): void {
  const { x, y, vx, vy, radius } = parcel;
  const film = Math.max(radius, FILM);
  const { x: left, size } = water.options;
  const reach = Math.min(film, size);
  const side = +isRock(water, x + reach, y) - +isRock(water, x - reach, y);
  if (!side || vy <= Math.abs(vx)) return;
  const wall = lineBehind(x + side * reach, left, size, side);
  Object.assign(parcel, { x: wall - side * film, radius: film, rock: side });
}

/** A lake draws down toward a brink. This lowers the top of the fall to meet it, and leaves the underside. */
function contract(water: TileWater, stream: Parcel[]): void {
  const { x: left, size, gravity } = water.options;
  const { x, y, vx, vy, radius, stream: name } = newestOf(stream);
  if (name >= 0 || !vx || vy >= FRESH * gravity * TICK) return;
  const way = Math.sign(vx);
  const depth = y + radius - water.surfaceAt(lineBehind(x, left, size, way) - way * 0.01, y);
  const share = depth / (2 * radius);
  if (!(share > 0 && share < 1)) return;
  for (const parcel of stream) {
    const lost = parcel.radius * (1 - Math.max(share, NARROWEST));
    parcel.y += lost;
    parcel.radius -= lost;
  }
}

/** Joins a stream's newest parcel to the brink or hole that it has just left. */
function addLip({ slugs, roots }: Falls, water: TileWater, { x, y, vx, vy, radius, stream }: Parcel): void {
  const { x: left, y: top, size, gravity } = water.options;
  if (stream >= 0) return;
  const way = Math.sign(vx);
  const sideways = way && vy < FRESH * gravity * TICK;
  const ways = [...(sideways ? [[way, 0]] : []), ...(vy > 0 ? [[0, 1]] : [])];
  for (const [across, down] of ways) {
    const lip: Disc = across ? [lineBehind(x, left, size, way), y, radius] : [x, lineBehind(y, top, size, 1), radius];
    if (!water.wetAt(lip[0] - across, lip[1] - down + (across ? radius / 2 : 0))) continue;
    slugs.push([lip, [x, y, radius]]);
    roots.push([[lip[0] - across, lip[1] - down, radius], lip]);
    return;
  }
}

/** The gap whose water stands at `level`, as a landing needs it. */
function basinOf(water: TileWater, level: number): Basin {
  const { y: top, size } = water.options;
  const surfaceAt = (x: number): number => {
    const surface = water.surfaceAt(x, level - 1);
    return Math.abs(surface - level) < size ? surface : level;
  };
  const depthAt = (x: number): number => {
    const surface = surfaceAt(x);
    let floor = lineBehind(surface, top, size, 1);
    while (floor < surface + PLUNGE && !isRock(water, x, floor + size / 2)) floor += size;
    return Math.max(floor - surface, 0);
  };
  return { options: internalsOf(water).settings, surfaceAt, depthAt };
}

/** Of the streams that come into `view`. They may overlap rock, so paint them under it or clip them. */
export function mapFallsOf(water: TileWater, parcels: Float32Array, view: View): Falls {
  const falls: Falls = { slugs: [], roots: [], drops: [], streaks: [], mist: [] };
  if (!parcels.length) return falls;
  const { gravity } = water.options;
  const ticks = ticksOf(water, parcels);
  const holds = holdsOf(water);
  for (const stream of joinNeighbours(water, streamsIn(water, parcels, view))) {
    const [first] = stream;
    const surface = water.surfaceAt(first.x, first.y);
    contract(water, stream);
    const deck = deckUnder(water, holds, first);
    if (deck === undefined && Number.isFinite(surface)) addLanding(falls, basinOf(water, surface), first, ticks);
    addLip(falls, water, newestOf(stream));
    for (const parcel of stream) cling(water, parcel);
    const [x, y, radius] = frontOf(first, gravity);
    const end = Math.max(deck ?? (Number.isNaN(surface) ? first.y : surface), first.y);
    addStream(falls, stream, [x, Math.min(y, end), radius], gravity, ticks);
  }
  return falls;
}
