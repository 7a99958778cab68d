import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const WAITS_MS = [10, 25, 50, 100, 200, 400, 800];
/** Elsewhere than on Windows, EACCES always means a lack of permission. */
const PASSING = ['EBUSY', 'EPERM', ...(process.platform === 'win32' ? ['EACCES'] : [])];

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

/** A virus scanner, an indexer or a sync folder may hold a file for a moment, so such an error is waited out. */
export async function patiently<T>(work: () => Promise<T>): Promise<T> {
  for (const wait of WAITS_MS) {
    try {
      return await work();
    } catch (error) {
      if (!PASSING.includes(codeOf(error))) throw error;
      await sleep(wait);
    }
  }
  return work();
}

const REPEATABLE = [
  'access',
  'lstat',
  'mkdir',
  'open',
  'readdir',
  'readFile',
  'realpath',
  'rename',
  'rm',
  'stat',
  'truncate',
  'writeFile',
] as const;

/** Node's own functions, each done patiently. All the file code goes through these. */
export const patientFs = Object.fromEntries(
  REPEATABLE.map((name) => [name, (...args: unknown[]) => patiently(() => Reflect.apply(fs[name], fs, args))]),
) as Pick<typeof fs, (typeof REPEATABLE)[number]>;
