// npm runs this before it packs Warledger or installs it from git. An installed copy has no build tools.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from './steps/build.js';
import { install } from './steps/install.js';
import { ROOT } from './steps/project.js';

/**
 * For `npm install --global GIT-URL`, npm first runs an install inside a temporary clone, and lets it inherit
 * --global. That leaves the installed package a link to the clone, which is then deleted. When npm comes back
 * to pack the clone, this puts a real folder in the link's place for it to unpack into.
 * @returns {void}
 */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: insideInnerInstall } = process.env;
  if (!prefix || insideInnerInstall || !ROOT.includes(`${sep}tmp${sep}git-clone`)) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/warledger');
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

install();
await build();
unlinkTemporaryClone();
