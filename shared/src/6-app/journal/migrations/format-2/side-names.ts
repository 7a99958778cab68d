import { eachStep, kindOfOld, type OldRecord, type Rewrite } from '../rewrites';

type Named = { name: string };
type Sided = { sides: Named[] };
/** What each name that a battle stores should now read. */
type Fresh = Map<string, string>;

/**
 * Makes automatic names follow a polity that was renamed during their battle. A stale one would be taken for a name
 * that the GM typed, and so shown to players who have not seen that polity.
 */
export const followRenamedPolities: Rewrite = (steps) => {
  const freshIn = new Map<string, Fresh>();
  return eachStep(({ put, del }, { before, after }) => {
    const isRenamed = ({ id, name }: OldRecord): boolean =>
      kindOfOld(id) === 'polity' && (before.find(id)?.name ?? name) !== name;
    const touched: OldRecord[] = [];
    if (put.some(isRenamed)) {
      const names = new Map(
        before.all('polity').map(({ id, name }) => [name as string, (after.find(id)?.name ?? name) as string]),
      );
      for (const battle of after.all('battle')) {
        const fresh: Fresh = freshIn.get(battle.id) ?? new Map();
        for (const { name } of (battle as OldRecord & Sided).sides)
          fresh.set(name, relisted(fresh.get(name) ?? name, names));
        freshIn.set(battle.id, fresh);
        if (!put.some(({ id }) => id === battle.id)) touched.push(battle);
      }
    }
    const concluded = del.map((id) => freshIn.get(id)).find(Boolean);
    const followed = [...put, ...touched].map((record) => {
      if (concluded && kindOfOld(record.id) === 'report' && !before.find(record.id)) freshIn.set(record.id, concluded);
      const fresh = freshIn.get(record.id);
      return fresh ? withFreshNames(record as OldRecord & Named & Sided, fresh) : record;
    });
    return { put: followed, del };
  })(steps);
};

/** A list of polities under their new names. Any other name is left as it is. */
function relisted(name: string, names: ReadonlyMap<string, string>): string {
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  const polity = new RegExp(longestFirst.map((each) => each.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')).join('|'), 'g');
  return /^(, | and )*$/.test(name.replace(polity, '')) ? name.replace(polity, (old) => names.get(old) ?? old) : name;
}

function withFreshNames(record: OldRecord & Named & Sided, fresh: Fresh): OldRecord {
  const renamed = <Holder extends Sided>(holder: Holder): Holder => ({
    ...holder,
    sides: holder.sides.map((side) => ({ ...side, name: fresh.get(side.name) ?? side.name })),
  });
  const title = ({ sides }: Sided): string => sides.map(({ name }) => name).join(' against ');
  const result: OldRecord = renamed(record);
  if (record.name === title(record)) result.name = title(renamed(record));
  for (const part of ['setup', 'opening']) if (record[part]) result[part] = renamed(record[part] as Sided);
  return result;
}
