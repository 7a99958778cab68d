import { listed } from '../../1-core/text/format';
import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import type { SideIndex } from '../../2-rules/engine/state';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import type { Battle, BegunBattle } from './records';

export const SIDES = [0, 1] as const;
export const SIDE_ROLES = ['Attackers', 'Defenders'] as const;
export const UNNAMED_BATTLE = `${SIDE_ROLES[0]} against ${SIDE_ROLES[1]}`;

/** One thing for each side. */
export function bySide<T>(make: (side: SideIndex) => T): [T, T] {
  return [make(0), make(1)];
}

export function otherSide(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

export function politiesOfUnits(war: War, units: readonly Id<'unit'>[]): Id<'polity'>[] {
  return [...new Set(units.flatMap((id) => war.get(id).polity ?? []))];
}

/** What a side is called until the GM names it. */
export function automaticSideName(polities: readonly string[], side: SideIndex): string {
  return polities.length > 0 ? shortened(listed(polities)) : SIDE_ROLES[side];
}

/** What a battle is called until the GM names it. */
export function automaticBattleName(
  place: string | null,
  sides: readonly [{ name: string }, { name: string }],
): string {
  // A camp on the road is named by its distance.
  if (place && /^[\d.]+ hex/.test(place)) return shortened(`Battle ${place}`);
  return shortened(place ? `Battle of ${place}` : `${sides[0].name} against ${sides[1].name}`);
}

/** Which of a battle's names the GM has not written. `followNames` keeps each of those equal to its automatic form. */
interface AutomaticNames {
  battle: boolean;
  sides: [boolean, boolean];
}

export function automaticNames(war: War, battle: Battle): AutomaticNames {
  return {
    battle: battle.name === battleName(war, battle),
    sides: bySide((side) => battle.sides[side].name === sideName(war, battle, side)),
  };
}

/** The battle with these of its names made afresh from its place and its forces. */
export function withAutomaticNames<B extends Battle>(war: War, battle: B, automatic: AutomaticNames): B {
  const names = bySide((side) => (automatic.sides[side] ? sideName(war, battle, side) : battle.sides[side].name));
  const named = withSideNames(battle, names);
  return automatic.battle ? { ...named, name: battleName(war, named) } : named;
}

/** Ends every action, so that automatic names follow whatever it renamed, moved or brought onto the field. */
export function followNames(before: War, war: Draft): void {
  for (const was of before.all('battle')) {
    const battle = war.find(was.id);
    if (!battle) continue;
    const automatic = automaticNames(before, was);
    const named = withAutomaticNames(war, battle, {
      battle: automatic.battle && battle.name === was.name,
      sides: bySide((side) => automatic.sides[side] && battle.sides[side].name === was.sides[side].name),
    });
    const renamed =
      named.name !== battle.name || SIDES.some((side) => named.sides[side].name !== battle.sides[side].name);
    if (renamed) war.put(named);
  }
}

function withSideNames<B extends Battle>(battle: B, names: readonly [string, string]): B {
  const renamed = <T extends { sides: readonly [object, object] }>(holder: T): T => ({
    ...holder,
    sides: bySide((side) => ({ ...holder.sides[side], name: names[side] })),
  });
  if (battle.status === 'planned') return renamed(battle);
  return { ...renamed(battle), setup: renamed(battle.setup), opening: renamed(battle.opening) };
}

function sideName(war: War, battle: Battle, side: SideIndex): string {
  const units =
    battle.status === 'planned'
      ? battle.sides[side].members.flatMap((member) => ('unit' in member ? [member.unit] : []))
      : enlistedOn(battle, side);
  return automaticSideName(
    politiesOfUnits(war, units).map((id) => war.get(id).name),
    side,
  );
}

export function enlistedOn({ setup, enlisted }: BegunBattle, side: SideIndex): Id<'unit'>[] {
  const refs = new Set(setup.units.flatMap((unit) => (unit.side === side ? [unit.ref] : [])));
  return enlisted.flatMap(({ unit }) => (refs.has(unit) ? [unit] : []));
}

function battleName(war: War, { place, sides }: Battle): string {
  return automaticBattleName(place && war.get(place).name, sides);
}

export function shortened(name: string): string {
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH - 1)}…` : name;
}
