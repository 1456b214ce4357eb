// Steam. The water only reports where liquids react, so the demo moves and paints the puffs itself.
import type { TileWater } from 'springwater/tiles';

const AREA_PER_PUFF = 2; // px² of liquid that has reacted
/** A reaction can be over in a moment, so its puffs wait their turn, and leave the hot stone at this many a second. */
const PUFF_RATE = 55;
const MOST_WAITING = 300;
const LIFE = 3.5; // s
const RISE = 34; // px/s
const SPREAD = 26; // px/s, along a roof

const white = (opacity: number): string => `rgb(245 248 255 / ${opacity})`;

interface Puff {
  x: number;
  y: number;
  /** From -1 to 1: its way, and how fast it goes that way. */
  drift: number;
  age: number;
}

const takeAny = (puffs: Puff[]): Puff[] => puffs.splice(Math.floor(Math.random() * puffs.length), 1);

export class Steam {
  #puffs: Puff[] = [];
  readonly #waiting: Puff[] = [];
  #area = 0;
  #due = 0;
  readonly #water: TileWater;

  constructor(water: TileWater) {
    this.#water = water;
    water.on('react', ({ x, y, area }) => {
      for (this.#area += area; this.#area >= AREA_PER_PUFF; this.#area -= AREA_PER_PUFF) {
        // It starts above the new crust, which would hold it down.
        this.#waiting.push({ x, y: y - 6, drift: 2 * Math.random() - 1, age: 0 });
        if (this.#waiting.length > MOST_WAITING) takeAny(this.#waiting);
      }
    });
  }

  get gone(): boolean {
    return !this.#puffs.length && !this.#waiting.length;
  }

  step(dt: number): void {
    for (this.#due += PUFF_RATE * dt; this.#due >= 1; this.#due--) this.#puffs.push(...takeAny(this.#waiting));
    for (const puff of this.#puffs) {
      puff.age += dt;
      const underRoof = this.#water.solidAt(puff.x, puff.y - 5) && !this.#water.solidAt(puff.x, puff.y);
      if (!underRoof) puff.y -= RISE * (1.3 - 0.6 * Math.abs(puff.drift)) * dt;
      const x = puff.x + puff.drift * SPREAD * (underRoof ? 1 : 0.4) * dt;
      if (!this.#water.solidAt(x, puff.y)) puff.x = x;
    }
    this.#puffs = this.#puffs.filter(({ age }) => age < LIFE);
  }

  /** With a `pixel`, each puff is a square on a grid of that many px. */
  paint(context: CanvasRenderingContext2D, pixel?: number): void {
    for (const { x, y, age } of this.#puffs) {
      const radius = 5 + 5 * age;
      const opacity = 0.36 * (1 - age / LIFE);
      if (pixel) {
        const snap = (length: number): number => pixel * Math.round(length / pixel);
        context.fillStyle = white(opacity);
        context.fillRect(snap(x - radius / 2), snap(y - radius / 2), snap(radius), snap(radius));
      } else {
        const haze = context.createRadialGradient(x, y, 0, x, y, radius);
        haze.addColorStop(0.3, white(opacity));
        haze.addColorStop(1, white(0));
        context.fillStyle = haze;
        context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      }
    }
  }
}
