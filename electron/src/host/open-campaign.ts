import { unwrap } from '@warledger/shared/1-core/values/result';
import { weeksClosedBy } from '@warledger/shared/3-war/calendar/dates';
import type { DraftOptions } from '@warledger/shared/3-war/campaign/draft';
import type { CampaignRef, Opened, Replies, Update } from '@warledger/shared/6-app/host/contract';
import type { Journal } from '@warledger/shared/6-app/journal/journal';
import type { Line } from '@warledger/shared/6-app/journal/lines';
import { presentRecords } from '@warledger/shared/6-app/journal/weeks';
import type { ActionName, InputOf } from '@warledger/shared/6-app/registry/actions';
import { perform } from '@warledger/shared/6-app/registry/perform';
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
  private readonly keeper: BackupKeeper;
  private originalKeeper?: BackupKeeper;

  constructor({ file, good, original }: Loaded, backups: Backups) {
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
    const weeksBefore = weeksClosedBy(journal.war.day);
    const beforeBattle = STARTS_A_BATTLE.includes(name) ? keeper.point(`Before “${done.label}”`) : null;
    const update = await this.store(journal.lineFor(done));
    const weeks = weeksClosedBy(journal.war.day);
    if (beforeBattle) keeper.mark(beforeBattle);
    if (weeks > weeksBefore) keeper.mark(keeper.point(`Week ${weeks} closed`));
    return { update, value: done.value };
  }

  async store(line: Line): Promise<Update> {
    await this.originalKeeper?.flush();
    const previous = this.journal.standing.revision;
    const { change, text } = await this.file.append(line);
    this.keeper.add(Buffer.from(text));
    this.notices = [];
    const how = 'undoes' in line ? 'undid' : 'redoes' in line ? 'redid' : 'did';
    return { ...this.journal.standing, previous, how, label: line.label, change, backupFault: this.backupFault };
  }

  /** Brings the backup up to date. It never fails: see `backupFault`. */
  async backUp(): Promise<void> {
    // The good part of a damaged file must not rotate a better backup out.
    if (this.file.damage) return;
    await this.originalKeeper?.flush();
    this.originalKeeper = undefined;
    await this.keeper.flush();
  }
}
