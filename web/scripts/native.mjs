import { join } from 'node:path';
import { root, say } from './shell.mjs';
import { cmakeBuild } from './toolchain.mjs';

/** @param {import('./toolchain.mjs').Toolchain} toolchain @returns {string} the build's folder */
export function buildNativeTests(toolchain) {
  say('compiling the native tests, with the address and undefined-behaviour sanitizers');
  const folder = join(root, 'build/native');
  const flags = ['-DCMAKE_BUILD_TYPE=Debug', '-DCMAKE_CXX_FLAGS_DEBUG=-O1 -g1', '-DSPRINGWATER_TESTS=ON'];
  cmakeBuild(toolchain, folder, [...flags, '-DSPRINGWATER_SANITIZE=ON']);
  return folder;
}
