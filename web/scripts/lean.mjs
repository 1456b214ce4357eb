// Shortens what a JavaScript minifier must leave alone: GLSL, which is text, and the names of WebGL's constants.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const TYPE = '(?:void|bool|int|float|i?vec[234])';
/** A GLSL function starts at the margin, and ends on the same line or at the margin. */
const FUNCTION = new RegExp(`^(${TYPE} \\w+)(\\(.*\\{(?:.*\\}|\\n[\\s\\S]*?\\n\\}))`, 'gm');
const DECLARED = new RegExp(`(?<=\\b${TYPE} (?:\\w+, )*|#define )(?!${TYPE} )\\w+|(?<=, )\\w+(?= = )`, 'g');
/** WebGL asks for these by name. */
const KEPT = ['main', 'uniforms'];

/** @param {string} source */
const declaredIn = (source) => [...new Set(source.match(DECLARED))].filter((name) => !KEPT.includes(name));

/**
 * Gives each of `names` a short name that the source does not use otherwise.
 * @param {string} source @param {string[]} names @param {string} alphabet
 */
function rename(source, names, alphabet) {
  const word = /(?<![.\w])[A-Za-z]\w*/g;
  const taken = new Set(source.match(word)?.filter((name) => !names.includes(name)));
  const free = ['', ...alphabet]
    .flatMap((first) => [...alphabet].map((last) => first + last))
    .filter((name) => !taken.has(name));
  return source.replace(word, (name) => (names.includes(name) ? free[names.indexOf(name)] : name));
}

/** Shared names become capitals, and each function's own start again from `a`. @param {string} source */
function shortenNames(source) {
  const lower = 'abcdefghijklmnopqrstuvwxyz';
  const slots = /const UNIFORMS = \[([^\]]*)/.exec(source)?.[1].match(/\w+/g) ?? [];
  const shared = [...declaredIn(source.replace(FUNCTION, '$1')), ...slots];
  const usesOf = (/** @type {string} */ name) => source.split(new RegExp(`\\b${name}\\b`)).length;
  shared.sort((a, b) => usesOf(b) - usesOf(a));
  return rename(source, shared, lower.toUpperCase()).replace(FUNCTION, (_, start, rest) => {
    const own = declaredIn(rest).filter((name) => name !== name.toUpperCase());
    return start + rename(rest, own, lower);
  });
}

/** @param {string} source */
const withoutComments = (source) => source.replace(/^ *(\/\/.*\n|\/\*\*[\s\S]*?\*\/\n)/gm, '');

/** Drops the white space that GLSL does not need. The preprocessor's lines stay whole. @param {string} source */
const tighten = (source) =>
  source
    .replace(/^ +/gm, '')
    .replace(/^[^#\n]+$/gm, (line) => line.replace(/ *([-+*/=<>?:&|,;{}()]+) *(?![ +-])/g, '$1'))
    .replace(/(?<=[;{}])\n+(?![\n#$])/g, '');

/** The standard fixes their values, and TypeScript's DOM library lists them. */
function readGlConstants() {
  const library = readFileSync(createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts'), 'utf8');
  const contexts = library.match(/^interface WebGL2?RenderingContextBase \{[\s\S]*?^\}/gm)?.join('') ?? '';
  return new Map([...contexts.matchAll(/readonly (\w+): (0x\w+|\d+);/g)].map(([, name, value]) => [name, value]));
}

/** @type {import('esbuild').Plugin} */
export const leanGl = {
  name: 'lean WebGL',
  setup(builder) {
    const constants = readGlConstants();
    builder.onLoad({ filter: /[\\/]src[\\/]gl[\\/]\w+\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      const contents = path.endsWith('shaders.ts')
        ? tighten(shortenNames(withoutComments(source)))
        : source.replace(/(?<![.#\w])gl\.([A-Z]\w*)/g, (whole, name) => constants.get(name) ?? whole);
      return { contents, loader: 'ts' };
    });
  },
};
