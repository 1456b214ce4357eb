import { DEFAULT_SPLASH_RADIUS } from '../../generated/rules.js';
import { checkNumber, checkType, checkWhole, NOT_NEGATIVE, refuse } from '../check.js';
import { INTERNALS } from '../core/key.js';
import { type GroundOutline, groundIn, type OutlineView } from '../core/outlines.js';
import { checkMapForm } from '../forms.js';
import { liquidIndex, WATER } from '../liquid-names.js';
import { type Region, sendRegion } from '../region.js';
import { Scene } from '../scene.js';
import type { MapCore } from './core.js';
import { mergeLiquid, type TileLiquidOptions, type TileWaterSettings } from './options.js';

/** Water in a tile map, from `createTileWater`. Pixels, y down, seconds, radians. */
export class TileWater extends Scene {
  readonly #core: MapCore;

  /** @internal */
  constructor(core: MapCore) {
    super();
    this.#core = core;
  }

  /** @internal */
  get [INTERNALS](): MapCore {
    return this.#core;
  }

  /** Keeps Vue and its kin from wrapping it in a proxy, which private fields do not survive. */
  get [Symbol.toStringTag](): string {
    return 'TileWater';
  }

  /** The present options, frozen. */
  get options(): Readonly<TileWaterSettings> {
    return this.#core.options;
  }

  /**
   * The y of the top of the water in the gap that holds `x`, `y` px: its roof if it is full, and its floor if it is dry.
   * NaN in a solid or past a closed edge, and Infinity where there is no floor.
   */
  surfaceAt(x: number, y: number): number {
    checkMapForm('surfaceAt', x, y);
    return this.#core.open().surfaceAt(checkNumber('x', x), checkNumber('y', y));
  }

  /** The water's mean rightward speed in the gap that holds `x`, `y` px, px/s. */
  flowAt(x: number, y: number): number {
    checkMapForm('flowAt', x, y);
    return this.#core.open().flowAt(checkNumber('x', x), checkNumber('y', y));
  }

  #checkTile(column: number, row: number): [number, number] {
    const { columns, rows } = this.#core.options;
    return [checkWhole('column', column, [0, columns - 1]), checkWhole('row', row, [0, rows - 1])];
  }

  /** Digs a tile, or builds one. Water in the way is pushed aside, and what has nowhere to go is held until there is room. */
  setTile(column: number, row: number, solid: boolean): void {
    checkType('solid', solid, 'boolean');
    this.#core.reshapedBy(this.#core.open().setTile(...this.#checkTile(column, row), solid));
  }

  /** Takes the rock out of a region, and any platform that it covers. */
  dig(region: Region): void {
    const sent = sendRegion(this.#core, region);
    if (sent) this.#core.reshapedBy(this.#core.open().dig(...sent));
  }

  /** Makes a region rock. Water in the way is treated as by `setTile`. */
  build(region: Region): void {
    const sent = sendRegion(this.#core, region);
    if (sent) this.#core.reshapedBy(this.#core.open().build(...sent));
  }

  /** Fills the open part of a region with a liquid, as if it were painted. Returns the px² added. */
  fill(region: Region, liquid: string = WATER): number {
    const index = liquidIndex(this.#core.liquidNames, liquid);
    const sent = sendRegion(this.#core, region);
    if (!sent) return 0;
    const added = this.#core.open().fill(...sent, index);
    this.#core.runtime.throwIfRefused();
    this.#core.changed();
    return added;
  }

  /** The name of the liquid at the point `x`, `y` px, or null. */
  liquidAt(x: number, y: number): string | null {
    const index = this.#core.native.liquidAt(this.#core.open(), checkNumber('x', x), checkNumber('y', y));
    return this.#core.liquidNames[index] ?? null;
  }

  /** Whether the point `x`, `y` px is in rock. */
  solidAt(x: number, y: number): boolean {
    return this.#core.open().solidAt(checkNumber('x', x), checkNumber('y', y));
  }

  /** The rock's outlines, cut to the whole tiles that a view touches. Platforms are not among them. */
  getGround(view: OutlineView = {}): GroundOutline[] {
    return groundIn(this.#core, view);
  }

  /** Whether a tile is wholly rock now, after any digging or `restore`. */
  isSolid(column: number, row: number): boolean {
    return this.#core.open().isSolid(...this.#checkTile(column, row));
  }

  /** Pushes the surface of the gap that holds `x`, `y` px down at `speed` px/s, over `radius` px (24 by default) each side. */
  splash(x: number, y: number, speed: number, radius: number = DEFAULT_SPLASH_RADIUS): void {
    checkMapForm('splash', y, speed);
    const push = [checkNumber('speed', speed), checkNumber('radius', radius, NOT_NEGATIVE)] as const;
    this.#core.changedBy(this.#core.open().splash(checkNumber('x', x), checkNumber('y', y), ...push));
  }

  /** Adds `area` px² of a liquid to the gap that holds `x`, `y` px, or takes it if negative. Returns what it moved: 0 in a solid. */
  addWater(x: number, y: number, area: number, liquid: string = WATER): number {
    checkMapForm('addWater', y, area);
    if (!this.#core.options.flows) refuse(RangeError, 'flows', 'true for addWater', false);
    const index = liquidIndex(this.#core.liquidNames, liquid);
    const moved = this.#core
      .open()
      .addWater(checkNumber('x', x), checkNumber('y', y), checkNumber('area', area), index);
    this.#core.changed();
    return moved || 0;
  }

  /** Changes the liquid's options live. */
  configure(options: TileLiquidOptions): void {
    this.#core.configure(mergeLiquid(this.#core.settings, options, []));
  }
}
