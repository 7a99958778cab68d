import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';

const INSTALL_LIMIT_MS = 60_000;

/**
 * The folder of the electron package, if it can be had. A checkout has it already. An installed copy may lie where its
 * user cannot write, while Electron unpacks itself into its own package, so that copy keeps one in the user's cache.
 */
export function provideElectronPackage(
  app: string,
  cache = envPaths('warledger', { suffix: '' }).cache,
): string | undefined {
  const under = (project: string): string | undefined =>
    [join(project, 'node_modules/electron')].find((folder) => existsSync(join(folder, 'install.js')));
  if (under(app)) return under(app);

  const { version, devDependencies } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  const project = join(cache, version);
  if (!under(project)) {
    mkdirSync(project, { recursive: true });
    writeFileSync(
      join(project, 'package.json'),
      JSON.stringify({ dependencies: { electron: devDependencies.electron } }),
    );
    spawnSync('npm install --prefix . --ignore-scripts --no-audit --fetch-retries=0', {
      cwd: project,
      shell: true,
      stdio: 'ignore',
      timeout: INSTALL_LIMIT_MS,
    });
  }
  return under(project);
}
