// A mount's box or shape, as the vessel that its water meets.
import type { Point } from '../../sim/points.js';
import type { Rings, Vessel } from '../../sim/pool/vessel.js';
import type { Figure, Rect } from './figure.js';
import { ringsOf } from './trace.js';

/** Edges for each round corner. A disc then loses 0.16% of its area. */
const CORNER_EDGES = 16;
/** A smaller corner takes one edge for each px of its radius. */
const SHORTEST_EDGE = 1;
/** A box is a shape once its corners are this share of its width and of its height. */
const ROUND = 0.25;

export interface WallPlan {
  /** The size of the mount's box, px. */
  width: number;
  height: number;
  /** The bounds of the walls in that box. */
  inside: Rect;
  /** The radii of a box's corners, clockwise from the top left. */
  radii: Point[];
  flipped: boolean;
}

/** As in CSS, radii that would overlap all shrink by one factor. */
function fittedRadii({ inside: [, , width, height], radii }: WallPlan): Point[] {
  const [a, b, c, d] = radii;
  const factor = Math.min(1, width / Math.max(a.x + b.x, c.x + d.x), height / Math.max(a.y + d.y, b.y + c.y));
  return radii.map(({ x, y }) => (x && y ? { x: factor * x, y: factor * y } : { x: 0, y: 0 }));
}

function roundedBox([left, top, width, height]: Rect, radii: Point[]): number[] {
  const ring: number[] = [];
  for (const [corner, radius] of radii.entries()) {
    const x = corner === 1 || corner === 2 ? left + width - radius.x : left + radius.x;
    const y = corner >= 2 ? top + height - radius.y : top + radius.y;
    const edges = Math.min(Math.ceil(Math.max(radius.x, radius.y) / SHORTEST_EDGE), CORNER_EDGES);
    for (let i = 0; i <= edges; i++) {
      const angle = (Math.PI / 2) * (corner + 2 + (i && i / edges));
      ring.push(x + radius.x * Math.cos(angle), y + radius.y * Math.sin(angle));
    }
  }
  // Where two corners meet, one ends on the other's start.
  const repeats = (at: number): boolean =>
    Math.hypot(ring[at] - ring[(at + 2) % ring.length], ring[at + 1] - ring[(at + 3) % ring.length]) < 1e-6;
  return ring.filter((_, i) => !repeats(i - (i % 2)));
}

/** Mirrors a ring from top to bottom, and keeps the way that it winds. */
function upsideDown(ring: number[], height: number): number[] {
  const mirrored: number[] = [];
  for (let at = ring.length - 2; at >= 0; at -= 2) mirrored.push(ring[at], height - ring[at + 1]);
  return mirrored;
}

export class Walls {
  /** Whether they are a box, which an upright pool has for walls anyway. */
  readonly plain: boolean;
  readonly #plan: WallPlan;
  readonly #figure: Figure | undefined;
  #vessel: Vessel | undefined;

  /** With no figure they are a box. */
  constructor(plan: WallPlan, figure: Figure | undefined) {
    const [, , width, height] = plan.inside;
    this.#plan = plan;
    this.#figure = figure;
    this.plain = !figure && fittedRadii(plan).every(({ x, y }) => x < ROUND * width || y < ROUND * height);
  }

  /** In the water's frame, where the liquid lies at the bottom. It is traced when it is first needed. */
  get vessel(): Vessel {
    const { width, height, flipped } = this.#plan;
    this.#vessel ??= {
      rings: this.#rings().map((ring) => (flipped ? upsideDown(ring, height) : ring)),
      pivot: { x: width / 2, y: height / 2 },
    };
    return this.#vessel;
  }

  #rings(): Rings {
    const { inside } = this.#plan;
    const traced = this.#figure ? ringsOf(this.#figure, Math.max(inside[2], inside[3])) : [];
    // A figure of specks is too fine to trace, and has its bounds for walls.
    if (!traced.length) return [roundedBox(inside, fittedRadii(this.#plan))];
    return traced.map((ring) => ring.map((share, i) => inside[i % 2] + share * inside[2 + (i % 2)]));
  }
}
