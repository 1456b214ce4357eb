import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { once, root, run, say } from './shell.mjs';

/** Installs a folder's locked npm dependencies, unless they are there. @param {string} [folder] */
export function installDependencies(folder = root) {
  const lock = createHash('sha256').update(readFileSync(join(folder, 'package-lock.json')));
  once(join(folder, 'node_modules/.springwater-installed'), lock.digest('hex'), () => {
    say(`installing npm dependencies in ${folder}`);
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
  });
}
