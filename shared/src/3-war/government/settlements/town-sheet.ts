import { type Figure, figureOf } from '../../../1-core/figures/figure';
import { ITEM_GRADES, type ItemGrade } from '../../../2-rules/catalogue/building-effects';
import type { War } from '../../campaign/war';
import { groundOf } from '../../map/chunks';
import { ATTRIBUTES, type Attribute } from '../../polity/records';
import type { Building } from '../../realm/buildings';
import type { Place } from '../../realm/records';
import { cellsOf, rowIds } from '../../rule-tables/table';
import { adjustmentsOf, asContribution } from '../adjustments';
import { termsFor, times } from '../contribution';
import { plotAt } from '../land/plot';
import { isSpring, joinedTo } from '../land/territory';
import { governmentOf } from '../records';
import { formContribution } from '../repute';
import { byKey, MODIFIERS, type TownModifier } from '../scores';
import { ruleFigure, SETTLEMENT_SIZES } from '../tables';
import { type Stock, sumOver, type Town, townContributions, townOf } from './holdings';

export interface Slot {
  /** Null for a find. */
  building: Building | null;
  grade: ItemGrade;
  /** From 1, among the slots of that building and grade. */
  number: number;
  /** Null while it is open, and empty once it is filled until the GM writes what with. */
  item: string | null;
}

export interface TownSheet extends Town, Record<Attribute | TownModifier, Figure> {
  lotsUsed: Figure;
  lots: number;
  population: number;
  /** Such as "Small town". */
  sizeName: string;
  /** In gp. */
  baseValue: Figure;
  water: boolean;
  slots: Slot[];
}

/** One settlement's own figures. The attributes are what its buildings give while it is not besieged. */
export function townSheetOf(war: War, place: Place): TownSheet {
  const town = townOf(war, place);
  const government = governmentOf(war, place.polity);
  const buildings = townContributions(town);
  const local = government ? adjustmentsOf(war, government.polity).filter((each) => each.place === place.id) : [];
  const around = [
    ...buildings,
    ...(government ? [formContribution(war, government)] : []),
    ...local.map(asContribution),
  ];
  const lotsUsed = lotsFilled(town.standing);
  const population = lotsUsed.value * ruleFigure(war, 'people');
  const size =
    rowIds(SETTLEMENT_SIZES).findLast((row) => cellsOf(war, SETTLEMENT_SIZES, row).from <= population) ?? 'thorp';
  const sizeName = SETTLEMENT_SIZES.rows[size].name;
  const worth = figureOf(
    town.working.flatMap(({ building: { name, effects }, count }) =>
      effects.baseValue ? { label: times(name, count), amount: effects.baseValue * count } : [],
    ),
  );
  const excess = worth.value - cellsOf(war, SETTLEMENT_SIZES, size).baseValue;
  return {
    ...town,
    ...byKey(ATTRIBUTES, (attribute) => figureOf(termsFor(attribute, buildings))),
    ...byKey(MODIFIERS, (modifier) => figureOf(termsFor(modifier, around))),
    ...{ lotsUsed, population, sizeName },
    lots: town.settlement.districts * ruleFigure(war, 'lots'),
    baseValue:
      excess > 0
        ? figureOf([...worth.terms, { label: `The most for a ${sizeName.toLowerCase()}`, amount: -excess }])
        : worth,
    water: hasWater(war, town),
    slots: slotsOf(town),
  };
}

export function lotsFilled(standing: readonly Stock[]): Figure {
  const terms = standing.flatMap(({ building: { id, name, effects }, count }) => {
    const hosts = sumOver(standing, (other) =>
      other.id !== id && (effects.sharesAnyLot || effects.sharesLotWith.includes(other.id)) ? other.effects.lots : 0,
    );
    const amount = Math.max(0, effects.lots * count - hosts);
    return amount > 0 ? { label: times(name, count), amount } : [];
  });
  return figureOf(terms);
}

export function hasWater(war: War, { place: { hex }, settlement, standing }: Town): boolean {
  if (settlement.water || standing.some(({ building }) => building.effects.givesWater)) return true;
  const ground = groundOf(war);
  if (!ground || hex === undefined) return false;
  const { river, coast, improvements } = plotAt(war, hex, ground);
  if (river || coast || improvements.includes('canal')) return true;
  if (!improvements.includes('aqueduct')) return false;
  const aqueduct = joinedTo(ground.grid, hex, (next) => plotAt(war, next, ground).improvements.includes('aqueduct'));
  return [...aqueduct].some((each) => isSpring(plotAt(war, each, ground)));
}

export function slotsOf({ settlement, working }: Town): Slot[] {
  const items = new Map(
    settlement.items.map(({ building, grade, number, text }) => [`${building} ${grade} ${number}`, text]),
  );
  const slots: Slot[] = [];
  for (const { building, count } of working) {
    for (const grade of ITEM_GRADES) {
      for (let number = 1; number <= building.effects[grade] * count; number++) {
        const item = items.size > 0 ? items.get(`${building.id} ${grade} ${number}`) : undefined;
        slots.push({ building, grade, number, item: item ?? null });
      }
    }
  }
  const finds = (settlement.finds ?? []).map(({ text, ...slot }) => ({ ...slot, building: null, item: text }));
  return [...slots, ...finds];
}
