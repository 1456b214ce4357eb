// Builds dist/ from web/src: modules and types by tsc, and the classic script.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { minify } from 'terser';
import { root, runTool, say } from './shell.mjs';

async function buildClassicScript() {
  const { outputFiles } = await build({
    entryPoints: [join(root, 'web/src/classic.ts')],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    // The package's list of side effects names dist/, not the source.
    ignoreAnnotations: true,
    write: false,
  });
  const { code = '' } = await minify(outputFiles[0].text, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: false },
    format: { ascii_only: true, preamble: '/*! springwater, MIT licence */' },
  });
  writeFileSync(join(root, 'dist/springwater.min.js'), code);
  return code;
}

export async function buildPackage() {
  say('building the package');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  runTool('tsc', ['-p', '.']);
  for (const file of ['generated/glue.mjs', 'generated/glue.d.mts', 'element/jsx.d.ts']) {
    copyFileSync(join(root, 'web/src', file), join(root, 'dist', file));
  }
  // tsc points the reference back at the source.
  const types = join(root, 'dist/element/index.d.ts');
  writeFileSync(types, readFileSync(types, 'utf8').replace(/path=".*jsx\.d\.ts"/, 'path="./jsx.d.ts"'));
  say(`dist/springwater.min.js is ${gzipSync(await buildClassicScript()).length} bytes gzipped`);
}
