// Runs a TypeScript script, from a checkout that may be fresh.
import { install } from './steps/install.js';
import { runs } from './steps/project.js';

install();
if (!runs('tsx', process.argv.slice(2))) process.exitCode = 1;
