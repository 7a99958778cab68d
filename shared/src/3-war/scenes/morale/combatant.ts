import type { Id } from '../../../1-core/values/ids';
import type { War } from '../../campaign/war';
import { rankOf, whyLeadsNobody } from '../ranks/rank';
import type { Rank } from '../ranks/records';
import { isWorse, type MoraleCondition } from './conditions';
import type { Combatant, Profile } from './records';

export const PROFILE_DEFAULTS: Omit<Profile, 'name'> = {
  side: 'allies',
  members: [{ count: 1, will: 0 }],
  hpEach: 6,
  reflex: 0,
  pc: false,
  commander: null,
  rating: 0,
  charisma: 0,
  persuasive: false,
  intelligence: 10,
  size: 'Medium',
  kin: 'Human',
  deflects: 0,
  shelter: 'none',
  band: '',
  unit: null,
  moraleModifiers: [],
};

export function freshCombatant(profile: Profile, scene: Id<'scene'>): Omit<Combatant, 'id'> {
  return {
    ...profile,
    scene,
    damage: 0,
    lossesCharged: 0,
    whereabouts: 'present',
    condition: 'normal',
    craze: null,
    recovers: null,
    fear: null,
    checked: [],
    heardSpeech: false,
    lastRally: null,
    lastFailedRally: null,
    hastened: false,
    apartFrom: [],
  };
}

export function combatantsIn(war: War, scene: Id<'scene'>): Combatant[] {
  return war.all('combatant').filter((combatant) => combatant.scene === scene);
}

export function headCount({ members }: Pick<Profile, 'members'>): number {
  return members.reduce((sum, { count }) => sum + count, 0);
}

export function isSquad(profile: Pick<Profile, 'members'>): boolean {
  return headCount(profile) > 1;
}

export function lossesOf(combatant: Combatant): number {
  return Math.min(headCount(combatant), Math.floor(combatant.damage / combatant.hpEach));
}

export function soldiersStanding(combatant: Combatant): number {
  return headCount(combatant) - lossesOf(combatant);
}

/** Its pooled wounds at another hp each: the same soldiers are down, and one who is only hurt stays standing. */
export function woundsAt(combatant: Combatant, hpEach: number): number {
  return lossesOf(combatant) * hpEach + Math.min(combatant.damage % combatant.hpEach, hpEach - 1);
}

export function isCombatantBloodied(combatant: Combatant): boolean {
  return 2 * combatant.damage >= combatant.hpEach * headCount(combatant);
}

/** How it has left the scene, in a word or two, or null if it has not. */
export function absenceLabel(combatant: Combatant): string | null {
  if (soldiersStanding(combatant) === 0) return 'down';
  return { present: null, fled: 'fled', out: 'out of action' }[combatant.whereabouts];
}

/** The same, to follow its name in a sentence. */
export function absenceOf(combatant: Combatant): string | null {
  const label = absenceLabel(combatant);
  return label && `${label === 'fled' ? 'has' : 'is'} ${label}`;
}

/** Why it gives no aura and rallies no one, or null if it can. */
export function whyCannotLead(war: War, combatant: Combatant): string | null {
  return whyLeadsNobody(war, combatant.commander) ?? absenceOf(combatant);
}

/** How it behaves now: the worse of its morale and any magical fear. */
export function conditionOf({ condition, fear }: Combatant): MoraleCondition {
  const magical = fear && (fear.easedTo ?? fear.condition);
  return magical && isWorse(magical, 'normal') && isWorse(magical, condition) ? magical : condition;
}

/** Its weight as a leader. A commander's comes from their rank, so that a promotion counts at once. */
export function asLeader(
  war: War,
  { commander, rating, charisma, persuasive }: Profile,
): Pick<Rank, 'rating' | 'aura'> & Pick<Profile, 'charisma' | 'persuasive'> {
  if (!commander) return { rating, charisma, persuasive, aura: null };
  const rank = rankOf(war, commander);
  const { talents } = rank.sheet;
  return {
    rating: rank.rating,
    charisma: rank.sheet.charisma,
    persuasive: talents.includes('diplomacy-5-ranks') || talents.includes('intimidate-5-ranks'),
    aura: rank.aura,
  };
}
