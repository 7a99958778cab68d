import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';
import { runs, stop, succeeds } from './project.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
const DOWNLOAD_LIMIT_MS = 180_000;

/** @returns {string | undefined} */
function findChromium() {
  if (process.env.WARLEDGER_CHROMIUM) return process.env.WARLEDGER_CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const commands = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [chromium.executablePath(), ...commands, ...APPLICATIONS].find((path) => existsSync(path));
}

/** @returns {boolean} */
function installFromDebian() {
  if (process.getuid?.() !== 0) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    succeeds('apt-get', ['update', '-qq'], { env }) &&
    succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env })
  );
}

/** @returns {boolean} */
function installFromPlaywright() {
  return runs('playwright', ['install', '--no-shell', 'chromium'], { timeout: DOWNLOAD_LIMIT_MS });
}

/**
 * The path of a Chromium for the tests, installed first if the machine has none.
 * @returns {string}
 */
export function provideChromium() {
  if (!findChromium()) {
    console.error('The tests need a Chromium, and none was found. Installing one.');
    if (!installFromDebian()) installFromPlaywright();
  }
  return findChromium() ?? stop('No Chromium could be installed. Install one, or name it in WARLEDGER_CHROMIUM.');
}
