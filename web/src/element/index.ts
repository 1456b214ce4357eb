/**
 * Registers `<spring-water>`. On a server it does nothing.
 * @packageDocumentation
 */
/// <reference path="./jsx.d.ts" preserve="true" />
import { makeElementClass } from './element.js';

export type { SpringWaterElement, SpringWaterEventMap, SpringWaterSettings } from './types.js';

if (globalThis.customElements && !customElements.get('spring-water')) {
  customElements.define('spring-water', makeElementClass());
}
