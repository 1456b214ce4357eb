// A picture's drops, falls and bubbles as quads: eight floats each, as the vertex shader takes them.
import { type Drop, FINEST } from '../picture/drops.js';
import type { Picture, Spray } from '../picture/picture.js';
import type { Capsule } from '../picture/shapes.js';
import type { Body } from '../sim/body.js';
import type { Point } from '../sim/points.js';

/** What a quad of the spray's field holds, as its shader counts them. */
const [DROP, STREAK, PUFF, JET, GLEAM] = [0, 1, 2, 3, 4];
/** px around a jet, over which its field falls to nothing. */
const MARGIN = 2;

/** A lake and its fall share one colour out to this many of the fall's half widths, and this many px besides. */
const [INTAKE, INTAKE_MARGIN] = [3, 20];
/** The thickness of a puff of churn. */
const CHURN = 0.7;

/** All of one liquid that is in the air, and its white water if it `foams`. */
export function sprayQuads({ drops, skirts, falls, rollers }: Spray, origin: Point, foams: boolean): number[] {
  const quads: number[] = [];
  /** `length` and `width` are halves, along and across the heading. */
  const add = (x: number, y: number, heading: number, length: number, width: number, data: number[]): void => {
    const [across, down] = [length * Math.cos(heading), length * Math.sin(heading)];
    quads.push(x - origin.x, y - origin.y, across, down, width / length, data[0], data[1], data[2]);
  };
  const addDrop = ({ x, y, heading, radius, length, halo }: Drop): void => {
    const [, , reach, peak] = halo ?? [x, y, 2.2 * radius, 0];
    const stretch = length / radius;
    add(x, y, heading, reach * stretch, reach, [DROP, radius / reach, peak / stretch]);
  };
  const addCapsule = ([[x0, y0, r0], [x1, y1, r1]]: Capsule, kind: number, finest: number): void => {
    const width = Math.max(r0, r1) + MARGIN;
    const length = Math.hypot(x1 - x0, y1 - y0) / 2 + width;
    const data = [kind, Math.max(r0, finest), Math.max(r1, finest)];
    add((x0 + x1) / 2, (y0 + y1) / 2, Math.atan2(y1 - y0, x1 - x0), length, width, data);
  };
  for (const drop of [...drops, ...falls.drops]) addDrop(drop);
  for (const [x, y, radius, peak] of skirts) add(x, y, 0, radius, radius, [DROP, 0, peak]);
  for (const jet of falls.jets) addCapsule(jet, JET, FINEST);
  for (const streak of falls.streaks) addCapsule(streak, STREAK, 0);
  for (const gleam of falls.gleams) addCapsule(gleam, GLEAM, 0);
  for (const [x, y, radius, thickness] of falls.mist) add(x, y, 0, radius, radius, [PUFF, thickness, 0]);
  if (!foams) return quads;
  for (const billow of rollers.froth) addCapsule(billow, STREAK, 0);
  for (const [x, y, radius] of rollers.churn) add(x, y, 0, 2 * radius, 2 * radius, [PUFF, CHURN, 0]);
  return quads;
}

/** A puff at each place where a fall leaves its lake. One at a brink has a drop's halo too, which peaks at 1. */
export const intakeQuads = ({ sprays }: Picture, origin: Point): number[] =>
  sprays
    .flatMap(({ falls }) => falls.intakes)
    .flatMap(([x, y, radius, way]) => {
      const square = [x - origin.x, y - origin.y, INTAKE * radius + INTAKE_MARGIN, 0, 1];
      return [...square, PUFF, 1, 0, ...(way ? [...square, DROP, 0, 2] : [])];
    });

export const bubbleQuads = ({ sprays }: Picture, origin: Point): number[] =>
  sprays.flatMap(({ bubbles }, liquid) =>
    bubbles.flatMap(([x, y, radius]) => [x - origin.x, y - origin.y, radius + 1, 0, 1, liquid, 0, 0]),
  );

/** The quads of `bodies` upside down in the surface under each. A negative width marks them, and turns them over. */
export function mirroredQuads({ columnAt }: Picture, bodies: Body[], quads: number[], origin: Point): number[] {
  return bodies.flatMap(({ x, y, radius }, i) => {
    const { surface } = columnAt(x, y);
    const image = 2 * surface - y;
    // The image must not show in a lake farther down.
    if (!Number.isFinite(surface) || y - radius >= surface || columnAt(x, image).surface > surface + 1) return [];
    const [middle, , across, down, , ...picture] = quads.slice(8 * i, 8 * i + 8);
    return [middle, image - origin.y, across, -down, -1, ...picture];
  });
}
