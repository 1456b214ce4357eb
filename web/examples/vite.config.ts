// One server for all the examples. springwater itself needs none of this.
import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import { defineConfig, type Plugin } from 'vite';

const inModules = (path: string): string => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));

/** Stands in for the copy of the script that a page would have beside it. */
const classicScript: Plugin = {
  name: 'the classic script',
  configureServer({ middlewares }) {
    middlewares.use('/script-tag/springwater.min.js', (_, response) => {
      response
        .setHeader('content-type', 'text/javascript')
        .end(readFileSync(inModules('springwater/dist/springwater.min.js')));
    });
  },
};

/** Next.js has a server of its own. The first visit starts it, on the next port up. */
const next: Plugin = {
  name: 'Next.js',
  configureServer({ middlewares }) {
    let server: ChildProcess | undefined;
    process.on('exit', () => server?.kill());
    middlewares.use('/next', async (request, response) => {
      const url = new URL(`http://${request.headers.host}`);
      url.port = String(Number(url.port) + 1);
      const args = [inModules('next/dist/bin/next'), 'dev', 'next', '-H', url.hostname, '-p', url.port];
      server ??= spawn(process.execPath, args, { stdio: 'inherit' });
      while (server.exitCode === null && !(await fetch(url).catch(() => null))) await setTimeout(200);
      response.writeHead(302, { location: url.href }).end();
    });
  },
};

export default defineConfig({
  appType: 'mpa',
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'spring-water' } } }),
    svelte({ configFile: false }),
    classicScript,
    next,
  ],
});
