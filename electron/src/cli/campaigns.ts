import { randomUUID } from 'node:crypto';
import { basename, parse } from 'node:path';
import { MAX_NAME_LENGTH } from '@warledger/shared/1-core/values/fields';
import { refuse } from '@warledger/shared/1-core/values/result';
import { ruleSetIn } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { whyTimeWaits } from '@warledger/shared/4-time/schedule/actions';
import type { RosterOptions } from '@warledger/shared/5-papers/roster/read-roster';
import { withNewId } from '@warledger/shared/6-app/journal/lines';
import { readJournal } from '@warledger/shared/6-app/journal/read';
import { verifyWhole } from '@warledger/shared/6-app/journal/verify';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { sampleFiles } from '@warledger/shared/6-app/sample/sample-file';
import { checkSettingSize } from '@warledger/shared/6-app/setting/setting-file';
import { Backups } from '../files/backups';
import { CampaignFile, type Loaded } from '../files/campaign-file';
import { createFile, readWhole } from '../files/disk';
import { findLibrary } from '../files/library-place';
import { OpenCampaign } from '../host/open-campaign';
import { campaignFromSetting } from '../host/settings';
import { rosterIn } from './roster';
import { type Shown, shown } from './shown';
import { type ShownToPlayers, shownToPlayers } from './shown-to-players';

/** Fixed, so that a script gets the same war from the same roster and weeks. */
const SEED = 1;

interface NewOptions extends RosterOptions {
  sample?: boolean;
  setting?: string;
  roster?: string;
  treasury?: number;
  income?: number;
}

export async function newCampaign(path: string, options: NewOptions): Promise<Shown> {
  if (options.sample) {
    const text = withNewId(sampleFiles()[ruleSetIn({ ruleSet: options.rules }).id].text, randomUUID());
    return create(path, text, readJournal(Buffer.from(text), 'The sample war').journal.war);
  }
  if (options.setting !== undefined) {
    const bytes = await readWhole(options.setting, checkSettingSize);
    const { text, war, notices } = await campaignFromSetting(bytes, basename(options.setting), SEED);
    return create(path, text, war, notices);
  }
  const { play, notices } = await raise(path, options);
  return create(path, writeJournal(play.steps, { id: randomUUID() }).text, play.war, notices);
}

export async function advanceCampaign(
  path: string,
  { weeks, days }: { weeks?: number; days?: number },
): Promise<Shown> {
  if (weeks === undefined && days === undefined) refuse('Give --weeks or --days');
  const campaign = await openVerified(path);
  const { file, journal } = campaign;
  const { notices } = file;
  await file.allOrNone(async () => {
    for (let week = 0; week < (weeks ?? 0); week++)
      await campaign.act('time.advance', { from: journal.war.day, defaults: true });
    await passDays(campaign, days ?? 0);
  });
  await campaign.backUp();
  const { backupFault } = campaign;
  return shown(journal.war, backupFault ? [...notices, `No backup was kept: ${backupFault}.`] : notices);
}

export async function showCampaign(path: string): Promise<Shown> {
  const { file } = await loadVerified(path);
  return shown(file.journal.war, file.notices);
}

export async function showToPlayers(path: string): Promise<ShownToPlayers> {
  return shownToPlayers((await loadVerified(path)).file.journal.war);
}

export async function exportCampaign(path: string, to: string): Promise<Shown> {
  const campaign = await openVerified(path);
  return create(to, await campaign.export(), campaign.journal.war, campaign.file.notices);
}

/** Only a meeting stops the clock here, and only a column on the march can bring one about. */
async function passDays(campaign: OpenCampaign, days: number): Promise<void> {
  const { war } = campaign.journal;
  for (const until = war.day + days; war.day < until && !whyTimeWaits(war); ) {
    const stride = war.all('march').length > 0 ? 1 : until - war.day;
    await campaign.act('time.advance', { from: war.day, days: stride, defaults: true });
  }
}

async function raise(
  path: string,
  { roster, treasury, income, encoding, sheet, rules }: NewOptions,
): Promise<{ play: Playthrough; notices: string[] }> {
  if (roster === undefined || treasury === undefined) refuse('Give --roster and --treasury, or --setting, or --sample');
  const { rows, remarks } = await rosterIn(roster, { encoding, sheet, rules });
  const name = parse(path).name.trim().slice(0, MAX_NAME_LENGTH) || 'Campaign';
  const play = new Playthrough({ name, ruleSet: rules, polities: [{ name, treasury, income, players: true }] }, SEED);
  // A printed figure may count the commander who is printed with it.
  const ties = rows.map(({ leader }) => ({ commander: leader }));
  play.act(
    'unit.import',
    { polity: play.war.all('polity')[0]?.id ?? null, troops: rows.map(({ troops }) => troops), ties },
    { overrule: true },
  );
  const notes = rows.flatMap(({ troops, notes }) => notes.map((note) => `${troops.name}: ${note}`));
  return { play, notices: [...notes, ...remarks] };
}

async function openVerified(path: string): Promise<OpenCampaign> {
  return new OpenCampaign(await loadVerified(path), new Backups(findLibrary()));
}

async function loadVerified(path: string): Promise<Loaded> {
  const loaded = await CampaignFile.load(path);
  const { damage, journal, name } = loaded.file;
  if (damage) refuse(`${damage}. Open it in the app to read the good part or restore a backup.`);
  verifyWhole(journal, name);
  return loaded;
}

async function create(path: string, text: string, war: War, notices: string[] = []): Promise<Shown> {
  const result = shown(war, notices);
  return (await createFile(path, text)) ? result : refuse(`${path} exists already. Choose another name, or remove it.`);
}
