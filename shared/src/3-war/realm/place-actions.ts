import { z } from 'zod';
import { bp, counted, plain } from '../../1-core/text/format';
import { sameName } from '../../1-core/text/names';
import { nameField, whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { battlesAt } from '../forces/engagements';
import { someOf } from '../forces/labels';
import { requireInWar } from '../polity/standing';
import { post } from '../treasury/post';
import { BUILT_BY_THE_SIDE, findBuilding, SIDES, STANDARD_BUILDINGS, sameBuilding } from './buildings';
import { buildingSchema, MOST_ALIKE, MOST_KINDS, type Place } from './records';
import { columnOf, placeNamed, unitsAt } from './whereabouts';

const holderField = idOf('polity').nullable();
const figuresSchema = buildingSchema.omit({ id: true });
const worksSchema = z.object({ place: idOf('place'), building: nameField, count: whole(1, MOST_ALIKE).default(1) });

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
    const { name, price } =
      findBuilding(war, input.building) ?? refuse(`The building table has no ${input.building}`, 'building');
    const total = countOf(place, name) + input.count;
    if (total > MOST_ALIKE) refuse(`${place.name} can hold at most ${plain(MOST_ALIKE)} of ${name}`, 'count');
    if (total === input.count && place.buildings.length >= MOST_KINDS) {
      refuse(`${place.name} can hold at most ${MOST_KINDS} kinds of building`, 'building');
    }
    if (BUILT_BY_THE_SIDE.includes(name) && total > SIDES) {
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
    setCount(war, place, name, total);
    return `Build ${works} at ${place.name}`;
  }),

  'place.demolish': action(worksSchema, (war, { place: id, count, ...input }) => {
    const place = war.get(id);
    const building = findBuilding(war, input.building)?.name ?? input.building;
    const standing = countOf(place, building);
    if (count > standing) refuse(`${place.name} has ${standing || 'no'} ${building}`, 'count');
    setCount(war, place, building, standing - count);
    war.chronicle('realm', `${place.name} loses ${count > 1 ? `${building} × ${count}` : building}.`, [place.polity]);
    return `Demolish ${building} at ${place.name}`;
  }),

  'building.add': action(figuresSchema, (war, figures) => {
    const namesake = findBuilding(war, figures.name);
    if (namesake) refuse(`The table already has ${namesake.name}. Edit that, or choose another name`, 'name');
    return `Add ${war.add('building', figures).name} to the building table`;
  }),

  'building.set': action(figuresSchema, (war, figures) => {
    const name = findBuilding(war, figures.name)?.name ?? figures.name;
    const id = war.all('building').find((building) => building.name === name)?.id ?? war.newId('building');
    war.put({ ...figures, name, id });
    return `Set the figures of ${name}`;
  }),

  /** Gives a standard building its own figures back, or takes one of the GM's off the table. */
  'building.reset': action(z.object({ name: nameField }), (war, input) => {
    const { id, name } =
      war.all('building').find((building) => sameBuilding(building.name, input.name)) ??
      refuse(`${input.name} has not been edited`);
    const standard = STANDARD_BUILDINGS.some((building) => building.name === name);
    const site = war.all('place').find((place) => countOf(place, name) > 0);
    if (site && !standard) refuse(`Demolish the ${name} at ${site.name} first`);
    war.remove(id);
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

function countOf(place: Place, name: string): number {
  return place.buildings.find((building) => building.name === name)?.count ?? 0;
}

function setCount(war: Draft, place: Place, name: string, count: number): void {
  const buildings = place.buildings.filter((building) => building.name !== name);
  if (count > 0) buildings.push({ name, count });
  war.patch(place.id, { buildings: buildings.toSorted((a, b) => a.name.localeCompare(b.name, 'en')) });
}
