import { type Figure, figureOf } from '../../1-core/figures/figure';
import { sameName } from '../../1-core/text/names';
import type { Id } from '../../1-core/values/ids';
import type { Defense, DefensePart } from '../../2-rules/troops/defense';
import type { War } from '../campaign/war';
import type { Place } from './records';

export interface Building {
  name: string;
  price: number;
  defense: number;
  part: DefensePart;
}

export const DEFENSE_PART_NAMES: Record<DefensePart, string> = { walls: 'Walls', water: 'Water', other: 'Other' };

/** Built a side at a time, and a settlement has four. */
export const BUILT_BY_THE_SIDE = ['City Wall', 'Moat'];
export const SIDES = 4;

function row(name: string, price: number, defense = 0, part: DefensePart = 'other'): Building {
  return { name, price, defense, part };
}

export const STANDARD_BUILDINGS: readonly Building[] = [
  row('City Wall', 2, 1, 'walls'),
  row('Moat', 2, 1, 'water'),
  row('Barracks', 6, 2),
  row('Watchtower', 12, 2),
  row('Fort', 24, 4),
  row('Castle', 54, 8),
  row('Instant Fortress', 0, 2),
  row('Wall of Stone', 0, 1),
  row('Smithy', 6),
  row('Herbalist', 10),
  row('Stable', 10),
  row('Alchemist', 18),
  row('Stockyard', 20),
  row("Caster's Tower", 30),
  row('Foreign Quarter', 30),
  row('Temple', 32),
  row('Military Academy', 36),
  row('Academy', 52),
  row('Cathedral', 58),
  row('Magical Academy', 58),
  row('Magic Shop', 68),
  row('University', 78),
];

/** Case, spacing and the shape of an apostrophe do not make another building. */
export function sameBuilding(one: string, other: string): boolean {
  const fold = (name: string): string => name.replaceAll('’', "'");
  return sameName(fold(one), fold(other));
}

/** The campaign's table: the standard buildings as the GM has edited them, then the GM's own. */
export function buildingTable(war: War): Building[] {
  const rows = new Map<string, Building>();
  for (const building of [...STANDARD_BUILDINGS, ...war.all('building')]) rows.set(building.name, building);
  return [...rows.values()];
}

export function findBuilding(war: War, name: string): Building | undefined {
  const table = buildingTable(war);
  return table.find((each) => each.name === name) ?? table.find((each) => sameBuilding(each.name, name));
}

export function settlementsOf(war: War, polity: Id<'polity'>): Place[] {
  return war.all('place').filter((place) => place.polity === polity);
}

/** The names of the buildings that stand in any of a polity's settlements. */
export function buildingsOf(war: War, polity: Id<'polity'>): Set<string> {
  return new Set(settlementsOf(war, polity).flatMap((place) => place.buildings.map(({ name }) => name)));
}

export function defenseOf(war: War, place: Place): Defense {
  const defense: Defense = { walls: 0, water: 0, other: 0 };
  for (const { part, amount } of fortifications(war, place)) defense[part] += amount;
  return defense;
}

export function defenseFigure(war: War, place: Place): Figure {
  return figureOf(
    fortifications(war, place).map(({ label, part, amount }) => ({ label: `${label} (${part})`, amount })),
  );
}

function fortifications(war: War, place: Place): { label: string; part: DefensePart; amount: number }[] {
  return place.buildings.flatMap(({ name, count }) => {
    const building = findBuilding(war, name);
    if (!building?.defense) return [];
    return { label: count > 1 ? `${name} × ${count}` : name, part: building.part, amount: building.defense * count };
  });
}
