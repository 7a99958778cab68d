import { randomUUID } from 'node:crypto';
import { refuse } from '@warledger/shared/campaign/result';
import { writeExport } from '@warledger/shared/journal/export';
import { verifyWhole } from '@warledger/shared/journal/verify';
import { type Written, writeJournal } from '@warledger/shared/journal/write';
import { playSampleWar } from '@warledger/shared/sample/sample-war';
import { CampaignFile, type Loaded } from '../files/campaign-file';
import { createFile } from '../files/disk';
import { type Shown, shown } from './shown';

interface NewOptions {
  sample?: boolean;
}

export async function newCampaign(path: string, { sample }: NewOptions): Promise<Shown> {
  if (!sample) refuse('Give --sample');
  return create(path, writeJournal(playSampleWar().steps, { id: randomUUID() }));
}

export async function showCampaign(path: string): Promise<Shown> {
  const { file } = await loadVerified(path);
  return shown(file.journal.war, file.notices);
}

export async function exportCampaign(path: string, to: string): Promise<Shown> {
  const { file } = await loadVerified(path);
  return create(to, writeExport(file.journal, randomUUID()), file.notices);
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
