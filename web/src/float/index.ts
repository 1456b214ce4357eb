/**
 * Makes the `data-float` elements inside a `<spring-water>` float. On a server it does nothing.
 * @packageDocumentation
 */
import type { SpringWaterElement } from '../element/types.js';
import { builds } from '../mount/build.js';
import type { Water } from '../sim/water.js';
import { Flotilla } from './flotilla.js';

/** Marks a water as taken, to another copy of this script too. */
const TAKEN = Symbol.for('springwater.float');

function adopt(tag: EventTarget | null): void {
  if (!(tag instanceof HTMLElement) || tag.localName !== 'spring-water') return;
  const water = (tag as SpringWaterElement).water as (Water & { [TAKEN]?: Flotilla }) | null | undefined;
  if (!water) return;
  // It may be on its way from the small build to the full one.
  (tag as SpringWaterElement).ready.then((ready) => {
    if (ready) water[TAKEN] ??= new Flotilla(tag, water);
  });
}

function adoptAll(root: Document | ShadowRoot): void {
  for (const element of root.querySelectorAll('*')) {
    adopt(element);
    if (element.shadowRoot) adoptAll(element.shadowRoot);
  }
}

if (globalThis.document) {
  builds().onReady = adopt;
  // For the tags of a released copy, which has no such hook. The event does not bubble, but it can be caught on its way down.
  document.addEventListener('ready', ({ target }) => adopt(target), true);
  adoptAll(document);
}
