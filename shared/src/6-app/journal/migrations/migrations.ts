import { TO_FORMAT_2 } from './format-2/migration';
import type { OldStep, Rewrite } from './rewrites';

/** The rewrites that lead from one version to the next. Each is given what the one before it returned. */
export type Migration = readonly Rewrite[];

/** The first leads from version 1 to version 2, and so on. Adding one is what raises the format's version. */
export const MIGRATIONS: readonly Migration[] = [TO_FORMAT_2];

/** The newest version that a release has written. Its migration and its frozen file may never change. */
export const RELEASED_VERSION = 2;

export function versionAfter(migrations: readonly Migration[]): number {
  return migrations.length + 1;
}

/** Steps of an older version, in the newest. */
export function migrate(steps: readonly OldStep[], from: number, migrations: readonly Migration[]): readonly OldStep[] {
  return migrations
    .slice(from - 1)
    .flat()
    .reduce((old, rewrite) => rewrite(old), steps);
}
