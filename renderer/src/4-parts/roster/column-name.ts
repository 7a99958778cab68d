import { headingOf, type RosterColumn } from '@warledger/shared/5-papers/roster/columns';
import { say } from '../../3-session/mirror/words';

/** What a roster's column is called, in the open campaign's words. */
export function rosterColumnName(column: RosterColumn): string {
  return column === 'polity' ? say('{Polity}') : headingOf(column);
}
