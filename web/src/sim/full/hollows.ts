import type { Body } from '../body.js';
import type { Handle } from '../runtime.js';
import { native } from './module.js';
import { factsOf } from './records.js';

/** A body's hollow, for painters. */
export interface Hollow {
  body: Body;
  /** Its corners, in the frame of the body's `points`, from one end of its mouth to the other. */
  points: number[];
  /** px² */
  capacity: number;
  /** px² */
  contents: number;
  /** px from the centre of mass to the surface of its water, along gravity. */
  level: number;
}

export function hollowsIn(handle: Handle, bodies: Iterable<Body>): Hollow[] {
  const hollows: Hollow[] = [];
  for (const body of bodies) {
    if (body.shape !== 'polygon') continue;
    const {
      firstHollowCorner: first,
      hollowCorners: corners,
      corners: count,
      capacity,
      contents,
      level,
    } = factsOf(handle, body.id);
    if (!corners) continue;
    // The core's outline may be wound the other way, and has no repeated points.
    const points = Array.from({ length: 2 * corners }, (_, i) =>
      native.coordinateOf(handle, body.id, (2 * first + i) % (2 * count)),
    );
    hollows.push({ body, points, capacity, contents, level });
  }
  return hollows;
}
