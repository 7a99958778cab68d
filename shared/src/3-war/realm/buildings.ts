import { type Figure, figureOf } from '../../1-core/figures/figure';
import { sameName } from '../../1-core/text/names';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { BUILDING_EFFECTS, type BuildingEffects, type BuildingKey } from '../../2-rules/catalogue/building-effects';
import { STANDARD_BUILDINGS } from '../../2-rules/catalogue/buildings';
import type { Defense, DefensePart } from '../../2-rules/model/defense';
import { findNamed } from '../../2-rules/model/lookup';
import { derived } from '../campaign/derived';
import type { War } from '../campaign/war';
import type { Place, Wear } from './records';

export interface Building {
  id: BuildingKey;
  name: string;
  price: number;
  defense: number;
  part: DefensePart;
  effects: BuildingEffects;
}

export const DEFENSE_PART_NAMES: Record<DefensePart, string> = { walls: 'Walls', water: 'Water', other: 'Other' };

/** Built a side at a time, and a settlement has four. */
export const BUILT_BY_THE_SIDE: readonly BuildingKey[] = ['city-wall', 'moat'];
export const DISTRICT_SIDES = 4;

/** Case, spacing and the shape of an apostrophe do not make another building. */
function sameBuilding(one: string, other: string): boolean {
  const fold = (name: string): string => name.replaceAll('’', "'");
  return sameName(fold(one), fold(other));
}

const tableOf = derived((war) => [war.all('building')], buildTable);

function buildTable(war: War): Map<BuildingKey, Building> {
  const table = new Map<BuildingKey, Building>(STANDARD_BUILDINGS.map((building) => [building.id, building]));
  for (const record of war.all('building')) {
    const { price, defense, part } = record;
    const own = 'name' in record;
    const standard = own ? findNamed(STANDARD_BUILDINGS, record.name) : table.get(record.standard);
    const listed = own ? { id: record.id, name: record.name } : standard;
    const effects = BUILDING_EFFECTS.fill(record.effects ?? standard?.effects ?? {});
    if (listed) table.set(listed.id, { ...listed, price, defense, part, effects });
  }
  return table;
}

/** The campaign's table: the standard buildings as the GM has edited them, then the GM's own. */
export function buildingTable(war: War): Building[] {
  return [...tableOf(war).values()];
}

export function findBuilding(war: War, key: BuildingKey): Building | undefined {
  return tableOf(war).get(key);
}

export function listedBuilding(war: War, key: BuildingKey, field = 'building'): Building {
  return findBuilding(war, key) ?? refuse('The building table has no such building', field);
}

export function countOf(place: Pick<Place, 'buildings'>, key: BuildingKey): number {
  return place.buildings.find((building) => building.key === key)?.count ?? 0;
}

export function buildingNamed(war: War, name: string): Building | undefined {
  return buildingTable(war).find((each) => sameBuilding(each.name, name));
}

const STANDARD_IDS = new Map<BuildingKey, EntryId>(STANDARD_BUILDINGS.map(({ id }) => [id, id]));

/** The standard building whose gear it supplies: itself, or the one that the GM has named it after. */
export function standardOf({ id, name }: Building): EntryId | undefined {
  return STANDARD_IDS.get(id) ?? findNamed(STANDARD_BUILDINGS, name)?.id;
}

export function settlementsOf(war: War, polity: Id<'polity'>): Place[] {
  return war.all('place').filter((place) => place.polity === polity);
}

/** How many of one kind are damaged, and give nothing until they are repaired. */
export function damagedAt(war: War, { id }: Place, key: BuildingKey): number {
  return countOf({ buildings: war.all('settlement').find(({ place }) => place === id)?.damaged ?? [] }, key);
}

export function repairPriceOf({ price }: Building): number {
  return Math.floor(price / 2);
}

/** The standard buildings that stand undamaged in any of a polity's settlements. */
export function buildingsOf(war: War, polity: Id<'polity'>): EntryId[] {
  const standing = new Set(
    settlementsOf(war, polity).flatMap((place) =>
      place.buildings.flatMap(({ key, count }) => (count > damagedAt(war, place, key) ? key : [])),
    ),
  );
  return buildingTable(war).flatMap((building) => (standing.has(building.id) && standardOf(building)) || []);
}

/** What is left of it today. */
export function defenseOf(war: War, place: Place): Defense {
  const [built, wear] = [builtDefense(war, place), wearOf(war, place)];
  return { ...built, walls: built.walls - wear.walls, other: built.other - wear.other };
}

/** No more than what stands, since a building can be demolished after it is worn. */
export function wearOf(war: War, place: Place): Wear {
  if (!place.wear) return { walls: 0, other: 0 };
  const { walls, other } = builtDefense(war, place);
  return { walls: Math.min(walls, place.wear.walls), other: Math.min(other, place.wear.other) };
}

export function builtDefense(war: War, place: Place): Defense {
  const defense: Defense = { walls: 0, water: 0, other: 0 };
  const table = tableOf(war);
  for (const { key, count } of place.buildings) {
    const building = table.get(key);
    if (building?.defense) defense[building.part] += building.defense * (count - damagedAt(war, place, key));
  }
  return defense;
}

export function defenseFigure(war: War, place: Place): Figure {
  const worn = Object.entries(wearOf(war, place))
    .filter(([, points]) => points > 0)
    .map(([part, points]) => ({ label: 'Worn by siege engines', part, amount: -points }));
  return figureOf(
    [...fortifications(war, place), ...worn].map(({ label, part, amount }) => ({
      label: `${label} (${part})`,
      amount,
    })),
  );
}

function fortifications(war: War, place: Place): { label: string; part: DefensePart; amount: number }[] {
  return place.buildings.flatMap(({ key, count }) => {
    const building = findBuilding(war, key);
    if (!building?.defense) return [];
    const { name, part, defense } = building;
    const named = (many: number): string => (many > 1 ? `${name} × ${many}` : name);
    const damaged = damagedAt(war, place, key);
    return [
      { label: named(count), part, amount: defense * count },
      ...(damaged > 0 ? [{ label: `${named(damaged)}, damaged`, part, amount: -defense * damaged }] : []),
    ];
  });
}
