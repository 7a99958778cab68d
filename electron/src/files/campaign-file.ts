import { type BigIntStats, constants } from 'node:fs';
import { basename } from 'node:path';
import { attempt, Halt } from '@warledger/shared/1-core/values/result';
import type { Change } from '@warledger/shared/3-war/campaign/records';
import type { AttachmentPlace } from '@warledger/shared/6-app/journal/attachments';
import type { Journal } from '@warledger/shared/6-app/journal/journal';
import { FULL_FILE_BYTES, type JournalLine, unseal } from '@warledger/shared/6-app/journal/lines';
import { MIGRATIONS, type Migration } from '@warledger/shared/6-app/journal/migrations/migrations';
import {
  attachmentPlacesIn,
  checkFileSize,
  type JournalReading,
  readJournal,
} from '@warledger/shared/6-app/journal/read';
import { verifyPresent } from '@warledger/shared/6-app/journal/verify';
import { isIntactAt, readLineAt, readPartAt } from './attachments';
import {
  createNumbered,
  exists,
  nullIfMissing,
  readWhole,
  realPathOf,
  replaceFile,
  tryTo,
  withFile,
  writeAll,
} from './disk';
import { withLock } from './lock';
import { codeOf, patientFs as fs, patiently } from './patience';

const CHANGED = 'has been changed by another program';
const MOST_READINGS = 3;
const UNSTORABLE = 'That action cannot be stored in a campaign file';
/** Attachments go with the war into each volume, so they must leave room there for play. */
const ATTACHMENTS_SHARE = 0.8;

export interface FileOptions {
  migrations?: readonly Migration[];
  /** The size at which a file is full. */
  fullAt?: number;
}

/** The file as we last saw it. */
interface Layout {
  stamp: string;
  length: number;
  /** Whether its last good line lacks its line feed, as some editors leave it. */
  unended: boolean;
  torn: Buffer | null;
  attachments: AttachmentPlace[];
}

export interface Loaded {
  file: CampaignFile;
  /** The bytes of its good lines. */
  good: Buffer;
  /** The same, as they are on disk, if that is in an older format. */
  original: { bytes: Buffer; version: number; seq: number } | null;
}

/** One `.warledger` file and its folded journal. Loading writes nothing; a line counts only once it is synced. */
export class CampaignFile {
  readonly name: string;
  readonly journal: Journal;
  readonly damage: string | null;
  private upgrade: JournalReading['upgrade'];
  private locked = false;
  /** What was found of the attachment that was last checked. */
  private intact: { place: AttachmentPlace; is: boolean } | undefined;

  private constructor(
    readonly path: string,
    reading: JournalReading,
    private layout: Layout,
    private readonly fullAt: number,
  ) {
    this.name = basename(path);
    this.journal = reading.journal;
    this.damage = reading.damage;
    this.upgrade = reading.upgrade;
  }

  static async load(
    chosen: string,
    { migrations = MIGRATIONS, fullAt = FULL_FILE_BYTES }: FileOptions = {},
  ): Promise<Loaded> {
    const path = await realPathOf(chosen);
    const { bytes, stamp } = await tryTo(`open ${basename(chosen)}`, () => readAtRest(path));
    const reading = readJournal(bytes, basename(path), migrations);
    verifyPresent(reading.journal, basename(path));
    const file = new CampaignFile(path, reading, layoutOf(bytes, reading, stamp), fullAt);
    const good = bytes.subarray(0, reading.length);
    if (!reading.upgrade) return { file, good, original: null };
    const { from, seq, text } = reading.upgrade;
    return { file, good: Buffer.from(text), original: { bytes: good, version: from, seq } };
  }

  /** A file that has just been written from this journal, and so need not be read. */
  static async adopt(path: string, journal: Journal, good: Buffer, options: FileOptions = {}): Promise<Loaded> {
    const stats = await tryTo(`open ${basename(path)}`, () => fs.stat(path, { bigint: true }));
    if (Number(stats.size) !== good.length) return CampaignFile.load(path, options);
    const reading = { journal, length: good.length, attachments: [], torn: false, damage: null, upgrade: null };
    const layout = layoutOf(good, reading, stampFrom(stats));
    return { file: new CampaignFile(path, reading, layout, options.fullAt ?? FULL_FILE_BYTES), good, original: null };
  }

  get stamp(): string {
    return this.layout.stamp;
  }

  /** How many lines the file has in a version of the format, if that is known. */
  seqIn(version: number): number | undefined {
    if (version === this.journal.header.version) return this.journal.seq;
    return version === this.upgrade?.from ? this.upgrade.seq : undefined;
  }

  /** Whether the file is still as it was last read or written here. */
  async isUntouched(): Promise<boolean> {
    return (await stampOf(this.path).catch(() => null)) === this.layout.stamp;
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
    // An administrator is allowed anything, but still meant it when they made the file read-only.
    return mode & 0o222 && (await mayWrite(this.path))
      ? null
      : `${this.name} is read-only, so nothing can be saved to it.`;
  }

  /** Stores a line, then folds it in. If it fails, neither the file nor the journal has the line. */
  append(line: JournalLine): Promise<{ change: Change; text: string }> {
    return this.exclusively(async () => {
      const sealed = this.journal.seal(line);
      // What is folded in is what the next start will read, so that a restart can never change play.
      const readBack = unseal(Buffer.from(sealed.text.trimEnd()), this.journal.sum) ?? failed(UNSTORABLE);
      await this.checkWritable(sealed.text.length);
      await this.write(sealed.text);
      return { change: this.journal.take(readBack) ?? failed(UNSTORABLE), text: sealed.text };
    });
  }

  hasAttachment(hash: string): boolean {
    return this.layout.attachments.some((place) => place.hash === hash);
  }

  /** The latest line of that name, as it lies on disk. Its bytes are not checked. */
  async readAttachmentLine(hash: string): Promise<Buffer | null> {
    const place = this.layout.attachments.findLast((each) => each.hash === hash);
    return place ? readLineAt(this.path, place) : null;
  }

  /** A stretch of an attachment, without holding the whole. Null unless it lies intact in the file. */
  async readAttachmentPart(hash: string, from: number, length: number): Promise<Buffer | null> {
    const place = this.layout.attachments.findLast((each) => each.hash === hash);
    if (!place || !(await this.isUntouched())) return null;
    // A reading begins at 0, so it is checked once for each.
    if (from === 0 || this.intact?.place !== place) this.intact = { place, is: await isIntactAt(this.path, place) };
    return this.intact.is ? readPartAt(this.path, place, from, length) : null;
  }

  appendAttachment(hash: string, line: string): Promise<void> {
    return this.exclusively(async () => {
      const held = this.layout.attachments.reduce((sum, { start, end }) => sum + end - start, 0);
      if (held + line.length > ATTACHMENTS_SHARE * this.fullAt) {
        const message = `${this.name} has no room for that attachment. A new volume takes only those that are in use.`;
        throw new Halt({ kind: 'full', message });
      }
      await this.checkWritable(line.length);
      await this.write(line);
      const { length, attachments } = this.layout;
      attachments.push({ hash, start: length - line.length, end: length - 1 });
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

  private async checkWritable(bytes = 0): Promise<void> {
    const readOnly = await this.readOnly();
    if (readOnly) failed(readOnly);
    const stamp = await stampOf(this.path);
    if (stamp !== this.layout.stamp) await this.reread(stamp);
    if ((this.upgrade?.text ?? this.layout).length + bytes > this.fullAt) {
      const message = `${this.name} has reached ${this.fullAt / 1e6} MB, so this was not saved. The app can go on in a new volume.`;
      throw new Halt({ kind: 'full', message });
    }
    if (this.upgrade) await this.writeUpgrade(this.upgrade);
  }

  /** The original stays beside the new file, whole. */
  private async writeUpgrade({ from, text }: NonNullable<JournalReading['upgrade']>): Promise<void> {
    await createNumbered(this.path, `.format-${from}`, await fs.readFile(this.path));
    const bytes = Buffer.from(text);
    await replaceFile(this.path, bytes);
    const found = { length: bytes.length, torn: false, attachments: attachmentPlacesIn(bytes) };
    this.layout = layoutOf(bytes, found, await stampOf(this.path));
    this.upgrade = null;
  }

  private async reread(stamp: string): Promise<void> {
    // A sync folder often rewrites a file with the very same lines, which is no reason to stop the GM.
    const bytes = await readWhole(this.path, checkFileSize);
    const now = attempt(() => readJournal(bytes, this.name));
    if (!now.ok || now.value.damage || now.value.journal.standing.revision !== this.journal.standing.revision) {
      this.conflict(CHANGED);
    }
    if (namesOf(now.value.attachments) !== namesOf(this.layout.attachments)) this.conflict(CHANGED);
    this.layout = layoutOf(bytes, now.value, stamp);
    this.upgrade = now.value.upgrade;
  }

  private async write(line: string): Promise<void> {
    // Not opened for appending, since Windows could then not truncate it.
    const { after, length } = await withFile(this.path, 'r+', async (file) => {
      const stat = (): Promise<BigIntStats> => patiently(() => file.stat({ bigint: true }));
      // Whatever held the file while we waited to open it may have touched it too.
      const stamp = stampFrom(await stat());
      if (stamp !== this.layout.stamp) await this.reread(stamp);
      if (this.upgrade) this.conflict(CHANGED);
      const { length, torn, unended } = this.layout;
      const bytes = Buffer.from(unended ? `\n${line}` : line);
      const cutBack = (): Promise<void> => patiently(() => file.truncate(length));
      if (torn) await createNumbered(this.path, '.torn', torn);
      try {
        if (torn) await cutBack();
        await writeAll(file, bytes, length);
        return { after: await stat(), length: length + bytes.length };
      } catch (error) {
        // If this fails too, the next append finds that the file has changed, and reads it again.
        await cutBack().catch(() => undefined);
        throw error;
      }
    });
    // The line is synced, so a file that is too busy to be looked at does not make the save a failure.
    const now = await fs
      .stat(this.path, { bigint: true })
      .catch(nullIfMissing)
      .catch(() => after);
    if (now?.ino !== after.ino || Number(now.size) !== length) {
      this.conflict('was replaced by another program during the save');
    }
    this.layout = { ...this.layout, stamp: stampFrom(now), length, unended: false, torn: null };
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

function namesOf(attachments: AttachmentPlace[]): string {
  return attachments.map(({ hash }) => hash).join();
}

function layoutOf(
  bytes: Buffer,
  { length, torn, attachments }: Pick<JournalReading, 'length' | 'torn' | 'attachments'>,
  stamp: string,
): Layout {
  return {
    attachments,
    stamp,
    length,
    unended: bytes[length - 1] !== 0x0a,
    torn: torn ? Buffer.from(bytes.subarray(length)) : null,
  };
}

/** A file read while another program saves to it may seem torn, so it is read again. */
async function readAtRest(path: string): Promise<{ bytes: Buffer; stamp: string }> {
  for (let readings = 1; ; readings++) {
    const stamp = await stampOf(path);
    const bytes = await readWhole(path, checkFileSize);
    if (readings === MOST_READINGS || stamp === (await stampOf(path))) return { bytes, stamp };
  }
}

/** A file that is only busy is not read-only. */
function mayWrite(path: string): Promise<boolean> {
  return fs.access(path, constants.W_OK).then(
    () => true,
    (error) => !['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error)),
  );
}

/** Differs whenever the file may have changed. */
async function stampOf(path: string): Promise<string> {
  return stampFrom(await fs.stat(path, { bigint: true }));
}

export function stampFrom({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return [ino, size, mtimeNs, ctimeNs].join(' ');
}
