// Asks for animation frames only while there is motion that someone can see, and has not opted out of.
import type { Water } from '../sim/water.js';

const LONGEST_FRAME = 0.05; // s
const SKIPPED_TIME = 8; // s

export interface Stage {
  /** The water, once there is one. */
  water(): Water | null;
  visible(): boolean;
  /** Whether the user prefers reduced motion. */
  still(): boolean;
  paint(): void;
}

export class Loop {
  paused = false;
  /** The user started the present motion, so it plays under reduced motion too. */
  asked = false;
  readonly #stage: Stage;
  #frame = 0;
  #lastTime = 0;
  #queued = false;
  #stale = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Something has changed. Many calls in a row cost one repaint. */
  wake(): void {
    this.#stale = true;
    if (this.#queued) return;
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

  /** Starts or stops the frames, and paints what no frame will. */
  update(): void {
    const water = this.#stage.water();
    const visible = this.#stage.visible();
    if (water?.asleep) this.asked = false;
    if (water && visible && !water.asleep && !this.paused && (this.asked || !this.#stage.still())) {
      this.#frame ||= requestAnimationFrame(this.#tick);
      return;
    }
    cancelAnimationFrame(this.#frame);
    this.#frame = this.#lastTime = 0;
    if (visible && this.#stale) this.#paint();
  }

  #paint(): void {
    this.#stale = false;
    this.#stage.paint();
  }

  /** Shows where things would have come to rest, in place of their way there. */
  #skipToRest(): void {
    const water = this.#stage.water();
    for (let time = 0; time < SKIPPED_TIME && water?.bodies.length && !water.asleep; time += 0.25) water.step(0.25);
    if (water && !water.asleep) water.reset();
  }

  readonly #tick = (time: number): void => {
    this.#frame = 0;
    // The first frame after a stop takes no time, so nothing jumps.
    const dt = this.#lastTime ? Math.min((time - this.#lastTime) / 1000, LONGEST_FRAME) : 0;
    this.#lastTime = time;
    try {
      this.#stage.water()?.step(dt);
      this.#paint();
    } finally {
      this.update();
    }
  };
}
