// The content's text in another colour where the water covers it: a copy lies over it, cut to the surface.
import { selfAndAncestors } from '../tree.js';
import { COPY_RULE, copyContent, textStyleOf } from './wet-copy.js';

const OWN_STYLE =
  'position:absolute;inset:0;box-sizing:border-box;pointer-events:none;user-select:none;overflow:hidden;border-radius:inherit;' +
  'display:inherit;padding:inherit;place-content:inherit;place-items:inherit;flex-flow:inherit;gap:inherit;grid:inherit;' +
  // A hair bolder, to cover the edges of the letters beneath.
  '-webkit-text-stroke:.3px;print-color-adjust:exact';
const CONTENT = { subtree: true, childList: true, characterData: true, attributes: true };

let sheet: CSSStyleSheet | undefined;

export class WetLabel {
  /** The labels to check in the next batch, and whether each is known to be stale. */
  static readonly #due = new Map<WetLabel, boolean>();

  readonly layer = document.createElement('div');
  readonly #host: Element;
  readonly #isOwn: (node: Node) => boolean;
  readonly #lifetime = new AbortController();
  readonly #changes = new MutationObserver((records) => this.#onMutations(records));
  readonly #sizes = new ResizeObserver(() => this.copy());
  /** Closed, so that the page's own searches find its text once. */
  readonly #root = this.layer.attachShadow({ mode: 'closed' });
  #textStyle = '';

  /** `isOwn` tells the mount's elements from the content. */
  constructor(host: Element, isOwn: (node: Node) => boolean) {
    this.#host = host;
    this.#isOwn = (node) => node === this.layer || isOwn(node);
    this.layer.style.cssText = OWN_STYLE;
    this.layer.inert = true;
    this.layer.setAttribute('aria-hidden', 'true');
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(COPY_RULE);
    }
    this.#root.adoptedStyleSheets = [sheet];

    // A style may change by an ancestor's attribute, a new sheet, the pointer, the focus or the window's size.
    const { signal } = this.#lifetime;
    this.watchPage();
    for (const type of ['pointerover', 'pointerout', 'focusin', 'focusout', 'transitionend'])
      host.addEventListener(type, () => this.#queue(false), { signal });
    addEventListener('resize', () => this.copy(), { signal });
    document.fonts.addEventListener('loadingdone', () => this.copy(), { signal });
  }

  /** Call it again after the host has moved. */
  watchPage(): void {
    const host = this.#host;
    this.#changes.disconnect();
    for (const node of selfAndAncestors(host)) this.#changes.observe(node, { attributes: true });
    const outer = host.querySelector('slot') && (host.getRootNode() as ShadowRoot).host;
    for (const node of [host, outer, document.head]) if (node) this.#changes.observe(node, CONTENT);
    if (host.shadowRoot) this.#changes.observe(host.shadowRoot, { subtree: true, characterData: true });
  }

  #onMutations(records: MutationRecord[]): void {
    for (const { target, attributeName } of records) {
      // Floating elements get a new style in every frame, which needs no new copy.
      const floats = attributeName === 'style' && (target as Element).closest('[data-float]');
      if (floats || this.#isOwn(target)) continue;
      // A new scale moves the children that have `data-at`, and a value such as 3/5 brings its own scale.
      const movesMarks = /^(min|max|value)$/.test(attributeName ?? '') && !!this.#host.querySelector('[data-at],slot');
      this.#queue(!attributeName || movesMarks || (target !== this.#host && this.#host.contains(target)));
    }
  }

  /** Copies the content afresh before the next paint. */
  copy(): void {
    this.#queue(true);
  }

  #queue(stale: boolean): void {
    const due = WetLabel.#due;
    if (!due.size)
      queueMicrotask(() => {
        // Every read comes before the first write, so that they share one layout.
        const copies = Array.from(due, ([label, isStale]) => [label, label.#read(isStale)] as const);
        due.clear();
        for (const [label, nodes] of copies) if (nodes) label.#root.replaceChildren(...nodes);
      });
    due.set(this, stale || !!due.get(this));
  }

  #read(stale: boolean): (Node | string)[] | undefined {
    const host = this.#host;
    // A child with a slot is the shape or the background.
    const isContent = (node: Node): boolean => !this.#isOwn(node) && !(host.shadowRoot && (node as Element).slot);
    const children = [...host.children].filter(isContent);
    const textStyle = textStyleOf([host, ...children.flatMap((child) => [child, ...child.querySelectorAll('*')])]);
    if (!stale && textStyle === this.#textStyle) return;
    this.#textStyle = textStyle;
    for (const child of children) this.#sizes.observe(child);
    const readout = [...(host.shadowRoot?.childNodes ?? [])].filter((node) => node.nodeType === Node.TEXT_NODE);
    return copyContent(host, [...readout, ...host.childNodes].filter(isContent));
  }

  /** `wet` is a polygon of x, y pairs, in the water's frame of a box `height` px tall. */
  cut(wet: number[], height: number, flipped: boolean): void {
    const corners: string[] = [];
    for (let i = 0; i < wet.length; i += 2)
      corners.push(`${wet[i].toFixed(1)}px ${(flipped ? height - wet[i + 1] : wet[i + 1]).toFixed(1)}px`);
    this.layer.style.clipPath = `polygon(${corners})`;
  }

  remove(): void {
    WetLabel.#due.delete(this);
    this.#lifetime.abort();
    this.#sizes.disconnect();
    this.#changes.disconnect();
    this.layer.remove();
  }
}
