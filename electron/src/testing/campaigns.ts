import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';

/** A small campaign named "First" and then renamed to each of the names. Returns its path. */
export function writeCampaign(folder: string, ...names: string[]): string {
  const play = new Playthrough({ name: 'First', polities: [{ name: 'Aldmark', treasury: 20 }] });
  for (const name of names) play.act('campaign.rename', { name });
  const path = join(folder, 'war.warledger');
  writeFileSync(path, writeJournal(play.steps, { id: randomUUID() }).text);
  return path;
}
