import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const root = import.meta.dirname;

export default defineConfig({
  root,
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    target: 'es2023',
    // The content policy admits no script that has become a data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Nothing here crosses a network, so download sizes are no concern.
    reportCompressedSize: false,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    license: { fileName: 'third-party-notices.md' },
    rolldownOptions: {
      input: ['index.html', 'table.html'].map((page) => join(root, page)),
      // Reads only the icons and components that are used, not the thousands beside them.
      experimental: { lazyBarrel: true },
    },
  },
});
