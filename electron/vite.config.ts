import { join } from 'node:path';
import { defineConfig, type EnvironmentOptions } from 'vite';

const root = import.meta.dirname;

/** One file with every library inside it, so that the installed app needs no node_modules. */
function bundle(entry: string, folder: string, fileName: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      outDir: join('../dist', folder),
      emptyOutDir: true,
      target: 'node20',
      license: { fileName: 'third-party-notices.md' },
      rolldownOptions: {
        input: join(root, entry),
        output: { entryFileNames: fileName, format: fileName.endsWith('.cjs') ? 'cjs' : 'es' },
      },
    },
  };
}

export default defineConfig({
  root,
  environments: {
    main: bundle('src/desktop/main.ts', 'main', 'main.js'),
    // A sandboxed preload cannot be a module.
    preload: bundle('src/preload/preload.ts', 'preload', 'preload.cjs'),
    cli: bundle('src/bin/warledger.ts', 'cli', 'warledger.js'),
  },
});
