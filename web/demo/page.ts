// The page's elements, and its address, where the settings live.

/** Starts a scene in the page. It stops when `signal` aborts. */
export type View = (signal: AbortSignal) => void | Promise<void>;

export function find<Type extends Element = HTMLElement>(selector: string): Type {
  const element = document.querySelector<Type>(selector);
  if (!element) throw new Error(`the demo's page has no ${selector}`);
  return element;
}

export const query = new URLSearchParams(location.search);

let saving = 0;

/** Null takes the setting out of the address. */
export function remember(name: string, value: string | null): void {
  if (value === null) query.delete(name);
  else query.set(name, value);
  // Safari refuses more than a hundred changes of address in ten seconds, which a slider would make.
  clearTimeout(saving);
  saving = window.setTimeout(() => history.replaceState(null, '', `${query}` ? `?${query}` : location.pathname), 150);
}

export function markPressed(buttons: Iterable<HTMLElement>, isPressed: (button: HTMLElement) => boolean): void {
  for (const button of buttons) button.setAttribute('aria-pressed', String(isPressed(button)));
}

/** Fills a group with buttons, of which one is pressed. */
export function addChoices(group: Element, names: string[], chosen: string, choose: (name: string) => void): void {
  const buttons = names.map((name) => {
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent: name });
    button.addEventListener('click', () => {
      markPressed(buttons, (other) => other === button);
      choose(name);
    });
    return button;
  });
  markPressed(buttons, (button) => button.textContent === chosen);
  group.append(...buttons);
}
