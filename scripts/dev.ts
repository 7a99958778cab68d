// Runs the app and rebuilds it on each change: a page reloads itself, and a changed host is started again.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createBuilder, type Plugin, type Rolldown } from 'vite';
import { PARTS } from './steps/build.js';
import { ROOT } from './steps/project.js';

const SETTLE_MS = 300;

/** The pages keep their strict content policy, which allows no socket, so they load a script that names the latest build. */
function reloadPages(): Plugin {
  return {
    name: 'reload-pages',
    generateBundle() {
      const build = Date.now();
      const source = `setInterval(async () => {
        const latest = await import('./build.js?' + Date.now()).catch(() => undefined);
        if (latest && latest.default !== ${build}) location.reload();
      }, 1000);`;
      this.emitFile({ type: 'asset', fileName: 'build.js', source: `export default ${build};` });
      this.emitFile({ type: 'asset', fileName: 'reload.js', source });
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src: './reload.js' } }],
  };
}

let app: ChildProcess | undefined;
let pending: NodeJS.Timeout | undefined;
const unbuilt = new Set(Object.keys(PARTS));

async function restart(): Promise<void> {
  app?.removeAllListeners('exit');
  if (app?.kill()) await once(app, 'exit');
  app = spawn(process.execPath, [join(ROOT, 'dist/cli/warledger.js')], {
    stdio: 'inherit',
    env: { ...process.env, WARLEDGER_DEV: '1' },
  });
  // Quitting the app ends the session, while a failed start waits for the next change.
  app.on('exit', (code) => code === 0 && process.exit());
}

function built(part: string): void {
  const first = unbuilt.delete(part);
  if (unbuilt.size > 0 || (part === 'renderer' && !first)) return;
  clearTimeout(pending);
  pending = setTimeout(restart, SETTLE_MS);
}

for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => process.exit());
process.on('exit', () => app?.kill());

for (const [part, { source, environment }] of Object.entries(PARTS)) {
  const builder = await createBuilder(
    {
      configFile: join(ROOT, source, 'vite.config.ts'),
      logLevel: 'warn',
      plugins: part === 'renderer' ? [reloadPages()] : [],
      build: { watch: {}, minify: false, sourcemap: true },
    },
    false,
  );
  const target = builder.environments[environment];
  const watcher = target && ((await builder.build(target)) as Rolldown.RolldownWatcher);
  watcher?.on('event', ({ code }) => {
    if (code === 'BUNDLE_END') built(part);
  });
}
