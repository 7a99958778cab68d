import type { RuleSetId } from '../../2-rules/model/shapes';
import type { RosterDialect } from './dialect';
import { MASS_COMBAT_ROSTER } from './mass-combat/dialect';
import { PATHFINDER_ROSTER } from './pathfinder/dialect';

/** Pathfinder's stat blocks are looked for first, since Mass Combat's have several of their labels too. */
export const ROSTER_DIALECTS: Record<RuleSetId, RosterDialect> = {
  pathfinder: PATHFINDER_ROSTER,
  'mass-combat': MASS_COMBAT_ROSTER,
};
