import { join } from 'node:path';
import { unlessFresh } from './freshness.js';
import { ROOT } from './project.js';

/** Each folder of dist/: the source folder whose Vite settings make it, and the environment in them. */
export const PARTS = {
  renderer: { source: 'renderer', environment: 'client' },
  main: { source: 'electron', environment: 'main' },
  preload: { source: 'electron', environment: 'preload' },
  cli: { source: 'electron', environment: 'cli' },
};

/** @typedef {keyof typeof PARTS} Part */

/**
 * Brings parts of dist/ up to date. Nothing is written to standard output, which belongs to the command line.
 * @param {Part[]} [parts]
 * @returns {Promise<void>}
 */
export async function build(parts = /** @type {Part[]} */ (Object.keys(PARTS))) {
  for (const part of parts) {
    const { source, environment } = PARTS[part];
    await unlessFresh(
      `dist/${part}/.built`,
      [source, 'shared', 'assets', 'package.json', 'package-lock.json'],
      async () => {
        const { createBuilder } = await import('vite');
        const builder = await createBuilder(
          { configFile: join(ROOT, source, 'vite.config.ts'), logLevel: 'warn' },
          false,
        );
        await builder.build(/** @type {import('vite').BuildEnvironment} */ (builder.environments[environment]));
      },
    );
  }
}
