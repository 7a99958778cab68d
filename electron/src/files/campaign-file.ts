import type { BigIntStats } from 'node:fs';
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import type { Change } from '@warledger/shared/campaign/records';
import { attempt, Halt } from '@warledger/shared/campaign/result';
import type { Journal } from '@warledger/shared/journal/journal';
import { type Line, MAX_FILE_BYTES, unseal } from '@warledger/shared/journal/lines';
import { MIGRATIONS } from '@warledger/shared/journal/migrations';
import { checkFileSize, type Reading, readJournal } from '@warledger/shared/journal/read';
import { verifyPresent } from '@warledger/shared/journal/verify';
import { createNumbered, exists, readWhole, replaceFile, tryTo, withFile } from './disk';
import { withLock } from './lock';

const UNSTORABLE = 'That action cannot be stored in a campaign file';

/** The file as we last saw it. */
interface Layout {
  stamp: string;
  length: number;
  /** Whether its last good line lacks its line feed, as some editors leave it. */
  unended: boolean;
  torn: Buffer | null;
}

export interface Loaded {
  file: CampaignFile;
  /** The bytes of its good lines. */
  good: Buffer;
  /** The same, as they are on disk, if that is in an older format. */
  original: Buffer | null;
}

/** One `.warledger` file and its folded journal. Loading writes nothing; a line counts only once it is synced. */
export class CampaignFile {
  readonly name: string;
  readonly journal: Journal;
  readonly damage: string | null;
  private upgrade: Reading['upgrade'];
  private locked = false;

  private constructor(
    readonly path: string,
    reading: Reading,
    private layout: Layout,
  ) {
    this.name = basename(path);
    this.journal = reading.journal;
    this.damage = reading.damage;
    this.upgrade = reading.upgrade;
  }

  static async load(chosen: string, migrations = MIGRATIONS): Promise<Loaded> {
    const path = await tryTo(`open ${basename(chosen)}`, () => fs.realpath(chosen));
    const stamp = await tryTo(`open ${basename(chosen)}`, () => stampOf(path));
    const bytes = await readWhole(path, checkFileSize);
    const reading = readJournal(bytes, basename(path), migrations);
    verifyPresent(reading.journal, basename(path));
    const file = new CampaignFile(path, reading, layoutOf(bytes, reading, stamp));
    const good = bytes.subarray(0, reading.length);
    return reading.upgrade
      ? { file, good: Buffer.from(reading.upgrade.text), original: good }
      : { file, good, original: null };
  }

  get stamp(): string {
    return this.layout.stamp;
  }

  get notices(): string[] {
    return this.layout.torn ? [tornNotice(this.name)] : [];
  }

  /** Why nothing can be written, if so. */
  async readOnly(): Promise<string | null> {
    if (this.damage) return `${this.damage}. The part before the damage is open for reading only.`;
    // A file that has gone is a conflict, which the next save reports.
    const { mode } = (await fs.stat(this.path).catch(() => null)) ?? {};
    if (mode === undefined) return null;
    const allowed = await fs.access(this.path, fs.constants.W_OK).then(
      () => true,
      () => false,
    );
    // An administrator is allowed anything, but still meant it when they made the file read-only.
    return allowed && mode & 0o222 ? null : `${this.name} is read-only, so nothing can be saved to it.`;
  }

  /** Stores a line, then folds it in. If it fails, neither the file nor the journal has the line. */
  append(line: Line): Promise<{ change: Change; text: string }> {
    return this.exclusively(async () => {
      const sealed = this.journal.seal(line);
      // What is folded in is what the next start will read, so that a restart can never change play.
      const readBack = unseal(Buffer.from(sealed.text.trimEnd()), this.journal.sum) ?? failed(UNSTORABLE);
      await this.checkWritable();
      const text = `${this.layout.unended ? '\n' : ''}${sealed.text}`;
      if (this.layout.length + text.length > MAX_FILE_BYTES) {
        failed(`${this.name} has reached ${MAX_FILE_BYTES / 1e6} MB. Export it, and go on in the smaller export.`);
      }
      await this.write(text);
      return { change: this.journal.take(readBack) ?? failed(UNSTORABLE), text: sealed.text };
    });
  }

  /** Runs appends with no other program between them. If one fails, the file loses them all and must be loaded anew. */
  allOrNone(work: () => Promise<void>): Promise<void> {
    return this.exclusively(async () => {
      await this.checkWritable();
      const { length } = this.layout;
      try {
        await work();
      } catch (error) {
        if (this.layout.length > length && !isConflict(error)) await fs.truncate(this.path, length);
        throw error;
      }
    });
  }

  private exclusively<T>(work: () => Promise<T>): Promise<T> {
    return tryTo(`save ${this.name}`, async () => {
      if (this.locked) return work();
      if (!(await exists(this.path))) this.conflict('has been moved or deleted');
      return withLock(this.path, () => {
        this.locked = true;
        return work().finally(() => {
          this.locked = false;
        });
      });
    });
  }

  private async checkWritable(): Promise<void> {
    const readOnly = await this.readOnly();
    if (readOnly) failed(readOnly);
    const stamp = await stampOf(this.path);
    if (stamp !== this.layout.stamp) await this.reread(stamp);
    if (this.upgrade) await this.writeUpgrade(this.upgrade);
  }

  /** The original stays beside the new file, whole. */
  private async writeUpgrade({ from, text }: NonNullable<Reading['upgrade']>): Promise<void> {
    await createNumbered(this.path, `.format-${from}`, await fs.readFile(this.path));
    await replaceFile(this.path, text);
    this.layout = { stamp: await stampOf(this.path), length: text.length, unended: false, torn: null };
    this.upgrade = null;
  }

  private async reread(stamp: string): Promise<void> {
    // A sync folder often rewrites a file with the very same lines, which is no reason to stop the GM.
    const bytes = await readWhole(this.path, checkFileSize);
    const now = attempt(() => readJournal(bytes, this.name));
    if (!now.ok || now.value.damage || now.value.journal.standing.revision !== this.journal.standing.revision) {
      this.conflict('has been changed by another program');
    }
    this.layout = layoutOf(bytes, now.value, stamp);
    this.upgrade = now.value.upgrade;
  }

  private async write(text: string): Promise<void> {
    const { length, torn, stamp } = this.layout;
    if (torn) await createNumbered(this.path, '.torn', torn);
    // Not opened for appending, since Windows could then not truncate it.
    const after = await withFile(this.path, 'r+', async (file) => {
      if (stampFrom(await file.stat({ bigint: true })) !== stamp) this.conflict('has been changed by another program');
      try {
        if (torn) await file.truncate(length);
        const bytes = Buffer.from(text);
        for (let written = 0; written < bytes.length; ) {
          written += (await file.write(bytes, written, bytes.length - written, length + written)).bytesWritten;
        }
        await file.sync();
      } catch (error) {
        // If this fails too, the next append finds that the file has changed, and reads it again.
        await file.truncate(length).catch(() => undefined);
        throw error;
      }
      return file.stat({ bigint: true });
    });
    const now = await fs.stat(this.path, { bigint: true });
    if (now.ino !== after.ino || Number(now.size) !== length + text.length) {
      this.conflict('was replaced by another program during the save');
    }
    this.layout = { stamp: stampFrom(now), length: length + text.length, unended: false, torn: null };
  }

  private conflict(what: string): never {
    throw new Halt({ kind: 'conflict', message: `${this.name} ${what}, so this action was not saved.` });
  }
}

export function tornNotice(name: string): string {
  return `The last line of ${name} was cut off, as when a computer stops in mid-save. It is set aside, and everything before it is here.`;
}

function failed(message: string): never {
  throw new Halt({ kind: 'failed', message });
}

function isConflict(error: unknown): boolean {
  return error instanceof Halt && error.failure.kind === 'conflict';
}

function layoutOf(bytes: Buffer, { length, torn }: Reading, stamp: string): Layout {
  return {
    stamp,
    length,
    unended: bytes[length - 1] !== 0x0a,
    torn: torn ? Buffer.from(bytes.subarray(length)) : null,
  };
}

/** Differs whenever the file may have changed. */
export async function stampOf(path: string): Promise<string> {
  return stampFrom(await fs.stat(path, { bigint: true }));
}

function stampFrom({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return [ino, size, mtimeNs, ctimeNs].join(' ');
}
