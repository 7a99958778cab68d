import { z } from 'zod';
import { hexName } from '../../1-core/hexes/hex';
import { whole } from '../../1-core/values/fields';
import { refuse } from '../../1-core/values/result';
import type { War } from '../../3-war/campaign/war';
import { mapOf } from '../../3-war/map/records';
import { findBuilding, wearOf } from '../../3-war/realm/buildings';
import { rememberDistance } from '../../3-war/realm/distances';
import { distanceFields, MOST_ALIKE, type Place, wearSchema } from '../../3-war/realm/records';
import { totalWear } from '../../3-war/sieges/walls';
import { list, object, text } from '../../5-papers/json/fields';
import { buildingCalled } from './buildings';
import { name, writtenHex } from './fields';
import { nameInSetting } from './polities';
import { buildSettlement, settlementFields, writeSettlement } from './settlements';
import type { SettingSetup } from './setup';

export const placeField = object({
  name,
  polity: name.nullish(),
  /** Null keeps a place off the map. */
  hex: writtenHex.nullish(),
  buildings: z.record(text, whole(0, MOST_ALIKE), { error: 'Write them as { "City Wall": 4 }' }).default({}),
  ...settlementFields,
  wear: object({ walls: wearSchema.shape.walls.default(0), other: wearSchema.shape.other.default(0) }).optional(),
  /** For a camp on a road that is not on a map. */
  road: list(object({ place: name, hexes: z.number('Give the hexes to it').min(0) }), 'ends', 2)
    .length(2, 'Give both ends of its road')
    .optional(),
});
type WrittenPlace = z.output<typeof placeField>;

export const distanceField = object({
  between: z.tuple([name, name], { error: 'List two places, in square brackets' }),
  hexes: distanceFields.hexes,
  terrain: distanceFields.terrain.default(1),
});

export function foundPlace(setup: SettingSetup, given: WrittenPlace, at: string): void {
  const { war } = setup;
  const polity = given.polity ? setup.id('polity', given.polity, `${at}.polity`) : null;
  const place = setup.act('place.add', { name: given.name, polity }, at);
  if (given.hex === undefined && mapOf(war)) refuse('Give its hex, or "hex": null to keep it off the map', at);
  if (given.hex != null) setup.act('place.pin', { place, hex: setup.hex(given.hex, `${at}.hex`) }, `${at}.hex`);
  buildSettlement(setup, place, given, at);
  const within = `${at}.buildings`;
  for (const [kind, count] of Object.entries(given.buildings)) {
    const building = buildingCalled(war, kind, within);
    if (war.get(place).buildings.some(({ key }) => key === building.id))
      refuse(`${building.name} is listed twice`, within);
    if (count > 0) setup.act('place.build', { place, building: building.id, count, free: true }, within);
  }
  if (given.wear && totalWear(given.wear) > 0) setup.act('place.overrule', { place, wear: given.wear }, `${at}.wear`);
}

/** Once every place is there to be named. */
export function placeOnRoad(setup: SettingSetup, given: WrittenPlace, at: string): void {
  const road = given.road?.map(({ place, hexes }, end) => ({
    place: setup.id('place', place, `${at}.road.${end}`),
    hexes,
  }));
  if (road) setup.arrange(at, (war) => war.patch(setup.id('place', given.name, at), { road }));
}

export function setDistance(
  setup: SettingSetup,
  { between, ...distance }: z.output<typeof distanceField>,
  at: string,
): void {
  const [one, other] = [
    setup.id('place', between[0], `${at}.between.0`),
    setup.id('place', between[1], `${at}.between.1`),
  ];
  if (one === other) refuse(`Name a second place besides ${between[0]}`, `${at}.between`);
  setup.arrange(at, (war) => rememberDistance(war, one, other, distance));
}

export function writePlace(war: War, place: Place): z.input<typeof placeField> {
  const buildings = place.buildings.map(({ key, count }) => [findBuilding(war, key)?.name ?? key, count]);
  return {
    name: place.name,
    polity: nameInSetting(war, place.polity) ?? undefined,
    hex: mapOf(war) && (place.hex ? hexName(place.hex) : null),
    buildings: buildings.length > 0 ? Object.fromEntries(buildings) : undefined,
    ...writeSettlement(war, place),
    wear: place.wear && wearOf(war, place),
    road: place.road?.map((end) => ({ place: war.get(end.place).name, hexes: end.hexes })),
  };
}

export function writeDistances(war: War): z.input<typeof distanceField>[] {
  return war.all('distance').map(({ places, hexes, terrain }) => {
    const between = places.map((place) => war.get(place).name) as [string, string];
    return { between, hexes, terrain };
  });
}
