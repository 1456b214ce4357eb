// Crates, which are put only where they fit. One that started in rock would be moved to some other cave.
import type { Point } from 'springwater';
import type { TileWater } from 'springwater/tiles';

const CRATE = { shape: 'box', width: 20, height: 14, density: 0.45, collide: true } as const;

/** The points of a grid, 2 px apart, that reach `across` and `down` px to each side of the origin. */
function grid(across: number, down: number): Point[] {
  const points: Point[] = [];
  for (let x = -across; x <= across; x += 2) for (let y = -down; y <= down; y += 2) points.push({ x, y });
  return points;
}

const FOOTPRINT = grid(CRATE.width / 2, CRATE.height / 2);
const NUDGES = grid(16, 16).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** Adds a crate at the nearest place with room for it. Returns false if there is none close by. */
export function addCrate(water: TileWater, at: Point): boolean {
  const { columns, size } = water.options;
  const isFree = (x: number, y: number): boolean => x >= 0 && x <= columns * size && !water.solidAt(x, y);
  const place = NUDGES.map(({ x, y }) => ({ x: at.x + x, y: at.y + y })).find(({ x, y }) =>
    FOOTPRINT.every((part) => isFree(x + part.x, y + part.y)),
  );
  if (place) water.addBody({ ...CRATE, ...place });
  return !!place;
}
