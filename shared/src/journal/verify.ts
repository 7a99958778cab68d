import { kindOf } from '../campaign/ids';
import { type AnyRecord, RECORD_SCHEMAS } from '../campaign/records';
import { refuse } from '../campaign/result';
import { CLOCK, SETTINGS } from '../campaign/settings';
import type { Journal } from './journal';
import { presentRecords } from './weeks';

/** Checks what the rules and screens read at once. History has its checksums, and would slow opening down. */
export function verifyPresent({ war }: Journal, name: string): void {
  if (!war.find<'settings'>(SETTINGS) || !war.find<'clock'>(CLOCK)) refuse(`${name} holds no campaign`);
  for (const record of presentRecords(war)) verifyRecord(record, name);
}

function verifyRecord(record: AnyRecord, name: string): void {
  const [issue] = RECORD_SCHEMAS[kindOf(record.id)].safeParse(record).error?.issues ?? [];
  if (issue) refuse(`${name} holds a faulty record: ${record.id}, ${issue.path.join('.')}: ${issue.message}`);
}
