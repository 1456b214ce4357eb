// One server for all the examples. springwater itself needs none of this.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import { defineConfig, type Plugin } from 'vite';

const NEXT = fileURLToPath(new URL('next', import.meta.url));
const inModules = (path: string): string => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));

/** Stands in for the copy of the script that a page would have beside it. */
const classicScript: Plugin = {
  name: 'the classic script',
  configureServer({ middlewares }) {
    for (const example of ['script-tag', 'smallest'])
      middlewares.use(`/${example}/springwater.min.js`, (_, response) => {
        response
          .setHeader('content-type', 'text/javascript')
          .end(readFileSync(inModules('springwater/dist/springwater.min.js')));
      });
  },
};

/** Runs `next dev` on a port that the system picks, until `signal` ends it, and gives that port. */
function startNext(host: string, signal: AbortSignal, onExit: () => void): Promise<string> {
  const args = [inModules('next/dist/bin/next'), 'dev', NEXT, '-H', host, '-p', '0'];
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  // In a container it leaves a `cache` folder wherever it is run.
  const child = spawn(process.execPath, args, {
    cwd: inModules(''),
    env,
    signal,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  child.stdout.pipe(process.stdout);
  child.on('exit', onExit);
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const port = /Local:.*:(\d+)/.exec(line)?.[1];
      if (port) resolve(port);
    });
    child.on('error', reject).on('exit', () => reject(new Error('Next.js did not start. The terminal says why.')));
  });
}

/** Next.js has a server of its own. A visit starts it if need be, and is sent on to it. */
const next: Plugin = {
  name: 'Next.js',
  configureServer({ middlewares, httpServer, config }) {
    const host = config.server.host === true ? '0.0.0.0' : config.server.host || 'localhost';
    const life = new AbortController();
    process.on('exit', () => life.abort());
    httpServer?.on('close', () => life.abort());
    let port: Promise<string> | undefined;
    middlewares.use('/next', (request, response, fail) => {
      port ??= startNext(host, life.signal, () => {
        port = undefined;
      });
      port
        .then((port) => Object.assign(new URL(`http://${request.headers.host}`), { port }))
        .then(({ href }) => response.writeHead(302, { location: href }).end(), fail);
    });
  },
};

export default defineConfig({
  appType: 'mpa',
  server: {
    port: Number(process.env.PORT) || undefined,
    host: process.env.HOST,
    // Next.js writes there as it starts. Vite would reload the index, and so cancel the click that started it.
    watch: { ignored: (path) => path.startsWith(NEXT) },
  },
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'spring-water' } } }),
    svelte({ configFile: false }),
    classicScript,
    next,
  ],
});
