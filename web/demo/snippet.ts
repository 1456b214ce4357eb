// Markup that works as it is when it is pasted in an empty page.

const KEEP_ROOM = '<style>:where(spring-water:not(:defined, [hidden])) { display: block; height: 240px }</style>';

/** Prefixes markup with the scripts that it needs, by their addresses on this site. */
export function withScripts(markup: string): string {
  const names = [
    'springwater',
    ...(/data-(float|vessel|solid)|look="real"/.test(markup) ? ['springwater-extras'] : []),
  ];
  const scripts = names.map((name) => `<script defer src="${new URL(`${name}.min.js`, location.href)}"></script>`);
  return [KEEP_ROOM, ...scripts, markup].join('\n');
}

/** Copies the text. If the clipboard is denied, it selects the text, which `reveal` must bring into view. */
export async function copyText(source: Element, reveal: () => void): Promise<string> {
  try {
    await navigator.clipboard.writeText(source.textContent ?? '');
    return 'Copied. Paste it in any page.';
  } catch {
    reveal();
    source.scrollIntoView({ block: 'nearest' });
    getSelection()?.selectAllChildren(source);
    return 'The markup is selected: copy it from there.';
  }
}
