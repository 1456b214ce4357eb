// Starting from source: by npm start, by each package manager, and by CMake.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../../package.json';
import { installManager, MANAGERS } from '../../scripts/managers.mjs';
import { root, run, which } from '../../scripts/shell.mjs';
import { findToolchain } from '../../scripts/toolchain.mjs';
import { PHONE } from '../support/demo.js';
import { expectRipple, SOFTWARE_WEBGL, useChromium, waterLine } from '../support/page.js';
import { makeFolder, removeFolder, runIn, startServer } from '../support/scratch.js';
import { read, snippets } from '../support/snippets.js';

const { visit } = useChromium(SOFTWARE_WEBGL);
const folder = makeFolder();
const [repository, used] = ['repository', 'tools-used'].map((name) => join(folder, name));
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

/** Every compiler and installer fails, and the cache of toolchains is empty. */
function withOnlyNode() {
  const traps = join(folder, 'traps');
  mkdirSync(traps, { recursive: true });
  for (const name of ['emcc', 'emcmake', 'cmake', 'ninja', 'clang++', 'g++', 'micromamba', 'mamba', 'conda', 'python3'])
    writeFileSync(join(traps, name), `#!/bin/sh\necho ${name} >> "${used}"\nexit 1\n`, { mode: 0o755 });
  return [`PATH=${traps}${delimiter}${process.env.PATH}`, `SPRINGWATER_CACHE=${join(folder, 'no-cache')}`];
}

afterEach(() => expect([existsSync(used), existsSync(join(folder, 'no-cache'))]).toEqual([false, false]));

test('with only Node, npm start sets up a fresh clone, and serves a demo that ripples', async () => {
  const start = (port) => [...withOnlyNode(), `PORT=${port}`, 'HOST=127.0.0.1', 'npm', 'start'];
  await expectRipple(
    await visit(await startServer(repository, 'env', start), { viewport: { width: 1280, height: 800 } }),
  );
});

/** Serves another site on the port after this address's. */
async function takeNextPort(url) {
  const other = createServer((_, response) => response.end('Another site'));
  // If some program has it already, it is just as taken.
  await new Promise((resolve) => other.on('error', resolve).listen(+new URL(url).port + 1, '127.0.0.1', resolve));
  onTestFinished(() => void other.close());
}

test("from the examples' npm start a click opens each, it fits a phone, and the clone stays clean", async () => {
  const start = (port) => [...withOnlyNode(), 'npm', 'start', '--', '--host=127.0.0.1', `--port=${port}`];
  const url = await startServer(join(repository, 'web/examples'), 'env', start);
  await takeNextPort(url);
  const links = await (await visit(url)).locator('a').evaluateAll((all) => all.map((a) => a.getAttribute('href')));
  const folders = readdirSync(join(root, 'web/examples'), { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !entry.name.startsWith('node'),
  );
  expect(links.toSorted()).toEqual(folders.map(({ name }) => `${name}/`).sort());
  for (const link of links) {
    for (const [options, least] of [
      // KAPLAY's pool is three tiles of 64 px.
      [{ viewport: { width: 1000, height: 600 } }, link === 'tiles-kaplay/' ? 190 : 200],
      [PHONE, 50],
    ]) {
      const page = await visit(url, options);
      await page.click(`a[href="${link}"]`, { timeout: 300_000 });
      const wet = async () => (await waterLine(page.locator('canvas').first())).filter(Number.isFinite).length;
      await expect.poll(wet, { message: link }).toBeGreaterThan(least);
      const seen = await page.evaluate(() => [document.characterSet, document.documentElement.scrollWidth]);
      expect(seen, link).toEqual(['UTF-8', options.viewport.width]);
      await page.close();
    }
  }
  expect(runIn(repository, 'git', 'status', '--porcelain')).toBe('');
  expect(runIn(repository, 'git', 'clean', '--dry-run', '-d')).toBe('');
});

describe.each(MANAGERS)('%s', (manager) => {
  const command = manager.split(' ')[0];
  function expectInstalls(args, files = {}) {
    const project = mkdtempSync(join(folder, 'project-'));
    const main = readFileSync(join(root, 'web/examples/node/main.js'));
    for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', 'main.js': main, ...files }))
      writeFileSync(join(project, name), text);
    const [path, cache] = withOnlyNode();
    runIn(project, 'env', path.replace('=', `=${installManager(manager)}${delimiter}`), cache, command, 'add', ...args);
    expect(runIn(project, process.execPath, 'main.js')).toMatch(/^801 points/);
  }

  test('installs the tarball of npm pack, and the first snippet runs', () => {
    const tarball = join(repository, `springwater-${manifest.version}.tgz`);
    if (!existsSync(tarball)) runIn(repository, 'env', ...withOnlyNode(), 'npm', 'pack');
    expectInstalls([tarball]);
  });

  test("installs from git, doing what the README's table says and no more", () => {
    const url = `git+${pathToFileURL(repository)}`;
    const [, advice] = read('README.md').match(new RegExp(`^\\| ${manager} +\\| (.*?) +\\|$`, 'm'));
    const flags = advice.match(/(?<=`)--[^`]+/g) ?? [];
    const commit = runIn(repository, 'git', 'rev-parse', 'HEAD').trim();
    const allowed = `allowBuilds:\n  "springwater@${url}#${commit}": true\n`;
    const files = /`allowBuilds`.*`pnpm-workspace.yaml`/.test(advice) ? { 'pnpm-workspace.yaml': allowed } : {};
    expectInstalls([...flags, url], files);
  });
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
