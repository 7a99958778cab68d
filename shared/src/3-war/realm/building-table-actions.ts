import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { nameField } from '../../1-core/values/fields';
import { refuse } from '../../1-core/values/result';
import {
  BUILDING_EFFECTS,
  BUILDING_LISTS,
  type BuildingEffects,
  type BuildingKey,
  buildingKeySchema,
} from '../../2-rules/catalogue/building-effects';
import { STANDARD_BUILDINGS } from '../../2-rules/catalogue/buildings';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import type { RecordOf } from '../campaign/records';
import type { War } from '../campaign/war';
import { buildingNamed, countOf, listedBuilding } from './buildings';
import { buildingFiguresSchema } from './records';

const whichBuilding = z.object({ building: buildingKeySchema });

export const buildingTableActions = {
  'building.add': action(buildingFiguresSchema.extend({ name: nameField }), (war, { effects, ...figures }) => {
    const namesake = buildingNamed(war, figures.name);
    if (namesake) refuse(`The table already has ${namesake.name}. Edit that, or choose another name`, 'name');
    const { id } = war.add('building', { ...figures, ...(effects && { effects: toStore(war, effects) }) });
    return { label: `Add ${figures.name} to the building table`, value: id };
  }),

  /** Effects that are not given stay as they are. */
  'building.set': action(
    buildingFiguresSchema.extend(whichBuilding.shape),
    (war, { building, effects: changed, ...rest }) => {
      const before = listedBuilding(war, building);
      const standard = STANDARD_BUILDINGS.find(({ id }) => id === building);
      const effects = BUILDING_EFFECTS.fill({ ...before.effects, ...changed });
      const figures = deepEqual(effects, standard?.effects) ? rest : { ...rest, effects: toStore(war, effects) };
      const id = recordOf(war, building)?.id ?? war.newId('building');
      war.put(standard ? { id, standard: standard.id, ...figures } : { id, name: before.name, ...figures });
      return `Set the figures of ${before.name}`;
    },
  ),

  /** Gives a standard building its own figures back, or takes one of the GM's off the table. */
  'building.reset': action(whichBuilding, (war, { building }) => {
    const { name } = listedBuilding(war, building);
    const record = recordOf(war, building) ?? refuse(`${name} has not been edited`);
    const standard = 'standard' in record;
    const site = war.all('place').find((place) => countOf(place, building) > 0);
    if (site && !standard) refuse(`Demolish the ${name} at ${site.name} first`);
    war.remove(record.id);
    if (!standard) forget(war, building);
    return standard ? `Restore the figures of ${name}` : `Remove ${name} from the building table`;
  }),
};

function recordOf(war: War, key: BuildingKey): RecordOf<'building'> | undefined {
  return war.all('building').find((record) => ('standard' in record ? record.standard : record.id) === key);
}

function toStore(war: War, effects: Partial<BuildingEffects>): Partial<BuildingEffects> {
  for (const list of BUILDING_LISTS) for (const key of effects[list] ?? []) listedBuilding(war, key, `effects.${list}`);
  return BUILDING_EFFECTS.trim(BUILDING_EFFECTS.fill(effects));
}

/** Takes a building that has left the table out of the effects of the others, and out of what settlements remember. */
function forget(war: Draft, gone: BuildingKey): void {
  for (const { id, discountsUsed, cleared, calmedBy } of war.all('settlement')) {
    war.patch(id, {
      discountsUsed: discountsUsed.filter(({ from, on }) => from !== gone && on !== gone),
      cleared: cleared.filter(({ key }) => key !== gone),
      calmedBy: calmedBy.filter((key) => key !== gone),
    });
  }
  for (const record of war.all('building')) {
    if (!record.effects) continue;
    const effects = BUILDING_EFFECTS.fill(record.effects);
    for (const list of BUILDING_LISTS) effects[list] = effects[list].filter((key) => key !== gone);
    war.put({ ...record, effects: BUILDING_EFFECTS.trim(effects) });
  }
}
