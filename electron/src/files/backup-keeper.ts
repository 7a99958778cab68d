import { setImmediate as nextTurn } from 'node:timers/promises';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { BackupPoint } from '@warledger/shared/6-app/host/contract';
import { type Backups, type Copy, MAX_POINTS } from './backups';
import type { CampaignFile } from './campaign-file';
import { causeOf, withFile, writeAll } from './disk';
import { patientFs as fs } from './patience';
import { SavedLines } from './saved-lines';

/** Until then, the window that is opening needs the processor. */
const PACK_AFTER_MS = 5000;

/** Keeps one open campaign's backup up to date. It works from the lines that were saved, and not from the file. */
export class BackupKeeper {
  /** Why the last attempt failed, if it did. The next one starts afresh. */
  fault: string | undefined;
  readonly lines: SavedLines;
  private marks: BackupPoint[] = [];
  private kept: { copy: Copy; end: number } | null = null;
  private packing?: NodeJS.Timeout;
  private work = Promise.resolve();

  constructor(
    private readonly backups: Backups,
    private readonly file: Pick<CampaignFile, 'journal' | 'path' | 'readAttachmentLine'>,
    /** The keeper takes these over. */
    bytes: Buffer,
    /** For bytes of an older format, whose lines are counted differently. */
    private readonly older?: Pick<BackupPoint, 'version' | 'seq'>,
  ) {
    this.lines = new SavedLines(bytes, (hash) => file.readAttachmentLine(hash));
  }

  /** The campaign as it stands now, as a point to go back to. It counts once it is passed to `mark`. */
  point(reason: string): BackupPoint {
    const { settings, day } = this.file.journal.war;
    return {
      length: this.lines.length,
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
    this.packing ??= packLater(new WeakRef(this));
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

  /** Lines that cannot be packed stay as they are. */
  pack(): void {
    this.work = this.work.then(() => this.lines.pack()).catch(() => undefined);
  }

  private async catchUp(): Promise<void> {
    if (this.kept?.end === this.lines.end && this.marks.length === 0) return;
    // Actions go on meanwhile, so this round keeps to what there is now.
    const latest = this.point(`Latest: ${this.file.journal.steps.at(-1)?.label}`);
    const [end, marks] = [this.lines.end, [...this.marks]];
    const { copy, missing } = await this.copyToExtend(latest, end);
    if (missing.length > 0) await withFile(copy.path, 'a', (file) => writeAll(file, missing));
    const points = [...copy.points, ...marks.filter((mark) => !copy.points.some((point) => isSame(point, mark)))];
    const unchanged = copy.latest.length === latest.length;
    const extended = { ...copy, latest: unchanged ? copy.latest : latest, points: points.slice(-MAX_POINTS) };
    if (!unchanged || marks.length > 0) await this.backups.savePoints(extended);
    this.kept = { copy: extended, end };
    this.marks = this.marks.slice(marks.length);
  }

  private async copyToExtend(latest: BackupPoint, end: number): Promise<{ copy: Copy; missing: Buffer }> {
    const { kept } = this;
    const size = kept && (await fs.stat(kept.copy.path).catch(() => null))?.size;
    if (kept && size === kept.copy.latest.length) {
      return { copy: kept.copy, missing: await this.lines.between(kept.end, end) };
    }
    // The first round copies the whole file, and must not hold up the reply that opened it.
    await nextTurn();
    const bytes = await this.lines.between(0, end);
    const { copy, length } = await this.backups.copyFor(this.file.journal.header.id, bytes, latest);
    const missing = Buffer.from(bytes.subarray(length));
    this.lines.release([bytes]);
    return { copy, missing };
  }
}

/** The wait keeps neither the program running nor a closed campaign in memory. */
function packLater(keeper: WeakRef<BackupKeeper>): NodeJS.Timeout {
  return setTimeout(() => keeper.deref()?.pack(), PACK_AFTER_MS).unref();
}

function isSame(a: BackupPoint, b: BackupPoint): boolean {
  return a.length === b.length && a.reason === b.reason;
}
