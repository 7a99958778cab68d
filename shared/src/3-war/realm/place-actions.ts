import { z } from 'zod';
import { bp, counted, plain } from '../../1-core/text/format';
import { sameName } from '../../1-core/text/names';
import { nameField, whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { STANDARD_BUILDINGS } from '../../2-rules/catalogue/buildings';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import type { RecordOf } from '../campaign/records';
import { battlesAt } from '../forces/engagements';
import { someOf } from '../forces/labels';
import { requireInWar } from '../polity/standing';
import { post } from '../treasury/post';
import { BUILT_BY_THE_SIDE, type Building, buildingNamed, findBuilding, SIDES } from './buildings';

import {
  type BuildingKey,
  buildingFiguresSchema,
  buildingKeySchema,
  MOST_ALIKE,
  MOST_KINDS,
  type Place,
} from './records';
import { columnOf, placeNamed, unitsAt } from './whereabouts';

const holderField = idOf('polity').nullable();
const whichBuilding = z.object({ building: buildingKeySchema });
const worksSchema = whichBuilding.extend({ place: idOf('place'), count: whole(1, MOST_ALIKE).default(1) });

export const placeActions = {
  'place.add': action(z.object({ name: nameField, polity: holderField.default(null) }), (war, { name, polity }) => ({
    label: `Add ${name}`,
    value: addPlace(war, name, polity).id,
  })),

  'place.edit': action(
    z.object({ place: idOf('place'), name: nameField.optional(), polity: holderField.optional() }),
    (war, { place: id, ...fields }) => {
      const before = war.get(id);
      if (fields.name && !sameName(fields.name, before.name)) requireFreeName(war, fields.name);
      if (fields.polity && fields.polity !== before.polity) requireInWar(war, fields.polity, 'polity');
      const { name, polity } = war.patch(id, fields);
      if (polity !== before.polity) {
        const news = polity ? `passes to ${war.get(polity).name}` : 'is no longer held by any polity';
        war.chronicle('realm', `${name} ${news}.`, [before.polity, polity]);
      }
      return `Edit ${name}`;
    },
  ),

  'place.remove': action(z.object({ place: idOf('place') }), (war, { place: id }) => {
    const place = war.get(id);
    const { name } = place;
    const present = unitsAt(war, id);
    if (present.length > 0) refuse(`Move ${someOf(war, present)} away from ${name} first`);
    if (war.all('march').some(({ to, arrived }) => to === id && !arrived)) refuse(`Halt the march to ${name} first`);
    const [battle] = battlesAt(war, id);
    if (battle) refuse(`Conclude or discard ${battle.name} first`);
    war.caution(removalCautions(war, place), [place.polity]);
    for (const unit of war.all('unit')) if (unit.place === id) war.patch(unit.id, { place: null });
    for (const march of war.all('march')) {
      if (march.to === id) war.remove(march.id);
      else if (march.from === id) war.patch(march.id, { from: null });
    }
    for (const { road, ...camp } of war.all('place')) if (road?.some(({ place }) => place === id)) war.put(camp);
    war.remove(id);
    return `Remove ${name}`;
  }),

  /** `free` enters a building that already stands, or one that magic has raised. */
  'place.build': action(worksSchema.extend({ free: z.boolean().default(false) }), (war, input) => {
    const place = war.get(input.place);
    const { name, price } = listedBuilding(war, input.building);
    const total = countOf(place, input.building) + input.count;
    if (total > MOST_ALIKE) refuse(`${place.name} can hold at most ${plain(MOST_ALIKE)} of ${name}`, 'count');
    if (total === input.count && place.buildings.length >= MOST_KINDS) {
      refuse(`${place.name} can hold at most ${MOST_KINDS} kinds of building`, 'building');
    }
    if (BUILT_BY_THE_SIDE.includes(input.building) && total > SIDES) {
      war.caution(
        [`A settlement has ${SIDES} sides, and this gives ${place.name} ${total} of ${name}.`],
        [place.polity],
      );
    }
    const works = input.count > 1 ? `${name} × ${input.count}` : name;
    const cost = input.free ? 0 : price * input.count;
    if (cost > 0) {
      const payer = place.polity ?? refuse(`No polity holds ${place.name} to pay for it. Enter it as already built`);
      post(war, payer, [{ category: 'building', label: `${works} at ${place.name}`, amount: -cost }]);
      war.chronicle('realm', `${war.get(payer).name} builds ${works} at ${place.name} for ${bp(cost)}.`, [payer]);
    }
    setCount(war, place, input.building, total);
    return `Build ${works} at ${place.name}`;
  }),

  'place.demolish': action(worksSchema, (war, { place: id, count, ...input }) => {
    const place = war.get(id);
    const building = listedBuilding(war, input.building).name;
    const standing = countOf(place, input.building);
    if (count > standing) refuse(`${place.name} has ${standing || 'no'} ${building}`, 'count');
    setCount(war, place, input.building, standing - count);
    war.chronicle('realm', `${place.name} loses ${count > 1 ? `${building} × ${count}` : building}.`, [place.polity]);
    return `Demolish ${building} at ${place.name}`;
  }),

  'building.add': action(buildingFiguresSchema.extend({ name: nameField }), (war, figures) => {
    const namesake = buildingNamed(war, figures.name);
    if (namesake) refuse(`The table already has ${namesake.name}. Edit that, or choose another name`, 'name');
    return { label: `Add ${figures.name} to the building table`, value: war.add('building', figures).id };
  }),

  'building.set': action(buildingFiguresSchema.extend(whichBuilding.shape), (war, { building, ...figures }) => {
    const { name } = listedBuilding(war, building);
    const standard = STANDARD_BUILDINGS.find(({ id }) => id === building);
    const id = recordOf(war, building)?.id ?? war.newId('building');
    war.put(standard ? { id, standard: standard.id, ...figures } : { id, name, ...figures });
    return `Set the figures of ${name}`;
  }),

  /** Gives a standard building its own figures back, or takes one of the GM's off the table. */
  'building.reset': action(whichBuilding, (war, { building }) => {
    const { name } = listedBuilding(war, building);
    const record = recordOf(war, building) ?? refuse(`${name} has not been edited`);
    const standard = 'standard' in record;
    const site = war.all('place').find((place) => countOf(place, building) > 0);
    if (site && !standard) refuse(`Demolish the ${name} at ${site.name} first`);
    war.remove(record.id);
    return standard ? `Restore the figures of ${name}` : `Remove ${name} from the building table`;
  }),
};

export function addPlace(war: Draft, name: string, polity: Id<'polity'> | null): Place {
  requireFreeName(war, name);
  requireInWar(war, polity, 'polity');
  return war.add('place', { name, polity, buildings: [] });
}

function removalCautions(war: Draft, { id, name, buildings }: Place): string[] {
  const columns = war.all('march').filter(({ from, arrived }) => from === id && !arrived);
  const marchers = columns.flatMap((march) => columnOf(war, march));
  const standing = buildings.reduce((sum, { count }) => sum + count, 0);
  return [
    marchers.length > 0 && `${someOf(war, marchers)} set out from ${name}, and could not turn back.`,
    standing > 0 && `${name} has ${counted(standing, 'building')}, which would be lost with it.`,
  ].filter((caution) => caution !== false);
}

function requireFreeName(war: Draft, name: string): void {
  const namesake = placeNamed(war, name);
  if (namesake) refuse(`There is already a place named ${namesake.name}`, 'name');
}

function listedBuilding(war: Draft, key: BuildingKey): Building {
  return findBuilding(war, key) ?? refuse('The building table has no such building', 'building');
}

function recordOf(war: Draft, key: BuildingKey): RecordOf<'building'> | undefined {
  return war.all('building').find((record) => ('standard' in record ? record.standard : record.id) === key);
}

function countOf(place: Place, key: BuildingKey): number {
  return place.buildings.find((building) => building.key === key)?.count ?? 0;
}

function setCount(war: Draft, place: Place, key: BuildingKey, count: number): void {
  const buildings = place.buildings.filter((building) => building.key !== key);
  if (count > 0) buildings.push({ key, count });
  const name = (each: BuildingKey): string => findBuilding(war, each)?.name ?? '';
  war.patch(place.id, { buildings: buildings.toSorted((a, b) => name(a.key).localeCompare(name(b.key), 'en')) });
}
