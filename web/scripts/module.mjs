// Compiles the C++ to WebAssembly, and writes web/src/generated from the result.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { packBytes } from './pack-bytes.mjs';
import { root, run, say } from './shell.mjs';
import { cmakeBuild } from './toolchain.mjs';

/** The glue loses a failure to instantiate, so the wrapper does that step. @param {string} glue @returns {string} */
function withOwnInstantiate(glue) {
  const call = 'WebAssembly.instantiate(';
  if (!glue.includes(call)) throw new Error('this Emscripten loads its module in an unknown way; use the pinned one');
  return glue.replace(call, 'moduleArg.instantiate(');
}

/** @param {import('./toolchain.mjs').Toolchain} toolchain */
export function buildModule(toolchain) {
  say('compiling the C++ core to WebAssembly');
  // Emscripten calls tsc to type the glue.
  const PATH = [toolchain.env.PATH, join(root, 'node_modules/.bin')].join(delimiter);
  const folder = join(root, 'build/wasm');
  cmakeBuild({ ...toolchain, env: { ...toolchain.env, PATH } }, folder, ['-DCMAKE_BUILD_TYPE=MinSizeRel'], {
    wasm: true,
  });

  const built = join(folder, 'cpp/bindings');
  const generated = join(root, 'web/src/generated');
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, 'glue.mjs'), withOwnInstantiate(readFileSync(join(built, 'glue.mjs'), 'utf8')));
  copyFileSync(join(built, 'glue.d.mts'), join(generated, 'glue.d.mts'));
  writeFileSync(join(generated, 'rules.ts'), run(process.execPath, [join(built, 'rules.cjs')], { stdio: 'pipe' }));
  writeFileSync(join(generated, 'wasm.ts'), packBytes(readFileSync(join(built, 'glue.wasm'))));
}
