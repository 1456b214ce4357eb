import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { compareApi } from '../../scripts/api.mjs';
import { root } from '../../scripts/shell.mjs';

test('the classic script is at most 40,000 bytes gzipped, in plain ASCII', () => {
  const script = readFileSync(join(root, 'dist/springwater.min.js'));
  expect(gzipSync(script).length).toBeLessThanOrEqual(40000);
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

test('the public API is as docs/api-report has it, and every member is documented', () => {
  expect(compareApi()).toEqual([]);
});
