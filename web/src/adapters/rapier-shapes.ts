// Rapier's shapes as circles and polygons. Each is told by its fields, so no enum of Rapier's is needed.
import type { Point } from '../sim/points.js';
import type { Part } from './engine.js';

interface Shape extends Partial<Record<'a' | 'b' | 'c' | 'halfExtents', Point>> {
  type: number;
  radius?: number;
  borderRadius?: number;
  halfHeight?: number;
  vertices?: Float32Array;
  indices?: Uint32Array;
  shapes?: Shape[];
  positions?: Point[];
  rotations?: number[];
}

export interface Collider {
  shape: Shape;
  clearShapeCache(): void;
  isSensor(): boolean;
  isEnabled(): boolean;
  translationWrtParent(): Point;
  rotationWrtParent(): number;
}

const POLYLINE = 4;
const ARC_STEP = Math.PI / 12; // rad
/** Gives an arc's polygon the arc's own area. */
const ARC_SWELL = Math.sqrt(ARC_STEP / Math.sin(ARC_STEP));

/** Grows convex, anticlockwise corners by `radius` all round. */
function rounded(corners: Point[], radius = 0): Point[] {
  if (!radius) return corners;
  const outward = (from: Point, to: Point): number => Math.atan2(from.x - to.x, to.y - from.y);
  return corners.flatMap((corner, i) => {
    const start = outward(corners.at(i - 1) as Point, corner);
    const sweep = (outward(corner, corners[(i + 1) % corners.length]) - start + 2 * Math.PI) % (2 * Math.PI);
    const steps = Math.max(Math.round(sweep / ARC_STEP), 1);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const [angle, reach] = [start + (sweep * step) / steps, radius * (step % steps ? ARC_SWELL : 1)];
      return { x: corner.x + reach * Math.cos(angle), y: corner.y + reach * Math.sin(angle) };
    });
  });
}

/** The outlines of a shape that is no ball or compound. None for one with no area. */
function outlines({
  type,
  halfExtents,
  halfHeight,
  radius,
  borderRadius,
  a,
  b,
  c,
  vertices,
  indices,
}: Shape): Point[][] {
  if (halfHeight !== undefined)
    return [
      rounded(
        [-halfHeight, halfHeight || 1e-9].map((y) => ({ x: 0, y })),
        radius,
      ),
    ];
  if (halfExtents) {
    const { x, y } = halfExtents;
    return [
      rounded(
        [
          { x: -x, y: -y },
          { x, y: -y },
          { x, y },
          { x: -x, y },
        ],
        borderRadius,
      ),
    ];
  }
  if (a && b && c)
    return [rounded((b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x) ? [a, b, c] : [a, c, b], borderRadius)];
  if (!vertices || type === POLYLINE) return [];
  const corner = (i: number): Point => ({ x: vertices[2 * i], y: vertices[2 * i + 1] });
  if (!indices)
    return [
      rounded(
        Array.from({ length: vertices.length / 2 }, (_, i) => corner(i)),
        borderRadius,
      ),
    ];
  return Array.from({ length: indices.length / 3 }, (_, i) => Array.from(indices.subarray(3 * i, 3 * i + 3), corner));
}

function placed(shape: Shape, origin: Point, angle: number): Part[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const place = ({ x, y }: Point): Point => ({ x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos });
  const { shapes, positions = [], rotations = [], radius, halfHeight } = shape;
  if (shapes) return shapes.flatMap((each, i) => placed(each, place(positions[i]), angle + rotations[i]));
  if (radius && halfHeight === undefined) return [{ centre: origin, radius }];
  return outlines(shape).map((corners) => ({ corners: corners.map(place) }));
}

/** Around `centre`, its body's centre of mass. */
export function partsOf(collider: Collider, centre: Point): Part[] {
  if (collider.isSensor() || !collider.isEnabled()) return [];
  // Rapier keeps the shape as it was made, through `setRadius` and its kin.
  collider.clearShapeCache();
  const { x, y } = collider.translationWrtParent();
  return placed(collider.shape, { x: x - centre.x, y: y - centre.y }, collider.rotationWrtParent());
}
