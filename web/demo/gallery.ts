import type { SpringWaterElement } from 'springwater/element';
import { CARDS, type Card } from './gallery-cards.js';
import { copyText, find, make, reducedMotion, STILL_NOTE, say, type View } from './page.js';

function makeCard({ title, note, markup, wide }: Card): HTMLElement {
  const code = make('code', {}, markup);
  const outcome = make('span', { role: 'status' });
  const copy = make('button', { type: 'button', ariaLabel: `Copy the markup of ${title}` }, 'Copy');
  copy.addEventListener('click', () => copyText(code, (message) => outcome.replaceChildren(message)));
  return make(
    'section',
    { className: `card${wide ? ' wide' : ''}` },
    make('h2', {}, title),
    make('p', {}, note),
    make('div', { className: 'sample', innerHTML: markup }),
    make('details', {}, make('summary', {}, 'Markup'), make('pre', {}, code), copy, ' ', outcome),
  );
}

export const gallery: View = (signal) => {
  find('.cards').append(...CARDS.map(makeCard));
  const gauges = document.querySelectorAll<SpringWaterElement>('spring-water[value]');
  const buttons = find('#values');
  for (const value of [0, 25, 62, 90, 100]) {
    const set = (): void => {
      for (const gauge of gauges) gauge.value = value;
      gauges[0].textContent = `${value}%`;
    };
    buttons.append(make('button', { type: 'button', onclick: set }, `${value}%`));
  }
  const explain = (): void => say(reducedMotion.matches ? STILL_NOTE : '');
  reducedMotion.addEventListener('change', explain, { signal });
  explain();
};
