import { randomUUID } from 'node:crypto';
import plainFs, { type FileHandle } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Halt, refuse } from '@warledger/shared/1-core/values/result';
import { codeOf, patientFs as fs, patiently } from './patience';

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

export async function withFile<T>(path: string, flags: string, work: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await fs.open(path, flags);
  try {
    return await work(file);
  } finally {
    await file.close();
  }
}

/** Writes and syncs all the bytes, however many pieces the disk takes them in. With no position, they follow the last. */
export async function writeAll(file: FileHandle, bytes: Uint8Array, position?: number): Promise<void> {
  for (let done = 0; done < bytes.length; ) {
    const at = position === undefined ? null : position + done;
    done += (await patiently(() => file.write(bytes, done, bytes.length - done, at))).bytesWritten;
  }
  await patiently(() => file.sync());
}

/** For a `catch`: a file that is not there gives null, and one that cannot be reached is still an error. */
export function nullIfMissing(error: unknown): null {
  if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
  throw error;
}

export async function exists(path: string): Promise<boolean> {
  return (await fs.lstat(path).catch(nullIfMissing)) !== null;
}

/** The path with its links followed. Some virtual drives cannot tell, and there it is taken as given. */
export function realPathOf(path: string): Promise<string> {
  return fs.realpath(path).catch(() => resolve(path));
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
      await plainFs.link(temporary, path);
    } catch {
      if (await exists(path)) return false;
      // Memory sticks and some shared folders have no hard links, and say EPERM, which is not worth waiting out.
      await fs.rename(temporary, path);
    }
    return true;
  });
}

/** Leaves either the old file or the whole new one. */
export function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  return viaTemporary(path, data, (temporary) => fs.rename(temporary, path));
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
      await withFile(temporary, 'wx', (file) => writeAll(file, typeof data === 'string' ? Buffer.from(data) : data));
      const placed = await place(temporary);
      // This makes the new name outlast a power cut. Windows and some shared folders cannot do it.
      if (process.platform !== 'win32')
        await withFile(dirname(path), 'r', (folder) => folder.sync()).catch(() => undefined);
      return placed;
    } finally {
      // A stray temporary file must not turn a write that succeeded into a failure.
      await fs.rm(temporary, { force: true }).catch(() => undefined);
    }
  });
}
