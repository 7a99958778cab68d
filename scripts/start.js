// `npm start` and `npm run cli`: the `warledger` command, from a checkout that may be fresh.
import { build } from './steps/build.js';
import { install } from './steps/install.js';

const [first] = process.argv.slice(2);
const opensApp = first === undefined || /\.warledger$/i.test(first);

install();
await build(opensApp ? undefined : ['cli']);
// npm moves to the project's folder, but a path that was typed starts from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../dist/cli/warledger.js', import.meta.url).href);
