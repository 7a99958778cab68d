import type { Id } from '../../../1-core/values/ids';
import type { BuildingKey } from '../../../2-rules/catalogue/building-effects';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { type Building, countOf, findBuilding, settlementsOf } from '../../realm/buildings';
import type { Place } from '../../realm/records';
import { isBesieged } from '../../realm/sieges';
import type { Contribution } from '../contribution';
import { derivedFor } from '../derived-for';
import type { Settlement } from '../records';

export type SettlementFields = Omit<Settlement, 'id' | 'place'>;

const NEW_SETTLEMENT: SettlementFields = {
  districts: 1,
  water: false,
  capitalOf: null,
  creatureCr: 0,
  discountsUsed: [],
  cleared: [],
  damaged: [],
  calmedBy: [],
  items: [],
};

export function settlementAt(war: War, place: Id<'place'>): SettlementFields {
  return war.all('settlement').find((each) => each.place === place) ?? NEW_SETTLEMENT;
}

export function patchSettlement(war: Draft, place: Id<'place'>, fields: Partial<SettlementFields>): void {
  const stored = war.all('settlement').find((each) => each.place === place);
  if (stored) war.patch(stored.id, fields);
  else war.add('settlement', { ...NEW_SETTLEMENT, ...fields, place });
}

export interface Stock {
  building: Building;
  count: number;
}

export interface Town {
  place: Place;
  settlement: SettlementFields;
  standing: Stock[];
  /** Those that are not damaged. */
  working: Stock[];
  besieged: boolean;
}

export function townOf(war: War, place: Place): Town {
  const settlement = settlementAt(war, place.id);
  const standing = place.buildings
    .map(({ key, count }) => ({ building: findBuilding(war, key), count }))
    .filter((stock): stock is Stock => stock.building !== undefined);
  const working = standing
    .map(({ building, count }) => ({
      building,
      count: count - countOf({ buildings: settlement.damaged }, building.id),
    }))
    .filter(({ count }) => count > 0);
  return { place, settlement, standing, working, besieged: isBesieged(war, place.id) };
}

/** A polity's settlements, added up. */
export interface Holdings {
  towns: Town[];
  /** The one that was named so, or else its oldest. */
  capital: Place | undefined;
  districts: number;
  /** The buildings that serve it: none that is damaged or besieged. */
  stock: Stock[];
  contributions: Contribution[];
}

export function holdingsSources(war: War): [object, ...unknown[]] {
  return [war.all('place'), war.all('settlement'), war.all('building'), war.all('siege')];
}

const holdings = derivedFor<Holdings>(holdingsSources);

export function holdingsOf(war: War, polity: Id<'polity'>): Holdings {
  return holdings(war, polity, () => {
    const towns = settlementsOf(war, polity).map((place) => townOf(war, place));
    const free = towns.filter(({ besieged }) => !besieged);
    const stock = pooled(free.flatMap(({ working }) => working));
    const shutIn = towns.filter(({ besieged }) => besieged);
    return {
      towns,
      capital: (towns.find(({ settlement }) => settlement.capitalOf === polity) ?? towns[0])?.place,
      districts: towns.reduce((sum, { settlement }) => sum + settlement.districts, 0),
      stock,
      contributions: [
        ...stockContributions(stock),
        ...free.flatMap(creatureContributions),
        ...shutIn.flatMap((town) =>
          townContributions(town).map((each) => ({ ...each, cancelled: `${town.place.name} is besieged` })),
        ),
      ],
    };
  });
}

export function townContributions(town: Town): Contribution[] {
  return [...stockContributions(town.working), ...creatureContributions(town)];
}

function stockContributions(stock: readonly Stock[]): Contribution[] {
  return stock.map(({ building, count }) => ({ label: building.name, amounts: building.effects, count }));
}

function creatureContributions({ place, settlement, working }: Town): Contribution[] {
  if (!working.some(({ building }) => building.effects.keepsCreatures)) return [];
  return [{ label: `Creatures kept at ${place.name}`, amounts: { loyalty: Math.floor(settlement.creatureCr / 4) } }];
}

function pooled(stock: readonly Stock[]): Stock[] {
  const pool = new Map<BuildingKey, Stock>();
  for (const { building, count } of stock)
    pool.set(building.id, { building, count: count + (pool.get(building.id)?.count ?? 0) });
  return [...pool.values()];
}

export function greatestEffect({ stock }: Holdings, effect: 'mineBonus' | 'farmBonus'): number {
  return Math.max(0, ...stock.map(({ building }) => building.effects[effect]));
}

/** Adds up something over so many of each building. */
export function sumOver(stock: readonly Stock[], each: (building: Building) => number | boolean): number {
  return stock.reduce((sum, { building, count }) => sum + Number(each(building)) * count, 0);
}
