// The set-up script, among stand-ins for the programs that it calls.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { requireNodeForVite } from '../../scripts/dependencies.mjs';
import { root } from '../../scripts/shell.mjs';
import { makeFolder, removeFolder } from '../support/scratch.js';

function machine(programs) {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  const log = join(folder, 'log');
  const install = (name, body) => writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  for (const [name, body] of Object.entries(programs)) install(name, body);
  const script =
    "import { findToolchain } from './web/scripts/toolchain.mjs'; console.log(findToolchain().prefix ?? 'own');";
  const env = { PATH: folder, SPRINGWATER_CACHE: join(folder, 'cache'), LOG: log };
  return {
    install,
    find: () =>
      spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: root, env, encoding: 'utf8' }),
    installs: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').length : 0),
  };
}

// The fifth argument is the environment's folder.
const CONDA = '/bin/mkdir -p "$5"; echo "$5" >> "$LOG"';

test.each([
  ['4.0.1', /^own/],
  ['3.1.6', /emscripten-4.0.9/],
])('with Emscripten %s on PATH it takes %s', (version, taken) => {
  const { find } = machine({
    emcc: `echo "emcc (Emscripten gcc/clang-like replacement) ${version}"`,
    cmake: '',
    conda: CONDA,
  });
  expect(find().stdout).toMatch(taken);
});

test('an interrupted install is done again, and a finished one is not', () => {
  const { install, find, installs } = machine({ micromamba: `${CONDA}; kill -9 $PPID` });
  expect(find().signal).toBe('SIGKILL');
  install('micromamba', CONDA);
  expect([find().status, installs()]).toEqual([0, 3]);
  expect([find().status, installs()]).toEqual([0, 3]);
});

test('when the emsdk cannot be had, it prints the manual routes', () => {
  const { status, stderr } = machine({ cmake: '', git: 'exit 128' }).find();
  expect(status).toBe(1);
  expect(stderr).toMatch(/git clone .*emsdk.*\n.*yourself.*\n.*micromamba.*\n.*Emscripten 4/);
});

test('when conda fails, the emsdk is tried', () => {
  const { stderr } = machine({ cmake: '', conda: 'exit 1', git: 'exit 128' }).find();
  expect(stderr).toMatch(/conda-forge gave no toolchain.*git clone .*emsdk/s);
});

test('a Node that is too old for Vite is named', () => {
  for (const version of ['18.20.0', '20.18.3', '21.7.0', '22.11.0'])
    expect(() => requireNodeForVite(version)).toThrow(version);
  for (const version of ['20.19.0', '22.12.0', '24.0.0']) expect(() => requireNodeForVite(version)).not.toThrow();
});
