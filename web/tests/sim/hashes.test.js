// A hash proves only that the water is the same as before. Change one only in a commit that says why.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import pinned from '../../../cpp/tests/hashes.json';
import { root, run } from '../../scripts/shell.mjs';
import { sceneHashes } from '../support/scene.js';

test('the native build gives the pinned hashes', () => {
  expect(JSON.parse(run(join(root, 'build/native/cpp/tests/springwater_scene'), [], { stdio: 'pipe' }))).toEqual(
    pinned,
  );
});

test('the package gives the pinned hashes', async () => {
  expect(await sceneHashes(pathToFileURL(join(root, 'dist')).href)).toEqual(pinned);
});
