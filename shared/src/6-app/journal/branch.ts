import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import { Campaign } from '../../3-war/campaign/campaign';
import type { Journal } from './journal';
import { presentAt, stepsThrough } from './weeks';
import { type Written, writeJournal } from './write';

/** A new campaign that shares this one's history up to the close of a week, and is named for it. */
export function writeBranch({ steps }: Journal, week: number, id: string): Written {
  const { settings } = new Campaign(presentAt(steps, week));
  const suffix = `, from week ${week}`;
  const name = `${settings.name.slice(0, MAX_NAME_LENGTH - suffix.length)}${suffix}`;
  const naming = { label: `Branch ${name}`, change: { put: [{ ...settings, name }], del: [] } };
  const branch = [...stepsThrough(steps, week), naming];
  return writeJournal(branch, { id, settled: branch.length });
}
