import { setImmediate as nextTurn } from 'node:timers/promises';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { BackupPoint } from '@warledger/shared/6-app/host/contract';
import { attachmentPlacesIn } from '@warledger/shared/6-app/journal/read';
import { type Backups, type Copy, MAX_POINTS } from './backups';
import type { CampaignFile } from './campaign-file';
import { causeOf, withFile, writeAll } from './disk';
import { patientFs as fs } from './patience';

/** An attachment's line is too large to hold, and is read from the campaign's file when it is needed. */
type Chunk = Buffer | { hash: string; length: number };

/** Node gives a buffer of this size memory of its own, and not a part of its pool. */
const LARGE_BYTES = 1_000_000;
const LINE_FEED = Buffer.from('\n');

/** Keeps one open campaign's backup up to date. It works from the lines that were saved, and not from the file. */
export class BackupKeeper {
  /** Why the last attempt failed, if it did. The next one starts afresh. */
  fault: string | undefined;
  private readonly chunks: Chunk[] = [];
  private length = 0;
  private marks: BackupPoint[] = [];
  private kept: { copy: Copy; chunks: number } | null = null;
  private work = Promise.resolve();

  constructor(
    private readonly backups: Backups,
    private readonly file: Pick<CampaignFile, 'journal' | 'path' | 'readAttachmentLine'>,
    /** The keeper takes these over. */
    bytes: Buffer,
    /** For bytes of an older format, whose lines are counted differently. */
    private readonly older?: Pick<BackupPoint, 'version' | 'seq'>,
  ) {
    let from = 0;
    for (const { hash, start, end } of attachmentPlacesIn(bytes)) {
      // A part of a buffer would keep all of it in memory, so these are copies.
      this.add(Buffer.from(bytes.subarray(from, start)));
      this.add({ hash, length: end - start });
      from = end;
    }
    this.add(from > 0 ? Buffer.from(bytes.subarray(from)) : bytes);
    if (bytes.at(-1) !== 0x0a) this.add(LINE_FEED);
    this.release([bytes]);
  }

  add(chunk: Chunk): void {
    this.chunks.push(chunk);
    this.length += chunk.length;
  }

  addAttachment(hash: string, line: string): void {
    this.add({ hash, length: line.length - 1 });
    this.add(LINE_FEED);
  }

  /** The campaign as it stands now, as a point to go back to. It counts once it is passed to `mark`. */
  point(reason: string): BackupPoint {
    const { settings, day } = this.file.journal.war;
    return {
      length: this.length,
      seq: this.older?.seq ?? this.file.journal.seq,
      version: this.older?.version ?? this.file.journal.header.version,
      name: settings.name,
      file: this.file.path,
      reason,
      date: dateOf(settings.calendar, day),
      saved: Date.now(),
    };
  }

  mark(point: BackupPoint): void {
    this.marks.push(point);
  }

  /** Never fails, and no action need wait for it. */
  flush(): Promise<void> {
    this.work = this.work.then(async () => {
      try {
        await this.catchUp();
        this.fault = undefined;
      } catch (error) {
        this.kept = null;
        this.fault = causeOf(error);
      }
    });
    return this.work;
  }

  private async catchUp(): Promise<void> {
    if (this.kept?.chunks === this.chunks.length && this.marks.length === 0) return;
    // Actions go on meanwhile, so this round keeps to what there is now.
    const latest = this.point(`Latest: ${this.file.journal.steps.at(-1)?.label}`);
    const [chunks, marks] = [this.chunks.length, [...this.marks]];
    const { copy, missing } = await this.copyToExtend(latest, chunks);
    if (missing.length > 0) await withFile(copy.path, 'a', (file) => writeAll(file, missing));
    const points = [...copy.points, ...marks.filter((mark) => !copy.points.some((point) => isSame(point, mark)))];
    const unchanged = copy.latest.length === latest.length;
    const extended = { ...copy, latest: unchanged ? copy.latest : latest, points: points.slice(-MAX_POINTS) };
    if (!unchanged || marks.length > 0) await this.backups.savePoints(extended);
    this.kept = { copy: extended, chunks };
    this.marks = this.marks.slice(marks.length);
  }

  private async copyToExtend(latest: BackupPoint, chunks: number): Promise<{ copy: Copy; missing: Buffer }> {
    const { kept } = this;
    const size = kept && (await fs.stat(kept.copy.path).catch(() => null))?.size;
    if (kept && size === kept.copy.latest.length) {
      return { copy: kept.copy, missing: await this.bytesOf(this.chunks.slice(kept.chunks, chunks)) };
    }
    // The first round copies the whole file, and must not hold up the reply that opened it.
    await nextTurn();
    const bytes = await this.bytesOf(this.chunks.slice(0, chunks));
    const { copy, length } = await this.backups.copyFor(this.file.journal.header.id, bytes, latest);
    const missing = Buffer.from(bytes.subarray(length));
    this.release([bytes]);
    return { copy, missing };
  }

  private async bytesOf(chunks: Chunk[]): Promise<Buffer> {
    const pieces: Buffer[] = [];
    for (const chunk of chunks) {
      const piece = Buffer.isBuffer(chunk) ? chunk : await this.file.readAttachmentLine(chunk.hash);
      if (piece?.length !== chunk.length) throw new Error('an attachment is no longer in the campaign’s file');
      pieces.push(piece);
    }
    if (pieces.length === 1) return pieces[0] as Buffer;
    const bytes = Buffer.concat(pieces);
    this.release(pieces);
    return bytes;
  }

  /**
   * Frees the large buffers that it has done with. They would otherwise wait minutes for a full collection.
   * A transfer hands their memory to a new object, which the next small one takes.
   */
  private release(used: Buffer[]): void {
    const own = used.filter((each) => each.length >= LARGE_BYTES && !this.chunks.includes(each));
    for (const { buffer } of own) structuredClone(buffer, { transfer: [buffer as ArrayBuffer] });
  }
}

function isSame(a: BackupPoint, b: BackupPoint): boolean {
  return a.length === b.length && a.reason === b.reason;
}
