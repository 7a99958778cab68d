import type { Alignment } from '../../../2-rules/model/troops';
import { type CreatureSize, type Kin, sizesLarger } from '../creatures';
import type { CharacterSheet } from '../ranks/records';
import type { Talent } from './talents';
import { TALENTS } from './talents';

/** The numbers that auras change. On each, only the best morale bonus counts. */
const STATS = [
  'melee attacks',
  'ranged attacks',
  'melee damage',
  'ranged damage',
  'spell damage',
  'AC',
  'saves',
  'morale checks',
  'speed',
] as const;
export type AuraStat = (typeof STATS)[number];

export type Circumstance =
  | 'against the wounded'
  | 'against undead'
  | 'against the living'
  | 'against giants'
  | 'against foes two sizes larger'
  | 'against smaller foes'
  | 'against frightened or panicked foes'
  | 'against flanked foes'
  | 'against foes who moved first'
  | 'after moving 10 feet, once a turn'
  | 'on attacks of opportunity'
  | 'on a charge'
  | 'with area spells';

export interface Bonus {
  on: readonly AuraStat[];
  amount: number | '1d6';
  when?: Circumstance;
}

interface Prerequisite {
  /** Completes "Needs …". */
  needs: string;
  met(sheet: CharacterSheet): boolean;
}

export interface Aura {
  name: string;
  summary: string;
  rating: number;
  prerequisites: Prerequisite[];
  bonuses?: Bonus[];
  /** What it gives an ally that is not a number. */
  gift?: string;
  /** Whom it is for, if not every ally. */
  only?: { name: string; includes(kin: Kin): boolean };
  /** Reaches Intelligence 1, where most need 3. */
  reachesBeasts?: boolean;
  /** Follows a touch or a shout, and so has no 30-foot limit. */
  anyDistance?: boolean;
  /** Added to the save DC of a volley that its commander directs. */
  volleyDc?: number;
  /** A failed morale check goes straight to panicked. */
  panics?: boolean;
  /** Its commander rallies as a free action whoever they heal. */
  ralliesByHealing?: boolean;
  /** Feet added for a round to the speed of whoever its commander rallies. */
  ralliedSpeed?: number;
}

export function aligned(alignment: Alignment): Prerequisite {
  return { needs: `${alignment} alignment`, met: (sheet) => sheet.alignment === alignment };
}

export function leaning(word: 'Lawful' | 'Chaotic' | 'Good' | 'Evil' | 'Neutral'): Prerequisite {
  return { needs: `any ${word} alignment`, met: (sheet) => sheet.alignment.includes(word) };
}

export function born(kin: Kin): Prerequisite {
  return { needs: `${kin} blood`, met: (sheet) => sheet.kin === kin };
}

export function sized(size: CreatureSize, or: 'smaller' | 'larger'): Prerequisite {
  const sign = or === 'larger' ? 1 : -1;
  return { needs: `${size} size or ${or}`, met: (sheet) => sign * sizesLarger(sheet.size, size) >= 0 };
}

export function trained(talent: Talent): Prerequisite {
  return { needs: TALENTS[talent].name, met: (sheet) => sheet.talents.includes(talent) };
}
