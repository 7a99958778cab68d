import { refuse } from '../../1-core/values/result';
import type { PlayedAction } from '../registry/playthrough';
import type { Journal } from './journal';
import { type Migration, migrate, versionAfter } from './migrations/migrations';
import { type Written, writeJournal } from './write';

/** A journal of an older format in the newest, with the same actions to undo and to redo. */
export function writeUpgrade(old: Journal, name: string, migrations: readonly Migration[]): Written {
  try {
    return upgraded(old, migrations);
  } catch (error) {
    // No schema describes an old record, so one of the wrong shape is found only by the rewrite that trips on it.
    return refuse(`${name} cannot be used: one of its records does not fit format ${old.header.version} (${error})`);
  }
}

function upgraded({ header, steps, redoable }: Journal, migrations: readonly Migration[]): Written {
  // The records are checked against today's schemas once they have been folded.
  const migrated = migrate([...steps, ...redoable], header.version, migrations) as readonly PlayedAction[];
  const { journal, text } = writeJournal(migrated, { ...header, version: versionAfter(migrations) });
  return { journal, text: text + redoable.map(() => journal.write(journal.undoLine())).join('') };
}
