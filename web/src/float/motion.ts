// Notices when the page moves any of some elements in a tag. It asks for no frames while they stand still.

/** These announce a change that may move an element without its size changing. */
const EVENTS = ['transitionstart', 'transitionend', 'animationstart', 'animationend'];
/** Shares of an element. One that is clipped never shows whole, so it must cross one of the others. */
const THRESHOLDS = [0.1, 0.25, 0.5, 0.75, 0.9, 0.97, 0.99, 0.999, 1];

export class MotionWatch {
  readonly #tag: HTMLElement;
  readonly #moved: () => void;
  readonly #styles = new MutationObserver(() => this.report());
  #lifetime = new AbortController();
  #fences: IntersectionObserver[] = [];
  #frame = 0;

  /** `moved` is called once, in the next frame. Call `start` to hear of the next move. */
  constructor(tag: HTMLElement, moved: () => void) {
    this.#tag = tag;
    this.#moved = moved;
  }

  get started(): boolean {
    return this.#fences.length > 0 || this.#frame > 0;
  }

  start(elements: Element[]): void {
    this.stop();
    if (!elements.length) return;
    const options = { signal: this.#lifetime.signal, capture: true, passive: true };
    const root = this.#tag.getRootNode();
    const report = ({ target }: Event): void => {
      if (elements.some((element) => (target as Node).contains(element))) this.report();
    };
    for (const type of [...EVENTS, 'scroll']) root.addEventListener(type, report, options);
    this.#styles.observe(this.#tag, { subtree: true, attributeFilter: ['style', 'class', 'hidden'] });
    this.#fences = elements.map((element) => this.#fence(element));
  }

  stop(): void {
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    this.#styles.disconnect();
    for (const fence of this.#fences.splice(0)) fence.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** Calls `moved` in the next frame. */
  report(): void {
    this.stop();
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#moved();
    });
  }

  /** Scripts' animations and changes of layout fire no event. They take the element out of a box that just fits it. */
  #fence(element: Element): IntersectionObserver {
    const [own, tag] = [element.getBoundingClientRect(), this.#tag.getBoundingClientRect()];
    const insets = [own.top - tag.top, tag.right - own.right, tag.bottom - own.bottom, own.left - tag.left];
    const rootMargin = insets.map((inset) => `${-Math.floor(inset)}px`).join(' ');
    const hasMoved = ({ boundingClientRect: now }: IntersectionObserverEntry): boolean =>
      (['x', 'y', 'width', 'height'] as const).some((name) => Math.abs(now[name] - own[name]) > 0.1);
    const fence = new IntersectionObserver((entries) => entries.some(hasMoved) && this.report(), {
      root: this.#tag,
      rootMargin,
      threshold: THRESHOLDS,
    });
    fence.observe(element);
    return fence;
  }
}
