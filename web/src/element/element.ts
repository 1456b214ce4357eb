import { type Mount, mountWater } from '../mount/mount.js';
import { resolveSettings } from '../mount/settings.js';
import { checkType } from '../sim/check.js';
import type { Water } from '../sim/water.js';
import { attributeOf, OPTION_OF, PROPERTY_NAMES, readAttribute, writeAttribute } from './attributes.js';

const CSS_TEXT =
  ':host{display:block;position:relative;isolation:isolate;height:240px}:host([hidden]){display:none}' +
  'canvas{position:absolute;top:0;left:0;z-index:-1;border-radius:inherit}';

/** A function, because there is no HTMLElement to extend on a server. */
export function makeElementClass(): CustomElementConstructor {
  let sheet: CSSStyleSheet | undefined;

  class SpringWater extends HTMLElement {
    static observedAttributes = [...OPTION_OF.keys()];

    readonly #root = this.attachShadow({ mode: 'open' });
    /** The last good value of each setting. */
    readonly #values: Record<string, unknown> = {};
    /** Values that were refused. One that clashed with another may fit after the next change. */
    readonly #refused = new Map<string, unknown>();
    #mount: Mount | undefined;
    #settle!: (ready: Promise<Water | null>) => void;
    #ready = this.#expectWater();

    static define(name: string): void {
      Object.defineProperty(SpringWater.prototype, name, {
        get(this: SpringWater) {
          return this.#values[name];
        },
        set(this: SpringWater, value: unknown) {
          if (value === undefined || value === null) this.removeAttribute(attributeOf(name));
          else this.setAttribute(attributeOf(name), writeAttribute(value));
        },
      });
    }

    constructor() {
      super();
      const root = this.#root;
      root.append(document.createElement('slot'));
      // A content security policy allows a constructed sheet, but not a style element.
      if (root.adoptedStyleSheets) {
        if (!sheet) {
          sheet = new CSSStyleSheet();
          sheet.replaceSync(CSS_TEXT);
        }
        root.adoptedStyleSheets = [sheet];
      } else {
        root.appendChild(document.createElement('style')).append(CSS_TEXT);
      }
    }

    get ready(): Promise<Water | null> {
      return this.#ready;
    }

    get water(): Water | null {
      return this.#mount?.water ?? null;
    }

    #expectWater(): Promise<Water | null> {
      const ready = new Promise<Water | null>((resolve) => {
        this.#settle = resolve;
      });
      // The mount has reported it.
      ready.catch(() => {});
      return ready;
    }

    connectedCallback(): void {
      if (this.#mount) return;
      // A property that was set before the tag was defined hides the accessor.
      const self = this as unknown as Record<string, unknown>;
      for (const [name, value] of Object.entries(self)) {
        if (PROPERTY_NAMES.includes(name) && delete self[name]) self[name] = value;
      }
      const { paused, ...options } = this.#values;
      this.#mount = mountWater(this.#root, options);
      if (paused) this.#mount.pause();
      this.#settle(this.#mount.ready);
    }

    disconnectedCallback(): void {
      // Later, so that a tag which is only being moved keeps its water.
      setTimeout(() => {
        if (this.isConnected || !this.#mount) return;
        this.#mount.destroy();
        this.#mount = undefined;
        this.#ready = this.#expectWater();
      });
    }

    attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
      const name = OPTION_OF.get(attribute) as string;
      const error = this.#take(name, text === null ? undefined : readAttribute(name, text));
      if (error) console.warn(`<spring-water> ignores ${attribute}=${JSON.stringify(text)}. ${error.message}`);
      else for (const [other, value] of [...this.#refused]) this.#take(other, value);
    }

    #take(name: string, value: unknown): Error | undefined {
      try {
        if (name === 'paused') {
          checkType(name, value ?? false, 'boolean');
          this.#mount?.[value ? 'pause' : 'resume']();
        } else {
          (this.#mount?.configure ?? resolveSettings)({ [name]: value });
        }
      } catch (error) {
        this.#refused.set(name, value);
        return error as Error;
      }
      this.#values[name] = value;
      this.#refused.delete(name);
      return undefined;
    }
  }

  for (const name of PROPERTY_NAMES) SpringWater.define(name);
  return SpringWater;
}
