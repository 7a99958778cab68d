import type { FileHandle } from 'node:fs/promises';
import { withFile } from '../files/disk';

export function diskError(code: string): Error {
  return Object.assign(new Error(code), { code });
}

/** What all open files inherit from, for a test to spy on. */
export function fileHandles(): Promise<FileHandle> {
  return withFile(process.execPath, 'r', async (handle) => Object.getPrototypeOf(handle));
}
