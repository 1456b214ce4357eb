/**
 * Registers `<spring-water>`. On a server it does nothing.
 * @packageDocumentation
 */
/// <reference path="./jsx.d.ts" preserve="true" />
import { offerFullBuild } from '../mount/build.js';
import { fullBuild } from '../mount/full.js';
import { defineElement } from './element.js';

export type { SpringWaterElement, SpringWaterEventMap, SpringWaterSettings } from './types.js';

offerFullBuild(fullBuild);
defineElement(fullBuild);
