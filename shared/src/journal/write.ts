import type { Step } from '../campaign/playthrough';
import { FORMAT, type Header, headerSum, headerText, seal } from './lines';
import { MIGRATIONS, versionAfter } from './migrations';

/** The whole text of a new campaign file. Its first `settled` steps cannot be undone. */
export function writeJournal(
  steps: readonly Step[],
  { id, settled = 1, version = versionAfter(MIGRATIONS) }: { id: string; settled?: number; version?: number },
): string {
  const header: Header = { format: FORMAT, version, id, settled };
  let sum = headerSum(header);
  const lines = steps.map(({ label, change }, index) => {
    const sealed = seal({ seq: index + 1, label, put: change.put, del: change.del }, sum);
    sum = sealed.sum;
    return sealed.text;
  });
  return `${headerText(header)}\n${lines.join('')}`;
}
