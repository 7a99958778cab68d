import { basename } from 'node:path';
import type { ImportedRoster, RosterOptions } from '@warledger/shared/5-papers/roster/read-roster';
import { readWhole } from '../files/disk';

export async function rosterIn(path: string, options: RosterOptions = {}): Promise<ImportedRoster> {
  // The readers of workbooks and character sets are large, and no other subcommand should wait for them.
  const { readRoster } = await import('@warledger/shared/5-papers/roster/read-roster');
  const { checkRosterSize } = await import('@warledger/shared/5-papers/roster/sources');
  return readRoster(await readWhole(path, checkRosterSize), basename(path), options);
}
