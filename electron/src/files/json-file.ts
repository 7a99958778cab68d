import fs from 'node:fs/promises';
import type { z } from 'zod';
import { replaceFile } from './disk';

/** For small files that the app can do without: null if it is missing or not as expected. */
export async function readJsonFile<S extends z.ZodType>(path: string, schema: S): Promise<z.output<S> | null> {
  try {
    return schema.parse(JSON.parse(await fs.readFile(path, 'utf8')));
  } catch {
    return null;
  }
}

export function writeJsonFile(path: string, value: unknown): Promise<void> {
  return replaceFile(path, JSON.stringify(value));
}
