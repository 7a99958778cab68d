import { randomUUID } from 'node:crypto';
import { sameName } from '@warledger/shared/1-core/text/names';
import { MAX_NAME_LENGTH } from '@warledger/shared/1-core/values/fields';
import { type AnyRecord, isKind } from '@warledger/shared/3-war/campaign/records';
import type { Journal } from '@warledger/shared/6-app/journal/journal';
import { type Written, writeJournal } from '@warledger/shared/6-app/journal/write';

/**
 * A copy whose name is none of those `taken`: "First (restored)", then "First (restored 2)". It bears the mark from its
 * first step on, so that Undo goes straight to what the GM last did, and never gives it its original's name.
 */
export function markedCopy({ steps, header, war }: Journal, mark: string, taken: string[]): Written {
  let suffix = ` (${mark})`;
  const marked = (name: string): string => `${name.slice(0, MAX_NAME_LENGTH - suffix.length)}${suffix}`;
  for (let number = 2; taken.some((name) => sameName(name, marked(war.settings.name))); number++) {
    suffix = ` (${mark} ${number})`;
  }
  const rename = (record: AnyRecord): AnyRecord =>
    isKind(record, 'settings') ? { ...record, name: marked(record.name) } : record;
  const renamed = steps.map(({ label, change }) => ({ label, change: { ...change, put: change.put.map(rename) } }));
  return writeJournal(renamed, { ...header, id: randomUUID() });
}
