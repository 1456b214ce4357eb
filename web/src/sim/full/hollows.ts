import { FACTS, JET, SAMPLE, SURFACE_SAMPLES } from '../../generated/rules.js';
import type { Body } from '../body.js';
import { type FullConnection, factsOf } from './records.js';

/** Water that leaves a lip. */
export interface Jet {
  /** Its middle at the lip, in the world, px. */
  x: number;
  y: number;
  /** px */
  thickness: number;
  /** The number that its parcels end in. */
  stream: number;
}

/** A body's hollow, or a dip in it that has caught water, for painters. */
export interface Hollow {
  body: Body;
  /** A dip, unlike a hollow, does not keep out the water that the body is in. */
  isDip: boolean;
  /** Its corners, in the frame of the body's `points`, from one end of its mouth to the other. */
  points: number[];
  /** The most water that it holds, px². */
  capacity: number;
  /** The water in it, px². */
  contents: number;
  /** From the centre of mass to the surface of its water, along gravity, px. */
  level: number;
  /** The top of its water in the world, as evenly spaced `SAMPLE` records. A dip has none, since it stays level. */
  surface: Float32Array | undefined;
  jets: Jet[];
  /** The index of the liquid of which it has most. */
  liquid: number;
}

const LIPS = [0, 1];

/** Reads the facts that were written last. */
function readJets({ native, runtime }: FullConnection): Jet[] {
  const facts = runtime.doubles(native.factsAt, FACTS.jets + LIPS.length * JET.stride);
  return LIPS.map((lip): Jet => {
    const jet = facts.subarray(FACTS.jets + lip * JET.stride);
    return { x: jet[JET.x], y: jet[JET.y], thickness: jet[JET.thickness], stream: jet[JET.stream] };
  }).filter(({ thickness }) => thickness > 0);
}

function readSurface(connection: FullConnection, body: Body): Float32Array {
  const { native } = connection;
  native.writeHollowSurface(connection.open(), body.id);
  return new Float32Array(native.memory().buffer, native.hollowSurfaceAt, SURFACE_SAMPLES * SAMPLE.stride).slice();
}

function readHollow(connection: FullConnection, body: Body, dip?: number): Hollow | undefined {
  const { firstHollowCorner, hollowCorners, corners, capacity, contents, level, liquid } = factsOf(
    connection,
    body.id,
    dip,
  );
  if (!hollowCorners) return;
  const isDip = dip !== undefined;
  const jets = isDip ? [] : readJets(connection);
  const surface = isDip || !contents ? undefined : readSurface(connection, body);
  // The core's outline may be wound the other way, and has no repeated points.
  const points = Array.from({ length: 2 * hollowCorners }, (_, i) =>
    connection.native.coordinateOf(connection.open(), body.id, (2 * firstHollowCorner + i) % (2 * corners)),
  );
  return { body, isDip, points, capacity, contents, level, surface, jets, liquid };
}

export function hollowsIn(connection: FullConnection, bodies: Iterable<Body>): Hollow[] {
  const hollows: Hollow[] = [];
  for (const body of bodies) {
    if (body.shape !== 'polygon') continue;
    const hollow = readHollow(connection, body);
    if (hollow) hollows.push(hollow);
    for (let index = 0; ; index++) {
      const dip = readHollow(connection, body, index);
      if (!dip) break;
      hollows.push(dip);
    }
  }
  return hollows;
}
