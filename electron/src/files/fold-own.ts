import { setImmediate as nextTurn } from 'node:timers/promises';
import { Journal } from '@warledger/shared/6-app/journal/journal';
import { unsealOwn } from '@warledger/shared/6-app/journal/lines';

const LINES_A_TURN = 8;

/** Folds a file's text that this program has just made. It pauses often, so that the disk can write it meanwhile. */
export async function foldOwn(text: string): Promise<Journal> {
  const [header = '', ...lines] = text.trimEnd().split('\n');
  const journal = new Journal(JSON.parse(header));
  for (const [count, line] of lines.entries()) {
    if (count % LINES_A_TURN === 0) await nextTurn();
    journal.take(unsealOwn(line));
  }
  return journal;
}
