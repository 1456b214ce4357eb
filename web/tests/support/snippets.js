import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/shell.mjs';

export const DOCS = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
export const read = (file) => readFileSync(join(root, file), 'utf8');

/** The code blocks of the README and docs. `source` is the example that a comment above one says it is. */
export function snippets(language) {
  return DOCS.flatMap((file) =>
    [...read(file).matchAll(/(?:<!-- (\S+) -->\n)?^```(\w*)\n(.*?)^```$/gms)].map(([, source, kind, code]) => ({
      file,
      source,
      kind,
      code,
    })),
  ).filter(({ kind }) => !language || kind === language);
}
