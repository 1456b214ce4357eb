// `npm run bench`. Arguments keep it to some groups: likeForLike, peers, pour, scaling, overheads, flow, snapshots, tiles, page, look, pages.
import { join } from 'node:path';
import { installDependencies } from './dependencies.mjs';
import { setUpFromSource } from './set-up.mjs';
import { main, root, run, say } from './shell.mjs';
import { cmakeBuild } from './toolchain.mjs';

await main(async () => {
  const { toolchain } = await setUpFromSource();
  installDependencies(join(root, 'web/bench'));
  say('compiling the native benchmark');
  const folder = join(root, 'build/bench');
  cmakeBuild(toolchain, folder, ['-DCMAKE_BUILD_TYPE=Release', '-DSPRINGWATER_BENCH=ON']);
  const program = join(folder, 'cpp/bench/springwater_bench');
  run(process.execPath, ['web/bench/run.js', program, ...process.argv.slice(2)], { stdio: 'inherit' });
});
