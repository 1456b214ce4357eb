// The keyboard: it aims, drops, and pulls a node.
import { boundsOf } from '../../sim/frame.js';
import { internalsOf } from '../../sim/internals.js';
import type { Point } from '../../sim/points.js';
import { crossingsOf, type Rings } from '../../sim/pool/vessel.js';
import type { Water } from '../../sim/water.js';

const AIM_STEP = 0.05; // An arrow key moves the aim by this share of the width.
const LONGEST_STEP = 40; // px
const DROP_HEIGHT = 160; // px above the water
const PULL_STEP = 20; // px
/** px that the aim keeps under the top, and over the water if there is no room for that. */
const [HEADROOM, LEAST_DROP] = [16, 30];

/** A place in the air of a vessel, over the share `aim` of its waterline. All are in the upright frame. */
function aimInside(rings: Rings, level: number, aim: number): Point | undefined {
  const ends = crossingsOf(rings, 1, level);
  const lengths = Array.from({ length: ends.length / 2 }, (_, i) => ends[2 * i + 1] - ends[2 * i]);
  let along = aim * lengths.reduce((sum, length) => sum + length, 0);
  for (const [i, length] of lengths.entries()) {
    if (along <= length) {
      const x = ends[2 * i] + along;
      const room = level - Math.max(...crossingsOf(rings, 0, x).filter((y) => y <= level));
      return { x, y: level - Math.min(DROP_HEIGHT, Math.max(room - HEADROOM, room / 2)) };
    }
    along -= length;
  }
}

export class Keys {
  /** Where the keys aim, as a share of the width. */
  #aim = 0.5;
  #held: { water: Water; node: number; y: number } | undefined;

  /** Where a rock would be dropped. */
  aimIn(water: Water): Point {
    const { uprightRings, basin, frame, liquid } = internalsOf(water);
    const inside = uprightRings && aimInside(uprightRings, basin.y, this.#aim);
    if (inside) return frame.fromUpright.point(inside.x, inside.y);
    const { width, y } = water.options;
    const x = this.#aim * width;
    const top = liquid.hasShores ? Math.min(water.surfaceAt(x), y) : y;
    return { x, y: Math.max(top - DROP_HEIGHT, Math.min(HEADROOM, top - LEAST_DROP)) };
  }

  /** `side` is -1 or 1. */
  move({ options: { width } }: Water, side: number): void {
    const step = Math.min(AIM_STEP, LONGEST_STEP / width);
    this.#aim = Math.max(step, Math.min(this.#aim + side * step, 1 - step));
  }

  /** Pins the node under the aim, and moves it up for -1, or down for 1. */
  pull(water: Water, way: number): void {
    const core = internalsOf(water);
    const { x: left, width, y, depth } = core.basin;
    const aim = this.aimIn(water);
    const share = (core.frame.toUpright.point(aim.x, aim.y).x - left) / width;
    const node = Math.round(Math.max(0, Math.min(share, 1)) * (water.nodes - 1));
    if (node !== this.#held?.node) this.letGo();
    const x = left + (width * node) / (water.nodes - 1);
    const top = core.uprightRings ? boundsOf(core.uprightRings.flat()).top : 0;
    core.upright(() => {
      const from = this.#held?.y ?? water.surfaceAt(x);
      this.#held = { water, node, y: Math.max(top, Math.min(from + way * PULL_STEP, y + depth)) };
      water.holdNode(node, x, this.#held.y);
    });
  }

  /** Releases the held node, and returns whether there was one. */
  letGo(): boolean {
    if (!this.#held) return false;
    const { water, node } = this.#held;
    this.#held = undefined;
    if (!internalsOf(water).disposed) water.releaseNode(Math.min(node, water.nodes - 1));
    return true;
  }
}
