// The packed package, installed by npm in a project outside the checkout that has nothing else.
import { copyFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import manifest from '../../../package.json';
import { serve } from '../../scripts/serve.mjs';
import { root } from '../../scripts/shell.mjs';
import { expectRipple, useChromium } from '../support/page.js';
import { makeFolder, pack, removeFolder, runIn } from '../support/scratch.js';

const { visit } = useChromium();
const folder = makeFolder();
const project = join(folder, 'project');
let tarball;
let files;

beforeAll(async () => {
  tarball = pack(folder);
  for (const example of ['node', 'module', 'script-tag'])
    cpSync(join(root, 'web/examples', example), join(project, example), { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  runIn(project, 'npm', 'install', '--no-audit', '--no-fund', tarball);
  files = await serve(project);
});
afterAll(() => {
  files?.close();
  removeFolder(folder);
});

async function expectWorks(url) {
  const page = await visit(url, { viewport: { width: 900, height: 600 } });
  await expectRipple(page);
  expect(page.messages).toEqual([]);
}

test('publint and attw are clean', () => {
  expect(runIn(root, 'npx', 'publint', 'run', tarball, '--strict')).toContain('All good');
  // The package is ESM only, and the classic scripts are no modules.
  const report = runIn(
    root,
    'npx',
    'attw',
    tarball,
    '--profile=esm-only',
    '--no-definitely-typed',
    '--exclude-entrypoints',
    ...Object.keys(manifest.exports).filter((entry) => entry.endsWith('.min.js')),
  );
  expect(report).toContain('springwater/matter');
});

test('Node, by import and from CommonJS', () => {
  writeFileSync(join(project, 'node/old.cjs'), "import('springwater').then(() => import('./main.js'));");
  // A tick at 600 px/s, less what the neighbours hold back.
  for (const file of ['main.js', 'old.cjs'])
    expect(runIn(project, process.execPath, `node/${file}`)).toMatch(/^801 points; the dip is at y = 309\./);
});

test('a bare module script', () => expectWorks(`${files.url}/module/`));

test('the classic script, from a file: page', async () => {
  copyFileSync(
    join(project, 'node_modules/springwater/dist/springwater.min.js'),
    join(project, 'script-tag/springwater.min.js'),
  );
  await expectWorks(pathToFileURL(join(project, 'script-tag/index.html')).href);
});
