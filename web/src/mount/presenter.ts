// Turns a mount's settings and its page's CSS into what is seen and announced.
import { sizeOf } from '../canvas/scene.js';
import type { FullStyle } from '../canvas/style.js';
import { internalsOf } from '../sim/internals.js';
import type { Point } from '../sim/points.js';
import { capNodes, capSteps } from './detail.js';
import type { MountedPool } from './pool.js';
import type { Screen } from './screen.js';
import { describe, type Manner } from './semantics.js';
import type { Settings } from './settings.js';
import { View } from './view.js';

export class Presenter {
  /** These two are there after the first `arrange`. */
  style!: FullStyle;
  manner!: Manner;
  readonly #screen: Screen;
  readonly #host: Element;
  readonly #pool: MountedPool;
  readonly #repaint: () => void;
  readonly #view: View;
  #warnedOfDetail = false;

  constructor(screen: Screen, host: Element, pool: MountedPool, repaint: () => void) {
    this.#screen = screen;
    this.#host = host;
    this.#pool = pool;
    this.#repaint = repaint;
    this.#view = new View(screen, host, repaint);
  }

  arrange(settings: Settings, signal: AbortSignal): void {
    const screen = this.#screen;
    this.style = screen.readStyle(settings.style);
    screen.flipped = settings.edge === 'top';
    const { interactive = settings.value === undefined, background } = settings.given;
    // A button that CSS fills keeps its own name and its own clicks.
    const decorative = settings.decorative || (screen.level !== undefined && !!this.#host.closest('button,a[href]'));
    this.manner = { decorative, interactive: interactive && !decorative && !!this.#pool.water };
    describe(screen.canvas, this.#host, settings, this.manner);
    this.#view.arrange(settings);
    for (const type of ['load', 'loadeddata', 'play', 'seeked'])
      (background as EventTarget | undefined)?.addEventListener?.(type, this.#repaint, { signal });
  }

  /** Once the water has its nodes. */
  capDetail({ given }: Settings): void {
    const { style } = this;
    const nodes = this.#pool.live?.nodes ?? 1;
    style.steps = capSteps(style.steps, nodes);
    const capped = style.steps < (given.steps ?? 0) || capNodes(given.nodes, this.#screen.width) !== given.nodes;
    if (!capped || !this.#pool.water || this.#warnedOfDetail) return;
    this.#warnedOfDetail = true;
    console.warn(
      `springwater: no screen can show that much detail, so it uses ${nodes} nodes and ${style.steps} steps`,
    );
  }

  /** `depth` is of still water, px. */
  paint({ given: { preset, background } }: Settings, depth: number, aim: () => Point | undefined): void {
    const { width, height, flipped } = this.#screen;
    const water = this.#pool.live;
    this.#view.paint({
      width,
      height,
      water,
      y: height - depth,
      flipped,
      style: this.style,
      preset,
      background: background && sizeOf(background)[0] ? background : undefined,
      aim: this.manner.interactive ? aim() : undefined,
      fullPainter: this.#pool.build.full?.painter,
    });
    if (water) for (const follow of internalsOf(water).followers) follow();
  }

  clear(): void {
    this.#view.arrange({ submerge: false, wetColor: undefined });
  }
}
