// Draws assets/icon.png from assets/icon.svg. electron-builder makes each system's icons from that picture.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchChromium } from '../e2e/harness/browser-driver';
import { ROOT } from './steps/project.js';

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(
  `<body style="margin: 0; display: grid">${await readFile(join(ROOT, 'assets/icon.svg'), 'utf8')}`,
);
await page.screenshot({ path: join(ROOT, 'assets/icon.png'), omitBackground: true });
await browser.close();
