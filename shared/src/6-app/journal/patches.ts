import { deepEqual } from 'fast-equals';
import type { AnyRecord } from '../../3-war/campaign/records';
import type { War } from '../../3-war/campaign/war';

/** A record's id, and those of its fields that have changed. A day's healing then costs a few bytes, not a unit. */
export type Patch = Pick<AnyRecord, 'id'> & Record<string, unknown>;

/** Records as a line holds them: whole if they are new or have lost a field, and otherwise as patches. */
export function condensed(war: War, records: readonly AnyRecord[]): { put: AnyRecord[]; patch?: Patch[] } {
  const put: AnyRecord[] = [];
  const patch: Patch[] = [];
  for (const record of records) {
    const before: Patch | undefined = war.find(record.id);
    const after: Patch = record;
    if (before && Object.keys(before).every((field) => after[field] !== undefined)) {
      const changed = Object.entries(after).filter(([field, value]) => !deepEqual(value, before[field]));
      patch.push({ id: record.id, ...Object.fromEntries(changed) });
    } else put.push(record);
  }
  return patch.length > 0 ? { put, patch } : { put };
}

/** The whole records that patches stand for, or null if one is for a record that is not there. */
export function expanded(war: War, patches: readonly Patch[]): AnyRecord[] | null {
  const records: AnyRecord[] = [];
  for (const patch of patches) {
    const before = war.find(patch.id);
    if (!before) return null;
    records.push({ ...before, ...patch } as AnyRecord);
  }
  return records;
}
