import { randomUUID } from 'node:crypto';
import { parse } from 'node:path';
import { MAX_NAME_LENGTH } from '@warledger/shared/1-core/values/fields';
import { refuse } from '@warledger/shared/1-core/values/result';
import type { RosterOptions } from '@warledger/shared/5-papers/roster/read-roster';
import { writeExport } from '@warledger/shared/6-app/journal/export';
import { verifyWhole } from '@warledger/shared/6-app/journal/verify';
import { type Written, writeJournal } from '@warledger/shared/6-app/journal/write';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { playSampleWar } from '@warledger/shared/6-app/sample/sample-war';
import { Backups } from '../files/backups';
import { CampaignFile, type Loaded } from '../files/campaign-file';
import { createFile } from '../files/disk';
import { findLibrary } from '../files/library-place';
import { OpenCampaign } from '../host/open-campaign';
import { rosterIn } from './roster';
import { type Shown, shown } from './shown';

/** Fixed, so that a script gets the same war from the same roster and weeks. */
const SEED = 1;

interface NewOptions extends RosterOptions {
  sample?: boolean;
  roster?: string;
  treasury?: number;
  income?: number;
}

export async function newCampaign(path: string, options: NewOptions): Promise<Shown> {
  const { play, notices } = options.sample ? { play: playSampleWar(), notices: [] } : await raise(path, options);
  return create(path, writeJournal(play.steps, { id: randomUUID() }), notices);
}

export async function advanceCampaign(path: string, weeks: number): Promise<Shown> {
  const campaign = new OpenCampaign(await loadVerified(path), new Backups(findLibrary()));
  const { file, journal } = campaign;
  const { notices } = file;
  await file.allOrNone(async () => {
    for (let week = 0; week < weeks; week++)
      await campaign.act('time.advance', { from: journal.war.day, defaults: true });
  });
  await campaign.backUp();
  const { backupFault } = campaign;
  return shown(journal.war, backupFault ? [...notices, `No backup was kept: ${backupFault}.`] : notices);
}

export async function showCampaign(path: string): Promise<Shown> {
  const { file } = await loadVerified(path);
  return shown(file.journal.war, file.notices);
}

export async function exportCampaign(path: string, to: string): Promise<Shown> {
  const { file } = await loadVerified(path);
  return create(to, writeExport(file.journal, randomUUID()), file.notices);
}

async function raise(
  path: string,
  { roster, treasury, income, encoding, sheet }: NewOptions,
): Promise<{ play: Playthrough; notices: string[] }> {
  if (roster === undefined || treasury === undefined) refuse('Give --roster and --treasury, or --sample');
  const { rows, remarks } = await rosterIn(roster, { encoding, sheet });
  const name = parse(path).name.trim().slice(0, MAX_NAME_LENGTH) || 'Campaign';
  const play = new Playthrough({ name, polities: [{ name, treasury, income, players: true }] }, SEED);
  play.act('unit.import', { polity: play.war.all('polity')[0]?.id ?? null, troops: rows.map(({ troops }) => troops) });
  const notes = rows.flatMap(({ troops, notes }) => notes.map((note) => `${troops.name}: ${note}`));
  return { play, notices: [...notes, ...remarks] };
}

async function loadVerified(path: string): Promise<Loaded> {
  const loaded = await CampaignFile.load(path);
  const { damage, journal, name } = loaded.file;
  if (damage) refuse(`${damage}. Open it in the app to read the good part or restore a backup.`);
  verifyWhole(journal, name);
  return loaded;
}

async function create(path: string, { journal, text }: Written, notices: string[] = []): Promise<Shown> {
  const result = shown(journal.war, notices);
  return (await createFile(path, text)) ? result : refuse(`${path} exists already. Choose another name, or remove it.`);
}
