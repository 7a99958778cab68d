import type { AnyRecord } from '../../3-war/campaign/records';
import type { Step } from '../registry/playthrough';
import type { Journal } from './journal';

/** A record of an older format, which today's types do not describe. */
type OldRecord = { id: string } & Record<string, unknown>;

/** Brings one record up by one version. `find` reads the campaign as the old file last left it. */
type Migration = (record: OldRecord, find: (id: string) => OldRecord | undefined) => OldRecord;

/** The first leads from version 1 to version 2, and so on. Adding one is what raises the format's version. */
export const MIGRATIONS: readonly Migration[] = [];

export function versionAfter(migrations: readonly Migration[]): number {
  return migrations.length + 1;
}

/** The steps that stand, in the newest format. */
export function migratedSteps({ header, steps, war }: Journal, migrations: readonly Migration[]): Step[] {
  const find = (id: string): OldRecord | undefined => war.find(id as AnyRecord['id']);
  const due = migrations.slice(header.version - 1);
  const migrate = (record: OldRecord): AnyRecord => due.reduce((old, step) => step(old, find), record) as AnyRecord;
  return steps.map(({ label, change }) => ({ label, change: { put: change.put.map(migrate), del: change.del } }));
}
