// `npm run lint`: Biome, tsc, clang-format, clang-tidy and actionlint. With --fix it formats first.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildNativeTests } from './native.mjs';
import { setUpFromSource } from './set-up.mjs';
import { main, root, run, runTool, say, which } from './shell.mjs';
import { condaEnvironment, condaToolchain } from './toolchain.mjs';

const fix = process.argv.includes('--fix');
const sources = readdirSync(join(root, 'cpp'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.[ch]pp$/.test(file))
  .map((file) => join('cpp', file));

/** @param {import('./toolchain.mjs').Toolchain} toolchain @param {string} native the folder of a native build */
async function tidy({ env }, native) {
  const emscripten = run('em-config', ['CACHE'], { env, stdio: 'pipe' }).trim();
  const common = ['--', '-std=c++20', '-Icpp/include', '-Icpp/src', '-Icpp/tests'];
  const wasm = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${emscripten}/sysroot`,
    '--no-default-config',
    '-Xclang',
    '-iwithsysroot/include/compat',
  ];
  const compiled = readFileSync(join(native, 'compile_commands.json'), 'utf8');
  const queue = sources.filter((file) => file.endsWith('.cpp'));
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const how = compiled.includes(file) ? ['-p', native] : [...common, ...(file.includes('bindings') ? wasm : [])];
      await promisify(execFile)('clang-tidy', ['--quiet', file, ...how], { cwd: root, env }).catch((error) => {
        console.error(error.stdout || error.message);
        process.exitCode = 1;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (process.exitCode) throw new Error('clang-tidy found faults');
}

await main(async () => {
  const native = buildNativeTests((await setUpFromSource()).toolchain);
  // Always the pinned ones: their verdicts change from version to version.
  const clang = condaToolchain();
  say('Biome and tsc');
  runTool('biome', ['check', '--error-on-warnings', ...(fix ? ['--write'] : []), '.']);
  runTool('tsc', ['-p', 'web']);
  say('clang-format and clang-tidy');
  run('clang-format', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...sources], { env: clang.env });
  await tidy(clang, native);
  say('actionlint');
  run(which('actionlint') ?? join(condaEnvironment('actionlint', ['actionlint']), 'bin/actionlint'), []);
});
