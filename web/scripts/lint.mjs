// `npm run lint`: Biome, tsc, clang-format, clang-tidy and actionlint. With --fix it formats first.
// Other arguments limit clang-tidy to the files whose paths contain one of them.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { COMMANDS, writeCompileCommands } from './native.mjs';
import { rebuildIfChanged } from './rebuild.mjs';
import { main, root, run, runTool, say, which } from './shell.mjs';
import { condaEnvironment, condaToolchain, findToolchain } from './toolchain.mjs';

const fix = process.argv.includes('--fix');
const filters = process.argv.slice(2).filter((word) => word !== '--fix');
const sources = readdirSync(join(root, 'cpp'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.[ch]pp$/.test(file))
  .map((file) => join('cpp', file));

/** @param {import('./toolchain.mjs').Toolchain} toolchain */
async function tidy({ env }) {
  // From version 22, clang-tidy skips the system's headers, which is three times as fast.
  const program = join(condaEnvironment('clang-tidy-22', ['clang-tools=22']), 'bin/clang-tidy');
  // That package has no stddef.h and the like of its own.
  const builtIn = `--extra-arg=-resource-dir=${run('clang', ['-print-resource-dir'], { env, stdio: 'pipe' }).trim()}`;
  const emscripten = run('em-config', ['CACHE'], { env, stdio: 'pipe' }).trim();
  const common = ['--', '-std=c++20', '-Icpp/include', '-Icpp/src', '-Icpp/tests'];
  const wasm = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${emscripten}/sysroot`,
    '--no-default-config',
    '-Xclang',
    '-iwithsysroot/include/compat',
  ];
  const compiled = readFileSync(join(COMMANDS, 'compile_commands.json'), 'utf8');
  const chosen = sources.filter((file) => !filters.length || filters.some((word) => file.includes(word)));
  const queue = chosen.filter((file) => file.endsWith('.cpp'));
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const how = compiled.includes(file) ? ['-p', COMMANDS] : [...common, ...(file.includes('bindings') ? wasm : [])];
      await promisify(execFile)(program, ['--quiet', builtIn, file, ...how], { cwd: root, env }).catch((error) => {
        console.error(error.stdout || error.message);
        process.exitCode = 1;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (process.exitCode) throw new Error('clang-tidy found faults');
}

await main(async () => {
  await rebuildIfChanged();
  writeCompileCommands(findToolchain());
  // The linters are always the pinned versions, since their verdicts change from one to the next.
  const clang = condaToolchain();
  say('Biome and tsc');
  runTool('biome', ['check', '--error-on-warnings', ...(fix ? ['--write'] : []), '.']);
  runTool('tsc', ['-p', 'web']);
  say('clang-format and clang-tidy');
  run('clang-format', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...sources], { env: clang.env });
  await tidy(clang);
  say('actionlint');
  run(which('actionlint') ?? join(condaEnvironment('actionlint', ['actionlint']), 'bin/actionlint'), []);
});
