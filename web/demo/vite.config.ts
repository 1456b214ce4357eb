import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { docsPage } from './docs-page.js';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path('.'),
  // Relative addresses, so that it works from any folder of any site.
  base: './',
  build: { outDir: path('../../build/demo'), emptyOutDir: true },
  plugins: [
    {
      name: 'the scripts to download, and the docs',
      generateBundle() {
        const emit = (fileName: string, source: string | Buffer): string =>
          this.emitFile({ type: 'asset', fileName, source });
        for (const name of ['springwater.min.js', 'springwater-lite.min.js', 'springwater-extras.min.js'])
          emit(name, readFileSync(path(`../../dist/${name}`)));
        for (const name of readdirSync(path('../../docs/images')))
          emit(`docs/images/${name}`, readFileSync(path(`../../docs/images/${name}`)));
        for (const name of readdirSync(path('../../docs')).filter((file) => file.endsWith('.md'))) {
          emit(`docs/${name.replace(/md$/, 'html')}`, docsPage(readFileSync(path(`../../docs/${name}`), 'utf8')));
        }
      },
    },
  ],
});
