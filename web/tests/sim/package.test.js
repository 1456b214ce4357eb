import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { compareApi } from '../../scripts/api.mjs';
import { root } from '../../scripts/shell.mjs';

const gzipped = (name) => gzipSync(readFileSync(join(root, 'dist', name))).length;

// A known miss, which docs/performance.md explains. This fails once the budget is met, so that it is then made a plain test.
test.fails('the classic script is within its budget of 64,000 bytes gzipped', () => {
  expect(gzipped('springwater.min.js')).toBeLessThanOrEqual(64000);
});

test.each([
  ['springwater.min.js', 92000],
  ['springwater-extras.min.js', 16000],
])('%s does not grow past %d bytes gzipped, and is plain ASCII', (name, most) => {
  expect(gzipped(name)).toBeLessThanOrEqual(most);
  expect(readFileSync(join(root, 'dist', name)).every((byte) => byte < 128)).toBe(true);
});

test('importing createWater pulls in no canvas code, and nothing from outside the package', async () => {
  const stdin = { contents: "export { createWater } from 'springwater'", resolveDir: root };
  const { metafile, outputFiles } = await build({
    stdin,
    absWorkingDir: root,
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  expect(
    Object.keys(metafile.inputs).filter((path) => !/^(<stdin>|dist\/(index|sim\/|generated\/))/.test(path)),
  ).toEqual([]);
  expect(outputFiles[0].text).not.toMatch(/getContext|lineTo|document\./);
});

test('the entries for pages load with no DOM', async () => {
  expect(Object.keys(await import('springwater/float'))).toEqual([]);
  expect(Object.keys(await import('springwater/gl'))).toEqual(['createRenderer']);
  expect(Object.keys(await import('springwater/element'))).toEqual([]);
  expect(Object.keys(await import('springwater/canvas')).sort()).toEqual(['drawWater', 'mountWater', 'styles']);
});

test('imports run one way, and only sim touches the module', async () => {
  const entryPoints = ['classic.ts', 'extras.ts', 'embind.ts', 'engine.ts', 'pixi/index.ts', 'adapters/*.ts'].map(
    (entry) => `web/src/${entry}`,
  );
  const { metafile } = await build({
    entryPoints,
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    outdir: '.',
    external: ['pixi.js'],
    ignoreAnnotations: true,
  });
  const importsOf = (file) => metafile.inputs[file].imports.filter(({ external }) => !external).map(({ path }) => path);
  const visit = (file, trail) => {
    expect(trail).not.toContain(file);
    for (const next of importsOf(file)) visit(next, [...trail, file]);
  };
  for (const file of Object.keys(metafile.inputs)) {
    visit(file, []);
    if (!file.includes('/sim/')) expect(importsOf(file).join(), file).not.toMatch(/sim\/module|glue/);
  }
});

test('the manifest lists the tag, its attributes and its events', () => {
  const { customElements } = JSON.parse(readFileSync(join(root, 'package.json')));
  const [element] = JSON.parse(readFileSync(join(root, customElements))).modules[0].declarations;
  expect(element.tagName).toBe('spring-water');
  expect(element.attributes).toContainEqual(expect.objectContaining({ name: 'wave-speed', fieldName: 'waveSpeed' }));
  expect(element.events.map(({ name }) => name)).toContain('tap');
});

test('the public API is as docs/api-report has it, and every member is documented', () => {
  expect(compareApi()).toEqual([]);
});
