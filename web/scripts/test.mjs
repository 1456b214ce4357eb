// `npm test`, and with `slow`, `npm run test:slow`. Further arguments go to Vitest, and choose what is built.
import { join } from 'node:path';
import { findChromium } from './browser.mjs';
import { installDependencies, requireNodeForVite } from './dependencies.mjs';
import { buildNativeTests } from './native.mjs';
import { rebuildFromSource, rebuildIfChanged } from './rebuild.mjs';
import { main, root, run, runTool, say } from './shell.mjs';
import { findToolchain } from './toolchain.mjs';

const slow = process.argv[2] === 'slow';
const more = process.argv.slice(slow ? 3 : 2);
const projects = slow ? ['slow'] : ['native', 'sim', 'page'];
const selection = ['--config=web/tests/vitest.config.js', ...projects.map((name) => `--project=${name}`), ...more];

/** @returns {Set<string>} the projects in which the arguments choose a file */
function chosenProjects() {
  const vitest = join(root, 'node_modules/.bin/vitest');
  /** @type {{ projectName: string }[]} */
  const files = JSON.parse(run(vitest, ['list', ...selection, '--filesOnly', '--json'], { stdio: 'pipe' }));
  return new Set(files.map(({ projectName }) => projectName));
}

await main(async () => {
  requireNodeForVite();
  installDependencies();
  const chosen = chosenProjects();
  if (chosen.has('native')) {
    await rebuildFromSource();
    buildNativeTests(findToolchain());
  } else await rebuildIfChanged();
  if (chosen.has('page') || chosen.has('slow')) {
    say(`the browser is ${await findChromium()}`);
    await (await import('./demo.mjs')).buildDemo();
  }
  runTool('vitest', ['run', ...selection]);
});
