// Types the tag for JSX. It names no type of React's, so it also checks where React is not installed.
import type { SpringWaterElement, SpringWaterEventMap, SpringWaterSettings } from './types.js';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

type SpringWaterAttributes = {
  [Name in keyof SpringWaterSettings as Name | Kebab<Name>]?: SpringWaterSettings[Name] | string;
} & {
  [Type in keyof SpringWaterEventMap as `on${Type}`]?: (event: SpringWaterEventMap[Type]) => void;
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

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'spring-water': SpringWaterAttributes;
    }
  }
}

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'spring-water': SpringWaterAttributes;
    }
  }
}
