import { join } from 'node:path';
import { build, preview } from 'vite';
import { root, say } from './shell.mjs';

const configFile = join(root, 'web/demo/vite.config.ts');

export async function buildDemo() {
  say('building the demo into build/demo');
  await build({ configFile, logLevel: 'warn' });
}

export async function serveDemo() {
  const port = Number(process.env.PORT) || 5173;
  const server = await preview({ configFile, preview: { port, host: process.env.HOST } });
  console.log(`springwater: the demo is at ${server.resolvedUrls?.local[0]}`);
}
