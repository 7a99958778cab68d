import { FATES, type Fate } from '../../2-rules/engine/outcome';
import type { RuleSet } from '../../2-rules/model/rule-set';

export const FATE_NAMES: Record<Fate, string> = {
  victorious: 'Victorious',
  held: 'Held the field',
  withdrawn: 'Withdrew',
  surrendered: 'Surrendered',
  routed: 'Routed',
  regrouped: 'Regroups',
  disbanded: 'Disbands',
  destroyed: 'Destroyed',
};

/** Those that can befall a unit in this game. */
export function fatesOf({ aftermath }: RuleSet): Fate[] {
  return FATES.filter((fate) => aftermath.regroups || (fate !== 'regrouped' && fate !== 'disbanded'));
}

export const COMMANDER_FATES = ['killed', 'captured', 'escaped'] as const;
export type CommanderFate = (typeof COMMANDER_FATES)[number];

/** The kinds of line in an aftermath. A unit has at most one of each. */
export const AFTERMATH_STEPS = [
  'spawn',
  'potions',
  'engines',
  'fate',
  'retreat',
  'polityLoss',
  'commander',
  'level',
  'morale',
  'boon',
  'feed',
  'disease',
  'mercy',
  'drain',
  'seen',
] as const;
export type AftermathStep = (typeof AFTERMATH_STEPS)[number];

/** The lines about the place where it was fought. */
export const PLACE_STEPS = ['wear', 'capture'] as const;
export type PlaceStep = (typeof PLACE_STEPS)[number];

/** The steps that change a unit or its commander for more than a day or a week. */
export const LASTING_STEPS = [
  'spawn',
  'engines',
  'level',
  'morale',
  'boon',
  'disease',
] as const satisfies AftermathStep[];
export type LastingStep = (typeof LASTING_STEPS)[number];
