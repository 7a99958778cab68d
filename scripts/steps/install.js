import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, stop, succeeds } from './project.js';

const OLDEST_NODE = '20.19';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @returns {boolean} */
function allInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (path in installed && installed[path]?.version === version),
  );
}

/**
 * Installs the locked packages, unless they are there. Standard output belongs to the command line, and is left alone.
 * @returns {void}
 */
export function install() {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    stop(`Warledger needs Node.js ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
  }
  if (allInstalled()) return;
  const npm = process.env.npm_execpath ?? stop('Run this through npm, as in "npm start".');
  if (process.env.npm_config_loglevel !== 'silent') console.error('Installing packages, for the first run only.');
  const args = [npm, 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // A global install or a dry run of Warledger itself passes its settings down, and they are not meant for this.
  const here = ['--no-global', '--location=project', '--no-dry-run', `--prefix=${ROOT}`];
  if (!succeeds(process.execPath, [...args, ...here], { stdio: ['ignore', 'ignore', 'inherit'] })) {
    stop('The packages could not be installed. The first run needs a connection to the npm registry.');
  }
}
