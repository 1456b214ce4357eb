import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const project = (name, seconds, more) => ({
  test: {
    name,
    include: [`${name}/*.test.js`],
    testTimeout: 1000 * seconds,
    hookTimeout: 1000 * seconds,
    execArgv: ['--expose-gc'],
    // The tests run the built package, as Node itself loads it.
    server: { deps: { external: [/\/dist\//] } },
    expect: { poll: { timeout: 30_000 } },
    ...more,
  },
});

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  cacheDir: '../../build/vitest',
  test: {
    projects: [project('sim', 300), project('page', 180), project('slow', 1800, { fileParallelism: false })],
  },
});
