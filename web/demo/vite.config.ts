import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path('.'),
  // Relative addresses, so that it works from any folder of any site.
  base: './',
  build: { outDir: path('../../build/demo'), emptyOutDir: true },
  plugins: [
    {
      name: 'the script that the embed snippet loads',
      generateBundle() {
        const source = readFileSync(path('../../dist/springwater.min.js'));
        this.emitFile({ type: 'asset', fileName: 'springwater.min.js', source });
      },
    },
  ],
});
