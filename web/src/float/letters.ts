// Cuts an element's text into letters that can move, and keeps it one phrase to a screen reader.

const made = new WeakSet<Node>();

function span(css: string, ...content: (Node | string)[]): HTMLElement {
  const element = document.createElement('span');
  element.style.cssText = css;
  element.append(...content);
  return element;
}

/** In these scripts a letter's form depends on its neighbours, so whole words float. */
const JOINED =
  /[\p{Script=Arabic}\p{Script=Syriac}\p{Script=Mongolian}\p{Script=Devanagari}\p{Script=Bengali}\p{Script=Hebrew}]/u;
/** These wrap between any two letters. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

function cut(word: string): HTMLElement {
  const whole = JOINED.test(word);
  const letters = whole
    ? [word]
    : Intl.Segmenter
      ? Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment)
      : [...word];
  const pieces = letters.map((letter) => span('display:inline-block;text-decoration:inherit', letter));
  for (const piece of pieces) piece.dataset.floatLetter = '';
  return span(`text-decoration:inherit;${UNSPACED.test(word) ? '' : 'white-space:nowrap'}`, ...pieces);
}

function replace(text: Text): void {
  const shown = span(
    'text-decoration:inherit',
    ...text.data.split(/(\s+)/).map((part) => (/\S/.test(part) ? cut(part) : part)),
  );
  shown.setAttribute('aria-hidden', 'true');
  // In a shadow root, it is read out but neither copied nor counted twice in `textContent`.
  const spoken = span('');
  spoken.attachShadow({ mode: 'open' }).append(span('font-size:0;user-select:none;white-space:pre', text.data));
  const both = span('text-decoration:inherit', spoken, shown);
  made.add(both);
  text.replaceWith(both);
}

/** Cuts what has not been cut yet. */
export function lettersOf(element: Element): HTMLElement[] {
  const visit = (node: Node): void => {
    if (node instanceof Text && /\S/.test(node.data)) replace(node);
    else if (!made.has(node)) for (const child of [...node.childNodes]) visit(child);
  };
  visit(element);
  return [...element.querySelectorAll<HTMLElement>('[data-float-letter]')];
}
