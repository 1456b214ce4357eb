// `npm start` in web/examples: builds the package, installs it there, and serves every example.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installDependencies, requireNodeForVite } from './dependencies.mjs';
import { setUp } from './set-up.mjs';
import { main, root, run } from './shell.mjs';

await main(async () => {
  requireNodeForVite();
  await setUp();
  const examples = join(root, 'web/examples');
  installDependencies(examples);
  // A copy, as npm would make. Next.js does not follow a link out of its project.
  const installed = join(examples, 'node_modules/springwater');
  rmSync(installed, { recursive: true, force: true });
  for (const name of ['dist', 'package.json']) cpSync(join(root, name), join(installed, name), { recursive: true });
  const vite = join(examples, 'node_modules/vite/bin/vite.js');
  run(process.execPath, [vite, '--force', ...process.argv.slice(2)], { cwd: examples, stdio: 'inherit' });
});
