import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** It needs the compiler, as the native tests do. */
const HASHES = 'sim/hashes.test.js';

/** On a first run Vitest starts with the largest files. These are small but slow, and would end it on one core. */
const isSlow = ({ moduleId }) => /\/(memory|weather|flow-accuracy|properties)\.test/.test(moduleId);

class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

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
    // By default Vitest leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
    projects: [
      project('native', 1800, { include: ['native/*.test.js', HASHES] }),
      project('sim', 300, { exclude: [HASHES] }),
      project('page', 180),
      project('slow', 1800, { fileParallelism: false }),
    ],
  },
});
