import { randomUUID } from 'node:crypto';
import { refuse, unwrap } from '@warledger/shared/1-core/values/result';
import { weeksClosedBy } from '@warledger/shared/3-war/calendar/dates';
import type { DraftOptions } from '@warledger/shared/3-war/campaign/draft';
import type { Change } from '@warledger/shared/3-war/campaign/records';
import type { CampaignRef, Opened, Replies, Update } from '@warledger/shared/6-app/host/contract';
import { attachmentsOf } from '@warledger/shared/6-app/journal/attachments';
import { writeExport } from '@warledger/shared/6-app/journal/export';
import type { Journal } from '@warledger/shared/6-app/journal/journal';
import type { JournalLine } from '@warledger/shared/6-app/journal/lines';
import { presentRecords } from '@warledger/shared/6-app/journal/weeks';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import { perform } from '@warledger/shared/6-app/registry/perform';
import {
  type AttachmentSource,
  carryAttachments,
  hashOf,
  intactBytesIn,
  searchFiles,
  storedAttachment,
} from '../files/attachments';
import { BackupKeeper } from '../files/backup-keeper';
import type { Backups } from '../files/backups';
import type { CampaignFile, Loaded } from '../files/campaign-file';

const STARTS_A_BATTLE: readonly ActionName[] = ['battle.begin', 'battle.fight'];

/** A campaign in play: the rules, its file and its backups, for the hosts and the command line alike. */
export class OpenCampaign {
  readonly file: CampaignFile;
  readonly journal: Journal;
  /** About how it was opened. They outlast a reload of the window, and end with the next change. */
  notices: string[] = [];
  /** An attachment that is being read in parts, held until its last has been read. */
  private beingRead?: { hash: string; bytes: Buffer };
  private readonly keeper: BackupKeeper;
  private originalKeeper?: BackupKeeper;

  constructor(
    { file, good, original }: Loaded,
    private readonly backups: Backups,
  ) {
    this.file = file;
    this.journal = file.journal;
    this.keeper = new BackupKeeper(backups, file, good);
    if (original) {
      this.originalKeeper = new BackupKeeper(backups, file, original.bytes, original);
      this.originalKeeper.mark(this.originalKeeper.point('Before the file’s format was upgraded'));
    }
  }

  get backupFault(): string | undefined {
    return this.keeper.fault;
  }

  get ref(): CampaignRef {
    return { campaignId: this.journal.header.id, path: this.file.path };
  }

  async describe(): Promise<Omit<Opened, 'unsent'>> {
    const { journal, file } = this;
    return {
      ...journal.standing,
      ...this.ref,
      records: presentRecords(journal.war),
      readOnly: await file.readOnly(),
      notices: [...file.notices, ...this.notices],
    };
  }

  async act<N extends ActionName>(
    name: N,
    input: InputOf<N>,
    options?: DraftOptions,
  ): Promise<Replies['campaign.act']> {
    const { journal, keeper } = this;
    const done = unwrap(perform(journal.war, name, input, options));
    this.checkAttachmentsOf(done.change);
    const weeksBefore = weeksClosedBy(journal.war.day);
    const beforeBattle = STARTS_A_BATTLE.includes(name) ? keeper.point(`Before “${done.label}”`) : null;
    const update = await this.store(journal.lineFor(done));
    const weeks = weeksClosedBy(journal.war.day);
    if (beforeBattle) keeper.mark(beforeBattle);
    if (weeks > weeksBefore) keeper.mark(keeper.point(`Week ${weeks} closed`));
    return { update, value: done.value };
  }

  async store(line: JournalLine): Promise<Update> {
    await this.originalKeeper?.flush();
    const previous = this.journal.standing.revision;
    const { change, text } = await this.file.append(line);
    this.keeper.lines.add(Buffer.from(text));
    this.notices = [];
    const how = 'undoes' in line ? 'undid' : 'redoes' in line ? 'redid' : 'did';
    return { ...this.journal.standing, previous, how, label: line.label, change, backupFault: this.backupFault };
  }

  /** Returns its name. Bytes that the file has already are written again only if they are damaged there. */
  async attach(bytes: Buffer): Promise<string> {
    const hash = hashOf(bytes);
    if (await this.attachmentInFile(hash)) return hash;
    await this.originalKeeper?.flush();
    const line = storedAttachment(hash, bytes);
    await this.file.appendAttachment(hash, line);
    this.keeper.lines.addAttachment(hash, line);
    return hash;
  }

  /** If the file has been damaged, rewritten or taken away, the attachment is looked for in it and in its backups. */
  readonly attachment: AttachmentSource = async (hash) =>
    (await this.attachmentInFile(hash)) ??
    (await searchFiles([this.file.path], hash)) ??
    this.backups.findAttachment(this.journal.header.id, hash);

  async attachmentPart(hash: string, from: number, length: number): Promise<Buffer | null> {
    const part = await this.file.readAttachmentPart(hash, from, length).catch(() => null);
    if (part) return part;
    // A backup may still have it.
    const bytes = this.beingRead?.hash === hash ? this.beingRead.bytes : await this.attachment(hash);
    this.beingRead = bytes && from + length <= bytes.length ? { hash, bytes } : undefined;
    return bytes?.subarray(from, from + length) ?? null;
  }

  /** The text of an export. */
  async export(): Promise<string> {
    const { text, lost } = await carryAttachments(writeExport(this.journal, randomUUID()), this.attachment);
    if (lost > 0) refuse(`An attachment of ${this.file.name} is damaged or missing. Add it again, and then export.`);
    return text;
  }

  /** Brings the backup up to date. It never fails: see `backupFault`. */
  async backUp(): Promise<void> {
    // The good part of a damaged file must not rotate a better backup out.
    if (this.file.damage) return;
    await this.originalKeeper?.flush();
    this.originalKeeper = undefined;
    await this.keeper.flush();
  }

  private attachmentInFile(hash: string): Promise<Buffer | null> {
    return this.file.readAttachmentLine(hash).then(intactBytesIn, () => null);
  }

  /** A record that names a lost attachment can still be edited, but none may take one up. */
  private checkAttachmentsOf({ put }: Change): void {
    const absent = attachmentsOf(put).filter((hash) => !this.file.hasAttachment(hash));
    if (absent.length === 0) return;
    const before = attachmentsOf(put.flatMap(({ id }) => this.journal.war.find(id) ?? []));
    if (absent.some((hash) => !before.includes(hash))) refuse('That attachment is not in the campaign. Add it first.');
  }
}
