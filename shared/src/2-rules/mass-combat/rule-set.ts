import type { z } from 'zod';
import { STRATEGIES } from '../entries/strategies';
import { figureHeadings } from '../model/figure-headings';
import type { RuleSet } from '../model/rule-set';
import type { SizeRow } from '../model/sizes';
import { worded } from '../model/words';
import { ABILITIES } from './abilities';
import { BOONS, OFFICES } from './boons';
import { AFTERMATH, REORGANISING, UPKEEP } from './campaign';
import { CONDITIONS } from './conditions';
import { GUIDE } from './guide/guide';
import { LEADERS, PROFICIENCIES } from './leaders';
import { MORALE, MORALE_MODIFIERS } from './morale';
import { RESOURCES } from './resources';
import type { Numeral } from './sizes';
import { SIZE_ROWS } from './sizes';
import { TACTICS } from './tactics';
import { type ownTroopsSchema, TROOPS } from './troops';
import { WORDS } from './words';

export const MASS_COMBAT: RuleSet = {
  id: 'mass-combat',
  name: 'Mass Combat',
  words: WORDS,
  guide: GUIDE,
  sizes: Object.values(SIZE_ROWS) as [SizeRow, ...SizeRow[]],
  troops: TROOPS,
  leaders: LEADERS,
  figures: figureHeadings(WORDS),
  catalogue: {
    abilities: ABILITIES,
    boons: BOONS,
    resources: RESOURCES,
    conditions: CONDITIONS,
    moraleModifiers: MORALE_MODIFIERS,
    tactics: TACTICS,
    strategies: worded(WORDS, STRATEGIES),
    proficiencies: PROFICIENCIES,
    offices: OFFICES,
  },
  morale: MORALE,
  battle: {
    homeGround: 'homefield-advantage',
    doublesOnTwenty: true,
    naturalOne: 'wounds',
    ambushCosts: 'everything',
    partWithdrawal: 'distant',
    partingAttackers: 'its attackers',
  },
  aftermath: AFTERMATH,
  upkeep: UPKEEP,
  reorganising: REORGANISING,
  houseRules: {
    usual: { moraleDice: '2d10', routChecks: 'full', fumble: 'full', resourceUpkeep: 'flat', partingAttack: false },
    offered: ['moraleDice', 'routChecks', 'fumble', 'resourceUpkeep', 'partingAttack'],
  },
  milesPerHex: 6,
  turn: 'week',
};

declare module '../model/shapes' {
  interface Shapes {
    'mass-combat': { size: Numeral; troops: z.infer<typeof ownTroopsSchema>; leader: object };
  }
}
