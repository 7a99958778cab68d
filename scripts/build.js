import { build } from './steps/build.js';

await build();
