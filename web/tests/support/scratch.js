import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { root, run } from '../../scripts/shell.mjs';

export const makeFolder = () => mkdtempSync(join(tmpdir(), 'springwater-'));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true });

/** Runs a command as a user would: without the variables of the npm script and the test runner around it. */
const userEnvironment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV$)/.test(name),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
};
export const runIn = (cwd, command, ...args) => run(command, args, { cwd, stdio: 'pipe', env: userEnvironment });

/** Packs the built dist/ as npm would publish it. From a copy with no `prepare`, which would build it all again. */
export function pack(folder) {
  const copy = join(folder, 'packed');
  const { files } = JSON.parse(readFileSync(join(root, 'package.json')));
  for (const name of [...files, 'package.json', 'README.md', 'LICENSE'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  runIn(copy, 'npm', 'pkg', 'delete', 'scripts');
  runIn(copy, 'npm', 'pack');
  return join(
    copy,
    readdirSync(copy).find((name) => name.endsWith('.tgz')),
  );
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a program that serves on the port that `args` is given, until the test ends. Gives its address. */
export async function startServer(cwd, command, args, path = '/') {
  const port = await freePort();
  const child = spawn(command, args(String(port)), { cwd, env: userEnvironment, stdio: 'ignore', detached: true });
  onTestFinished(() => process.kill(-child.pid));
  const url = `http://127.0.0.1:${port}`;
  await expect
    .poll(
      () =>
        fetch(url + path).then(
          () => true,
          () => false,
        ),
      { timeout: 600_000 },
    )
    .toBe(true);
  return url;
}
