import type { MoraleRules } from '../model/rule-set';

const D20 = { count: 1, sides: 20 };
const USUAL_DC = 15;
const DC_OF_A_JUMP = 20;

export const MORALE: MoraleRules = {
  least: -4,
  most: 4,
  spentAt: -5,
  arrears: () => 2,
  dice: () => D20,
  dcOf(occasion, forcedBy): number {
    if (forcedBy) return 10 + forcedBy.wholeRating;
    return occasion === 'strategy' ? DC_OF_A_JUMP : USUAL_DC;
  },
  opposed: true,
  byWounds: () => 0,
  // At half of its hp an army can be reformed.
  woundLines: (maxHp, acr) => ({ hurt: maxHp / 2, breaking: Math.floor(acr) }),
  whyBreaking: ({ state, rating }) => (state.hp <= rating ? 'hurt, with no more hp than its ACR' : null),
  heedsShocks: () => false,
};
