import type { Id } from '../../campaign/ids';
import type { War } from '../../campaign/war';
import { absenceOf, bearingOf, castOf } from '../morale/combatant';
import type { Combatant } from '../morale/records';
import { AURAS, type AuraName } from './auras';

export interface Bearer {
  combatant: Combatant;
  aura: AuraName;
  rating: number;
}

export function bearersIn(war: War, scene: Id<'scene'>): Bearer[] {
  return castOf(war, scene).flatMap((combatant) => {
    const { aura, rating } = bearingOf(war, combatant);
    return aura ? [{ combatant, aura, rating }] : [];
  });
}

/** Why an aura does not reach a creature, or null if it does. */
export function whyLeftOut(war: War, { combatant: leader, aura, rating }: Bearer, ally: Combatant): string | null {
  const { only, reachesBeasts, anyDistance } = AURAS[aura];
  const leastIntelligence = reachesBeasts ? 1 : 3;
  const theirs = bearingOf(war, ally).rating;
  if (ally.id === leader.id) return 'No one gains from their own aura';
  if (ally.side !== leader.side) return 'Not an ally';
  for (const each of [leader, ally]) {
    const absence = absenceOf(each);
    if (absence) return `${each.name} ${absence}`;
  }
  if (theirs >= rating) return `Rating ${theirs} is not below ${rating}`;
  if (only && !only.includes(ally.kin)) return `Only for ${only.name}`;
  if (ally.intelligence < leastIntelligence) return `Intelligence below ${leastIntelligence}`;
  return !anyDistance && ally.apartFrom.includes(leader.id) ? 'More than 30 feet away' : null;
}

export function aurasOver(war: War, ally: Combatant): Bearer[] {
  return bearersIn(war, ally.scene).filter((bearer) => whyLeftOut(war, bearer, ally) === null);
}
