// Keeps a mount's water in step with its settings, its box, its level and the way that it is moved.
import { internalsOf } from '../sim/internals.js';
import type { WaterOptions } from '../sim/options.js';
import type { Water } from '../sim/water.js';
import type { Feed } from './feed.js';
import { Level, readHeight } from './level.js';
import type { Motion } from './motion.js';
import type { Running } from './running.js';
import type { Screen } from './screen.js';
import type { Settings } from './settings.js';
import { type Box, fillFor, optionsFor } from './vessel.js';

const USUAL_RISE = 0.8; // s
/** Of a change in the level's speed, that the water takes sideways. */
const RISE_SLOSH = 0.55;
/** Of a change in the box's speed, likewise. Screens move far faster for their size than glasses do. */
const MOVE_SLOSH = 0.3;
/** The box's speed counts up to this many of its shorter side a second, and up to so many px/s. */
const [BRISK, BRISKEST] = [4, 500];
/** s after its last change, when what is left of a gauge's slosh cannot be seen, and is dropped. */
const SETTLED = 3.5;

export class WaterSync {
  readonly level = new Level();
  /** The user has touched the water, whose waves must then run their course. */
  touched = false;
  readonly #screen: Screen;
  readonly #changed: () => void;
  readonly #arrived: () => void;
  /** Whether the level has a new goal whose arrival is yet to be told. Undefined before the first. */
  #due: boolean | undefined;
  #settings: Settings;
  #still = false;
  #water: Water | undefined;
  #running: Running | undefined;
  #feed: Feed | undefined;
  #options: WaterOptions = {};
  #motion: Motion | undefined;
  #sensing = '';
  #feltSpeed = 0;
  #sinceChange = Infinity;

  constructor(screen: Screen, settings: Settings, changed: () => void, arrived: () => void) {
    this.#screen = screen;
    this.#settings = settings;
    this.#changed = changed;
    this.#arrived = arrived;
  }

  /** Whether its level is set by a value or by CSS, which are new ways, and so get waves that suit its size. */
  #scaled(settings: Settings): boolean {
    return settings.value !== undefined || this.#screen.level !== undefined;
  }

  /** Of still water, px. */
  get depth(): number {
    return this.#screen.shape?.depthOf(this.level) ?? this.level.in(this.#screen.height);
  }

  #box(settings: Settings): Box {
    const { width, height, shape } = this.#screen;
    const turn = settings.tilt === 'auto' ? (this.#motion?.turn ?? 0) : settings.tilt;
    const tilt = Math.atan2(Math.sin(turn), Math.cos(turn)) + (this.#motion?.deviceTilt ?? 0);
    return {
      width,
      height,
      depth: this.depth,
      inside: shape?.inside,
      tilt: settings.edge === 'top' ? -tilt : tilt,
      scaled: this.#scaled(settings),
      still: this.#still,
    };
  }

  wanted(settings = this.#settings): WaterOptions {
    const box = this.#box(settings);
    const options = optionsFor(box, settings);
    return { ...options, ...fillFor(box, options) };
  }

  adopt(water: Water, running: Running): void {
    this.#water = water;
    this.#running = running;
    this.#feed = new running.Feed(water);
  }

  /** Throws, changing nothing, if the water refuses them. */
  tryOut(next: Settings): void {
    this.#feed?.change(this.wanted(), this.wanted(next));
  }

  /** After a change to anything. */
  refresh(settings: Settings, still: boolean): void {
    this.#still = still;
    this.aim(settings, false);
    this.#options = optionsFor(this.#box(settings), settings);
    this.#feed?.follow(this.wanted());
    this.sense();
  }

  /** After a change to no more than the level or the tilt. */
  aim(settings: Settings, send = true): void {
    this.#settings = settings;
    const { value, min, max, level, rise = this.#scaled(settings) ? USUAL_RISE : 0 } = settings;
    const goal =
      value === undefined
        ? readHeight(this.#screen.level ?? level)
        : { share: ((value ?? min) - min) / (max - min), px: 0 };
    // Nobody sees it on its way before it runs, or while it is out of sight. No data has no way to show.
    const watched = this.#water && this.#screen.visible && !this.#still && value !== null;
    const isNew = this.level.aim(goal, watched ? rise : 0, this.#screen.shape?.inside[3] ?? this.#screen.height);
    if (isNew) this.#sinceChange = 0;
    this.#due = this.#due !== undefined && value !== null && (this.#due || isNew);
    if (send && !this.level.moving) this.#fill();
    this.#tellArrival();
  }

  #tellArrival(): void {
    if (!this.#due || this.level.moving) return;
    // After the paint, and after a script that has set the level has had its turn to listen.
    queueMicrotask(() => {
      if (!this.#due || this.level.moving) return;
      this.#due = false;
      this.#arrived();
    });
  }

  #fill(): void {
    this.#feed?.setFill(fillFor(this.#box(this.#settings), this.#options));
  }

  /** Watches for motion while there is someone to see the answer. */
  sense(): void {
    const { slosh, tilt } = this.#settings;
    const feels = (cause: string): boolean => !this.#still && slosh.includes(cause);
    const senses = { scroll: feels('scroll'), move: feels('move'), tilt: feels('tilt'), turn: tilt === 'auto' };
    const sensing =
      this.#screen.visible && this.#water && Object.values(senses).includes(true) ? Object.values(senses).join() : '';
    if (sensing === this.#sensing) return;
    this.#sensing = sensing;
    this.#motion?.stop();
    this.#feltSpeed = 0;
    this.#motion =
      sensing && this.#running ? new this.#running.Motion(this.#screen.canvas, senses, () => this.#moved()) : undefined;
  }

  #moved(): void {
    const most = Math.min(BRISK * Math.min(this.#screen.width, this.#screen.height), BRISKEST);
    const felt = most * Math.tanh((this.#motion?.speed ?? 0) / most) || 0;
    this.#water?.slosh(MOVE_SLOSH * (this.#feltSpeed - felt));
    this.#feltSpeed = felt;
    this.#sinceChange = 0;
    this.#fill();
    this.#changed();
  }

  /** Before each step of the water. The level keeps to the clock, `elapsed`, however slow the frames. */
  advance(dt: number, elapsed: number): void {
    const water = this.#water as Water;
    if (this.level.moving) {
      const { width, height } = this.#screen;
      // A tall, thin tube would otherwise slosh over.
      water.slosh(RISE_SLOSH * Math.min(width / height, 1) * this.level.advance(elapsed, height));
      this.#fill();
      this.#tellArrival();
    }
    this.#sinceChange += dt;
    if (this.#sinceChange < SETTLED || this.#sinceChange === Infinity) return;
    this.#sinceChange = Infinity;
    const { swell, rain } = water.options;
    const busy =
      this.touched || swell.height || rain || water.bodies.length || water.sources.length || this.level.moving;
    if (
      this.#scaled(this.#settings) &&
      !busy &&
      !internalsOf(water).liquid.hasShores &&
      this.#settings.given.damping === undefined
    )
      water.reset();
    this.touched = false;
  }

  stop(): void {
    this.#motion?.stop();
    this.#water = this.#feed = this.#motion = undefined;
  }
}
