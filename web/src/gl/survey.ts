// What the painter needs to know of the water in a view, whether that is a pool or a tile map.
import type { Falls } from '../canvas/full/falls.js';
import type { AnyWater } from '../sim/internals.js';
import type { Bands } from './bands.js';
import type { Area, Daylight } from './light.js';

export interface Survey {
  /** For the shaders, four floats each. */
  readonly texels: Float32Array;
  /** Their texture's width and height. */
  readonly size: number[];
  /** The GLSL that reads them, if they are not a pool's. */
  readonly lookup?: string;
  /** Columns of pixels that it tells apart. */
  readonly count: number;
  /** px, in the world: the highest wet surface. */
  readonly crest: number;
  /** The shapes of the falling water that may show in a view. */
  falls(water: AnyWater, parcels: Float32Array, view: Area): Falls;
  /** `ease` may move each y of a pool's surface. `drops` are the quads of the water in the air. */
  read(
    water: AnyWater,
    view: Area,
    pixels: number,
    time: number,
    ease: ((y: number) => number) | undefined,
    drops: number[],
  ): void;
  /** For the light from `top` down. */
  daylight(water: AnyWater, top: number): Daylight;
  /** All is in px from the view's left and the water's `y`; `pixel` is the size of a device px across and down. */
  bands(drops: number[], width: number, top: number, bottom: number, pixel: number[]): Bands;
}
