// Starting from source: by npm start, by npm from a git URL, and by CMake.
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root, run, which } from '../../scripts/shell.mjs';
import { findToolchain } from '../../scripts/toolchain.mjs';
import { expectRipple, useChromium } from '../support/page.js';
import { makeFolder, removeFolder, runIn, startServer } from '../support/scratch.js';
import { snippets } from '../support/snippets.js';

const { visit } = useChromium();
const folder = makeFolder();
const [repository, project] = ['repository', 'project'].map((name) => join(folder, name));
afterAll(() => removeFolder(folder));

// What a fresh clone holds.
beforeAll(() => {
  const tracked = runIn(root, 'git', 'ls-files', '-zco', '--exclude-standard').split('\0');
  for (const file of tracked.filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, file), join(repository, file));
  runIn(repository, 'git', 'init');
  runIn(repository, 'git', 'add', '.');
  runIn(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy');
});

test('npm start sets up a fresh clone, and serves a demo that ripples', async () => {
  const url = await startServer(repository, 'env', (port) => [`PORT=${port}`, 'HOST=127.0.0.1', 'npm', 'start']);
  await expectRipple(await visit(url, { viewport: { width: 1280, height: 800 } }));
});

test('npm installs it from a git URL, and the first snippet runs', () => {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  cpSync(join(root, 'web/examples/node/main.js'), join(project, 'main.js'));
  runIn(project, 'npm', 'install', `git+${pathToFileURL(repository)}`);
  expect(runIn(project, process.execPath, 'main.js')).toMatch(/^801 points/);
});

test("the docs' native program builds, by add_subdirectory and by find_package", () => {
  const { env, prefix } = findToolchain();
  const cmake = (...args) => run('cmake', args, { env, cwd: folder, stdio: 'pipe' });
  const compiler = prefix ? [`-DCMAKE_CXX_COMPILER=${which('clang++', env.PATH)}`] : [];
  const [lists] = snippets('cmake');
  const programs = snippets('cpp');
  expect([snippets('cmake').length, programs.length]).toEqual([1, 1]);

  cmake('-S', root, '-B', 'library', ...compiler);
  cmake('--build', 'library', '--parallel', '2');
  cmake('--install', 'library', '--prefix', join(folder, 'installed'));
  const routes = {
    subdirectory: `add_subdirectory("${root}" springwater)`,
    installed: 'find_package(springwater REQUIRED)',
  };
  for (const [name, route] of Object.entries(routes)) {
    const source = join(folder, `${name}-source`);
    mkdirSync(source);
    writeFileSync(join(source, 'CMakeLists.txt'), lists.code.replace('add_subdirectory(springwater)', route));
    writeFileSync(join(source, 'main.cpp'), programs[0].code);
    cmake('-S', source, '-B', join(source, 'out'), `-DCMAKE_PREFIX_PATH=${join(folder, 'installed')}`, ...compiler);
    cmake('--build', join(source, 'out'), '--parallel', '2');
    expect(runIn(source, join(source, 'out/game'))).toMatch(/^801 points; the dip is at y = 309\./);
  }
});
