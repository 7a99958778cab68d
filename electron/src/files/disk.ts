import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Halt, refuse } from '@warledger/shared/campaign/result';

const CAUSES: Record<string, string> = {
  EACCES: 'you do not have permission',
  EBUSY: 'another program is using it',
  EDQUOT: 'your share of the disk is full',
  EEXIST: 'something of that name is in the way',
  EFBIG: 'the disk allows no file that large',
  EIO: 'the disk reported an error',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'there is no such folder',
  EPERM: 'you do not have permission',
  EROFS: 'the disk is read-only',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** Does some work on the disk, and turns its errors into a sentence such as "Could not save X: the disk is full". */
export async function tryTo<T>(what: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Halt ? error : new Halt({ kind: 'failed', message: `Could not ${what}: ${causeOf(error)}` });
  }
}

export async function withFile<T>(path: string, flags: string, work: (file: fs.FileHandle) => Promise<T>): Promise<T> {
  const file = await fs.open(path, flags);
  try {
    return await work(file);
  } finally {
    await file.close();
  }
}

export async function exists(path: string): Promise<boolean> {
  return (await fs.lstat(path).catch(() => null)) !== null;
}

/** Reads a whole file, once `checkSize` has had its say. */
export function readWhole(path: string, checkSize: (bytes: number, name: string) => void): Promise<Buffer> {
  return tryTo(`read ${basename(path)}`, async () => {
    const stats = await fs.stat(path);
    if (!stats.isFile()) refuse(`${basename(path)} is not a file`);
    checkSize(stats.size, basename(path));
    return fs.readFile(path);
  });
}

/** Makes a file that appears whole or not at all. Returns false, having changed nothing, if the name is taken. */
export function createFile(path: string, data: string | Uint8Array): Promise<boolean> {
  return viaTemporary(path, data, async (temporary) => {
    try {
      await fs.link(temporary, path);
    } catch {
      if (await exists(path)) return false;
      // Memory sticks and some shared folders have no hard links.
      await rename(temporary, path);
    }
    return true;
  });
}

/** Leaves either the old file or the whole new one. */
export function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  return viaTemporary(path, data, (temporary) => rename(temporary, path));
}

/** "Name.ext", or "Name 2.ext" if that is taken, and so on. */
export async function freePath(stem: string, extension: string): Promise<string> {
  for (let number = 1; ; number++) {
    const path = `${stem}${number > 1 ? ` ${number}` : ''}${extension}`;
    if (!(await exists(path))) return path;
  }
}

/** Makes a file under the first free name, and returns its path. */
export async function createNumbered(stem: string, extension: string, data: string | Uint8Array): Promise<string> {
  const path = await freePath(stem, extension);
  return (await createFile(path, data)) ? path : createNumbered(stem, extension, data);
}

function viaTemporary<T>(path: string, data: string | Uint8Array, place: (from: string) => Promise<T>): Promise<T> {
  return tryTo(`write ${basename(path)}`, async () => {
    const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
    try {
      await withFile(temporary, 'wx', async (file) => {
        await file.writeFile(data);
        await file.sync();
      });
      const placed = await place(temporary);
      // This makes the new name outlast a power cut. Windows and some shared folders cannot do it.
      await withFile(dirname(path), 'r', (folder) => folder.sync()).catch(() => undefined);
      return placed;
    } finally {
      await fs.rm(temporary, { force: true });
    }
  });
}

/** On Windows a virus scanner or an indexer may hold a file for a moment. */
async function rename(from: string, to: string, triesLeft = 5): Promise<void> {
  try {
    await fs.rename(from, to);
  } catch (error) {
    if (triesLeft === 0 || !['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) throw error;
    await sleep(50);
    await rename(from, to, triesLeft - 1);
  }
}
