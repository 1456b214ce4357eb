// What lies behind a pool, besides what every water has: one surface at each x, over a floor.
import { CHUNK_POINTS, FIELDS, OPTIONS } from '../../generated/rules.js';
import { checkNumber } from '../check.js';
import { type Basin, Core } from '../core/core.js';
import { frameOf, leastAngle, UPRIGHT } from '../frame.js';
import { LIQUIDS, type Liquid } from '../liquid.js';
import { slotOf, type WaterSettings } from '../options.js';
import type { View } from '../wasm/connection.js';
import type { PoolHandle, PoolNative } from '../wasm/native.js';
import type { Runtime } from '../wasm/runtime.js';
import { CurveReader } from './curve-reader.js';
import { type Column, columnOf, fitsVessel, type Rings, type Vessel } from './vessel.js';

/** What can be asked of a pool at an x. */
type Field = (typeof FIELDS)[number];

/** The options that a gauge changes in every frame. */
interface Fill {
  y: number;
  depth: number;
  gravityX: number;
  swellHeight: number;
}

const [Y, DEPTH, GRAVITY_X, SWELL_HEIGHT] = (['y', 'depth', 'gravityX', 'swell.height'] as const).map(
  (name) => OPTIONS.values + slotOf(name),
);
/** At a cliff the floor has two heights. A step of this many px to one side picks one. */
const ASIDE = 1e-3;
/** An x beyond any pool, px. */
const BESIDE = 1e9;
/** rad; a smaller turn is rounding error. */
const SAME_ANGLE = 1e-9;

export function createHandle(runtime: Runtime<PoolNative>, settings: WaterSettings): PoolHandle {
  runtime.sendSettings(settings);
  const handle = new runtime.native.Water();
  runtime.throwIfRefused(settings);
  return handle;
}

export class PoolCore<Native extends PoolNative = PoolNative> extends Core<Native, PoolHandle> {
  readonly curves = new CurveReader(this.native);
  nodes = this.native.nodes(this.open());

  /** What holds the water. Only a mount gives it one. */
  vessel: Vessel | undefined;
  /** The vessel's rings in the upright frame. */
  uprightRings: Rings | undefined;
  /** Whether a mount decides on its vessel. If not, it keeps whichever a snapshot brings. */
  #isMounted = false;

  protected readLayout(): void {
    this.nodes = this.native.nodes(this.open());
  }

  get liquid(): Liquid {
    return LIQUIDS[this.settings.model];
  }

  get paintsGround(): boolean {
    return this.liquid.hasShores && !!this.settings.floor;
  }

  override get basin(): Readonly<Basin> {
    if (!this.vesselFrame.toUpright.tilts) return this.settings;
    const { left, right, bottom } = this.bounds();
    const y = this.open().restLevel();
    return { x: left, y, width: right - left, depth: bottom - y };
  }

  /** Puts the water in a vessel, or takes it out. Settings that do not fit one must have none. */
  contain(vessel: Vessel | undefined): void {
    this.#isMounted = true;
    if (vessel === this.vessel) return;
    this.#send(vessel);
    this.vessel = vessel;
    this.#follow(vessel ? this.vesselFrame.toUpright.angle : 0);
  }

  #send(vessel: Vessel | undefined): void {
    const { rings, pivot } = vessel ?? { rings: [], pivot: { x: 0, y: 0 } };
    const points = rings.flat();
    if (rings.length) this.runtime.sendNumbers([...points, ...rings.map(({ length }) => length / 2)]);
    this.runtime.accepted(this.open().contain(points.length / 2, rings.length, pivot.x, pivot.y));
  }

  /** Turns the vessel to a clockwise angle by the shorter way, rad. */
  turn(goal: number): void {
    const { angle } = this.vesselFrame.toUpright;
    const change = leastAngle(goal - angle);
    if (this.vessel && Math.abs(change) > SAME_ANGLE) this.#follow(angle + change);
  }

  /** Gives the core the vessel's angle, and carries along what keeps its place in the vessel. */
  #follow(angle: number): void {
    const { vessel } = this;
    const before = this.vesselFrame;
    const frame = vessel ? frameOf(angle, vessel.pivot) : UPRIGHT;
    // The core has a faster way for an angle of exactly 0.
    if (vessel) this.runtime.accepted(this.open().turn(frame.toUpright.tilts ? angle : 0));
    this.vesselFrame = this.frame = frame;
    this.uprightRings = vessel?.rings.map((ring) => this.frame.toUpright.records([...ring]));
    if (angle || before.toUpright.angle) this.full?.carry(before);
    this.refresh();
  }

  override configure(settings: WaterSettings): void {
    const { vessel } = this;
    const { angle } = this.vesselFrame.toUpright;
    if (vessel && !fitsVessel(settings)) this.contain(undefined);
    try {
      super.configure(settings);
    } catch (error) {
      if (vessel) this.contain(vessel);
      this.turn(angle);
      throw error;
    }
  }

  /** A snapshot has the vessel as it was then, but a mount's is the page's to shape and to turn. */
  override restore(bytes: Uint8Array | ArrayBuffer): void {
    super.restore(bytes);
    if (!this.#isMounted) return;
    const { angle } = this.vesselFrame.toUpright;
    const since = leastAngle(angle - this.open().angle());
    const { width, y, depth } = this.settings;
    // Its sources and kinematic bodies are read in the frame in which they were saved.
    this.vesselFrame = this.frame = frameOf(angle - since, this.vessel?.pivot ?? { x: width / 2, y: (y + depth) / 2 });
    this.full?.sources.match();
    if (!fitsVessel(this.settings)) this.vessel = undefined;
    this.#send(this.vessel);
    if (!this.vessel) this.#follow(0);
    else if (Math.abs(since) > SAME_ANGLE) this.#follow(angle);
    else this.refresh();
  }

  /** What stands at an x of the vessel. Undefined unless public calls are in a tilted frame. */
  tiltedColumn(x: number): Column | undefined {
    if (!this.vessel || !this.frame.toUpright.tilts) return;
    const handle = this.open();
    return columnOf(this.vessel, this.frame, (at) => handle.surfaceAt(at), checkNumber('x', x));
  }

  /** The upright x of the surface at a public x. A place beside the pool stays beside it. */
  uprightX(x: number): number {
    const column = this.tiltedColumn(x);
    if (!column) return x;
    const { x: left, width } = this.settings;
    return x < left ? -BESIDE : x > left + width ? BESIDE : column.uprightX;
  }

  ground({ left, right }: View): Float32Array[] {
    const { x, width, floor } = this.settings;
    const [from, to] = [Math.max(left, x), Math.min(right, x + width)];
    if (!floor || !this.paintsGround || from >= to) return [];
    const line = [from, this.sample('floor', from + ASIDE)];
    for (let i = 0; i < floor.length && floor[i] < to; i += 2) if (floor[i] > from) line.push(floor[i], floor[i + 1]);
    line.push(to, this.sample('floor', to - ASIDE));
    return [new Float32Array(line)];
  }

  /** `configure` for just these options, at a tenth of the cost. Says whether they were accepted. */
  setFill({ y, depth, gravityX, swellHeight }: Fill): boolean {
    const handle = this.open();
    this.native.writeOptions(handle);
    const { options } = this.runtime.exchange();
    options[Y] = y;
    options[DEPTH] = depth;
    options[GRAVITY_X] = gravityX;
    options[SWELL_HEIGHT] = swellHeight;
    if (!handle.configure()) return false;
    const swell = Object.freeze({ ...this.settings.swell, height: swellHeight });
    this.settings = Object.freeze({ ...this.settings, y, depth, gravityX, swell });
    this.changed();
    return true;
  }

  sample(field: Field, x: number): number {
    return this.native.sample(this.open(), FIELDS.indexOf(field), checkNumber('x', x));
  }

  /** Fills `values` with a field's values at places `spacing` px apart. */
  read(field: Field, from: number, spacing: number, values: Float32Array): void {
    for (let done = 0; done < values.length; done += CHUNK_POINTS) {
      const count = Math.min(values.length - done, CHUNK_POINTS);
      this.native.writeSamples(this.open(), FIELDS.indexOf(field), from + done * spacing, spacing, count);
      values.set(this.curves.points.subarray(0, count), done);
    }
  }
}
