// A hash proves only that the water is the same as before. Change one only in a commit that says why.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import pinned from '../../../cpp/tests/hashes.json';
import { root, run } from '../../scripts/shell.mjs';
import { COMMITTED, isCurrent } from '../../scripts/stamp.mjs';
import { sceneHashes } from '../support/scene.js';

test('the native build gives the pinned hashes', () => {
  expect(JSON.parse(run(join(root, 'build/native/cpp/tests/springwater_scene'), [], { stdio: 'pipe' }))).toEqual(
    pinned,
  );
});

test('the module built from source gives the pinned hashes', async () => {
  expect(await sceneHashes(pathToFileURL(join(root, 'dist')).href)).toEqual(pinned);
});

test('the committed module is current: `npm run module` refreshes it', () => {
  expect(isCurrent(COMMITTED)).toBe(true);
});

test('the committed module gives the pinned hashes', async () => {
  const outdir = join(root, 'build/committed/dist');
  const entryPoints = ['index.ts', 'engine.ts', 'tiles.ts'].map((entry) => join(root, 'web/src', entry));
  await build({ entryPoints, outdir, bundle: true, splitting: true, format: 'esm', target: 'es2022' });
  expect(await sceneHashes(pathToFileURL(outdir).href)).toEqual(pinned);
});
