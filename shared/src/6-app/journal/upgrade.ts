import type { Step } from '../registry/playthrough';
import type { Journal } from './journal';
import { type Migration, migrate, versionAfter } from './migrations/migrations';
import { type Written, writeJournal } from './write';

/** A journal of an older format in the newest, with the same actions to undo and to redo. */
export function writeUpgrade({ header, steps, redoable }: Journal, migrations: readonly Migration[]): Written {
  // The records are checked against today's schemas once they have been folded.
  const migrated = migrate([...steps, ...redoable], header.version, migrations) as readonly Step[];
  const { journal, text } = writeJournal(migrated, { ...header, version: versionAfter(migrations) });
  return { journal, text: text + redoable.map(() => journal.write(journal.undoLine())).join('') };
}
