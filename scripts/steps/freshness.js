import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './project.js';

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => name !== 'node_modules' && name !== 'fixtures' && !name.includes('.test.'))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/**
 * Does the work, unless it was last done on the very same sources.
 * @param {string} stamp The file that remembers them.
 * @param {string[]} sources Files and folders.
 * @param {() => unknown} work
 * @returns {Promise<void>}
 */
export async function unlessFresh(stamp, sources, work) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesAt)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const fingerprint = hash.digest('hex');
  const stampFile = join(ROOT, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === fingerprint) return;
  await work();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, fingerprint);
}
