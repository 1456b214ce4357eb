import 'springwater/element';
import { banner } from './banner.js';
import { compare } from './compare.js';
import { find, markPressed, query, remember, type View } from './page.js';
import { pond } from './pond.js';

// planck is several times the size of everything else, so it loads on demand.
const harbour: View = async (signal) => (await import('./harbour.js')).harbour(signal);
const views = new Map(Object.entries({ pond, compare, harbour, banner }));
const tabs = document.querySelectorAll<HTMLElement>('[data-view]');
let shown = new AbortController();

async function show(wanted: string): Promise<void> {
  const name = views.has(wanted) ? wanted : 'pond';
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  remember('view', name === 'pond' ? null : name);
  markPressed(tabs, (tab) => tab.dataset.view === name);
  find('main').replaceChildren(document.importNode(find<HTMLTemplateElement>(`#${name}`).content, true));
  try {
    await views.get(name)?.(signal);
  } catch (error) {
    if (!signal.aborted)
      find('main').prepend(Object.assign(document.createElement('p'), { textContent: String(error) }));
  }
}

for (const tab of tabs) tab.addEventListener('click', () => show(tab.dataset.view ?? ''));
show(query.get('view') ?? '');
