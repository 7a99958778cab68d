import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defineConfig, type EnvironmentOptions, normalizePath, type Plugin, runnerImport } from 'vite';
import { unlessFresh } from '../scripts/steps/freshness.js';

const root = import.meta.dirname;
const SAMPLE_FOLDER = join(root, '../shared/src/6-app/sample');
const SAMPLE_MODULE = normalizePath(join(SAMPLE_FOLDER, 'sample-file.ts'));
const PLAYED = 'node_modules/.cache/warledger-sample/played.json';

/** Plays the sample wars, once for all the bundles, and puts their files in the place of the code that plays them. */
function playedSample(): Plugin {
  const played = join(root, '..', PLAYED);
  return {
    name: 'played-sample',
    async load(id) {
      if (id !== SAMPLE_MODULE) return null;
      for (const name of readdirSync(SAMPLE_FOLDER)) this.addWatchFile(join(SAMPLE_FOLDER, name));
      await unlessFresh(`${PLAYED}.made`, ['shared', 'package-lock.json'], async () => {
        const { module } = await runnerImport<{ sampleFiles(): unknown }>(id, { root, logLevel: 'warn' });
        mkdirSync(dirname(played), { recursive: true });
        writeFileSync(played, JSON.stringify(module.sampleFiles()));
      });
      return { code: `export const sampleFiles = () => (${readFileSync(played, 'utf8')});`, moduleType: 'js' };
    },
  };
}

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
        // Playing the sample war is meant to take most of the time.
        checks: { bundlerTimings: false },
        output: { entryFileNames: fileName, format: fileName.endsWith('.cjs') ? 'cjs' : 'es' },
      },
    },
  };
}

export default defineConfig({
  root,
  plugins: [playedSample()],
  environments: {
    main: bundle('src/desktop/main.ts', 'main', 'main.js'),
    // A sandboxed preload cannot be a module.
    preload: bundle('src/preload/preload.ts', 'preload', 'preload.cjs'),
    cli: bundle('src/bin/warledger.ts', 'cli', 'warledger.js'),
  },
});
