// What the canvas is to a screen reader and a keyboard.
import type { Settings } from './settings.js';

export interface Manner {
  interactive: boolean;
  decorative: boolean;
}

export function describeValue(canvas: HTMLElement, { value, max }: Settings, { decorative }: Manner): void {
  const shown = value !== undefined && !decorative;
  set(canvas, {
    'aria-valuenow': shown && Math.max(0, Math.min(value, max)),
    'aria-valuemin': shown && 0,
    'aria-valuemax': shown && max,
  });
}

export function describe(canvas: HTMLElement, host: Element, settings: Settings, manner: Manner): void {
  const { interactive, decorative } = manner;
  const gauge = settings.value !== undefined;
  const usual = gauge
    ? host.getAttribute('aria-label') || 'Progress'
    : `Water${interactive ? '. Enter drops a rock, and the arrow keys aim.' : ''}`;
  set(canvas, {
    role: !decorative && (gauge ? 'progressbar' : interactive ? 'button' : 'img'),
    'aria-label': !decorative && (settings.label || usual),
    'aria-hidden': decorative && 'true',
    tabindex: interactive && 0,
  });
  describeValue(canvas, settings, manner);
  canvas.style.touchAction = interactive && settings.style.debug ? 'none' : 'manipulation';
  canvas.style.pointerEvents = decorative ? 'none' : '';
}

/** False removes an attribute. */
function set(element: Element, attributes: Record<string, string | number | false>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}
