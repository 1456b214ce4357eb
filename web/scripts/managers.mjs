// The package managers that the install routes are tested with.
import { delimiter, join } from 'node:path';
import { cacheFolder, once, run, say } from './shell.mjs';
import { condaEnvironment } from './toolchain.mjs';

const PACKAGES = { 'npm 11': 'npm@11', 'npm 12': 'npm@12', pnpm: 'pnpm@12', bun: 'bun@1' };
export const MANAGERS = Object.keys(PACKAGES);

/** @param {keyof typeof PACKAGES} name @returns {string} a PATH's first folders: that manager's, and a Node for npm 12 */
export function installManager(name) {
  const node = join(condaEnvironment('node-24', ['nodejs=24']), 'bin');
  const folder = join(cacheFolder(), 'managers', name.replace(' ', '-'));
  once(join(folder, '.springwater-installed'), PACKAGES[name], () => {
    say(`installing ${PACKAGES[name]} into ${folder}, once`);
    run('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', PACKAGES[name]], { stdio: 'pipe' });
  });
  return [join(folder, 'node_modules/.bin'), node].join(delimiter);
}
