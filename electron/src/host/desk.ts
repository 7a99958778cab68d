import { randomUUID } from 'node:crypto';
import { refuse } from '@warledger/shared/campaign/result';
import type { LibraryEntry, Opened, Payload } from '@warledger/shared/host/contract';
import { readJournal } from '@warledger/shared/journal/read';
import { verifyPresent, verifyWhole } from '@warledger/shared/journal/verify';
import { type Written, writeCopy } from '@warledger/shared/journal/write';
import { Backups } from '../files/backups';
import { CampaignFile, tornNotice } from '../files/campaign-file';
import { Library } from '../files/library';
import type { Desktop } from './desktop';
import { OpenCampaign } from './open-campaign';

/** Which campaign is open, and the ways by which another comes to be. */
export class Desk {
  readonly library: Library;
  readonly backups: Backups;
  private campaign: OpenCampaign | null = null;

  constructor(
    folder: string,
    private readonly desktop?: Desktop,
  ) {
    this.library = new Library(folder, !desktop);
    this.backups = new Backups(folder);
  }

  get current(): OpenCampaign {
    return this.campaign ?? refuse('No campaign is open');
  }

  isOpen(path: string): boolean {
    return this.campaign?.file.path === path;
  }

  /** If the file is refused, the campaign that was open stays open. */
  async open(path: string, notices: string[] = []): Promise<Opened> {
    const campaign = new OpenCampaign(await CampaignFile.load(path), this.backups);
    const { file, journal } = campaign;
    await this.tidy();
    campaign.notices = [...notices, ...(await this.laterBackupNotice(file))];
    this.campaign = campaign;
    await this.library.noteOpened(file.path);
    this.desktop?.opened(file.path, journal.war.settings.name);
    const opened = await campaign.describe();
    void campaign.backUp();
    return opened;
  }

  /** The open campaign. On a fresh start, the one that was open last, which is tried only once. */
  async resume(): Promise<Opened | null> {
    if (this.campaign) return this.campaign.describe();
    const last = await this.library.lastOpened();
    if (!last) return null;
    await this.library.noteOpened(null);
    return this.open(last);
  }

  /** Puts a new campaign in the library and opens it. */
  async start({ journal, text }: Written, suffix = '', notices: string[] = []): Promise<Opened> {
    return this.open(await this.library.add(journal.war.settings.name, suffix, text), notices);
  }

  import(bytes: Uint8Array, name: string): Promise<Opened> {
    const { journal, damage, torn } = readJournal(bytes, name);
    if (damage) refuse(`${damage}. Nothing was imported: ask for the file again.`);
    verifyWhole(journal, name);
    return this.start(writeCopy(journal, randomUUID()), '', torn ? [tornNotice(name)] : []);
  }

  async restore(backup: Payload<'backups.restore'>): Promise<Opened> {
    const journal = await this.backups.read(backup);
    verifyPresent(journal, 'That backup');
    return this.start(writeCopy(journal, randomUUID()), ' (restored)');
  }

  async list(): Promise<LibraryEntry[]> {
    if (this.campaign) await this.library.noteSummary(this.campaign.file);
    return this.library.list();
  }

  async close(): Promise<void> {
    await this.tidy();
    this.campaign = null;
    await this.library.noteOpened(null);
    this.desktop?.closed();
  }

  /** Finishes what no action waits for. */
  async tidy(): Promise<void> {
    if (!this.campaign) return;
    await this.campaign.backUp();
    await this.library.noteSummary(this.campaign.file);
  }

  private async laterBackupNotice({ name, journal, damage }: CampaignFile): Promise<string[]> {
    const [copy] = await this.backups.copiesOf(journal.header.id);
    if (damage || !copy || copy.latest.seq <= journal.seq) return [];
    return [`${name} is older than its last backup, which reaches ${copy.latest.date}. It may have been replaced.`];
  }
}
