// A page of the docs, for a demo that is hosted far from the repository.
import { Marked } from 'marked';

const STYLE =
  ':root{color-scheme:light dark}body{max-width:56em;margin:auto;padding:1em;font:16px/1.5 system-ui,sans-serif}img{max-width:100%}' +
  'pre,table{display:block;overflow:auto}td,th{padding:.3em .6em;border-top:1px solid #8885;text-align:left;vertical-align:top}';
const PAGES = ['embedding', 'games', 'tiles', 'engines', 'look', 'api', 'models', 'performance'];

const marked = new Marked({
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    // The source tree is not hosted, so a link into it stays text.
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      return /^(\w+\.md|#)/.test(href) ? `<a href="${href.replace('.md', '.html')}">${text}</a>` : text;
    },
  },
});

export function docsPage(markdown: string): string {
  const links = PAGES.map((name) => `<a href="${name}.html">${name}</a>`).join(' · ');
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>springwater: ${/# (.*)/.exec(markdown)?.[1]}</title><style>${STYLE}</style><nav><a href="../">demo</a> · ${links}</nav><main>${marked.parse(markdown)}</main></html>`;
}
