// The release workflow's last step: publishes the tarball in this folder to npm, and makes the GitHub release.
// It skips whichever is already done, so it takes a version that was published by hand, and can be run again.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { main, run, say } from '../web/scripts/shell.mjs';

/** @type {{ name: string, version: string }} */
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const tarball = `./${name}-${version}.tgz`;
const here = { cwd: process.cwd() };

/** @param {string} of @returns {string | undefined} what follows the hyphen, as `beta.1` */
const prereleaseOf = (of) => /^[\d.]+-([^+]+)/.exec(of)?.[1];

/** @returns {string[]} */
function publishedVersions() {
  const { stdout, stderr, status } = spawnSync('npm', ['view', name, 'versions', '--json'], { encoding: 'utf8' });
  if (status === 0) return [JSON.parse(stdout)].flat();
  if (!stderr.includes('E404')) throw new Error(`npm could not list the versions of ${name}\n${stderr}`);
  throw new Error(
    `${name} is not on npm yet. Publish its first version by hand: see Releasing in docs/contributing.md`,
  );
}

/** Only the highest finished version may be `latest`, which `npm install` takes. @param {string[]} published */
function distTag(published) {
  const prerelease = prereleaseOf(version);
  // A tag must not read as a range of versions, as `0` or `x` would.
  if (prerelease) return /^(alpha|beta|rc)/.exec(prerelease)?.[0] ?? 'next';
  const outdone = published.some(
    (other) => !prereleaseOf(other) && other.localeCompare(version, 'en', { numeric: true }) > 0,
  );
  return outdone ? `release-${version.split('.', 2).join('.')}` : 'latest';
}

await main(() => {
  const published = publishedVersions();
  const tag = distTag(published);
  if (published.includes(version)) {
    say(`${version} is on npm already, so the release gets that tarball`);
    run('npm', ['pack', `${name}@${version}`], here);
  } else run('npm', ['publish', tarball, '--access=public', `--tag=${tag}`], here);

  if (spawnSync('gh', ['release', 'view', `v${version}`]).status === 0) return say(`v${version} is released already`);
  const scripts = readdirSync('dist')
    .filter((file) => file.endsWith('.min.js'))
    .map((file) => `dist/${file}`);
  const kind = [`--prerelease=${Boolean(prereleaseOf(version))}`, `--latest=${tag === 'latest'}`];
  run('gh', ['release', 'create', `v${version}`, '--generate-notes', ...kind, tarball, ...scripts], here);
});
