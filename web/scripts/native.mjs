import { join } from 'node:path';
import { root, run, say } from './shell.mjs';
import { cmakeBuild, cmakeConfigure } from './toolchain.mjs';

export const NATIVE = join(root, 'build/native');
export const COMMANDS = join(root, 'build/commands');
const FLAGS = [
  '-DCMAKE_BUILD_TYPE=Debug',
  '-DCMAKE_CXX_FLAGS_DEBUG=-O1 -g1',
  '-DSPRINGWATER_TESTS=ON',
  '-DSPRINGWATER_SANITIZE=ON',
];

/** Writes the compile commands into `COMMANDS`, and compiles nothing. @param {import('./toolchain.mjs').Toolchain} toolchain */
export function writeCompileCommands(toolchain) {
  // clang-tidy cannot read the headers that another version of Clang has precompiled.
  cmakeConfigure(toolchain, COMMANDS, [...FLAGS, '-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON']);
  // Configuring again picks up files that were added since the first time.
  run('cmake', [COMMANDS], { env: toolchain.env, stdio: 'pipe' });
}

/** @param {import('./toolchain.mjs').Toolchain} toolchain */
export function buildNativeTests(toolchain) {
  say('compiling the native tests, with the address and undefined-behaviour sanitizers');
  cmakeBuild(toolchain, NATIVE, FLAGS);
}
