// `npm start`: builds everything and serves the demo. With --build it stops at the static folder.
import { setUp } from './set-up.mjs';
import { main } from './shell.mjs';

await main(async () => {
  await setUp();
  const { buildDemo, serveDemo } = await import('./demo.mjs');
  await buildDemo();
  if (!process.argv.includes('--build')) await serveDemo();
});
