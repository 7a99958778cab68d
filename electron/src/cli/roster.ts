import { basename } from 'node:path';
import type { RosterRow } from '@warledger/shared/roster/read-roster';
import { readWhole } from '../files/disk';

export async function rosterIn(path: string): Promise<RosterRow[]> {
  // The readers' character tables are large, and no other subcommand should wait for them.
  const { readRoster } = await import('@warledger/shared/roster/read-roster');
  const { checkRosterSize } = await import('@warledger/shared/roster/sources');
  return readRoster(await readWhole(path, checkRosterSize), basename(path));
}
