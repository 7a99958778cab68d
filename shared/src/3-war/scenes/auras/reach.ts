import type { Id } from '../../../1-core/values/ids';
import type { War } from '../../campaign/war';
import { absenceOf, asLeader, combatantsIn, whyCannotLead } from '../morale/combatant';
import type { Combatant } from '../morale/records';
import { AURAS, type AuraId } from './auras';

export interface AuraSource {
  combatant: Combatant;
  aura: AuraId;
  rating: number;
}

export function auraSourcesIn(war: War, scene: Id<'scene'>): AuraSource[] {
  return combatantsIn(war, scene).flatMap((combatant) => {
    const { aura, rating } = asLeader(war, combatant);
    return aura ? [{ combatant, aura, rating }] : [];
  });
}

/** Why an aura does not reach a creature, or null if it does. */
export function whyLeftOut(war: War, { combatant: leader, aura, rating }: AuraSource, ally: Combatant): string | null {
  const { only, reachesBeasts, anyDistance } = AURAS[aura];
  const leastIntelligence = reachesBeasts ? 1 : 3;
  const theirs = asLeader(war, ally).rating;
  if (ally.id === leader.id) return 'No one gains from their own aura';
  if (ally.side !== leader.side) return 'Not an ally';
  const unfit = whyCannotLead(war, leader);
  if (unfit) return `${leader.name} ${unfit}`;
  const absence = absenceOf(ally);
  if (absence) return `${ally.name} ${absence}`;
  if (theirs >= rating) return `Rating ${theirs} is not below ${rating}`;
  if (only && !only.includes(ally.kin)) return `Only for ${only.name}`;
  if (ally.intelligence < leastIntelligence) return `Intelligence below ${leastIntelligence}`;
  return !anyDistance && ally.apartFrom.includes(leader.id) ? 'More than 30 feet away' : null;
}

export function aurasOver(war: War, ally: Combatant): AuraSource[] {
  return auraSourcesIn(war, ally.scene).filter((bearer) => whyLeftOut(war, bearer, ally) === null);
}
