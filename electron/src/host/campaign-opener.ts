import { randomInt, randomUUID } from 'node:crypto';
import { sameName } from '@warledger/shared/1-core/text/names';
import { refuse } from '@warledger/shared/1-core/values/result';
import {
  type CampaignRef,
  isSameCampaign,
  type LibraryEntry,
  type News,
  type Opened,
  type Payload,
} from '@warledger/shared/6-app/host/contract';
import { writeBranch } from '@warledger/shared/6-app/journal/branch';
import { checkFileSize, readJournal } from '@warledger/shared/6-app/journal/read';
import { verifyPresent, verifyWhole } from '@warledger/shared/6-app/journal/verify';
import { writeNextVolume } from '@warledger/shared/6-app/journal/volume';
import { type Written, writeCopy } from '@warledger/shared/6-app/journal/write';
import { type AttachmentSource, attachmentsAmong, carryAttachments } from '../files/attachments';
import { Backups } from '../files/backups';
import { CampaignFile, type FileOptions, type Loaded, tornNotice } from '../files/campaign-file';
import { exists } from '../files/disk';
import { foldOwn } from '../files/fold-own';
import { Library } from '../files/library';
import type { LibraryPlace } from '../files/library-place';
import { UnsentFile } from '../files/unsent-file';
import { markedCopy } from './copies';
import type { Desktop } from './desktop';
import { OpenCampaign } from './open-campaign';
import { campaignFromSetting } from './settings';

const NOT_IMPORTED = 'Nothing was imported: ask for the file again.';
const LOST_ATTACHMENT = 'An attachment was damaged or missing, and is not in this file. Everything else is.';

/** The campaign that the windows show, with what they have entered for it and not yet played. */
interface Current {
  campaign: OpenCampaign;
  unsent: UnsentFile;
}

/** Knows which campaign is open, and every way to open another. */
export class CampaignOpener {
  readonly library: Library;
  readonly backups: Backups;
  current: Current | null = null;

  constructor(
    readonly place: LibraryPlace,
    private readonly tell: (news: News) => void,
    private readonly desktop?: Desktop,
    private readonly files?: FileOptions,
  ) {
    this.library = new Library(place, !desktop);
    this.backups = new Backups(place);
  }

  /** The open campaign, provided that it is the one that a window means. */
  named(ref: CampaignRef): Current {
    const current = this.current ?? refuse('That campaign has been closed, so nothing was done.');
    if (isSameCampaign(current.campaign.ref, ref)) return current;
    return refuse(
      `Another campaign has been opened, ${current.campaign.journal.war.settings.name}, so nothing was done.`,
    );
  }

  isOpen(path: string): boolean {
    return this.current?.campaign.file.path === path;
  }

  /** If the file is refused, the campaign that was open stays open. */
  async open(path: string, notices: string[] = []): Promise<Opened> {
    await this.tidy();
    return this.switchTo(await CampaignFile.load(path, this.files), notices);
  }

  /** The open campaign. On a fresh start, the one that was open last, which is tried only once. */
  async resume(): Promise<Opened | null> {
    if (this.current) return describe(this.current);
    const last = await this.library.lastOpened();
    if (!last) return null;
    await this.library.noteOpened(null);
    return this.open(last);
  }

  /** Opens a campaign that the rules have just made, once its file is in the library. It has no attachments. */
  async begin(name: string, text: string): Promise<Opened> {
    await this.tidy();
    const bytes = Buffer.from(text, 'latin1');
    const [path, journal] = await Promise.all([this.library.add(name, bytes), foldOwn(text)]);
    return this.switchTo(await CampaignFile.adopt(path, journal, bytes, this.files), []);
  }

  async import(bytes: Uint8Array, name: string): Promise<Opened> {
    const { journal, damage, torn } = readJournal(bytes, name);
    if (damage) refuse(`${damage}. ${NOT_IMPORTED}`);
    verifyWhole(journal, name);
    const { text, lost } = await carryAttachments(writeCopy(journal, randomUUID()), attachmentsAmong(bytes));
    if (lost > 0) refuse(`An attachment of ${name} is damaged or missing. ${NOT_IMPORTED}`);
    return this.start(journal.war.settings.name, text, torn ? [tornNotice(name)] : []);
  }

  async beginFromSetting(bytes: Uint8Array, fileName: string): Promise<Opened> {
    const { war, text, notices } = await campaignFromSetting(bytes, fileName, randomInt(2 ** 31));
    return this.start(war.settings.name, text, notices);
  }

  async copy(current: Current): Promise<Opened> {
    return this.goOnIn(markedCopy(current.campaign.journal, 'copy', await this.namesTaken()), current);
  }

  async newVolume(current: Current): Promise<Opened> {
    const { journal, file } = current.campaign;
    const opened = await this.goOnIn(await this.namedApart(writeNextVolume(journal.war, randomUUID())), current);
    await this.library.noteContinued(file.path, opened.path);
    return opened;
  }

  async branch({ journal, attachment }: OpenCampaign, week: number): Promise<Opened> {
    return this.startFrom(await this.namedApart(writeBranch(journal, week, randomUUID())), attachment);
  }

  async restore(backup: Payload<'backups.restore'>): Promise<Opened> {
    const journal = await this.backups.read(backup);
    verifyPresent(journal, 'That backup');
    const restored = markedCopy(journal, 'restored', await this.namesTaken());
    return this.startFrom(restored, (hash) => this.backups.findAttachment(backup.campaignId, hash));
  }

  async list(): Promise<LibraryEntry[]> {
    if (this.current) await this.library.noteSummary(this.current.campaign.file);
    return this.library.list();
  }

  async close(): Promise<void> {
    await this.tidy();
    this.current = null;
    this.tell({ type: 'switched' });
    await this.library.noteOpened(null);
    this.desktop?.closed();
  }

  /** Finishes what no action waits for. */
  async tidy(): Promise<void> {
    if (!this.current) return;
    const { campaign, unsent } = this.current;
    await unsent.settled();
    await campaign.backUp();
    await this.library.noteSummary(campaign.file);
  }

  private async switchTo(loaded: Loaded, notices: string[]): Promise<Opened> {
    const campaign = new OpenCampaign(loaded, this.backups);
    const { file, journal } = campaign;
    const next = await this.library.continuedIn(file.path);
    const earlierVolume = next ? [`This is an earlier volume. The war goes on in ${next}.`] : [];
    campaign.notices = [...notices, ...earlierVolume, ...(await this.laterBackupNotice(file))];
    this.current = { campaign, unsent: await UnsentFile.load(this.place, campaign.ref) };
    this.tell({ type: 'switched' });
    await this.library.noteOpened(file.path);
    this.desktop?.opened(file.path, journal.war.settings.name);
    const opened = await describe(this.current);
    void campaign.backUp();
    return opened;
  }

  /** Puts a file that was made from another in the library, and opens it with every check. */
  private async start(name: string, text: string, notices: string[]): Promise<Opened> {
    checkFileSize(text.length, name);
    return this.open(await this.library.add(name, text), notices);
  }

  /** A lost attachment must not stop the war, so it is only told. */
  private async startFrom(written: Written, attachments: AttachmentSource): Promise<Opened> {
    const { text, lost } = await carryAttachments(written, attachments);
    return this.start(written.journal.war.settings.name, text, lost > 0 ? [LOST_ATTACHMENT] : []);
  }

  /** Play goes on in the new file, so the orders that were waiting go with it. */
  private async goOnIn(written: Written, { campaign, unsent }: Current): Promise<Opened> {
    const opened = await this.startFrom(written, campaign.attachment);
    if (unsent.work.length > 0) {
      this.named(opened)
        .unsent.edit(unsent.work.toReversed())
        .catch(() => undefined);
    }
    return { ...opened, unsent: unsent.work };
  }

  private async namedApart(written: Written): Promise<Written> {
    const taken = await this.namesTaken();
    const repeated = taken.some((name) => sameName(name, written.journal.war.settings.name));
    return repeated ? markedCopy(written.journal, 'again', taken) : written;
  }

  private async namesTaken(): Promise<string[]> {
    return (await this.list()).map(({ name }) => name);
  }

  private async laterBackupNotice(file: CampaignFile): Promise<string[]> {
    const [copy] = await this.backups.copiesOf(file.journal.header.id).catch(() => []);
    if (file.damage || !copy || copy.latest.seq <= (file.seqIn(copy.latest.version) ?? Infinity)) return [];
    // A file that was copied by hand shares its backups with its original, and may simply have been played less.
    const { file: source = file.path } = copy.latest;
    if (source !== file.path && (await exists(source).catch(() => false))) return [];
    // Another program may have saved, and backed up, since the file was read.
    if (!(await file.isUntouched())) return [];
    return [
      `${file.name} is older than its last backup, which reaches ${copy.latest.date}. It may have been replaced.`,
    ];
  }
}

async function describe({ campaign, unsent }: Current): Promise<Opened> {
  return { ...(await campaign.describe()), unsent: unsent.work };
}
