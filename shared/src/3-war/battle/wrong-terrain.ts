import { findEntry } from '../../2-rules/model/lookup';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { groundOf } from '../map/chunks';
import { terrainAt } from '../map/ground';
import type { Terrain } from '../map/terrain';
import { hexOfSpot } from '../realm/spots';
import { fieldOf } from './field-of';
import type { Battle, PlannedUnit } from './records';

const CALLED: Record<Terrain, RegExp> = {
  plains: /\b(plain|grassland|steppe)s?\b/i,
  hills: /\bhills?\b/i,
  forest: /\b(forest|wood|woodland)s?\b/i,
  desert: /\bdeserts?\b/i,
  jungle: /\bjungles?\b/i,
  marsh: /\b(marsh|swamp|bog|fen)(e?s)?\b/i,
  mountains: /\bmountains?\b/i,
  water: /\b(water|sea|lake)s?\b/i,
};

/** Ground that no hex is made of, such as "underground", is left to the GM. */
function namesOnlyOthers(words: string, terrain: Terrain): boolean {
  return !CALLED[terrain].test(words) && Object.values(CALLED).some((called) => called.test(words));
}

/** Members as they join a plan: exempt from each ability that belongs to another terrain than the battle's hex. */
export function suitedToTheField(
  war: War,
  battle: Pick<Battle, 'place' | 'hex'>,
  members: PlannedUnit[],
): PlannedUnit[] {
  const [ground, spot] = [groundOf(war), fieldOf(war, battle)];
  const hex = spot && hexOfSpot(war, spot);
  if (!ground || !hex) return members;
  const terrain = terrainAt(ground, hex);
  const known = ruleSetOf(war).catalogue.abilities;
  return members.map((member) => {
    const { abilities } = 'unit' in member ? war.get(member.unit) : member;
    const exempt = abilities.flatMap(({ key, tag = '' }) => {
      const ability = findEntry(known, key);
      return ability?.ofTerrain && namesOnlyOthers(tag, terrain) ? ability.id : [];
    });
    return exempt.length > 0 ? { exempt, ...member } : member;
  });
}
