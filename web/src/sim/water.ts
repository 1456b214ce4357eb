import * as rules from '../generated/rules.js';
import { checkNumber, checkType, checkWhole, NOT_NEGATIVE } from './check.js';
import { INTERNALS } from './core/key.js';
import { type CurveOptions, checkCurve } from './curve.js';
import { checkPoolForm } from './forms.js';
import { lacks } from './lacks.js';
import { merge, type WaterOptions, type WaterSettings } from './options.js';
import type { PoolCore } from './pool/core.js';
import { Scene } from './scene.js';

/** px to each side over which the slope in a tilted vessel is measured. */
const SLOPE_REACH = 0.01;

/** A pool of water, from `createWater`. Pixels, y down, seconds, radians. */
export class Water extends Scene {
  #core: PoolCore;

  /** @internal */
  constructor(core: PoolCore) {
    super();
    this.#core = core;
  }

  /** @internal */
  get [INTERNALS](): PoolCore {
    return this.#core;
  }

  /** @internal */
  set [INTERNALS](core: PoolCore) {
    this.#core = core;
  }

  /** Keeps Vue and its kin from wrapping it in a proxy, which private fields do not survive. */
  get [Symbol.toStringTag](): string {
    return 'Water';
  }

  /** The present options, frozen. */
  get options(): Readonly<WaterSettings> {
    return this.#core.settings;
  }

  /** How many nodes the surface has. */
  get nodes(): number {
    return this.#core.nodes;
  }

  /**
   * Pushes the surface. Outside the pool it does nothing.
   * @param x - px
   * @param speed - px/s, positive down; capped at 5,000
   * @param radius - px each side of `x`, 24 by default, with a raised rim that keeps the volume. 0 kicks the two nearest nodes.
   */
  splash(x: number, speed: number, radius?: number): void;
  splash(x: number, speed: number, radius: number = rules.DEFAULT_SPLASH_RADIUS, ...extra: unknown[]): void {
    checkPoolForm('splash', extra);
    this.#core
      .open()
      .splash(this.#uprightX(x), checkNumber('speed', speed), checkNumber('radius', radius, NOT_NEGATIVE));
    this.#core.changed();
  }

  /** The surface as x, y pairs, px: a new array, or the filled part of `into`. */
  getCurvePoints(options: CurveOptions = {}): Float32Array {
    const checked = checkCurve(options);
    const { into } = options;
    // The water is opened last, since a getter among the options could have disposed of it.
    return this.#core.frame.fromUpright.records(this.#core.curves.read(this.#core.open(), checked, into));
  }

  /** The nodes as x, y pairs, px. */
  getNodes(): Float32Array {
    return this.getCurvePoints({ curve: 'linear', steps: 1 });
  }

  /** The y of the Catmull-Rom curve at `x`, px. `x` is clamped to the pool. */
  surfaceAt(x: number): number;
  surfaceAt(x: number, ...extra: unknown[]): number {
    checkPoolForm('surfaceAt', extra);
    return this.#core.tiltedColumn(x)?.surface ?? this.#core.open().surfaceAt(checkNumber('x', x));
  }

  /** dy/dx of the surface at `x` px. */
  slopeAt(x: number): number {
    if (!this.#core.tiltedColumn(x)) return this.#core.sample('slope', x);
    return (this.surfaceAt(x + SLOPE_REACH) - this.surfaceAt(x - SLOPE_REACH)) / (2 * SLOPE_REACH);
  }

  /** The downward speed of the surface at `x` px, px/s. */
  velocityAt(x: number): number {
    return this.#core.sample('velocity', this.#uprightX(x));
  }

  /** The y of the floor at `x`, px. */
  floorAt(x: number): number {
    return this.#core.tiltedColumn(x)?.floor ?? this.#core.sample('floor', x);
  }

  /** The water above the floor at `x`, px. It is 0 on dry land, where `surfaceAt` is `floorAt`. */
  depthAt(x: number): number {
    return this.#core.tiltedColumn(x)?.depth ?? this.#core.sample('depth', x);
  }

  /** The water's mean rightward speed at `x` px, px/s. */
  flowAt(x: number): number;
  flowAt(x: number, ...extra: unknown[]): number {
    checkPoolForm('flowAt', extra);
    return this.#core.sample('flow', this.#uprightX(x));
  }

  /** How much foam there is at `x` px, 0 to 1. */
  foamAt(x: number): number {
    return this.#core.sample('foam', this.#uprightX(x));
  }

  /**
   * Sets the surface from a function of x, px. A y at or under the floor is dry.
   * @param yAt - the y at each node
   * @param flowAt - the mean rightward speed there, px/s; `flow` only. Without it the water starts at rest.
   */
  setSurface(yAt: (x: number) => number, flowAt?: (x: number) => number): void {
    const { nodes } = this;
    const { basin } = this.#core;
    const sampled = (name: string, valueAt: (x: number) => number): number[] => {
      checkType(name, valueAt, 'function');
      return Array.from({ length: nodes }, (_, i) => {
        const x = basin.x + (basin.width * i) / (nodes - 1);
        return checkNumber(`${name}(${x})`, valueAt(x));
      });
    };
    const [ys, flows] = [sampled('yAt', yAt), flowAt === undefined ? [] : sampled('flowAt', flowAt)];
    const core = this.#core;
    core.runtime.sendNumbers(ys.concat(flows));
    core.changedBy(core.native.setSurface(core.open(), ys.length, flows.length));
  }

  /** Adds `area` px² of water at `x` px, or takes it if negative. Returns what it moved. `flow` only. */
  addWater(x: number, area: number): number;
  addWater(x: number, area: number, ...extra: unknown[]): number {
    checkPoolForm('addWater', extra);
    const { addWater = lacks('addWater') } = this.#core.native;
    const moved = addWater(this.#core.open(), checkNumber('x', x), checkNumber('area', area));
    this.#core.runtime.throwIfRefused();
    this.#core.changed();
    return moved || 0;
  }

  /** Gives all the water `speed` px/s rightward, against its container. */
  slosh(speed: number): void {
    this.#core.changedBy(this.#core.native.slosh(this.#core.open(), checkNumber('speed', speed)));
  }

  /** Makes the spray and foam of a body of `radius` px (12 by default) that hit the water at `x` px and `speed` px/s. */
  throwSpray(x: number, speed: number, radius: number = rules.DEFAULT_ROCK_RADIUS): void {
    this.#core.changedBy(
      this.#core.native.throwSpray(
        this.#core.open(),
        this.#uprightX(x),
        checkNumber('speed', speed),
        checkNumber('radius', radius, rules.BODY_SIZE),
      ),
    );
  }

  /** Holds a node at `x`, `y` px until it is released. Only `springs` and `chain` follow `x`, and `flow` refuses. */
  holdNode(index: number, x: number, y: number): void {
    const handle = this.#core.open();
    const node = this.#checkNode(index);
    const place = this.#core.frame.toUpright.point(checkNumber('x', x), checkNumber('y', y));
    this.#core.changedBy(this.#core.native.holdNode(handle, node, place.x, place.y));
  }

  /** Lets a held node go, at rest. */
  releaseNode(index: number): void {
    this.#core.native.releaseNode(this.#core.open(), this.#checkNode(index));
    this.#core.changed();
  }

  #uprightX(x: number): number {
    this.#core.open();
    return this.#core.uprightX(checkNumber('x', x));
  }

  #checkNode(index: number): number {
    return checkWhole('index', index, [0, this.nodes - 1]);
  }

  /** Changes options live, keeping the waves. A new width, node count or model lets go of held nodes. */
  configure(options: WaterOptions): void {
    this.#core.configure(merge(this.options, options));
  }
}
