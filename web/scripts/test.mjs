// `npm test`, and with `slow`, `npm run test:slow`. Further arguments go to Vitest.
import { join } from 'node:path';
import { findChromium, findFirefox, requireWebKit } from './browser.mjs';
import { requireNodeForVite } from './dependencies.mjs';
import { buildNativeTests } from './native.mjs';
import { setUpFromSource } from './set-up.mjs';
import { main, run, runTool, say } from './shell.mjs';

const slow = process.argv[2] === 'slow';
const more = process.argv.slice(slow ? 3 : 2);

await main(async () => {
  requireNodeForVite();
  const native = buildNativeTests((await setUpFromSource()).toolchain);
  say(`the browser is ${await findChromium()}`);
  if (slow) {
    findFirefox();
    requireWebKit();
  } else {
    run(join(native, 'cpp/tests/springwater_tests'), ['--gtest_brief=1'], { stdio: 'inherit' });
    const { buildDemo } = await import('./demo.mjs');
    await buildDemo();
  }
  const projects = (slow ? ['slow'] : ['sim', 'page']).map((name) => `--project=${name}`);
  runTool('vitest', ['run', '--config=web/tests/vitest.config.js', ...projects, ...more]);
});
