// `npm start`: builds everything and serves the demo. With --build it stops at the static folder.
import { requireNodeForVite } from './dependencies.mjs';
import { setUp } from './set-up.mjs';
import { main } from './shell.mjs';

await main(async () => {
  requireNodeForVite();
  await setUp();
  const { buildDemo, serveDemo } = await import('./demo.mjs');
  await buildDemo();
  if (!process.argv.includes('--build')) await serveDemo();
});
