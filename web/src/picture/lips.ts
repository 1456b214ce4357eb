// Where a fall leaves its lake.
import { TICK } from '../generated/rules.js';
import type { OwnWater } from './liquids.js';
import type { Capsule, Disc } from './shapes.js';
import { FILM, frontOf, isWet, type Lip, newestOf, type Parcel, type Stream } from './streams.js';

/** px to each side at which to look past the edge of a brink or a slope. */
export const ROOT = 8;
/** The share of its thickness that a jet keeps, at least, as from a sharp-edged slot. */
const CONTRACTION = 0.6;
const STEEPEST_FILM = 16; // dy/dx
/** px from a fall's middle that its funnel may reach, and px between the funnel's ribs. */
const [WIDEST_FUNNEL, FUNNEL_RIB] = [48, 3];
const FUNNEL_SLOPE = 1.2; // dy/dx
/** Radii behind a stream's front at which a disc lies. At π/4, the round end has the area of a square one. */
const HELD = Math.PI / 4;
/** px of half width, under which a round end is too small to be seen as a ball. */
const THINNEST_TONGUE = 3;

/** The place from which a jet leaves, just inside the water that feeds it. `way` is that of its `Lip`. */
export type Intake = [...Disc, way: number];

interface Joints {
  jets: Capsule[];
  intakes: Intake[];
}

/** A lake draws down toward a brink. This lowers the top of the fall to meet it, and leaves the underside. */
export function contract(water: OwnWater, stream: Stream, lip: Lip): void {
  const { y, radius } = newestOf(stream);
  const { surface, floor } = water.layerAt(lip.x - lip.way / 2, y);
  const share = (y + radius - surface) / (2 * radius);
  // Water that runs off a deck has no lake's floor under it.
  if (!(share > 0 && share < 1) || floor > y + 2 * radius) return;
  for (const parcel of stream) {
    const lost = parcel.radius * (1 - Math.max(share, CONTRACTION));
    parcel.y += lost;
    parcel.radius -= lost;
  }
}

/** Joins a fall to its lake from behind the brink, where the lake has its full depth. */
function addRoot({ jets }: Joints, water: OwnWater, start: Disc, way: number): void {
  const [x, y, radius] = start;
  const back = x - way * (ROOT + radius);
  const { surface, floor } = water.layerAt(back, y);
  const tilt = Math.hypot(1, water.layerAt(back - way, y).surface - surface || 0);
  const girth = Math.min((floor - surface) / 2, radius);
  const middle = surface + girth * tilt;
  if (girth > 0 && Math.abs(middle - y) < ROOT + 2 * radius) jets.push([[back, middle, girth], start]);
}

/** px from a lip to the side `way` over which its lake hangs above air. */
function overhangOf({ layerAt, columnAt }: OwnWater, { x, y }: Lip, way: number): number {
  const hangsAt = (at: number): boolean => isWet(layerAt, at, y - 1.5) && y + 1.5 < columnAt(at, y + 1.5).surface;
  let reach = 0;
  while (reach < WIDEST_FUNNEL && hangsAt(x + way * (reach + 1))) reach++;
  return reach;
}

/** A hole may be wider than its fall. The water then hangs from the whole of it, and curves in to the fall. */
function addFunnel({ jets }: Joints, water: OwnWater, stream: Stream, lip: Lip, start: Disc): void {
  // The fall's half width at the lip.
  const radius = Math.sqrt(Math.max(start[2] ** 2 - (start[1] - lip.y) ** 2, 0));
  for (const way of [-1, 1]) {
    const overhang = overhangOf(water, lip, way) - radius;
    if (overhang < 1) continue;
    const height = Math.min(FUNNEL_SLOPE * overhang + radius, stream[0].y - lip.y);
    const girth = Math.min(start[2], FUNNEL_RIB);
    const ribs = Math.ceil(overhang / FUNNEL_RIB);
    // Ribs that start farther out end higher up, so that together they make a hollow curve.
    for (let rib = 1; rib <= ribs; rib++) {
      const share = rib / ribs;
      const foot = lip.y + height * (1.3 - share);
      // The fall has narrowed by there, and a rib that ended beside it would hang like a drip.
      const there = stream.filter(({ y }) => y >= foot).at(-1) ?? stream[0];
      jets.push([
        [lip.x + way * (radius + share * overhang - girth), lip.y, girth],
        [there.x + way * (Math.min(there.radius, start[2]) - girth), foot, girth],
      ]);
    }
  }
}

/**
 * A disc reaches a whole radius past its water, so a thick stream would start as a ball. This draws the discs at a free
 * front back along the stream, and into the lake, so that it swells out as a tongue. It moves the lip with them, and
 * gives the new tip. A front that is thin, or about to land, is left as it is.
 */
export function holdBack(water: OwnWater, stream: Stream, lip: Lip): Disc | undefined {
  const [frontX, frontY, frontRadius] = frontOf(stream[0], water.settings.gravity);
  const { y, vx, vy } = stream[0];
  const clearance = water.columnAt(frontX + Math.sign(vx) * frontRadius, y).surface - frontY - 2 * Math.abs(vy) * TICK;
  if (!(clearance > 0) || stream.every(({ radius }) => radius < THINNEST_TONGUE)) return;
  const start = { x: lip.x, y: lip.way ? newestOf(stream).y : lip.y };
  const inLake = { x: start.x - lip.way, y: start.y - (lip.way ? 0 : 1) };
  const line = [{ x: frontX, y: frontY }, ...stream.map(({ x, y }) => ({ x, y })), start, inLake];
  const lengths = [0];
  for (let i = 1; i < line.length; i++)
    lengths.push(lengths[i - 1] + Math.hypot(line[i].x - line[i - 1].x, line[i].y - line[i - 1].y));
  const heldAt = (index: number, radius: number): Disc => {
    const length = Math.max(lengths[index], Math.min(HELD * radius, clearance));
    let i = Math.max(index, 1);
    while (i < line.length - 1 && lengths[i] < length) i++;
    const share = (length - lengths[i - 1]) / (lengths[i] - lengths[i - 1]) || 0;
    const [heldX, heldY] = [
      line[i - 1].x + (line[i].x - line[i - 1].x) * share,
      line[i - 1].y + (line[i].y - line[i - 1].y) * share,
    ];
    if (!lip.way || i < line.length - 1) return [heldX, heldY, radius];
    // It must not stand out of a lake that is thinner.
    const lost = Math.max(0, Math.min((water.layerAt(heldX, heldY).surface - heldY + radius) / 2, radius - FILM)) || 0;
    return [heldX, heldY + lost, radius - lost];
  };
  const [lipX, lipY] = heldAt(line.length - 2, newestOf(stream).radius);
  Object.assign(lip, { x: lipX, y: lipY });
  for (const [i, parcel] of stream.entries()) [parcel.x, parcel.y, parcel.radius] = heldAt(i + 1, parcel.radius);
  return heldAt(0, frontRadius);
}

/**
 * The round end of a fall through a hole would stand out of a shallow lake as a dome. This lowers the discs that do to
 * the first that does not, and gives the disc with which the fall then starts.
 */
function submerge(water: OwnWater, stream: Stream, lip: Lip): Disc {
  const { surface } = water.layerAt(lip.x, lip.y - 1);
  const start = { x: lip.x, y: lip.y, radius: newestOf(stream).radius };
  const standsOut = ({ y, radius }: typeof start): boolean => surface < lip.y && y - radius < surface;
  const highest = stream.filter((parcel) => !standsOut(parcel)).at(-1);
  for (const disc of [start, ...stream].filter(standsOut)) {
    disc.radius = Math.min(disc.radius, highest?.radius ?? Infinity);
    disc.y = Math.max(disc.y, surface + disc.radius);
  }
  return [start.x, start.y, start.radius];
}

/** Joins a stream to the lake that it leaves. */
export function addLip(falls: Joints, water: OwnWater, stream: Stream, lip: Lip): void {
  const newest = newestOf(stream);
  falls.intakes.push([lip.x - lip.way, lip.way ? newest.y : lip.y - 1, newest.radius, lip.way]);
  const start: Disc = lip.way ? [lip.x, newest.y, newest.radius] : submerge(water, stream, lip);
  falls.jets.push([start, [newest.x, newest.y, newest.radius]]);
  if (lip.way) addRoot(falls, water, start, lip.way);
  else addFunnel(falls, water, stream, lip, start);
}

/** A trickle goes down a steep slope from node to node, as one short stream after another. This joins them. */
export function addFilm({ jets }: Joints, water: OwnWater, { x, y, vy, radius, wall }: Parcel): void {
  if (!wall || vy) return;
  const back = x + (wall * ROOT) / 2;
  const top = water.layerAt(back + wall * radius, y).surface;
  if (Math.abs(y - top) < (STEEPEST_FILM * ROOT) / 2)
    jets.push([
      [back, top, FILM],
      [x, y, radius],
    ]);
}
