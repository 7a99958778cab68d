import { z } from 'zod';
import { bp, plain } from '../../1-core/text/format';
import { whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { type BuildingKey, buildingKeySchema } from '../../2-rules/catalogue/building-effects';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { post } from '../treasury/post';
import { BUILT_BY_THE_SIDE, countOf, findBuilding, listedBuilding, SIDES } from './buildings';
import { MOST_ALIKE, MOST_KINDS, type Place } from './records';

const whichBuilding = z.object({ building: buildingKeySchema });
const worksSchema = whichBuilding.extend({ place: idOf('place'), count: whole(1, MOST_ALIKE).default(1) });

export const worksActions = {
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
};

function setCount(war: Draft, place: Place, key: BuildingKey, count: number): void {
  const buildings = place.buildings.filter((building) => building.key !== key);
  if (count > 0) buildings.push({ key, count });
  const name = (each: BuildingKey): string => findBuilding(war, each)?.name ?? '';
  war.patch(place.id, { buildings: buildings.toSorted((a, b) => name(a.key).localeCompare(name(b.key), 'en')) });
}
