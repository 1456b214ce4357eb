// `npm run build`, and `prepare`. With --api, `npm run api`, it also rewrites the report of the public API.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setUp } from './set-up.mjs';
import { main, root } from './shell.mjs';

// npm runs `prepare` straight after installing the dependencies, unless it was told to omit them.
const installed = process.argv.includes('--prepare') && existsSync(join(root, 'node_modules/terser'));
await main(async () => {
  await setUp({ installed });
  if (process.argv.includes('--api')) (await import('./api.mjs')).updateApi();
});
