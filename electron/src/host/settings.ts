import { randomUUID } from 'node:crypto';
import { parse } from 'node:path';
import { MAX_NAME_LENGTH } from '@warledger/shared/1-core/values/fields';
import { attempt, refuse } from '@warledger/shared/1-core/values/result';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { decode } from '@warledger/shared/5-papers/roster/encodings';
import type { TextFile } from '@warledger/shared/6-app/host/contract';
import { writeJournal } from '@warledger/shared/6-app/journal/write';
import { readSetting } from '@warledger/shared/6-app/setting/read-setting';
import { SETTING_EXTENSION } from '@warledger/shared/6-app/setting/setting-file';
import { writeSetting } from '@warledger/shared/6-app/setting/write-setting';
import { carryAttachments, hashOf } from '../files/attachments';
import type { OpenCampaign } from './open-campaign';

/** The text of a new campaign's file. Nothing is written, so a setting that is refused leaves no trace. */
export async function campaignFromSetting(
  bytes: Uint8Array,
  fileName: string,
  seed: number,
): Promise<{ text: string; war: War; notices: string[] }> {
  const attached = new Map<string, Buffer>();
  const attach = (image: Uint8Array): string => {
    const hash = hashOf(image);
    attached.set(hash, Buffer.from(image));
    return hash;
  };
  const decoded = attempt(() => decode(bytes));
  if (!decoded.ok) refuse(`${fileName} is not a text file, and so not a setting`);
  const name = parse(fileName).name.trim().slice(0, MAX_NAME_LENGTH) || 'Campaign';
  const read = attempt(() => readSetting(decoded.value.text, { name, seed, attach }));
  if (!read.ok) refuse(`${fileName}: ${read.failure.message}`);
  const written = writeJournal([read.value.opening], { id: randomUUID() });
  const { text } = await carryAttachments(written, async (hash) => attached.get(hash) ?? null);
  return { text, war: written.journal.war, notices: read.value.notices };
}

export async function settingFileOf({ journal: { war }, attachment }: OpenCampaign): Promise<TextFile> {
  const image = mapOf(war)?.image;
  const bytes = image
    ? ((await attachment(image.attachment)) ??
      refuse('The map’s image is damaged or missing. Add it again, and then save.'))
    : undefined;
  return { fileName: `${war.settings.name}${SETTING_EXTENSION}`, text: writeSetting(war, bytes) };
}
