// The page's elements, and its address, where the settings live.

/** Starts a scene in the page. It stops when `signal` aborts. */
export type View = (signal: AbortSignal) => void | Promise<void>;

export function find<Type extends Element = HTMLElement>(selector: string): Type {
  const element = document.querySelector<Type>(selector);
  if (!element) throw new Error(`the demo's page has no ${selector}`);
  return element;
}

/** Text among `content` stays text. */
export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...content);
  return element;
}

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const STILL_NOTE = 'Your device asks for reduced motion, so the water moves only when you touch it.';

export function say(message: string): void {
  find('#status').textContent = message;
}

export let query = new URLSearchParams(location.search);
let saving = 0;

const address = (): string => (`${query}` ? `?${query}` : location.pathname);

/** Null takes the setting out of the address. */
export function remember(name: string, value: string | null): void {
  if (value === null) query.delete(name);
  else query.set(name, value);
  // Safari refuses more than a hundred changes of address in ten seconds, which a slider would make.
  clearTimeout(saving);
  saving = window.setTimeout(() => history.replaceState(null, '', address()), 150);
}

/** As `remember`, but Back undoes it. */
export function navigate(name: string, value: string | null): void {
  history.replaceState(null, '', address());
  remember(name, value);
  history.pushState(null, '', address());
}

/** After Back or Forward. */
export function readAddress(): void {
  clearTimeout(saving);
  query = new URLSearchParams(location.search);
}

export function markPressed(buttons: Iterable<HTMLElement>, isPressed: (button: HTMLElement) => boolean): void {
  for (const button of buttons) button.setAttribute('aria-pressed', String(isPressed(button)));
}

/** Fills a group with buttons, of which one is pressed. */
export function addChoices(
  group: Element,
  names: string[],
  chosen: string,
  choose: (name: string) => void,
): HTMLElement[] {
  const buttons = names.map((name) => {
    const button = make('button', { type: 'button' }, name);
    button.addEventListener('click', () => {
      markPressed(buttons, (other) => other === button);
      choose(name);
    });
    return button;
  });
  markPressed(buttons, (button) => button.textContent === chosen);
  group.append(...buttons);
  return buttons;
}

export async function copyText(source: Element, report: (message: string) => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(source.textContent ?? '');
    report('Copied.');
  } catch {
    getSelection()?.selectAllChildren(source);
    report('The markup is selected: copy it from there.');
  }
}

/** Calls `press` for Space, unless that is to press a button that the keyboard is on, or to type in a field. */
export function onSpace(signal: AbortSignal, wanted: () => boolean, press: () => void): void {
  let byKeyboard = false;
  const onKey = (event: KeyboardEvent): void => {
    byKeyboard ||= event.key === 'Tab';
    const taken = byKeyboard ? 'button, input, select, summary, a' : 'input[type=text], select';
    if (event.key !== ' ' || !wanted() || (event.target instanceof Element && event.target.matches(taken))) return;
    event.preventDefault();
    if (!event.repeat && event.type === 'keydown') press();
  };
  const onPointer = (): void => {
    byKeyboard = false;
  };
  addEventListener('keydown', onKey, { signal, capture: true });
  addEventListener('keyup', onKey, { signal, capture: true });
  addEventListener('pointerdown', onPointer, { signal });
}
