// The Caves view's land and liquids. Places are shares of the map's width and height, so it suits any screen.
import type { Point } from 'springwater';
import { createTileWater, type TileWater } from 'springwater/tiles';
import { addCrate } from './caves-crates.js';
import { pointsOf, rounded } from './caves-shapes.js';

const TILE = 8; // px
const MOST_AREA = 240_000; // px²
const [LEAST_COLUMNS, LEAST_ROWS] = [32, 30];
const SETTLING_TICKS = 900;

// Each outline is a list of x, y pairs. The sky's runs off the map, and the lake spills over its left bank.
const SKY = [
  -0.3, -0.3, -0.3, 0.3, -0.03, 0.3, 0.04, 0.205, 0.1, 0.215, 0.16, 0.32, 0.3, 0.42, 0.43, 0.33, 0.5, 0.22, 0.57, 0.19,
  0.63, 0.09, 0.72, 0.13, 0.81, 0.29, 0.92, 0.2, 1.03, 0.15, 1.3, 0.2, 1.3, -0.3,
];
const LAVA_CAVE = [
  0.2, 0.66, 0.3, 0.59, 0.4, 0.65, 0.5, 0.6, 0.6, 0.67, 0.72, 0.71, 0.84, 0.67, 0.95, 0.74, 0.94, 0.88, 0.83, 0.96,
  0.68, 0.93, 0.54, 0.97, 0.44, 0.91, 0.4, 0.8, 0.3, 0.79, 0.21, 0.76,
];
const OIL_CAVE = [0.59, 0.42, 0.68, 0.34, 0.78, 0.41, 0.9, 0.38, 0.95, 0.5, 0.86, 0.61, 0.74, 0.57, 0.62, 0.57];
const GROTTO = [
  0.03, 0.62, 0.08, 0.5, 0.14, 0.58, 0.13, 0.8, 0.22, 0.87, 0.33, 0.87, 0.3, 0.96, 0.12, 0.96, 0.03, 0.86,
];

/** Each liquid fills what is open between a left, a top, a right and a bottom. */
const POOLS = {
  water: [0.07, 0.225, 0.55, 0.44],
  oil: [0.56, 0.47, 0.97, 0.62],
  lava: [0.36, 0.825, 0.97, 0.98],
};

/** The shortest way from the lake to the lava's cave. */
export const WAY = { from: { x: 0.3, y: 0.4 }, to: { x: 0.3, y: 0.62 } };

export interface CaveMap {
  width: number;
  height: number;
  sky: Point[];
  caves: Point[][];
  /** The y of the lake's surface. Grass grows above it. */
  shore: number;
  spring: Point;
}

/** A map in the proportions of a frame. A small screen gets fewer tiles, so that the brush still suits a finger. */
export function mapFor({ clientWidth, clientHeight }: Element): CaveMap {
  const roomy = TILE * Math.max(1, Math.sqrt((clientWidth * clientHeight) / MOST_AREA));
  const side = Math.min(roomy, clientHeight / LEAST_ROWS) || TILE; // CSS px of a tile
  const width = TILE * Math.max(Math.round(clientWidth / side), LEAST_COLUMNS);
  const height = TILE * Math.max(Math.round(clientHeight / side), LEAST_ROWS);
  const place = ({ x, y }: Point): Point => ({ x: x * width, y: y * height });
  const [sky, ...caves] = [SKY, LAVA_CAVE, OIL_CAVE, GROTTO].map((pairs) => rounded(pointsOf(pairs).map(place)));
  return {
    width,
    height,
    sky,
    caves,
    shore: POOLS.water[1] * height,
    spring: place({ x: 0.575, y: 0.15 }),
  };
}

/** Makes the map's water, at rest. */
export async function fill({ width, height, sky, caves, shore }: CaveMap): Promise<TileWater> {
  const water = await createTileWater({
    tiles: Array(height / TILE).fill('#'.repeat(width / TILE)),
    size: TILE,
    edges: 'open',
    gravity: 500,
    liquids: { oil: { density: 0.8 }, lava: { density: 2.5, viscosity: 20000 } },
    reactions: [{ between: ['water', 'lava'], gives: 'rock' }],
  });
  for (const points of [sky, ...caves]) water.dig({ points });
  for (const [liquid, [left, top, right, bottom]] of Object.entries(POOLS)) {
    const region = { x: left * width, y: top * height, width: (right - left) * width, height: (bottom - top) * height };
    water.fill(region, liquid);
  }
  addCrate(water, { x: 0.41 * width, y: shore });
  addCrate(water, { x: 0.8 * width, y: POOLS.oil[1] * height });
  for (let tick = 0; tick < SETTLING_TICKS && !water.asleep; tick++) water.step();
  return water;
}
