import type { RuleSetId } from '../../../2-rules/model/shapes';
import type { Dialect } from './dialect';
import { MASS_COMBAT_DIALECT } from './mass-combat';
import { PATHFINDER_DIALECT } from './pathfinder';

export const DIALECTS: Record<RuleSetId, Dialect> = {
  'mass-combat': MASS_COMBAT_DIALECT,
  pathfinder: PATHFINDER_DIALECT,
};

export const OWN_UNIT_KEYS = { ...MASS_COMBAT_DIALECT.unitKeys, ...PATHFINDER_DIALECT.unitKeys };
export const OWN_COMMANDER_KEYS = { ...MASS_COMBAT_DIALECT.commanderKeys, ...PATHFINDER_DIALECT.commanderKeys };
