import 'springwater/lite/element';
import 'springwater/gl';
import { banner } from './banner.js';
import { compare } from './compare.js';
import { loadFullBuild } from './full-build.js';
import { gallery } from './gallery.js';
import { find, make, markPressed, navigate, query, readAddress, remember, type View } from './page.js';
import { pond } from './pond.js';
import { shore } from './shore.js';
import { springs } from './springs.js';

// planck and the full module are several times the size of everything else, so these load on demand.
const harbour: View = async (signal) => (await import('./harbour.js')).harbour(signal);
const caves: View = async (signal) => (await import('./caves.js')).caves(signal);

const views = new Map(Object.entries({ pond, springs, shore, caves, gallery, harbour, compare, banner }));
const FULL_BUILD_VIEWS = ['shore', 'gallery'];
const tabs = document.querySelectorAll<HTMLElement>('[data-view]');
let shown = new AbortController();
let current = '';

function explainFailure(): void {
  const retry = make('button', { type: 'button', onclick: () => location.reload() }, 'Try again');
  find('main').replaceChildren(
    make('p', { className: 'lead', role: 'alert' }, 'This view could not be loaded. Check the connection. ', retry),
  );
}

async function show(): Promise<void> {
  current = views.has(query.get('view') ?? '') ? (query.get('view') as string) : 'pond';
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  remember('view', current === 'pond' ? null : current);
  markPressed(tabs, (tab) => tab.dataset.view === current);
  find(`[data-view=${current}]`).scrollIntoView({ block: 'nearest', inline: 'nearest' });
  try {
    if (FULL_BUILD_VIEWS.includes(current)) {
      find('main').replaceChildren();
      await loadFullBuild();
    }
    if (signal.aborted) return;
    find('main').replaceChildren(document.importNode(find<HTMLTemplateElement>(`template#${current}`).content, true));
    await views.get(current)?.(signal);
  } catch (error) {
    if (signal.aborted) return;
    console.error(error);
    explainFailure();
  }
}

for (const tab of tabs) {
  tab.addEventListener('click', () => {
    if (tab.dataset.view === current) return;
    navigate('view', tab.dataset.view === 'pond' ? null : (tab.dataset.view ?? null));
    show();
  });
}
addEventListener('popstate', () => {
  readAddress();
  show();
});
show();
