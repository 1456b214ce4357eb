// `npm run module`: builds from source, and puts the result in web/src/generated to be committed.
import { cpSync, rmSync } from 'node:fs';
import { setUpFromSource } from './set-up.mjs';
import { main } from './shell.mjs';
import { COMMITTED } from './stamp.mjs';

await main(async () => {
  const { generated } = await setUpFromSource();
  rmSync(COMMITTED, { recursive: true, force: true });
  cpSync(generated, COMMITTED, { recursive: true });
});
