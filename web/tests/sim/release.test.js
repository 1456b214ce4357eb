// The release workflow's last step, with the real npm, a registry of the test's own and a stand-in for gh.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../../package.json';
import { root } from '../../scripts/shell.mjs';
import { makeFolder, removeFolder, runIn } from '../support/scratch.js';
import { read } from '../support/snippets.js';

const name = 'springwater';

/** `status` is the registry's answer to a look-up. `released` is whether GitHub has the release. */
async function release(version, published, { status = 200, released = false } = {}) {
  const folder = makeFolder();
  const write = (path, text) => writeFileSync(join(folder, path), text, { mode: 0o755 });
  for (const path of ['dist', 'bin', 'package']) mkdirSync(join(folder, path));
  for (const path of ['package.json', 'package/package.json']) write(path, JSON.stringify({ name, version }));
  const tarball = `${name}-${version}.tgz`;
  runIn(folder, 'tar', 'czf', tarball, 'package');
  write('package/by-hand', '');
  runIn(folder, 'tar', 'czf', 'by-hand.tgz', 'package');
  const byHand = readFileSync(join(folder, 'by-hand.tgz'));
  write('dist/springwater.min.js', '');
  write('bin/gh', `#!/bin/sh\nif [ "$2" = view ]; then exit ${+!released}; fi\necho "$@" > gh.log\n`);

  const tags = [];
  const registry = createServer(async (request, response) => {
    if (request.url.endsWith('.tgz')) return response.end(byHand);
    if (request.method === 'PUT') tags.push((await json(request))['dist-tags']);
    const versions = published.map((version) => [version, { name, version, dist: { tarball: `${url}/by-hand.tgz` } }]);
    const body = { name, 'dist-tags': { latest: published.at(-1) }, versions: Object.fromEntries(versions) };
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await new Promise((resolve) => registry.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    registry.close();
    removeFolder(folder);
  });
  const host = `//127.0.0.1:${registry.address().port}`;
  const url = `http:${host}`;
  write('.npmrc', `${host}/:_authToken=none\nupdate-notifier=false\nfetch-retries=0\n`);

  // Nothing else of the environment, so that npm knows no real registry or account.
  const env = { PATH: join(folder, 'bin') + delimiter + process.env.PATH, HOME: folder, npm_config_registry: url };
  const error = await new Promise((resolve) =>
    execFile(process.execPath, [join(root, '.github/release.mjs')], { cwd: folder, env }, resolve),
  );
  return {
    error: error?.message,
    tags,
    gh: existsSync(join(folder, 'gh.log')) && readFileSync(join(folder, 'gh.log'), 'utf8').trim(),
    attachesWhatWasPublishedByHand: readFileSync(join(folder, tarball)).equals(byHand),
  };
}

test.each([
  ['0.10.0', 'latest', false, true],
  ['0.10.0-beta.1', 'beta', true, false],
  ['0.10.0-0', 'next', true, false],
  ['0.2.1', 'release-0.2', false, false],
])('%s is published as %s', async (version, tag, prerelease, latest) => {
  expect(await release(version, ['0.2.0', '1.0.0-rc.1', '0.9.0'])).toEqual({
    tags: [{ [tag]: version }],
    gh: `release create v${version} --generate-notes --prerelease=${prerelease} --latest=${latest} ./springwater-${version}.tgz dist/springwater.min.js`,
    attachesWhatWasPublishedByHand: false,
  });
});

test('a version that was published by hand gets only its GitHub release, and only once', async () => {
  const gh = expect.stringContaining('create v0.2.0');
  expect(await release('0.2.0', ['0.2.0'])).toEqual({ tags: [], gh, attachesWhatWasPublishedByHand: true });
  expect(await release('0.2.0', ['0.2.0'], { released: true })).toMatchObject({ error: undefined, gh: false });
});

test.each([
  [404, 'Publish its first version by hand'],
  [503, 'could not list the versions'],
])('when the registry answers %i, nothing is released, and it says why', async (status, words) => {
  const error = expect.stringContaining(words);
  expect(await release('0.2.0', [], { status })).toMatchObject({ error, tags: [], gh: false });
});

test("CMake and the lockfile have the package's version", () => {
  expect(/project\(springwater VERSION (\S+)/.exec(read('CMakeLists.txt'))[1]).toBe(manifest.version.split('-')[0]);
  expect(JSON.parse(read('package-lock.json')).version).toBe(manifest.version);
});
