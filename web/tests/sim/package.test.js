import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { compareApi } from '../../scripts/api.mjs';
import { root } from '../../scripts/shell.mjs';
import { bundle } from '../support/bundle.js';

test('the small createWater has nothing of the full build', async () => {
  const { all } = await bundle("export { createWater } from 'springwater/lite'");
  expect(all.files).toContain('lite-wasm');
  expect(all.files).not.toMatch(/full|canvas|mount/);
});

test('the small tag paints before its module has loaded', async () => {
  const { first, all } = await bundle("import 'springwater/lite/element'");
  expect(first.files).toContain('canvas/draw');
  expect(first.files).not.toMatch(/wasm|glue/);
  expect(all.files).toContain('lite-wasm');
  expect(all.files).not.toContain('full');
});

test.each([
  ['createWater', 'springwater', 'pool', 'map'],
  ['createTileWater', 'springwater/tiles', 'map', 'pool'],
])("%s pulls in its own module, and not the other water's", async (name, entry, own, other) => {
  const { all } = await bundle(`export { ${name} } from '${entry}'`);
  expect(all.files).toContain(`sim/wasm/${own}.js`);
  expect(all.files).not.toContain(`sim/wasm/${other}.js`);
});

test('drawWater pulls in no module', async () => {
  const { all } = await bundle("export { drawWater } from 'springwater/canvas'");
  expect(all.files).toContain('canvas/draw');
  expect(all.files).not.toMatch(/wasm|glue/);
});

test.each(['springwater-lite.min.js', 'springwater.min.js', 'springwater-extras.min.js'])(
  '%s is plain ASCII',
  (name) => {
    expect(readFileSync(join(root, 'dist', name)).every((byte) => byte < 128)).toBe(true);
  },
);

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
  expect(Object.keys(await import('springwater/float'))).toEqual(['bodyOf']);
  expect(Object.keys(await import('springwater/gl'))).toEqual(['createRenderer']);
  expect(Object.keys(await import('springwater/element'))).toEqual([]);
  expect(Object.keys(await import('springwater/lite/element'))).toEqual([]);
  expect(Object.keys(await import('springwater/canvas')).sort()).toEqual(['drawWater', 'mountWater', 'styles']);
});

test('imports run one way, and only sim touches the module', async () => {
  const entryPoints = [
    'classic.ts',
    'extras.ts',
    'embind.ts',
    'engine.ts',
    'pixi/index.ts',
    'lite/*.ts',
    'adapters/*.ts',
  ].map((entry) => `web/src/${entry}`);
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
    if (!file.includes('/sim/')) expect(importsOf(file).join(), file).not.toMatch(/sim\/wasm|glue/);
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
