import { listed } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Boon, Office } from '../model/entry';
import type { Leader } from '../model/leader';
import { entryOf, findEntry } from '../model/lookup';

/** Makes offices whose boons are among these. */
export function officeWith(
  boons: readonly Boon[],
): (id: EntryId, name: string, ...ids: [EntryId, ...EntryId[]]) => Office {
  const boonOf = (id: EntryId): Boon => entryOf(boons, id, 'a boon');
  return (id, name, first, ...others) => {
    const names = listed(
      [first, ...others].map((each) => boonOf(each).name),
      'or',
    );
    return {
      id,
      name,
      boons: [boonOf(first), ...others.map(boonOf)],
      summary: `Its holder commands with the ${names} boon, which does not count toward the cap.`,
    };
  };
}

/** The one that they chose, or else their office's first. */
export function officeBoonOf(offices: readonly Office[], { office, officeBoon }: Leader): Boon | undefined {
  const held = office === null ? undefined : findEntry(offices, office);
  return held && (held.boons.find(({ id }) => id === officeBoon) ?? held.boons[0]);
}
