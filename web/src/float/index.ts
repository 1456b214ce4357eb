/**
 * Makes the `data-float` elements inside a `<spring-water>` float. On a server it does nothing.
 * @packageDocumentation
 */
import type { SpringWaterElement } from '../element/types.js';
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

if (globalThis.document) {
  // The event does not bubble, but it can be caught on its way down.
  document.addEventListener('ready', ({ target }) => adopt(target), true);
  document.querySelectorAll('spring-water').forEach(adopt);
}
