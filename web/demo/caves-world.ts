// One map in play: its water, land and steam, and what the tools do to them.
import type { Point } from 'springwater';
import type { TileWater } from 'springwater/tiles';
import { Land } from './caves-land.js';
import { type CaveMap, WAY } from './caves-map.js';
import { sweep } from './caves-shapes.js';
import { Steam } from './caves-steam.js';

export const BRUSH = 14; // px of radius
const SPRING = { rate: 320, vx: -40 }; // px²/s, px/s
const FALLEN = 64; // px under the map

/** One move of the brush. Its ends are shares of the map's sides, so it can be made again on another map. */
export interface Stroke {
  tool: 'dig' | 'build';
  from: Point;
  to: Point;
}

export class World {
  readonly map: CaveMap;
  readonly water: TileWater;
  readonly land: Land;
  readonly steam: Steam;
  #hasReacted = false;

  constructor(map: CaveMap, water: TileWater) {
    this.map = map;
    this.water = water;
    this.land = new Land(map);
    this.steam = new Steam(water);
    water.on('react', () => {
      this.land.stale = true;
      this.#hasReacted = true;
    });
  }

  get still(): boolean {
    return this.water.asleep && this.steam.gone;
  }

  /** Whether the way to the lava is still to be dug. */
  get needsHint(): boolean {
    return !this.#hasReacted && this.thingAt({ x: WAY.from.x, y: (WAY.from.y + WAY.to.y) / 2 }) === 'ground';
  }

  /** Turns shares of the map's sides into its px. */
  placeOf({ x, y }: Point): Point {
    return { x: x * this.map.width, y: y * this.map.height };
  }

  /** The name of what is at a place. */
  thingAt(share: Point): string {
    const { x, y } = this.placeOf(share);
    return this.water.solidAt(x, y) ? 'ground' : (this.water.liquidAt(x, y) ?? 'air');
  }

  apply({ tool, from, to }: Stroke): void {
    const points = sweep(this.placeOf(from), this.placeOf(to), BRUSH);
    this.water[tool]({ points });
    this.land[tool](points);
  }

  setSpring(running: boolean): void {
    for (const source of this.water.sources) source.remove();
    if (running) this.water.addSource({ ...this.map.spring, ...SPRING });
  }

  step(dt: number): void {
    this.water.step(dt);
    this.steam.step(dt);
    // A body that has left by an open edge would fall for ever.
    for (const body of this.water.bodies) if (body.y > this.map.height + FALLEN) body.remove();
  }
}
