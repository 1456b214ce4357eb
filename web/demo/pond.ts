import { presets } from 'springwater';
import type { SpringWaterElement } from 'springwater/element';
import { addControls } from './controls.js';
import { addChoices, find, query, remember, type View } from './page.js';
import { NAMES, restoreSettings, setSetting, snippet } from './settings.js';
import { letDropAndGrab, things } from './things.js';

function advice({ debug, water }: SpringWaterElement): string {
  if (!debug) return 'Space switches between the smooth curve and straight segments.';
  const springless = water?.options.model === 'dispersive';
  return `Drag a node.${springless ? ' The dispersive model has no springs: choose classic to see them.' : ''}`;
}

async function copySnippet(): Promise<void> {
  try {
    await navigator.clipboard.writeText(find('#snippet').textContent ?? '');
    find('#status').textContent = 'Copied.';
  } catch {
    getSelection()?.selectAllChildren(find('#snippet'));
    find('#status').textContent = 'The snippet is selected: copy it from there.';
  }
}

/** Space still presses a button that the keyboard is on, and types in a field. */
const usesSpace = (target: EventTarget | null, byKeyboard: boolean): boolean =>
  target instanceof Element && target.matches(byKeyboard ? 'button, input, select' : 'input[type=text], select');

export const pond: View = async (signal) => {
  const tag = find<SpringWaterElement>('spring-water');
  restoreSettings(tag);
  const water = await tag.ready;
  if (!water || signal.aborted) return;

  const controls = addControls(find('#controls'), tag, water, change);
  function refresh(message = advice(tag)): void {
    controls.refresh();
    find('#snippet').textContent = snippet(tag);
    find('#status').textContent = message;
  }
  function change(name: string, value: unknown, text: string): void {
    try {
      // Tried on the water first, for the reason of a refusal.
      if (water && name in water.options) water.configure({ [name]: value });
      setSetting(tag, name, text);
      refresh();
    } catch (error) {
      refresh((error as Error).message);
    }
  }

  let thing = Object.keys(things).find((name) => name === query.get('drop')) ?? 'rock';
  letDropAndGrab(tag, () => thing);
  addChoices(find('#drops'), Object.keys(things), thing, (name) => {
    thing = name;
    remember('drop', name === 'rock' ? null : name);
  });
  addChoices(find('#presets'), Object.keys(presets), tag.preset ?? '', (preset) => {
    for (const name of NAMES) if (!['preset', 'level', 'debug'].includes(name)) setSetting(tag, name, null);
    setSetting(tag, 'preset', preset);
    refresh();
  });
  find('#copy').addEventListener('click', copySnippet);

  let byKeyboard = false;
  let smooth: string | null = null;
  const onKey = (event: KeyboardEvent): void => {
    byKeyboard ||= event.key === 'Tab';
    if (event.key !== ' ' || usesSpace(event.target, byKeyboard)) return;
    event.preventDefault();
    if (event.repeat || event.type === 'keyup') return;
    const straight = tag.curve === 'linear';
    if (!straight) smooth = tag.getAttribute('curve');
    setSetting(tag, 'curve', straight ? smooth : 'linear');
    refresh();
  };
  const onPointer = (): void => {
    byKeyboard = false;
  };
  addEventListener('keydown', onKey, { signal, capture: true });
  addEventListener('keyup', onKey, { signal, capture: true });
  addEventListener('pointerdown', onPointer, { signal });
  addEventListener('resize', () => requestAnimationFrame(() => signal.aborted || refresh()), { signal });
  signal.addEventListener('abort', controls.destroy);
  refresh();
};
