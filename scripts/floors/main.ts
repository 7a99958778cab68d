// The part of the lint that Biome has no rule for: every import, of a type too, must lead down the floors.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseSync } from 'vite';
import { ROOT } from '../steps/project.js';
import { importFault } from './floors';

const SOURCES = ['shared/src', 'renderer/src', 'electron/src'];
const SHARED = '@warledger/shared/';
/** Tests, and what they share, may import anything. */
const TEST = /\.test\.|\/testing\//;

function importsOf(file: string): string[] {
  const source = readFileSync(join(ROOT, file), 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  return [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) => entries.flatMap(({ moduleRequest }) => moduleRequest?.value ?? [])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ].flatMap((request) => {
    if (request.startsWith(SHARED)) return request.replace(SHARED, 'shared/src/');
    return request.startsWith('.') ? posix.join(file, '..', request) : [];
  });
}

const files = SOURCES.flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map(
    (path) => `${folder}/${path.replaceAll('\\', '/')}`,
  ),
).filter((file) => /\.tsx?$/.test(file) && !TEST.test(file));

const faults = files.flatMap((file) =>
  importsOf(file).flatMap((imported) => {
    const fault = importFault(file, imported);
    return fault ? `${file} may not import ${imported}: ${fault}.` : [];
  }),
);
for (const fault of faults) console.error(fault);
console.log(`Checked the imports of ${files.length} files against scripts/floors/floors.ts.`);
if (faults.length > 0) process.exitCode = 1;
