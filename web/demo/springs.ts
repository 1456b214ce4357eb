// The two articles' demos.
import type { SpringWaterElement } from 'springwater/element';
import { isFlipped, rememberFlips } from './flips.js';
import { offerLooksFor } from './look.js';
import { find, make, NODE_KEYS, onSpace, say, tellKeys, type View } from './page.js';

const CAPTIONS = {
  springs: 'The 2014 demo: each red node stands on a vertical spring, and horizontal springs tie it to its neighbours.',
  columns: 'The 2014 demo with vertical springs only: nodes pass speed to their neighbours, and never move sideways.',
  chain:
    'The 2010 chain: each node is pulled by its neighbours and back to its place, and the curve passes between them.',
};

const SPACE_KEY = 'Space switches between smooth and straight.';

export const springs: View = (signal) => {
  const tag = find<SpringWaterElement>('spring-water');
  const boxes = ['shown', 'smooth', 'sideways', 'chain'].map((name) => find<HTMLInputElement>(`input[name=${name}]`));
  const [shown, smooth, sideways, chain] = boxes;
  const applyLook = offerLooksFor([tag], signal, apply);
  const smoothNote = make('small', { id: 'smooth-note', ariaLive: 'polite' });
  smooth.ariaLabel = 'Smooth curve';
  smooth.setAttribute('aria-describedby', smoothNote.id);
  smooth.nextSibling?.replaceWith(make('span', {}, 'Smooth curve ', smoothNote));

  function apply(): void {
    const model = chain.checked ? 'chain' : sideways.checked ? 'springs' : 'columns';
    const curve = !smooth.checked ? 'linear' : chain.checked ? 'quadratic' : 'catmull-rom';
    Object.assign(tag, { preset: chain.checked ? 'chain' : 'classic', model, curve, debug: shown.checked });
    applyLook();
    const real = tag.look === 'real';
    smoothNote.textContent = real ? 'no effect in the real look' : '';
    const keys =
      `Left and right aim, and Enter drops. ${shown.checked ? NODE_KEYS : ''} ${real ? '' : SPACE_KEY}`.trim();
    tellKeys(keys);
    tag.label = `The articles' water. ${keys}`;
    sideways.disabled = chain.checked;
    say(`${CAPTIONS[model]}${shown.checked ? ' Drag a node.' : ''}`);
    rememberFlips(Object.fromEntries(boxes.map((box) => [box.name, box.checked !== box.defaultChecked])));
  }

  for (const box of boxes) {
    box.checked = box.defaultChecked !== isFlipped(box.name);
    box.addEventListener('change', apply);
  }
  // Compare opens with its nodes as they are here.
  find('[data-view=compare]').addEventListener('click', () => rememberFlips({ nodes: !shown.checked }));
  onSpace(
    signal,
    () => true,
    () => smooth.click(),
  );
  apply();
};
