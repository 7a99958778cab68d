import type { Id } from '../../1-core/values/ids';
import type { RecordOf } from '../campaign/records';
import type { War } from '../campaign/war';

type Battle = RecordOf<'battle'>;
type BegunBattle = Exclude<Battle, { status: 'planned' }>;

export function hasBegun(battle: Battle): battle is BegunBattle {
  return battle.status !== 'planned';
}

/** The battle that holds a unit from its first phase until its aftermath is applied. A plan holds nobody. */
export function battleOf(war: War, unit: Id<'unit'>): BegunBattle | undefined {
  return war
    .all('battle')
    .filter(hasBegun)
    .find(({ enlisted }) => enlisted.some((each) => each.unit === unit));
}

export function battlesAt(war: War, place: Id<'place'>): Battle[] {
  return war.all('battle').filter((battle) => battle.place === place);
}

/** The campaign's own units that a battle names, whether it is planned or begun. */
export function unitsIn(battle: Battle): Id<'unit'>[] {
  if (hasBegun(battle)) return battle.enlisted.map(({ unit }) => unit);
  return battle.sides.flatMap(({ members }) => members.flatMap((member) => ('unit' in member ? [member.unit] : [])));
}

/** The campaign's unit that fights under this number, unless it is a throwaway or spawn. */
export function unitAt({ setup, enlisted }: BegunBattle, index: number): Id<'unit'> | undefined {
  return enlisted.find(({ unit }) => unit === setup.units[index]?.ref)?.unit;
}

export function marchOf(war: War, unit: Id<'unit'>): RecordOf<'march'> | undefined {
  return war.all('march').find((march) => !march.arrived && march.units.includes(unit));
}

export function isMarching(war: War, unit: Id<'unit'>): boolean {
  return marchOf(war, unit) !== undefined;
}
