import type { PlayedAction } from '../registry/playthrough';
import { Journal } from './journal';
import { FORMAT, headerText } from './lines';
import { MIGRATIONS, versionAfter } from './migrations/migrations';

export interface Written {
  journal: Journal;
  /** The whole file. */
  text: string;
}

/** A new campaign file, whose first `settled` steps cannot be undone. */
export function writeJournal(
  steps: readonly PlayedAction[],
  { id, settled = 1, version = versionAfter(MIGRATIONS) }: { id: string; settled?: number; version?: number },
): Written {
  const journal = new Journal({ format: FORMAT, version, id, settled: Math.min(settled, steps.length) });
  const lines = steps.map((step) => journal.write(journal.lineFor(step)));
  return { journal, text: `${headerText(journal.header)}\n${lines.join('')}` };
}

/** The steps that stand, as a campaign of its own. */
export function writeCopy({ steps, header }: Journal, id: string): Written {
  return writeJournal(steps, { ...header, id });
}
