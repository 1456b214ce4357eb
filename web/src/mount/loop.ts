// Asks for animation frames only while there is motion that someone can see, and has not opted out of.
import { internalsOf } from '../sim/internals.js';
import type { Water } from '../sim/water.js';

const LONGEST_FRAME = 0.05; // s
const SKIPPED_TIME = 8; // s

export interface Stage {
  /** The water, once there is one. */
  water(): Water | null;
  visible(): boolean;
  /** Whether the user prefers reduced motion. */
  still(): boolean;
  /** Whether something besides the water is on its way. */
  busy(): boolean;
  /** `dt` is `elapsed`, but no more than the water is to take in one frame. */
  advance(dt: number, elapsed: number): void;
  paint(): void;
}

export class Loop {
  /** One animation frame serves all that run. */
  static readonly #running = new Set<Loop>();
  static #frame = 0;

  paused = false;
  /** The user started the present motion, so it plays under reduced motion too. */
  asked = false;
  readonly #stage: Stage;
  #lastTime = 0;
  #queued = false;
  #stale = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Something has changed. Many calls in a row cost one repaint. */
  wake(): void {
    this.#stale = true;
    if (this.#queued || (Loop.#running.has(this) && !this.#stage.still())) return;
    this.#queued = true;
    queueMicrotask(() => {
      try {
        if (!this.paused && !this.asked && this.#stage.still()) this.#skipToRest();
      } finally {
        this.#queued = false;
        this.update();
      }
    });
  }

  /** As `wake`, but it paints at once, in sight or not. */
  repaint(): void {
    this.wake();
    this.#paint();
  }

  /** Starts or stops the frames, and paints what no frame will. */
  update(): void {
    const stage = this.#stage;
    const [water, visible] = [stage.water(), stage.visible()];
    if (water?.asleep) this.asked = false;
    if (water && visible && (!water.asleep || stage.busy()) && !this.paused && (this.asked || !stage.still())) {
      Loop.#running.add(this);
      Loop.#frame ||= requestAnimationFrame(Loop.#tick);
      return;
    }
    Loop.#running.delete(this);
    this.#lastTime = 0;
    if (!Loop.#running.size) {
      cancelAnimationFrame(Loop.#frame);
      Loop.#frame = 0;
    }
    if (visible && this.#stale) this.#paint();
  }

  #paint(): void {
    this.#stale = false;
    this.#stage.paint();
  }

  /** Shows where things would have come to rest, in place of their way there. */
  #skipToRest(): void {
    const water = this.#stage.water();
    this.#stale = true;
    // Lakes would lose their levels in a reset.
    const hasShores = water && internalsOf(water).liquid.hasShores;
    for (
      let time = 0;
      time < SKIPPED_TIME && water && (hasShores || water.bodies.length) && !water.asleep;
      time += 0.25
    )
      water.step(0.25);
    if (water && !water.asleep && !hasShores) water.reset();
  }

  static #tick(time: number): void {
    Loop.#frame = 0;
    for (const loop of [...Loop.#running]) {
      // The first frame after a stop takes no time, so nothing jumps.
      const elapsed = loop.#lastTime ? (time - loop.#lastTime) / 1000 : 0;
      loop.#lastTime = time;
      try {
        loop.#stage.advance(Math.min(elapsed, LONGEST_FRAME), elapsed);
        loop.#paint();
      } catch (error) {
        // One pool's listener must not stop the others.
        reportError(error);
      }
      loop.update();
    }
  }
}
