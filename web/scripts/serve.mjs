// A file server on a free local port, for the tests, the benchmark and the pictures.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** @typedef {{ body: string, headers?: Record<string, string> }} Page */

/**
 * @param {string} folder
 * @returns {Promise<{ url: string, pages: Map<string, Page>, close(): void }>} `pages` are served ahead of files
 */
export async function serve(folder) {
  /** @type {Map<string, Page>} */
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const page = pages.get(pathname);
    const file = join(folder, pathname.replace(/\/$/, '/index.html'));
    const body = page?.body ?? (await readFile(file).catch(() => undefined));
    const status = body !== undefined ? 200 : pathname === '/favicon.ico' ? 204 : 404;
    response.writeHead(status, { 'content-type': TYPES[extname(file)] ?? 'text/html', ...page?.headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}`, pages, close };
}
