// Keeps a mount's water in step with its settings, its box, its level and the way that it is moved.
import { leastAngle } from '../../sim/frame.js';
import { internalsOf } from '../../sim/internals.js';
import type { WaterOptions } from '../../sim/options.js';
import { fitsVessel } from '../../sim/pool/vessel.js';
import type { Water } from '../../sim/water.js';
import type { Filling } from '../gauge/filling.js';
import { Motion, type MotionListener } from '../motion/motion.js';
import type { Settings } from '../settings/settings.js';
import type { Screen } from '../view/screen.js';
import { type Box, fillFor, optionsFor } from './box.js';
import { OptionSender } from './sender.js';
import { recordLakes } from './stretch.js';

/** The share of a change in the level's speed that becomes sideways slosh. */
const RISE_SLOSH = 0.7;
/** The same for the box's speed. It is low, since elements move far faster for their size than glasses do. */
const MOVE_SLOSH = 0.3;
/** Limits on the box's speed: in its shorter sides a second, and in px/s. */
const [MAX_SIDES_A_SECOND, MAX_SPEED] = [4, 500];
/** rad; a smaller tilt moves no pixel. */
const UNSEEN_TILT = 1e-4;
/** The share of a shaken device's acceleration that the water feels, and the most that it feels, in g. */
const [SHAKE_SLOSH, HARDEST_SHAKE] = [0.5, 1.5];

export class WaterSync {
  readonly #screen: Screen;
  readonly #changed: () => void;
  readonly #filling: Filling;
  #settings: Settings;
  #reducedMotion = false;
  #water: Water | undefined;
  #sender: OptionSender | undefined;
  #options: WaterOptions = {};
  #motion: Motion | undefined;
  #sensing = '';
  /** Whether the next tilt is one that the water has had all along, and so makes no slosh. */
  #jumps = false;
  #feltSpeed = 0;
  /** The element's clockwise rotation when it was last in sight, rad. */
  #turn = 0;

  constructor(screen: Screen, filling: Filling, settings: Settings, changed: () => void) {
    this.#screen = screen;
    this.#filling = filling;
    this.#settings = settings;
    this.#changed = changed;
  }

  #box(settings: Settings): Box {
    const { width, height, shape } = this.#screen;
    const turn = settings.tilt === 'auto' ? this.#turn : settings.tilt;
    const tilt = leastAngle(turn + (this.#motion?.deviceTilt ?? 0));
    return {
      width,
      height,
      depth: this.#filling.depth,
      inside: shape?.inside,
      margin: shape?.margin ?? 0,
      tilt: settings.edge === 'top' ? -tilt : tilt,
      scaled: this.#filling.scaled(settings),
      reducedMotion: this.#reducedMotion,
    };
  }

  wanted(settings = this.#settings): WaterOptions {
    const box = this.#box(settings);
    const options = optionsFor(box, settings);
    return { ...options, ...fillFor(box, options, fitsVessel(options)) };
  }

  adopt(water: Water): void {
    this.#water = water;
    this.#sender = new OptionSender(water);
    this.#jumps = true;
  }

  /** Throws, changing nothing, if the water refuses them. */
  tryConfigure(next: Settings): void {
    this.#sender?.change(this.wanted(), this.wanted(next));
  }

  /** Applies all the settings. */
  refresh(settings: Settings, reducedMotion: boolean): void {
    this.#reducedMotion = reducedMotion;
    this.setGoal(settings, false);
    this.#options = optionsFor(this.#box(settings), settings);
    const wanted = this.wanted();
    const restoreLakes = this.#water && this.#stretches(this.#water, wanted) ? recordLakes(this.#water) : undefined;
    this.#sender?.follow(wanted);
    restoreLakes?.();
    this.#fill();
    this.watchMotion();
  }

  /** Whether the box has a new size, which the floor and the level both follow. */
  #stretches(water: Water, { width = 0, y = 0, depth = 0 }: WaterOptions): boolean {
    const old = water.options;
    const resized = width !== old.width || Math.abs(y + depth - old.y - old.depth) > 0.01;
    const sameShare = Math.abs(y / (y + depth) - old.y / (old.y + old.depth)) < 1e-4;
    return (
      resized && sameShare && internalsOf(water).liquid.hasShores && !!this.#settings.floor?.every(({ px }) => !px)
    );
  }

  /** Applies only the level and the tilt. */
  setGoal(settings: Settings, send = true): void {
    this.#settings = settings;
    this.#filling.setGoal(settings, !!this.#water && !this.#reducedMotion);
    if (send && !this.#filling.level.moving) this.#fill();
  }

  #fill(): void {
    if (!this.#water) return;
    const box = this.#box(this.#settings);
    const inVessel = fitsVessel(this.#water.options);
    this.#sender?.setFill(fillFor(box, this.#options, inVessel));
    if (inVessel) this.#contain(this.#water, box.tilt);
  }

  /** An upright box needs no vessel: the pool's own ends and floor are its walls. */
  #contain(water: Water, tilt: number): void {
    const { walls } = this.#screen;
    if (!walls) return;
    const core = internalsOf(water);
    const turn = leastAngle(tilt - core.frame.toUpright.angle);
    const upright = Math.abs(tilt) < UNSEEN_TILT;
    const needsVessel = !upright || !walls.plain;
    if (needsVessel) core.contain(walls.vessel);
    core.turn(upright ? 0 : tilt);
    if (!needsVessel) core.contain(undefined);
    if (this.#jumps && Math.abs(turn) > UNSEEN_TILT) water.reset();
    this.#jumps = false;
  }

  /** Watches for motion only while the water is visible. */
  watchMotion(): void {
    const { slosh, tilt } = this.#settings;
    const feels = (cause: string): boolean => !this.#reducedMotion && slosh.includes(cause);
    const senses = { scroll: feels('scroll'), move: feels('move'), tilt: feels('tilt'), turn: tilt === 'auto' };
    const sensing =
      this.#screen.visible && this.#water && Object.values(senses).includes(true) ? Object.values(senses).join() : '';
    if (sensing === this.#sensing) return;
    this.stopWatchingMotion();
    this.#sensing = sensing;
    this.#motion = sensing ? new Motion(this.#screen.canvas, senses, this.#listener) : undefined;
  }

  stopWatchingMotion(): void {
    this.#motion?.stop();
    this.#sensing = '';
    this.#feltSpeed = 0;
  }

  readonly #listener: MotionListener = {
    moved: (isFirst) => this.#moved(isFirst),
    shaken: (acceleration, dt) => {
      const felt = HARDEST_SHAKE * Math.tanh(acceleration / HARDEST_SHAKE);
      this.#water?.slosh(-SHAKE_SLOSH * felt * this.#water.options.gravity * dt);
    },
  };

  #moved(isFirst: boolean): void {
    this.#turn = this.#motion?.turn ?? this.#turn;
    this.#jumps ||= isFirst;
    const most = Math.min(MAX_SIDES_A_SECOND * Math.min(this.#screen.width, this.#screen.height), MAX_SPEED);
    const felt = most * Math.tanh((this.#motion?.speed ?? 0) / most) || 0;
    if (felt !== this.#feltSpeed) this.#water?.slosh(MOVE_SLOSH * (this.#feltSpeed - felt));
    this.#feltSpeed = felt;
    this.#fill();
    this.#changed();
  }

  /** Call before each step. The level moves by real time, `elapsed`, however slow the frames. */
  advance(elapsed: number): void {
    const { level } = this.#filling;
    if (!level.moving) return;
    const { width, height } = this.#screen;
    // A tall, thin tube would otherwise slosh over.
    this.#water?.slosh(RISE_SLOSH * Math.min(width / height, 1) * level.advance(elapsed, height));
    this.#fill();
    this.#filling.reportArrival();
  }

  stop(): void {
    this.#motion?.stop();
    this.#water = this.#sender = this.#motion = undefined;
  }
}
