// What a mount shows: the picture, behind the content or in front of it, and the wet label.
import { CanvasRenderer } from '../../canvas/renderer.js';
import { looks, type Renderer, type Scene, wetPartOf } from '../../picture/scene.js';
import type { Context } from '../../picture/style.js';
import type { Settings } from '../settings/settings.js';
import { flattenForPrint } from './print.js';
import type { Screen } from './screen.js';
import { WetLabel } from './wet-label.js';

/** Curve points for each segment of the wet label's edge. */
const LABEL_STEPS = 3;

export class View {
  readonly #screen: Screen;
  readonly #host: Element;
  readonly #repaint: () => void;
  readonly #plain = new CanvasRenderer();
  #real: Renderer | undefined;
  /** With `submerge`, the canvas in front of the content. Clicks pass through it. */
  #front: HTMLCanvasElement | undefined;
  #label: WetLabel | undefined;
  /** Keeps the wet label to the shape. */
  #labelMask: HTMLCanvasElement | undefined;

  constructor(screen: Screen, host: Element, repaint: () => void) {
    this.#screen = screen;
    this.#host = host;
    this.#repaint = repaint;
  }

  arrange({
    submerge,
    wetColor,
    style,
  }: Pick<Settings, 'submerge' | 'wetColor'> & { style?: Settings['style'] }): void {
    const { canvas } = this.#screen;
    const parent = canvas.parentNode;
    looks().waiting[style?.look === 'real' ? 'add' : 'delete'](this.#repaint);
    if (style?.look !== 'real') {
      this.#real?.dispose?.();
      this.#real = undefined;
    }
    if (submerge && !this.#front) {
      this.#front = document.createElement('canvas');
      this.#front.style.cssText =
        'position:absolute;inset:0;width:100%;height:100%;z-index:1;pointer-events:none;border-radius:inherit';
      this.#front.setAttribute('aria-hidden', 'true');
      parent?.append(this.#front);
      canvas.width = canvas.height = 1;
    } else if (!submerge && this.#front) {
      this.#front.remove();
      this.#front = undefined;
    }
    if (this.#front) this.#front.style.borderRadius = canvas.style.borderRadius || 'inherit';
    if (wetColor) {
      this.#label ??= new WetLabel(
        this.#host,
        (node) => node === canvas || node === this.#front || (node as Element).slot === 'shape',
      );
      Object.assign(this.#label.layer.style, { color: wetColor, zIndex: 2 });
      if (!this.#label.layer.parentNode) parent?.append(this.#label.layer);
      this.#label.copy();
    } else {
      this.#label?.remove();
      this.#label = this.#labelMask = undefined;
    }
    // The layers lie on the container's box.
    const own = parent === this.#host && this.#host instanceof HTMLElement && this.#host;
    if ((submerge || wetColor) && own && getComputedStyle(own).position === 'static') own.style.position = 'relative';
  }

  moved(): void {
    this.#label?.watchPage();
  }

  /** `overlay` paints over the water. */
  paint(scene: Scene, overlay?: (context: Context) => void): void {
    const canvas = this.#front ?? this.#screen.canvas;
    if (!(scene.width * scene.height > 0)) return;
    const { shape } = this.#screen;
    this.#screen.fit(canvas);
    if (scene.style.look === 'real') this.#real ??= looks().real?.();
    const painted = scene.style.look === 'real' && this.#real?.paint(canvas, scene, this.#repaint);
    if (!painted) this.#plain.paint(canvas, scene);
    overlay?.(canvas.getContext('2d') as Context);
    shape?.cut(canvas);
    flattenForPrint(canvas);

    const mask = this.#label && shape?.maskFor(canvas);
    if (this.#label && mask !== this.#labelMask)
      this.#label.layer.style.mask = mask ? `url(${mask.toDataURL()}) 0 0/100% 100%` : '';
    this.#labelMask = mask;
    this.#label?.cut(wetPartOf(scene, Math.min(scene.style.steps, LABEL_STEPS)), scene.height, scene.flipped);
  }
}
