import type { z } from 'zod';
import { whole } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { type BuildingKey, ITEM_GRADES } from '../../2-rules/catalogue/building-effects';
import type { War } from '../../3-war/campaign/war';
import { settlementSchema } from '../../3-war/government/records';
import { patchSettlement, settlementAt } from '../../3-war/government/settlements/holdings';
import { countOf, listedBuilding } from '../../3-war/realm/buildings';
import type { Place } from '../../3-war/realm/records';
import { flag, list, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { buildingCalled } from './buildings';
import { name, unlessEmpty } from './fields';
import type { SettingSetup } from './setup';

const { shape } = settlementSchema;
const some = whole(1, 999_999);

/** The keys of a place that matter only to a governed polity. */
export const settlementFields = {
  districts: shape.districts.optional(),
  water: flag.optional(),
  capital: flag.optional(),
  creatureCr: shape.creatureCr.optional(),
  damaged: list(object({ building: name, count: some.default(1) }), 'buildings', 200).optional(),
  cleared: list(object({ building: name, lots: some }), 'buildings', 200).optional(),
  discountsUsed: list(object({ from: name, on: name, count: some.default(1) }), 'discounts', 2000).optional(),
  items: list(
    object({ building: name, grade: text, number: some.default(1), text: shape.items.element.shape.text.default('') }),
    'items',
    2000,
  ).optional(),
};
type WrittenSettlement = z.output<z.ZodObject<typeof settlementFields>>;

/** Before its buildings, since how many walls it can have goes by its districts. */
export function buildSettlement(
  setup: SettingSetup,
  place: Id<'place'>,
  given: WrittenSettlement & { buildings: Record<string, number> },
  at: string,
): void {
  if (!(Object.keys(settlementFields) as (keyof WrittenSettlement)[]).some((key) => given[key] !== undefined)) return;
  const { war } = setup;
  const {
    districts = 1,
    water = false,
    capital,
    creatureCr = 0,
    damaged = [],
    cleared = [],
    discountsUsed = [],
    items = [],
  } = given;
  const keyOf = (building: string, field: keyof WrittenSettlement): BuildingKey =>
    buildingCalled(war, building, `${at}.${field}`).id;
  const standing = {
    buildings: Object.entries(given.buildings).map(([building, count]) => ({
      key: buildingCalled(war, building, `${at}.buildings`).id,
      count,
    })),
  };
  const standingKey = (building: string, least: number, field: keyof WrittenSettlement): BuildingKey => {
    const key = keyOf(building, field);
    return countOf(standing, key) >= least ? key : refuse(`Too few of ${building} stand there`, `${at}.${field}`);
  };
  const fields = {
    ...{ districts, water, creatureCr },
    capitalOf: capital ? war.get(place).polity : null,
    damaged: damaged.map(({ building, count }) => ({ key: standingKey(building, count, 'damaged'), count })),
    cleared: cleared.map(({ building, lots }) => ({ key: keyOf(building, 'cleared'), lots })),
    discountsUsed: discountsUsed.map(({ from, on, count }) => ({
      from: keyOf(from, 'discountsUsed'),
      on: keyOf(on, 'discountsUsed'),
      count,
    })),
    items: items.map(({ building, grade, ...item }, row) => ({
      ...item,
      building: standingKey(building, 1, 'items'),
      grade: oneOf(ITEM_GRADES, grade, 'a grade of item', `${at}.items.${row}.grade`),
    })),
  };
  setup.arrange(at, (draft) => patchSettlement(draft, place, fields));
}

export function writeSettlement(war: War, { id, polity }: Place): z.input<z.ZodObject<typeof settlementFields>> {
  const { districts, water, capitalOf, creatureCr, damaged, cleared, discountsUsed, items } = settlementAt(war, id);
  const nameOf = (key: BuildingKey): string => listedBuilding(war, key).name;
  return {
    districts: districts === 1 ? undefined : districts,
    water: water || undefined,
    capital: (polity !== null && capitalOf === polity) || undefined,
    creatureCr: creatureCr || undefined,
    damaged: unlessEmpty(damaged.map(({ key, count }) => ({ building: nameOf(key), count }))),
    cleared: unlessEmpty(cleared.map(({ key, lots }) => ({ building: nameOf(key), lots }))),
    discountsUsed: unlessEmpty(
      discountsUsed.map(({ from, on, count }) => ({ from: nameOf(from), on: nameOf(on), count })),
    ),
    items: unlessEmpty(items.map((item) => ({ ...item, building: nameOf(item.building) }))),
  };
}
