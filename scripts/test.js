import { install } from './steps/install.js';
import { runs, stop } from './steps/project.js';

/** @type {[title: string, packageName: string, args: string[]][]} */
const CHECKS = [
  ['Lint and format', '@biomejs/biome', ['check', '--error-on-warnings', '.']],
  ['Floors', 'tsx', ['scripts/floors/main.ts']],
  ['Types', 'typescript', ['--build', '--force']],
  ['Unit tests', 'vitest', ['run']],
  ['End-to-end tests', 'playwright', ['test']],
];

install();
for (const [title, packageName, args] of CHECKS) {
  console.log(`\n== ${title}`);
  if (!runs(packageName, args)) stop(`${title}: failed.`);
}
