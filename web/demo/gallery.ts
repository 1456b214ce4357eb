import type { SpringWaterElement } from 'springwater/element';
import { query } from './address.js';
import { type Card, cardsFor } from './gallery-cards.js';
import { offerRealLook } from './look.js';
import { addChoices, find, make, reducedMotion, say, type View } from './page.js';
import { copyText, withScripts } from './snippet.js';

const VALUES = ['0%', '25%', '62%', '90%', '100%'];
const STILL = 'Your device asks for reduced motion, so there is no swell or rain.';

/** A card says that it was copied only while the clipboard has its markup. */
function clearOutcomes(): void {
  for (const outcome of document.querySelectorAll('.outcome')) outcome.replaceChildren();
}

function makeCard({ title, note, markup, wide }: Card): HTMLElement {
  const code = make('code', {});
  const source = make('details', {}, make('summary', {}, 'Markup'), make('pre', { tabIndex: 0 }, code));
  const outcome = make('span', { className: 'outcome', role: 'status' });
  const copy = make('button', { type: 'button', ariaLabel: `Copy the markup of ${title}` }, 'Copy');
  copy.addEventListener('click', async () => {
    const message = await copyText(code, () => source.toggleAttribute('open', true));
    clearOutcomes();
    outcome.textContent = message;
  });
  return make(
    'section',
    { className: `card${wide ? ' wide' : ''}` },
    make('h2', {}, title),
    make('p', {}, note),
    // Unlike `innerHTML`, a fragment runs the markup's script.
    make('div', { className: 'sample' }, document.createRange().createContextualFragment(markup)),
    make('div', { className: 'copy' }, copy, outcome),
    source,
  );
}

export const gallery: View = (signal) => {
  // The drink's script uses the global that the classic scripts would give it.
  import('springwater/float').then(({ bodyOf }) => Object.assign(window, { Springwater: { bodyOf } }));
  let value = 62;
  const isReal = offerRealLook(update);
  find('#look-note').before(make('small', {}, 'of the wide ponds'));
  const cards = cardsFor(value, isReal()).map(makeCard);
  find('.cards').append(...cards);

  /** The samples keep their water, and take only what has changed in their markup. */
  function update(): void {
    clearOutcomes();
    for (const [i, { markup }] of cardsFor(value, isReal()).entries()) {
      const wanted = make('template', { innerHTML: markup }).content.querySelectorAll('spring-water');
      for (const [j, tag] of cards[i].querySelectorAll<SpringWaterElement>('spring-water').entries()) {
        for (const name of ['value', 'look']) Reflect.set(tag, name, wanted[j].getAttribute(name));
      }
      cards[i].querySelector('code')?.replaceChildren(withScripts(markup));
    }
  }

  addChoices(find('#values'), VALUES, `${value}%`, (chosen) => {
    value = Number.parseInt(chosen, 10);
    update();
  });
  const explain = (): void => say(reducedMotion.matches ? STILL : '');
  reducedMotion.addEventListener('change', explain, { signal });
  addEventListener('copy', clearOutcomes, { signal });
  update();
  explain();
  if (query.get('view') === 'banner') find('.banner').scrollIntoView({ block: 'center' });
};
