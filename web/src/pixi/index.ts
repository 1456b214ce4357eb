/**
 * Water for PixiJS 8.
 * @packageDocumentation
 */
import { type DestroyOptions, type Renderer as PixiRenderer, RenderContainer } from 'pixi.js';
import { createRenderer } from '../gl/create.js';
import type { Shade } from '../gl/light.js';
import { completeLook, type Look } from '../gl/look.js';
import type { Renderer } from '../gl/renderer.js';
import { type AnyWater, checkWater, internalsOf } from '../sim/internals.js';
import type { Water } from '../sim/water.js';

export type { Look, Shade };

/**
 * Puts all that is drawn before it under water. It may be moved and scaled, as by a camera, but not turned.
 * It needs PixiJS's WebGL 2 renderer, which is the default. Step the water yourself.
 */
export class WaterView<Shown extends AnyWater = Water> extends RenderContainer {
  /** The pool or tile map that it shows, in its own coordinates. */
  water: Shown;
  /** What casts a shade besides the pool's own bodies. */
  shades: Shade[] = [];
  #look: Look;
  #renderer: Renderer | undefined;

  /** The ground is left to the game, unless `floorColor` is given. */
  constructor(water: Shown, look: Look = {}) {
    super({});
    checkWater(water);
    completeLook(look);
    this.water = water;
    this.#look = { floorColor: 'transparent', ...look };
  }

  /** Changes the look live. */
  configure(look: Look): void {
    completeLook({ ...this.#look, ...look });
    this.#look = { ...this.#look, ...look };
    this.#renderer?.configure(look);
  }

  /** PixiJS calls this. */
  override render(renderer: PixiRenderer): void {
    if (internalsOf(this.water).disposed) return;
    const { gl } = renderer as { gl?: WebGL2RenderingContext };
    if (!gl?.texStorage2D)
      throw new Error(
        `springwater: WaterView needs WebGL 2, but PixiJS is using ${renderer.name}; init it with preference: 'webgl'`,
      );
    this.#renderer ??= createRenderer(gl, this.#look);
    const { projectionMatrix, worldTransformMatrix } = renderer.globalUniforms.globalUniformData;
    const toClip = projectionMatrix.clone().append(worldTransformMatrix).append(this.groupTransform);
    const [first, last] = [toClip.applyInverse({ x: -1, y: 1 }), toClip.applyInverse({ x: 1, y: -1 })];
    this.#renderer.render(this.water, {
      from: first.x,
      to: last.x,
      top: first.y,
      bottom: last.y,
      background: 'drawn',
      shades: this.shades,
    });
  }

  /** Frees what it made on the GPU. The water is yours to dispose of. */
  override destroy(options?: DestroyOptions): void {
    this.#renderer?.dispose();
    super.destroy(options);
  }
}
