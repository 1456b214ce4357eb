// The settings panel, from the browser's own inputs: those take keys, focus and screen readers as people expect.
import { type Dial, SECTIONS, type Values } from './dials.js';
import { readNumber } from './numbers.js';
import { make } from './page.js';

/** px that a finger must go sideways before a slider follows it. */
const SLIDE = 8;

type Change = (name: string, value: unknown) => void;

/** A native slider jumps to wherever a finger lands, even one that goes on to scroll. This one waits to see. */
function guarded(slider: HTMLInputElement): HTMLElement {
  const track = make('span', { className: 'track' }, slider);
  let start: PointerEvent | undefined;
  let sliding = false;
  const follow = ({ clientX }: PointerEvent): void => {
    const { left, width } = slider.getBoundingClientRect();
    slider.valueAsNumber = +slider.min + ((+slider.max - +slider.min) * (clientX - left)) / width;
    slider.dispatchEvent(new Event('input'));
  };
  track.addEventListener('pointerdown', (event) => {
    start = event.target === track ? event : undefined;
    sliding = false;
  });
  track.addEventListener('pointermove', (event) => {
    if (event.pointerId !== start?.pointerId || !event.buttons) return;
    sliding ||= Math.abs(event.clientX - start.clientX) > Math.max(SLIDE, Math.abs(event.clientY - start.clientY));
    if (sliding) follow(event);
  });
  // The browser cancels the pointer when it scrolls, so this is a tap.
  track.addEventListener('pointerup', (event) => event.pointerId === start?.pointerId && follow(event));
  return track;
}

/** Returns the row, and the function that shows the present values in it. */
function makeRow(
  name: string,
  dial: Dial,
  initial: unknown,
  change: Change,
  complain: (message: string) => void,
): [HTMLElement, (values: Values) => void] {
  const id = `dial-${name}`;
  const help = make('small', { id: `${id}-help` });
  const row = make('div', { className: 'dial' }, make('label', { htmlFor: id }, dial.label));
  let show: (values: Values) => void;
  let input: HTMLInputElement | HTMLSelectElement;

  if (dial.range) {
    const [min, max, step] = dial.range;
    const field = make('input', { type: 'text', inputMode: 'decimal', autocomplete: 'off' });
    const slider = make('input', {
      type: 'range',
      min: `${min}`,
      max: `${max}`,
      step: `${step}`,
      ariaLabel: `${dial.label} slider`,
    });
    // What is being typed, or was refused, stays until it is mended.
    let typed = false;
    let shown = initial;
    const take = (value: number): void => {
      typed = false;
      field.ariaInvalid = null;
      change(name, value);
    };
    slider.addEventListener('input', () => take(slider.valueAsNumber));
    field.addEventListener('input', () => {
      typed = true;
    });
    field.addEventListener('blur', () => {
      typed = !!field.ariaInvalid;
    });
    field.addEventListener('change', () => {
      const value = readNumber(field.value, [min, max], dial.unit);
      if (value >= min && value <= max) return take(step < 1 || max > 100 ? value : Math.round(value));
      field.ariaInvalid = 'true';
      complain(`${dial.label} takes a number from ${min} to ${max}${dial.unit ? `, in ${dial.unit}` : ''}.`);
    });
    row.append(make('span', { className: 'value' }, field, dial.unit ?? ''), guarded(slider));
    input = field;
    show = (values) => {
      const isNew = shown !== values[name];
      shown = values[name];
      slider.value = String(shown);
      if (typed && !(isNew && field.ariaInvalid)) return;
      [typed, field.ariaInvalid, field.value] = [false, null, String(shown)];
    };
  } else if (dial.choices) {
    const select = make('select', {});
    select.addEventListener('change', () => change(name, +select.value || select.value));
    input = row.appendChild(select);
    show = (values) => {
      const choices = dial.choices?.(values) ?? [];
      if (choices.join() !== [...select.options].map(({ value }) => value).join())
        select.replaceChildren(...choices.map((choice) => new Option(choice)));
      select.value = String(values[name]);
    };
  } else {
    const box = make('input', { type: typeof initial === 'boolean' ? 'checkbox' : 'color' });
    box.addEventListener('input', () => change(name, box.type === 'color' ? box.value : box.checked));
    input = row.appendChild(box);
    show = (values) => Object.assign(box, box.type === 'color' ? { value: values[name] } : { checked: values[name] });
  }

  input.id = id;
  input.setAttribute('aria-describedby', help.id);
  row.append(help);
  const refresh = (values: Values): void => {
    const idle = dial.idle?.(values);
    row.hidden = !(dial.models?.includes(values.model) ?? true);
    help.textContent = idle ? `No effect now: ${idle}.` : dial.help;
    help.classList.toggle('idle', !!idle);
    show(values);
  };
  return [row, refresh];
}

/** Returns the function that shows the present values. */
export function addControls(
  container: HTMLElement,
  initial: Values,
  change: Change,
  complain: (message: string) => void,
): (values: Values) => void {
  const refreshers = Object.entries(SECTIONS).flatMap(([title, dials]) => {
    const rows = Object.entries(dials).map(([name, dial]) => makeRow(name, dial, initial[name], change, complain));
    container.append(make('details', { open: true }, make('summary', {}, title), ...rows.map(([row]) => row)));
    return rows.map(([, refresh]) => refresh);
  });
  return (values) => {
    for (const refresh of refreshers) refresh(values);
  };
}
