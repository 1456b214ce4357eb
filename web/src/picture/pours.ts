// Water that leaves a body: over the lip of a hollow, down its walls, or off a deck. Its source moves, swells and
// changes, so its parcels do not follow one path. They are joined as a ribbon, in the order in which they left.
import { PARCEL, TICK } from '../generated/rules.js';
import type { Body } from '../sim/body.js';
import { type Hollow, inWorld, type Outlet } from './hollows.js';
import type { OwnWater } from './liquids.js';
import { crosses, type Disc, encloses, nearestOn } from './shapes.js';
import { ballUp, cling, frontOf, newestOf, type Parcel, parcelOf, type Stream } from './streams.js';

/** px, and the share of a tick's way, by which a parcel may miss the one ahead and still be joined to it. */
const [SLACK, SLACK_SHARE] = [7, 0.8];
/** That share within one stream, which fans out as its flow changes. */
const FANNING = 2;
/** px between a film and a wall: up to which the two are drawn together, and from which they are not. */
const [FILM_GRIP, FILM_REACH] = [2.5, 4];
/** Ticks of its way from a lip, within which a parcel may be the last to have left. */
const FRESH = 2;

/** px, beyond its own thickness, within which a free jet is still near its lip. */
const LIP_REACH = 10;
/** The share of its thickness that water keeps on a wall, over which it spreads. */
const FILM_SHARE = 0.55;
/** Half widths of a pour's root, over which it comes to its own width. */
const NECKING = 2.5;
/** px by which a ribbon's corner may stand out of the line between its neighbours. */
const FLATNESS = 0.5;

export interface Surroundings {
  /** px/s² */
  gravity: number;
  bodies: readonly Body[];
}

export interface Pour {
  parcels: Stream;
  /** The number that its parcels end in. */
  stream: number;
  /** Where it leaves a hollow, while that still pours. */
  root?: Outlet;
}

/** px that a parcel goes in a tick. */
export const stepOf = ({ vx, vy }: Parcel): number => Math.hypot(vx, vy) * TICK;

function isWalledOff(a: Parcel, b: Parcel, bodies: readonly Body[]): boolean {
  const apart = Math.hypot(b.x - a.x, b.y - a.y);
  return bodies.some(
    (body) =>
      Math.hypot(a.x - body.x, a.y - body.y) < body.radius + apart &&
      crosses(inWorld(body, body.points), [a.x, a.y, b.x, b.y]),
  );
}

/** Those of `pours` whose newest parcel is just ahead of this one, the nearest first. */
export function poursAhead(
  parcel: Parcel,
  pours: Pour[],
  { gravity, bodies }: Surroundings,
  share = SLACK_SHARE,
): Pour[] {
  const [x, y] = frontOf(parcel, gravity);
  const missOf = ({ parcels }: Pour): number => Math.hypot(newestOf(parcels).x - x, newestOf(parcels).y - y);
  const reach = SLACK + share * stepOf(parcel);
  // A film cuts the corners of its body, but it does not miss by much.
  const isAhead = (pour: Pour): boolean =>
    missOf(pour) < SLACK || (missOf(pour) < reach && !isWalledOff(parcel, newestOf(pour.parcels), bodies));
  return pours.filter(isAhead).sort((a, b) => missOf(a) - missOf(b));
}

/** The core's streams are sheets, which thin as 1 / speed. A pour is round, and thins as 1 / √speed. */
function roundParcelOf(gravity: number, record: Float32Array): Parcel {
  const parcel = parcelOf(gravity, record);
  const atLip = Math.cbrt((parcel.area / TICK) ** 2 / gravity) / 2;
  return gravity > 0 ? { ...parcel, radius: Math.sqrt(parcel.radius * atLip) } : parcel;
}

/** One number serves all that leaves a body on one side, so it may have several pours. */
function sortIntoPours(records: Float32Array[], around: Surroundings): Pour[] {
  const byStream = new Map<number, Pour[]>();
  for (const record of records) {
    const [parcel, stream] = [roundParcelOf(around.gravity, record), record[PARCEL.stream]];
    const pours = byStream.get(stream) ?? [];
    const [pour] = poursAhead(parcel, pours, around, FANNING);
    if (pour) pour.parcels.push(parcel);
    else byStream.set(stream, [...pours, { parcels: [parcel], stream }]);
  }
  return [...byStream.values()].flat();
}

/** Starts the pour that is nearest to a jet at that jet's lip. */
function takeRoot(pours: Pour[], outlet: Outlet): void {
  const { x, y, stream, mouth } = outlet;
  const distanceOf = ({ parcels }: Pour): number => Math.hypot(newestOf(parcels).x - x, newestOf(parcels).y - y);
  const [pour] = pours.filter((each) => each.stream === stream).sort((a, b) => distanceOf(a) - distanceOf(b));
  if (!pour || distanceOf(pour) > SLACK + FRESH * stepOf(newestOf(pour.parcels))) return;
  const { parcels } = pour;
  // Between ticks, the newest may not have come to the lip yet.
  const { x: lastX, y: lastY, vx, vy } = newestOf(parcels);
  if (parcels.length > 1 && (lastX - x) * vx + (lastY - y) * vy < 0) parcels.pop();
  for (const parcel of parcels) parcel.radius = Math.min(parcel.radius, mouth / 2);
  pour.root = outlet;
}

/** A wave's crest or a glug changes the flow from tick to tick, which surface tension evens out. */
function smooth(parcels: Stream, field: 'x' | 'y' | 'radius', fixed?: Set<Parcel>): void {
  const values = parcels.map((parcel) => parcel[field]);
  for (let i = 1; i < parcels.length - 1; i++)
    if (!fixed?.has(parcels[i])) parcels[i][field] = (values[i - 1] + 2 * values[i] + values[i + 1]) / 4;
}

/** A pour's cross-section, `ahead` px past its lip. */
export const rootOf = ({ x, y, thickness, mouth, way }: Outlet, ahead = 0): Disc => [
  x + way.x * ahead,
  y + way.y * ahead,
  Math.min(thickness, mouth) / 2,
];

/** Where its parcels have drawn apart, the same water has to go farther. */
function stretch(parcels: Stream): void {
  for (let i = 1; i < parcels.length; i++) {
    const [parcel, ahead] = [parcels[i], parcels[i - 1]];
    const share = Math.max(stepOf(parcel), stepOf(ahead)) / Math.hypot(ahead.x - parcel.x, ahead.y - parcel.y);
    if (share < 1) ahead.radius *= Math.sqrt(share);
  }
}

/** Leads a pour from the width of its root to its own. */
function neck({ parcels, root }: Pour): void {
  if (!root) return;
  const [x, y, radius] = rootOf(root);
  for (const parcel of parcels)
    parcel.radius += (radius - parcel.radius) * Math.exp(-Math.hypot(parcel.x - x, parcel.y - y) / (NECKING * radius));
}

/** Visits each parcel that is at a body's face, with that body's corners and the nearest place on them. */
function eachAtFace(
  parcels: Parcel[],
  bodies: readonly Body[],
  visit: (parcel: Parcel, foot: Disc, corners: number[]) => void,
): void {
  for (const body of bodies) {
    if (!body.points.length) continue;
    let corners: number[] | undefined;
    for (const parcel of parcels) {
      const { x, y, radius } = parcel;
      if ((x - body.x) ** 2 + (y - body.y) ** 2 > (body.radius + radius + FILM_REACH) ** 2) continue;
      corners ??= inWorld(body, body.points);
      const foot = nearestOn(corners, x, y);
      if (foot[2] > 0 && foot[2] < radius + FILM_REACH) visit(parcel, foot, corners);
    }
  }
}

/** Water that runs along a body has its middle at the face. This lays it on the face, so that none shows behind a thin wall. */
function layOnFace(parcel: Parcel, [footX, footY, distance]: Disc, corners: number[]): void {
  const { x, y, radius } = parcel;
  // The pull fades out, or the film would jump where it lets go.
  const wanted = radius + (Math.max(distance - radius - FILM_GRIP, 0) * FILM_REACH) / (FILM_REACH - FILM_GRIP);
  const scale = (encloses(corners, x, y) ? -wanted : wanted) / distance;
  [parcel.x, parcel.y] = [footX + (x - footX) * scale, footY + (y - footY) * scale];
}

/** Sorts `PARCEL` records that have left bodies. */
export function poursOf(water: OwnWater, records: Float32Array[], hollows: Hollow[], bodies: readonly Body[]): Pour[] {
  const pours = sortIntoPours(records, { gravity: water.settings.gravity, bodies });
  for (const { outlets } of hollows) for (const outlet of outlets) takeRoot(pours, outlet);
  const all = pours.flatMap(({ parcels }) => parcels);
  const films = new Set<Parcel>();
  eachAtFace(all, bodies, (parcel) => films.add(parcel));
  for (const pour of pours) {
    const { parcels, root } = pour;
    // What has only just come through a mouth is near its lip, but is no film unless it goes on as one.
    const isPastLip = ({ x, y }: Parcel): boolean =>
      !root || Math.hypot(x - root.x, y - root.y) > root.thickness + LIP_REACH;
    const firstPast = parcels.filter(isPastLip).pop();
    if (!firstPast || !films.has(firstPast)) for (const parcel of parcels) if (!isPastLip(parcel)) films.delete(parcel);
    const onFaces = parcels.filter((parcel) => films.has(parcel));
    for (const parcel of onFaces) parcel.radius *= FILM_SHARE;
    stretch(parcels);
    ballUp(parcels);
    for (const field of ['x', 'y'] as const) smooth(parcels, field, films);
    for (let pass = 0; pass < 2; pass++) smooth(parcels, 'radius');
    neck(pour);
    eachAtFace(onFaces, bodies, layOnFace);
  }
  for (const parcel of all) cling(water, parcel);
  return pours;
}

const between = (a: Disc, b: Disc, share: number): Disc => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];

/** Cuts the corners of a line of discs, by Chaikin's rule, where they would show. */
export const rounded = (line: Disc[]): Disc[] =>
  line.flatMap((disc, i) => {
    const [before, after] = [line[i - 1], line[i + 1]];
    if (!before || !after) return [disc];
    const [dx, dy] = [after[0] - before[0], after[1] - before[1]];
    const aside = Math.abs((disc[0] - before[0]) * dy - (disc[1] - before[1]) * dx) / Math.hypot(dx, dy);
    return aside > FLATNESS ? [between(disc, before, 0.25), between(disc, after, 0.25)] : [disc];
  });
