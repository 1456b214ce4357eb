/**
 * Gives bodies to the `data-float`, `data-solid` and `data-vessel` elements inside a `<spring-water>`. On a server it does
 * nothing.
 * @packageDocumentation
 */
import type { SpringWaterElement } from '../element/types.js';
import { builds } from '../mount/build.js';
import type { Water } from '../sim/water.js';
import { FloatingElements } from './elements.js';

export { bodyOf } from './body-of.js';

/** Marks a water that already has its floats, so that a second copy of this script adds none. */
const TAKEN = Symbol.for('springwater.float');

function adopt(tag: EventTarget): void {
  if (!(tag instanceof HTMLElement) || tag.localName !== 'spring-water') return;
  const water = (tag as SpringWaterElement).water as (Water & { [TAKEN]?: FloatingElements }) | null | undefined;
  if (!water) return;
  // The water may be on its way from the small build to the full one.
  (tag as SpringWaterElement).ready.then((ready) => {
    if (ready) water[TAKEN] ??= new FloatingElements(tag, water);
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
  adoptAll(document);
}
