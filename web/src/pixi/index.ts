/**
 * Water for PixiJS 8.
 * @packageDocumentation
 */
import {
  type Bounds,
  type DestroyOptions,
  type Renderer as PixiRenderer,
  type PointData,
  RenderContainer,
} from 'pixi.js';
import type { Shade } from '../gl/light.js';
import { LiquidLooks } from '../gl/liquid-looks.js';
import type { LiquidLook, Look, WholeLook } from '../gl/look.js';
import { extentOf } from '../picture/picture.js';
import { checkWater, internalsOf, type PaintableWater } from '../sim/internals.js';
import type { Water } from '../sim/water.js';
import { ViewPainter } from './view-painter.js';

export type { LiquidLook, Look, Shade, WholeLook };

/**
 * Puts all that is drawn before it under water. It is transformed, masked, faded and filtered as any display object is.
 * It needs PixiJS's WebGL 2 renderer, which is the default. Step the water yourself.
 */
export class WaterView<Shown extends PaintableWater = Water> extends RenderContainer {
  /** The pool or tile map that it shows, in its own coordinates. */
  water: Shown;
  /** What casts a shade besides the pool's own bodies. */
  shades: Shade[] = [];
  #look: WholeLook;
  readonly #painters = new Map<PixiRenderer, ViewPainter>();
  readonly #reported = new Set<string>();

  /** The ground is left to the game, unless `floorColor` is given. */
  constructor(water: Shown, look: WholeLook = {}) {
    super({
      addBounds: (bounds) => this.#addBounds(bounds),
      containsPoint: (point) => this.#isHit(point),
    });
    checkWater(water);
    new LiquidLooks(look);
    this.water = water;
    this.#look = { floorColor: 'transparent', ...look };
  }

  /** Changes the look live. */
  configure(look: WholeLook): void {
    new LiquidLooks({ ...this.#look, ...look });
    this.#look = { ...this.#look, ...look };
    for (const painter of this.#painters.values()) painter.configure(look);
  }

  /** The box around the water, its spray and its bodies, as they are now. */
  override get bounds(): Bounds {
    this.updateBounds();
    return this._bounds;
  }

  /** The box around the water and any children. */
  override getLocalBounds(): Bounds {
    this.onViewUpdate();
    return super.getLocalBounds();
  }

  /** PixiJS calls this. What cannot be painted is reported on the console, once. */
  override render(renderer: PixiRenderer): void {
    // Its parents remember its bounds until they are told.
    this.onViewUpdate();
    if (internalsOf(this.water).disposed) return;
    try {
      const painter = this.#painters.get(renderer) ?? new ViewPainter(renderer, this.#look);
      this.#painters.set(renderer, painter);
      painter.paint(this, this.water, this.shades);
    } catch (error) {
      // Thrown, it would stop the game's ticker for good.
      if (!this.#reported.has(String(error))) console.error(error);
      this.#reported.add(String(error));
    }
  }

  #addBounds(bounds: Bounds): void {
    checkWater(this.water);
    if (internalsOf(this.water).disposed) return;
    const { left, top, right, bottom } = extentOf(this.water);
    bounds.addFrame(left, top, right, bottom);
  }

  /** Unless it listens itself, the pointer reaches what is under water. */
  #isHit({ x, y }: PointData): boolean {
    if (!this.isInteractive() || internalsOf(this.water).disposed) return false;
    return this.bounds.containsPoint(x, y) && y >= internalsOf(this.water).columnAt(x, y).surface;
  }

  /** Frees what it made on the GPU. The water is yours to dispose of. */
  override destroy(options?: DestroyOptions): void {
    for (const painter of this.#painters.values()) painter.dispose();
    this.#painters.clear();
    super.destroy(options);
  }
}
