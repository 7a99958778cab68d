import { eachRecord, kindOfOld, type OldRecord, type Rewrite } from '../rewrites';
import { BUILDINGS } from './old-names';

/** A place holds a standard building by its id, and one of the GM's own by its record's. */
export const identifyBuildings: Rewrite = (steps) => {
  // An export leaves out a building that was removed, even if one of its name was added later.
  const everAdded = steps.flatMap(({ change }) => change.put.filter(({ id }) => kindOfOld(id) === 'building'));
  return eachRecord(['building', 'place'], (record, { after }) => {
    if (kindOfOld(record.id) === 'building') return upgradeBuilding(record);
    const own = [...after.all('building'), ...everAdded];
    const buildings = (record.buildings as { name: string; count: number }[]).flatMap(({ name, count }) => {
      const key = BUILDINGS.get(name) ?? own.find((building) => building.name === name)?.id;
      return key ? { key, count } : [];
    });
    return { ...record, buildings };
  })(steps);
};

function upgradeBuilding({ name, ...figures }: OldRecord): OldRecord {
  const standard = BUILDINGS.get(name as string);
  return standard ? { ...figures, standard } : { ...figures, name };
}
