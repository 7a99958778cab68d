import { MAX_NAME_LENGTH } from '../campaign/fields';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';
import type { SideIndex } from '../engine/state';
import { listed } from '../figures/format';
import type { PlannedBattle } from './records';

export const SIDES = [0, 1] as const;
export const SIDE_ROLES = ['Attackers', 'Defenders'] as const;
export const UNNAMED = `${SIDE_ROLES[0]} against ${SIDE_ROLES[1]}`;

/** One thing for each side. */
export function bySide<T>(make: (side: SideIndex) => T): [T, T] {
  return [make(0), make(1)];
}

export function otherSide(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

export function politiesOf(war: War, units: readonly Id<'unit'>[]): Id<'polity'>[] {
  return [...new Set(units.flatMap((id) => war.get(id).polity ?? []))];
}

/** Names that the GM has not written follow the place and the forces, so that a set-up needs no typing. */
export function withNamesFollowing(war: War, before: PlannedBattle, after: PlannedBattle): PlannedBattle {
  const sides = bySide((side) => {
    const each = after.sides[side];
    const unwritten = SIDES.some((was) => each.name === sideName(war, before, was)) || each.name === SIDE_ROLES[side];
    return unwritten ? { ...each, name: sideName(war, after, side) } : each;
  });
  const named = { ...after, sides };
  return after.name === battleName(war, before) ? { ...named, name: battleName(war, named) } : named;
}

function sideName(war: War, battle: PlannedBattle, side: SideIndex): string {
  const units = battle.sides[side].members.flatMap((member) => ('unit' in member ? [member.unit] : []));
  const names = politiesOf(war, units).map((id) => war.get(id).name);
  return names.length > 0 ? shortened(listed(names)) : SIDE_ROLES[side];
}

function battleName(war: War, { place, sides }: PlannedBattle): string {
  return shortened(place ? `Battle of ${war.get(place).name}` : `${sides[0].name} against ${sides[1].name}`);
}

function shortened(name: string): string {
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH - 1)}…` : name;
}
