import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { once, root, run, say } from './shell.mjs';

/** On an older Node, npm leaves out Vite's native code without a word, and Vite fails much later. */
export function requireNodeForVite(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Error(`the demo and the tests need Node 20.19, or 22.12 or newer, but this is ${version}`);
}

/** Installs a folder's locked npm dependencies, unless they are there. @param {string} [folder] */
export function installDependencies(folder = root) {
  const lock = createHash('sha256').update(readFileSync(join(folder, 'package-lock.json')));
  // Which optional packages npm installs depends on these.
  lock.update([process.version, process.platform, process.arch].join());
  once(join(folder, 'node_modules/.springwater-installed'), lock.digest('hex'), () => {
    say(`installing npm dependencies in ${folder}`);
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
  });
}
