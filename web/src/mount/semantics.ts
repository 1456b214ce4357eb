// What the canvas is to a screen reader and a keyboard.
import type { Settings } from './settings.js';

export interface Manner {
  interactive: boolean;
  decorative: boolean;
}

/** No data, which must not look like an empty gauge. */
const HATCHING = 'repeating-linear-gradient(135deg,#8888 0 2px,#0000 0 7px)';

export function describeValue(canvas: HTMLElement, { value, min, max }: Settings, { decorative }: Manner): void {
  const shown = value !== undefined && !decorative;
  set(canvas, {
    'aria-valuenow': shown && value !== null && Math.max(min, Math.min(value, max)),
    'aria-valuemin': shown && min,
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
    role:
      !decorative &&
      (gauge ? (settings.meter && settings.value !== null ? 'meter' : 'progressbar') : interactive ? 'button' : 'img'),
    'aria-label': !decorative && (settings.label || usual),
    'aria-hidden': decorative && 'true',
    tabindex: interactive && 0,
  });
  describeValue(canvas, settings, manner);
  canvas.style.backgroundImage = settings.value === null ? HATCHING : '';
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
