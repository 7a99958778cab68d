import type { z } from 'zod';
import { bpField } from '../../1-core/values/fields';
import { BUILDING_EFFECTS, BUILDING_LISTS, type BuildingKey } from '../../2-rules/catalogue/building-effects';
import { DEFENSE_PARTS } from '../../2-rules/model/defense';
import { named } from '../../2-rules/model/lookup';
import type { War } from '../../3-war/campaign/war';
import { type Building, buildingNamed, buildingTable, findBuilding, listedBuilding } from '../../3-war/realm/buildings';
import { buildingFiguresSchema } from '../../3-war/realm/records';
import { names, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { name } from './fields';
import type { SettingSetup } from './setup';

type Lists<Item> = Partial<Record<(typeof BUILDING_LISTS)[number], Item[]>>;

const listFields = Object.fromEntries(BUILDING_LISTS.map((key) => [key, names.optional()])) as Record<
  keyof Lists<string>,
  z.ZodOptional<typeof names>
>;

/** A standard building's name changes that building, and any other name adds one. */
export const buildingField = object({
  name,
  price: bpField.optional(),
  defense: buildingFiguresSchema.shape.defense.optional(),
  part: text.optional(),
  effects: object({ ...BUILDING_EFFECTS.schema.shape, ...listFields }).optional(),
});
type WrittenBuilding = z.output<typeof buildingField>;

export function addBuilding(setup: SettingSetup, { name }: WrittenBuilding, at: string): void {
  if (!buildingNamed(setup.war, name)) setup.act('building.add', { name, price: 0, defense: 0, part: 'other' }, at);
}

/** Once every building is there for its effects to name. */
export function describeBuilding(setup: SettingSetup, given: WrittenBuilding, at: string): void {
  const { war } = setup;
  const known = buildingCalled(war, given.name, at);
  const { price = known.price, defense = known.defense } = given;
  const part = oneOf(DEFENSE_PARTS, given.part ?? known.part, 'a part of Defense', `${at}.part`);
  const effects =
    given.effects && relisted(given.effects, (each: string) => buildingCalled(war, each, `${at}.effects`).id);
  setup.act('building.set', { building: known.id, price, defense, part, effects }, at);
}

export function buildingCalled(war: War, name: string, at: string): Building {
  const choices = buildingTable(war).map((building) => ({ ...building, id: undefined, building }));
  return buildingNamed(war, name) ?? named(choices, name, 'a building', at).building;
}

export function writeBuildings(war: War): z.input<typeof buildingField>[] {
  return war.all('building').map((record) => {
    const { name, price, defense, part, effects } = listedBuilding(
      war,
      'standard' in record ? record.standard : record.id,
    );
    const nameOf = (key: BuildingKey): string => findBuilding(war, key)?.name ?? key;
    return { name, price, defense, part, effects: record.effects && relisted(effects, nameOf) };
  });
}

/** A record lists other buildings by their keys, and a setting by their names. */
function relisted<From, To, Effects extends Lists<From>>(
  effects: Effects,
  change: (building: From) => To,
): Omit<Effects, keyof Lists<To>> & Lists<To> {
  const lists = BUILDING_LISTS.flatMap((key) => (effects[key] ? [[key, effects[key].map(change)]] : []));
  return { ...effects, ...Object.fromEntries(lists) };
}
