// Types the tag for JSX. It names no type of React's, so it also checks where React is not installed.
import type { SpringWaterElement, SpringWaterEventMap, SpringWaterSettings } from './types.js';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** A server's React drops `false` and objects, so those are written as text: `swell="false"`, `swell="20 300"`. */
type Rendered<Value> = Exclude<Value, false | object> | string;

type SpringWaterAttributes = {
  [Name in keyof SpringWaterSettings as Name | Kebab<Name>]?: Rendered<SpringWaterSettings[Name]>;
} & {
  // React attaches these when it renders in the browser, but not when it hydrates. There, listen through a ref.
  [Type in keyof SpringWaterEventMap as `on${Type | Capitalize<Exclude<Type, 'error'>>}`]?: (
    event: SpringWaterEventMap[Type],
  ) => void;
} & {
  id?: string;
  class?: string;
  className?: string;
  title?: string;
  slot?: string;
  hidden?: boolean;
  style?: object | string;
  key?: string | number | bigint | null;
  ref?: { current: SpringWaterElement | null } | ((element: SpringWaterElement | null) => void) | null;
  children?: unknown;
  [handler: `on${Capitalize<string>}`]: unknown;
};

// @ts-ignore It is an error where the framework is installed without its types.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'spring-water': SpringWaterAttributes;
    }
  }
}

// @ts-ignore It is an error where the framework is installed without its types.
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'spring-water': SpringWaterAttributes;
    }
  }
}
