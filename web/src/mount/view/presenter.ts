// Turns a mount's settings and its page's CSS into what is seen and announced.
import { sizeOf } from '../../picture/scene.js';
import type { FullStyle } from '../../picture/style.js';
import { boundsOf, UPRIGHT } from '../../sim/frame.js';
import { internalsOf } from '../../sim/internals.js';
import type { Point } from '../../sim/points.js';
import type { Filling } from '../gauge/filling.js';
import type { PourAndFizz } from '../gauge/pour.js';
import { capNodes, capSteps } from '../settings/detail.js';
import type { Settings } from '../settings/settings.js';
import { ShapeBuilder } from '../shape/builder.js';
import { followsBox } from '../shape/css-shape.js';
import type { Rect } from '../shape/figure.js';
import type { MountedPool } from '../water/pool.js';
import type { Screen } from './screen.js';
import { describe, type Interaction } from './semantics.js';
import { View } from './view.js';

/** A shape's faint vessel would be lost on the system's background. */
const withForcedOutline = (settings: Settings): Settings =>
  settings.shape && matchMedia('(forced-colors:active)').matches
    ? { ...settings, outlineColor: 'CanvasText', outlineWidth: settings.outlineWidth || 1 }
    : settings;

export class Presenter {
  /** `style` and `interaction` are set by the first `arrange`. */
  style!: FullStyle;
  interaction!: Interaction;
  readonly #screen: Screen;
  readonly #host: Element;
  readonly #pool: MountedPool;
  readonly #repaint: () => void;
  readonly #view: View;
  readonly #shapeBuilder: ShapeBuilder;
  #pourAndFizz: PourAndFizz | undefined;
  #warnedOfDetail = false;

  constructor(screen: Screen, host: Element, pool: MountedPool, repaint: () => void, refresh: () => void) {
    this.#screen = screen;
    this.#host = host;
    this.#pool = pool;
    this.#repaint = repaint;
    this.#view = new View(screen, host, repaint);
    this.#shapeBuilder = new ShapeBuilder(screen, refresh);
  }

  /** The bounds of the vessel in the upright frame. */
  get #inside(): Rect {
    const { shape, width, height } = this.#screen;
    const rings = this.#pool.live && internalsOf(this.#pool.live).uprightRings;
    if (!rings) return shape?.inside ?? [0, 0, width, height];
    const { left, top, right, bottom } = boundsOf(rings.flat());
    return [left, top, right - left, bottom - top];
  }

  arrange(given: Settings, signal: AbortSignal): void {
    const settings = withForcedOutline(given);
    const screen = this.#screen;
    const { vesselColor, outlineColor = 'currentColor', outlineWidth } = settings;
    const outlined = settings.outlineColor || outlineWidth;
    this.style = screen.readStyle({
      ...settings.style,
      cssShape: followsBox(settings.shape) ? settings.shape : undefined,
      vesselColor,
      outlineColor: outlined ? outlineColor : undefined,
    });
    screen.flipped = settings.edge === 'top';
    const { interactive = settings.value === undefined, background } = settings.given;
    // A button that CSS fills keeps its own name and its own clicks.
    const decorative = settings.decorative || (screen.level !== undefined && !!this.#host.closest('button,a[href]'));
    this.interaction = { decorative, interactive: interactive && !decorative && !!this.#pool.water };
    describe(screen.canvas, this.#host, settings, this.interaction);
    ({ shape: screen.shape, walls: screen.walls } = this.#shapeBuilder.arrange(settings, this.style, this.#host));
    const { full } = this.#pool.build;
    if (full && (settings.pour || settings.fizz)) this.#pourAndFizz ??= new full.PourAndFizz();
    this.#view.arrange(settings);
    for (const type of ['load', 'loadeddata', 'play', 'seeked'])
      (background as EventTarget | undefined)?.addEventListener?.(type, this.#repaint, { signal });
  }

  /** Limits the curve's steps for the water's node count, and warns once if any detail was cut. */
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

  advance(dt: number, pours: boolean): void {
    const water = this.#pool.live;
    if (water) this.#pourAndFizz?.advance(dt, water, pours, this.#inside);
  }

  paint(
    { given: { preset, background }, real, fizz }: Settings,
    { depth, waveShare }: Filling,
    aim: () => Point | undefined,
  ): void {
    const { width, height, flipped } = this.#screen;
    const water = this.#pool.live;
    const core = water && internalsOf(water);
    const scene = {
      width,
      height,
      water,
      y: height - depth,
      waveShare,
      flipped,
      frame: core?.frame ?? UPRIGHT,
      style: this.style,
      preset,
      real,
      background: background && sizeOf(background)[0] ? background : undefined,
      aim: this.interaction.interactive && this.#screen.canvas.matches(':focus-visible') ? aim() : undefined,
    };
    const paint = (): void =>
      this.#view.paint(
        scene,
        fizz ? (context) => this.#pourAndFizz?.paintFizz(context, scene, this.#inside) : undefined,
      );
    if (core) core.upright(paint);
    else paint();
    for (const follow of core?.followers ?? []) follow();
  }

  /** The mount has other ancestors, whose changes the wet label must follow. */
  moved(): void {
    this.#view.moved();
  }

  clear(): void {
    this.#shapeBuilder.dispose();
    this.#view.arrange({ submerge: false, wetColor: undefined });
  }
}
