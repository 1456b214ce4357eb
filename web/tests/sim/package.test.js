import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { compareApi } from '../../scripts/api.mjs';
import { root } from '../../scripts/shell.mjs';

test('the classic script is at most 64,000 bytes gzipped, in plain ASCII', () => {
  const script = readFileSync(join(root, 'dist/springwater.min.js'));
  expect(gzipSync(script).length).toBeLessThanOrEqual(64000);
  expect(script.every((byte) => byte < 128)).toBe(true);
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

test('the canvas and element entries load with no DOM', async () => {
  expect(Object.keys(await import('springwater/element'))).toEqual([]);
  expect(Object.keys(await import('springwater/canvas')).sort()).toEqual(['drawWater', 'mountWater', 'styles']);
});

test('imports run one way, and only sim touches the module', async () => {
  const entryPoints = ['classic.ts', 'embind.ts', 'adapters/*.ts'].map((entry) => `web/src/${entry}`);
  const { metafile } = await build({
    entryPoints,
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    outdir: '.',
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
