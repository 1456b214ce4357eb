// The content's text in another colour where the water covers it: a copy lies over it, cut to the surface.

const OWN_STYLE =
  'position:absolute;inset:0;box-sizing:border-box;pointer-events:none;user-select:none;overflow:hidden;border-radius:inherit;' +
  'display:inherit;padding:inherit;place-content:inherit;place-items:inherit;flex-flow:inherit;gap:inherit;grid:inherit;' +
  // A hair bolder, to cover the edges of the letters beneath.
  '-webkit-text-stroke:.3px';
/** What the copy must not take from an element: its colours, and all that it paints besides text. */
const LEFT_OUT =
  /color|^background|shadow|^outline|^animation|^transition|pointer-events|user-select|text-stroke|^content/;

function copyOf(node: Node): Node | string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  const copy = document.createElement(node.localName === 'br' ? 'br' : 'span');
  const computed = getComputedStyle(node);
  for (const name of computed) if (!LEFT_OUT.test(name)) copy.style.setProperty(name, computed.getPropertyValue(name));
  copy.style.borderColor = 'transparent';
  // A picture or a control keeps its room, and stays empty.
  if (!node.matches('img,svg,canvas,video,iframe,input,select,textarea'))
    copy.append(...[...node.childNodes].map(copyOf));
  else if (computed.display === 'inline') copy.style.display = 'inline-block';
  return copy;
}

export class WetLabel {
  readonly layer = document.createElement('div');
  readonly #host: Element;
  readonly #isOwn: (node: Node) => boolean;
  readonly #changes: MutationObserver;
  /** Closed, so that the page's own searches find its text once. */
  readonly #root = this.layer.attachShadow({ mode: 'closed' });

  /** `isOwn` tells the mount's elements from the content. */
  constructor(host: Element, isOwn: (node: Node) => boolean) {
    this.#host = host;
    this.#isOwn = (node) => node === this.layer || isOwn(node);
    this.layer.style.cssText = OWN_STYLE;
    this.layer.inert = true;
    this.layer.setAttribute('aria-hidden', 'true');
    this.#changes = new MutationObserver(
      (records) => records.some(({ target }) => !this.#isOwn(target)) && this.copy(),
    );
    this.#changes.observe(host, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['class', 'hidden'],
    });
    document.fonts.ready.then(() => this.copy());
  }

  copy(): void {
    this.#root.replaceChildren(...[...this.#host.childNodes].filter((node) => !this.#isOwn(node)).map(copyOf));
  }

  /** `surface` is x, y pairs, with the liquid at the bottom of a box `height` px tall. */
  cut(surface: ArrayLike<number>, height: number, flipped: boolean): void {
    let path = '';
    for (let i = 0; i < surface.length; i += 2)
      path += `${surface[i].toFixed(1)}px ${(flipped ? height - surface[i + 1] : surface[i + 1]).toFixed(1)}px,`;
    const floor = flipped ? '0' : '100%';
    this.layer.style.clipPath = `polygon(${path}100% ${floor},0 ${floor})`;
  }

  remove(): void {
    this.#changes.disconnect();
    this.layer.remove();
  }
}
