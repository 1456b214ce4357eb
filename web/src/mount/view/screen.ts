// The canvas: its size, its pixel ratio, whether it can be seen, and the colours and level that CSS gives it.
import { CONSTANT } from '../../picture/palette.js';
import { COLOR_NAMES, DEFAULT_STYLE, type FullStyle } from '../../picture/style.js';
import type { Point } from '../../sim/points.js';
import { LENGTH_CARRIER, type Measure } from '../settings/lengths.js';
import { SHAPE_CARRIER } from '../shape/css-shape.js';
import type { Shape } from '../shape/shape.js';
import type { Walls } from '../shape/walls.js';
import { unwatchNear, watchNear } from './near.js';
import { beforePrint } from './print.js';

const MAX_SIDE = 16384; // device px
const MAX_AREA = 4096 * 4096; // device px², the limit on iOS
/** CSS properties through which the browser computes colours for us. They have no effect on a canvas. */
const CARRIERS = [
  'text-decoration-color',
  'column-rule-color',
  'caret-color',
  'text-emphasis-color',
  'flood-color',
  'stop-color',
];
const CARRIED = [...COLOR_NAMES, 'vesselColor', 'outlineColor'] as const;
const LEVEL_CARRIER = 'text-indent';
const TOUCH_PROBE = 'springwater-touch';

export type ShapeStyle = FullStyle & { vesselColor?: string; outlineColor?: string; cssShape?: string };

/** CSS px. */
export interface Size {
  width: number;
  height: number;
}

export class Screen {
  readonly canvas: HTMLCanvasElement;
  /** CSS px; 0 while it has no box. */
  width = 0;
  height = 0;
  /** From `--water-level`, if the page sets it. */
  level: number | string | undefined;
  flipped = false;
  shape: Shape | undefined;
  walls: Walls | undefined;
  #ratio = 1;
  /** Device px for each CSS px, before the limits on a bitmap. */
  #fullRatio = 1;
  #padding: Point = { x: 0, y: 0 };
  #intersecting = false;
  #near = false;

  /** `resized` also reports a new pixel ratio, colour or level, and `shown` visibility. Passing `size` avoids a layout. */
  constructor(container: ParentNode & Node, signal: AbortSignal, resized: () => void, shown: () => void, size?: Size) {
    const canvas = document.createElement('canvas');
    this.canvas = canvas;
    // Size containment keeps the bitmap's size out of the layout, where it would feed back.
    canvas.style.cssText =
      'display:block;box-sizing:border-box;width:100%;height:100%;contain:size;contain-intrinsic-size:300px 240px;aspect-ratio:auto;' +
      `${LEVEL_CARRIER}:var(--water-level,-1px);` +
      'outline-offset:-3px;forced-color-adjust:none;print-color-adjust:exact;-webkit-tap-highlight-color:transparent';
    container.prepend(canvas);

    const sizes = new ResizeObserver(([{ contentRect }]) => {
      const same = this.width === contentRect.width && this.height === contentRect.height;
      this.width = contentRect.width;
      this.height = contentRect.height;
      this.#padding = contentRect;
      // An observer's first report often repeats the known size.
      if (!same) resized();
    });
    const visibility = new IntersectionObserver((entries) => {
      this.#intersecting = entries[entries.length - 1].isIntersecting;
      shown();
    });
    // A change of CSS zoom may change only the size in device px. Safari cannot watch that.
    const pixels = new ResizeObserver(() => devicePixelRatio * this.#zoom === this.#fullRatio || resized());
    if ('devicePixelContentBoxSize' in ResizeObserverEntry.prototype)
      pixels.observe(canvas, { box: 'device-pixel-content-box' });
    sizes.observe(canvas);
    visibility.observe(canvas);
    watchNear(canvas, (near) => {
      this.#near = near;
      shown();
    });
    this.width = size?.width ?? canvas.clientWidth;
    this.height = size?.height ?? canvas.clientHeight;

    const watchRatio = (): void => {
      const changed = (): void => {
        watchRatio();
        resized();
      };
      matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener('change', changed, { signal, once: true });
    };
    watchRatio();
    document.addEventListener('visibilitychange', shown, { signal });
    // A canvas that is out of sight may be stale, so it is repainted for printing.
    beforePrint(resized, signal);
    canvas.addEventListener('transitionend', resized, { signal });
    for (const stage of ['run', 'start', 'end', 'cancel'])
      canvas.addEventListener(`transition${stage}`, (event) => event.stopPropagation(), { signal });
    canvas.addEventListener('contextrestored', resized, { signal });
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      pixels.disconnect();
      visibility.disconnect();
      unwatchNear(canvas);
      canvas.remove();
      // Frees the bitmap now, which Safari would otherwise count against the page.
      canvas.width = 0;
    });
  }

  get visible(): boolean {
    return this.#intersecting && !document.hidden && this.width * this.height > 0;
  }

  /** Whether it is visible, or a short scroll away. */
  get near(): boolean {
    return this.visible || (this.#near && !document.hidden);
  }

  /** The height of a share of the gauge, as a share of the box's height from its top. */
  readonly topOf = (share: number): number => {
    const filled = this.shape ? this.shape.heightAt(share) / this.height : share;
    return this.flipped ? filled : 1 - filled;
  };

  get #zoom(): number {
    return this.canvas.currentCSSZoom ?? 1;
  }

  /** The event's place in the picture's px. Its offsets allow for CSS transforms, but not for zoom or padding. */
  placeOf({ offsetX, offsetY }: MouseEvent): Point {
    const y = offsetY / this.#zoom - this.#padding.y;
    return { x: offsetX / this.#zoom - this.#padding.x, y: this.flipped ? this.height - y : y };
  }

  /** A touch has no offsets, so the browser works them out for a mouse event at the same place. */
  placeOfTouch({ clientX, clientY }: Touch): Point {
    let place!: Point;
    const read = (event: Event): void => {
      place = this.placeOf(event as MouseEvent);
    };
    this.canvas.addEventListener(TOUCH_PROBE, read, { once: true });
    this.canvas.dispatchEvent(new MouseEvent(TOUCH_PROBE, { clientX, clientY, view: window }));
    return place;
  }

  /** Sizes a canvas's bitmap to the box, which must not be empty. */
  fit(canvas: HTMLCanvasElement): void {
    const { width, height } = this;
    const across = Math.round(width * this.#ratio) || 1;
    const down = Math.round(height * this.#ratio) || 1;
    if (canvas.width === across && canvas.height === down) return;
    canvas.width = across;
    canvas.height = down;
  }

  /** Resolves the colours and a CSS shape, and reads the level and zoom. A 1 ms transition reports later changes. */
  readStyle(style: ShapeStyle): ShapeStyle {
    const { width, height } = this;
    const inline = this.canvas.style;
    const computed = getComputedStyle(this.canvas);
    const resolved: Partial<ShapeStyle> = { ...style };
    inline.transition = 'none';
    CARRIED.forEach((name, i) => {
      const color = style[name] ?? '';
      const follows = color && !CONSTANT.test(color);
      inline.setProperty(CARRIERS[i], follows ? color : '');
      if (!follows) return;
      inline.setProperty('--springwater', color);
      // A variable that is not set gives way to the default.
      const known = !color.includes('var(') || computed.getPropertyValue('--springwater');
      resolved[name] = (known && computed.getPropertyValue(CARRIERS[i])) || undefined;
      if (!resolved[name]) delete resolved[name];
    });
    inline.setProperty(SHAPE_CARRIER, style.cssShape ?? '');
    resolved.cssShape &&= computed.getPropertyValue(SHAPE_CARRIER);
    this.#readLevel();
    inline.transition = ['color', LEVEL_CARRIER, LENGTH_CARRIER, SHAPE_CARRIER, ...CARRIERS]
      .map((property) => `${property} 1ms`)
      .join();
    this.#fullRatio = devicePixelRatio * this.#zoom;
    this.#ratio = Math.min(this.#fullRatio, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_AREA / width / height));
    return { ...DEFAULT_STYLE, ...resolved };
  }

  /** It turns off the watch for CSS changes, so call `watch` and `readStyle` afterwards. */
  readonly measure: Measure = (length) => {
    this.canvas.style.transition = 'none';
    this.watch([length]);
    return getComputedStyle(this.canvas).getPropertyValue(LENGTH_CARRIER);
  };

  /** Watches the lengths through their sum, which changes when one of them does. */
  watch(lengths: string[]): void {
    this.canvas.style.setProperty(LENGTH_CARRIER, `calc(${lengths.join(' + ')})`);
  }

  #readLevel(): void {
    const computed = getComputedStyle(this.canvas);
    const given = computed.getPropertyValue('--water-level').trim();
    // As in the attribute, a bare number is px.
    this.level = !given ? undefined : Number.isFinite(+given) ? +given : computed.getPropertyValue(LEVEL_CARRIER);
  }
}
