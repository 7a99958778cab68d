import { STANDARD_BUILDINGS } from '../2-rules/catalogue/buildings';
import { familiesOf } from '../2-rules/catalogue/names';
import { RULE_SETS } from '../2-rules/rule-sets/rule-sets';
import { ADVANTAGES } from '../3-war/battle/advantages';
import { EVERY_TABLE } from '../3-war/custom-rules/table-edits';
import { STANDARD_EVENTS } from '../3-war/events/standard';
import { AURAS } from '../3-war/scenes/auras/auras';
import { TALENTS } from '../3-war/scenes/auras/talents';
import { ENGINE_KINDS } from '../3-war/scenes/siege/engine-types';

type Entries = [id: string, entry: { name: string }][];

function underIds(entries: readonly { id: string; name: string }[]): Entries {
  return entries.map((entry) => [entry.id, entry]);
}

/** Every entry that a record can refer to, by family. */
export const EVERY_ENTRY: Record<string, Entries> = {
  ...Object.fromEntries(
    Object.values(RULE_SETS).flatMap((ruleSet) =>
      Object.entries(familiesOf(ruleSet)).flatMap(([family, entries]) =>
        entries.length > 0 ? [[`${ruleSet.id} ${family}`, underIds(entries)]] : [],
      ),
    ),
  ),
  buildings: underIds(STANDARD_BUILDINGS),
  advantages: Object.entries(ADVANTAGES),
  auras: Object.entries(AURAS),
  talents: Object.entries(TALENTS),
  engineTypes: Object.entries(ENGINE_KINDS),
  events: Object.entries(STANDARD_EVENTS),
  ...Object.fromEntries(EVERY_TABLE.map(({ id, rows }) => [`table ${id}`, Object.entries(rows)])),
};

/** Does the work with every entry and table under a name that has nothing of its own. */
export function withEntriesRenamed<Result>(work: () => Result): Result {
  const entries = Object.values(EVERY_ENTRY).flatMap((family) => family.map(([, entry]) => entry));
  const restores = [...entries, ...EVERY_TABLE].map((entry, place) => {
    const field = 'title' in entry ? 'title' : 'name';
    const before = { ...entry };
    Object.assign(entry, { [field]: `Renamed ${place}` });
    return (): unknown => Object.assign(entry, before);
  });
  try {
    return work();
  } finally {
    for (const restore of restores.reverse()) restore();
  }
}
