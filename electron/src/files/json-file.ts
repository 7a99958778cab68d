import { dirname } from 'node:path';
import type { z } from 'zod';
import { nullIfMissing, replaceFile, tryTo } from './disk';
import { patientFs as fs } from './patience';

/** For small files that the app can do without: null if it is missing or not as expected, but not if it is busy. */
export async function readJsonFile<S extends z.ZodType>(path: string, schema: S): Promise<z.output<S> | null> {
  const text = await fs.readFile(path, 'utf8').catch(nullIfMissing);
  try {
    return text === null ? null : schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** From the first of these files that there is. */
export async function readFirstJsonFile<S extends z.ZodType>(paths: string[], schema: S): Promise<z.output<S> | null> {
  for (const path of paths) {
    const value = await readJsonFile(path, schema);
    if (value !== null) return value;
  }
  return null;
}

export async function writeJsonFile(path: string, value: unknown): Promise<void> {
  await tryTo(`make the folder ${dirname(path)}`, () => fs.mkdir(dirname(path), { recursive: true }));
  await replaceFile(path, JSON.stringify(value));
}
