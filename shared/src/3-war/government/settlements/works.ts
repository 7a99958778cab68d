import { type Figure, figureOf, type Term } from '../../../1-core/figures/figure';
import { plain } from '../../../1-core/text/format';
import type { Id } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import type { BuildingKey } from '../../../2-rules/catalogue/building-effects';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { type Building, countOf, findBuilding } from '../../realm/buildings';
import { MOST_ALIKE, MOST_KINDS } from '../../realm/records';
import { madeThisTurn, spendAllowance } from '../allowances';
import { turnOf } from '../turn-records';
import { patchSettlement, type SettlementFields, settlementAt, townOf } from './holdings';
import { slotsOf } from './town-sheet';

/** Sets how many of a building stand. Damage and items go with those that are gone. */
export function setStanding(
  war: Draft,
  id: Id<'place'>,
  { id: key, name }: Building,
  count: number,
  field = 'count',
): void {
  const place = war.get(id);
  if (count > MOST_ALIKE) refuse(`${place.name} can hold at most ${plain(MOST_ALIKE)} of ${name}`, field);
  const buildings = place.buildings.filter((building) => building.key !== key);
  if (count > 0) buildings.push({ key, count });
  if (buildings.length > MOST_KINDS)
    refuse(`${place.name} can hold at most ${MOST_KINDS} kinds of building`, 'building');
  const nameOf = (each: BuildingKey): string => findBuilding(war, each)?.name ?? '';
  war.patch(id, { buildings: buildings.toSorted((a, b) => nameOf(a.key).localeCompare(nameOf(b.key), 'en')) });

  const gone = countOf(place, key) - count;
  const { damaged, items } = settlementAt(war, id);
  if (gone <= 0 || damaged.length + items.length === 0) return;
  changeDamage(war, id, key, -gone);
  const slots = slotsOf(townOf(war, war.get(id)));
  const stays = (item: (typeof items)[number]): boolean =>
    item.building !== key ||
    slots.some(({ building, grade, number }) => building?.id === key && grade === item.grade && number === item.number);
  patchSettlement(war, id, { items: items.filter(stays) });
}

/** A damaged building stands, and gives nothing until it is repaired. */
export function changeDamage(war: Draft, place: Id<'place'>, key: BuildingKey, by: number): void {
  const { damaged } = settlementAt(war, place);
  const count = Math.min(countOf(war.get(place), key), countOf({ buildings: damaged }, key) + by);
  patchSettlement(war, place, {
    damaged: [...damaged.filter((each) => each.key !== key), ...(count > 0 ? [{ key, count }] : [])],
  });
}

/** Adds one building, whoever pays, and gives the change to Unrest that it brings. */
export function raise(war: Draft, place: Id<'place'>, building: Building): number {
  const { id, effects } = building;
  const standing = countOf(war.get(place), id);
  setStanding(war, place, building, standing + 1);
  if (!effects.unrestOnce) return effects.unrest;
  const { calmedBy } = settlementAt(war, place);
  if (calmedBy.includes(id)) return 0;
  patchSettlement(war, place, { calmedBy: [...calmedBy, id] });
  return standing > 0 ? 0 : effects.unrest;
}

/** Takes buildings down and leaves their lots to be built on again. Gives how many lots that is. */
export function clear(war: Draft, place: Id<'place'>, building: Building, count: number): number {
  const lots = building.effects.lots * count;
  setStanding(war, place, building, countOf(war.get(place), building.id) - count);
  if (lots > 0) patchSettlement(war, place, { cleared: withLots(settlementAt(war, place), building.id, lots) });
  return lots;
}

function withLots({ cleared }: SettlementFields, key: BuildingKey, more: number): SettlementFields['cleared'] {
  const lots = (cleared.find((each) => each.key === key)?.lots ?? 0) + more;
  return [...cleared.filter((each) => each.key !== key), ...(lots > 0 ? [{ key, lots }] : [])];
}

export interface Quote {
  price: Figure;
  /** The settlement's discounts and cleared lots once these have been used. */
  spent: Pick<SettlementFields, 'discountsUsed' | 'cleared'>;
}

/** The price of one more. `over` is the cleared building on whose lots it goes: by default, one of its own kind. */
export function quoteFor(war: War, place: Id<'place'>, building: Building, over: BuildingKey = building.id): Quote {
  const { settlement, working } = townOf(war, war.get(place));
  let { discountsUsed, cleared } = settlement;
  const terms: Term[] = [{ label: building.name, amount: building.price }];
  const halve = (label: string): void => {
    terms.push({ label, amount: -Math.ceil(figureOf(terms).value / 2) });
  };

  const usedOf = (from: BuildingKey): (typeof discountsUsed)[number] | undefined =>
    discountsUsed.find((each) => each.from === from && each.on === building.id);
  const giver = working.find(
    (each) =>
      each.building.effects.discounts.includes(building.id) && each.count > (usedOf(each.building.id)?.count ?? 0),
  )?.building;
  if (giver) {
    halve(`Halved by the ${giver.name}`);
    const used = usedOf(giver.id);
    discountsUsed = [
      ...discountsUsed.filter((each) => each !== used),
      { from: giver.id, on: building.id, count: (used?.count ?? 0) + 1 },
    ];
  }

  const old = findBuilding(war, over);
  const free = cleared.find(({ key }) => key === over)?.lots ?? 0;
  if (over !== building.id && free === 0) refuse('No such building has been cleared there', 'over');
  const lots = Math.min(free, building.effects.lots);
  if (old && lots > 0) {
    if (old === building && lots === building.effects.lots) halve('Rebuilt on its old lots');
    else {
      const share = Math.floor(((old.price / 4) * lots) / Math.max(lots, old.effects.lots));
      terms.push({
        label: `Built over the ${old.name}`,
        amount: -Math.max(0, Math.min(share, figureOf(terms).value - 1)),
      });
    }
    cleared = withLots(settlement, over, -lots);
  }
  return {
    price: figureOf(terms.filter((term, index) => index === 0 || term.amount !== 0)),
    spent: { discountsUsed, cleared },
  };
}

export function builtMark(place: Id<'place'>, key: BuildingKey): string {
  return `${place} ${key}`;
}

/** Counts a building toward the turn's limit, unless it is the turn's first home or goes up with another. */
export function countBuilding(
  war: Draft,
  polity: Id<'polity'>,
  place: Id<'place'>,
  { id, effects }: Building,
): boolean {
  const turn = turnOf(war, polity);
  war.patch(turn.id, { built: [...new Set([...turn.built, builtMark(place, id)])] });
  if (effects.builtWith.some((key) => turn.built.includes(builtMark(place, key)))) return false;
  const firstHome = effects.isHome && madeThisTurn(war, polity, 'homes') === 0;
  spendAllowance(war, polity, firstHome ? 'homes' : 'buildings');
  return !firstHome;
}
