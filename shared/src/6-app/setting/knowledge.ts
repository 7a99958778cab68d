import type { z } from 'zod';
import { hexName } from '../../1-core/hexes/hex';
import { dayField } from '../../1-core/values/fields';
import { refuse } from '../../1-core/values/result';
import type { War } from '../../3-war/campaign/war';
import { memoriesOf } from '../../3-war/exploring/memories';
import { mapOf } from '../../3-war/map/records';
import { look } from '../../3-war/sight/look';
import { SIGHTED_KINDS, sightingSchema } from '../../3-war/sight/records';
import { Watch } from '../../3-war/sight/watch';
import { list, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { sightingsInOrder } from '../../5-papers/map/sighting-views';
import { name, polityOrNone, spot, type UnitNames, unlessEmpty, writtenHexes } from './fields';
import { nameInSetting } from './polities';
import type { SettingSetup } from './setup';

const sightingField = object({
  at: spot.nullish(),
  polity: polityOrNone.default(null),
  kind: text.default('foot'),
  men: sightingSchema.shape.men.default(null),
  words: name.nullish(),
  daysAgo: dayField.default(0),
  /** Whose sighting it is, so that it gives way when that unit is seen again. */
  unit: name.optional(),
});

/** What the players know, beyond what they can see at the opening. */
export const knowledgeFields = {
  explored: writtenHexes.default([]),
  sightings: list(sightingField, 'sightings', 10_000).default([]),
};
type Knowledge = z.ZodObject<typeof knowledgeFields>;

export function tellThePlayers(setup: SettingSetup, given: z.output<Knowledge>): void {
  // What they saw while the position was being set out was never so.
  setup.arrange('sightings', (war) => {
    const { units } = new Watch(war);
    for (const { id, unit } of war.all('sighting')) if (unit && !units.has(unit)) war.remove(id);
    for (const { id } of [...war.all('explored'), ...war.all('knownPlace'), ...war.all('knownSite')]) war.remove(id);
  });
  setup.arrange('sightings', look);
  const explored = given.explored.map((hex, place) => setup.hex(hex, `explored.${place}`));
  if (explored.length > 0) setup.act('map.explore', { hexes: explored }, 'explored');
  for (const [place, sighting] of given.sightings.entries()) report(setup, sighting, `sightings.${place}`);
}

function report(setup: SettingSetup, given: z.output<typeof sightingField>, at: string): void {
  const { men, words, daysAgo } = given;
  const isHex = mapOf(setup.war) && /^[\d\s,.:/-]+$/.test(String(given.at));
  const fields = {
    where: given.at == null ? null : isHex ? setup.hex(given.at, `${at}.at`) : { name: String(given.at) },
    polity: given.polity === null ? null : setup.id('polity', given.polity, `${at}.polity`),
    kind: oneOf(SIGHTED_KINDS, given.kind, 'foot, riders or fliers', `${at}.kind`),
    ...{ men, words, daysAgo },
  };
  const unit = given.unit === undefined ? null : setup.id('unit', given.unit, `${at}.unit`);
  const seen = unit && setup.war.all('sighting').find((sighting) => sighting.unit === unit);
  if (!seen) {
    const id = setup.act('sighting.add', fields, at);
    setup.arrange(at, (war) => war.patch(id, { unit }));
  } else if (seen.changed === undefined && new Watch(setup.war).units.has(unit)) {
    setup.act('sighting.edit', { ...fields, sighting: seen.id }, at);
  } else refuse(`${given.unit} has a sighting already, and a unit has only one`, `${at}.unit`);
}

/** What the opening look will show again is left out. */
export function writeKnowledge(war: War, names: UnitNames): z.input<Knowledge> {
  const watch = new Watch(war);
  const sightings = sightingsInOrder(war).flatMap(({ sighting, view }) => {
    const { unit, kind, men, words, day, changed } = sighting;
    if (unit && watch.units.has(unit) && !words && changed === undefined) return [];
    return {
      at: view.hex ?? view.place ?? undefined,
      polity: nameInSetting(war, sighting.polity),
      kind,
      men: men ?? undefined,
      words: words ?? undefined,
      daysAgo: war.day - day || undefined,
      unit: unit ? names.get(unit) : undefined,
    };
  });
  return {
    explored: unlessEmpty(memoriesOf(war).flatMap(([hex]) => (watch.hexes.has(hex) ? [] : hexName(hex)))),
    sightings: unlessEmpty(sightings),
  };
}
