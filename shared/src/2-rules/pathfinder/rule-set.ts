import type { z } from 'zod';
import { signed } from '../../1-core/text/format';
import { COMMON_ABILITIES } from '../entries/abilities/common';
import { STRATEGIES } from '../entries/strategies';
import { figureHeadings } from '../model/figure-headings';
import { byName } from '../model/lookup';
import type { RuleSet } from '../model/rule-set';
import type { SizeRow } from '../model/sizes';
import { worded } from '../model/words';
import { PROTECTIONS } from './abilities/defense';
import { ATTACKS } from './abilities/offense';
import { GIFTS } from './abilities/powers';
import { SENSES_AND_GAITS } from './abilities/senses';
import { WOUNDS } from './abilities/wounds';
import { BOONS, OFFICES } from './boons';
import { AFTERMATH, REORGANISING, UPKEEP } from './campaign';
import { CONDITIONS } from './conditions';
import { GUIDE } from './guide/guide';
import { writeRating } from './ladder';
import { LEADERS, type ownLeaderSchema } from './leaders';
import { MORALE } from './morale';
import { RESOURCES } from './resources';
import type { ArmySize } from './sizes';
import { SIZE_ROWS } from './sizes';
import { TACTICS } from './tactics';
import { type ownTroopsSchema, TROOPS } from './troops';
import { WORDS } from './words';

export const PATHFINDER: RuleSet = {
  id: 'pathfinder',
  name: 'Pathfinder',
  words: WORDS,
  guide: GUIDE,
  sizes: Object.values(SIZE_ROWS) as [SizeRow, ...SizeRow[]],
  troops: TROOPS,
  leaders: LEADERS,
  figures: figureHeadings(WORDS, { rating: writeRating, morale: signed }),
  catalogue: {
    abilities: byName(worded(WORDS, [COMMON_ABILITIES, ATTACKS, PROTECTIONS, WOUNDS, SENSES_AND_GAITS, GIFTS].flat())),
    boons: BOONS,
    resources: RESOURCES,
    conditions: CONDITIONS,
    moraleModifiers: [],
    tactics: TACTICS,
    strategies: worded(WORDS, STRATEGIES),
    proficiencies: [],
    offices: OFFICES,
  },
  morale: MORALE,
  battle: {
    homeGround: 'battlefield-advantage',
    doublesOnTwenty: false,
    naturalOne: 'stalls',
    ambushCosts: 'their tactic',
    partWithdrawal: 'leaving',
    partingAttackers: 'every enemy',
  },
  aftermath: AFTERMATH,
  upkeep: UPKEEP,
  reorganising: REORGANISING,
  houseRules: {
    usual: { moraleDice: 'd20', routChecks: 'full', fumble: 'off', resourceUpkeep: 'scaled', partingAttack: true },
    offered: ['routChecks', 'partingAttack'],
  },
  milesPerHex: 12,
  turn: 'month',
};

declare module '../model/shapes' {
  interface Shapes {
    pathfinder: { size: ArmySize; troops: z.infer<typeof ownTroopsSchema>; leader: z.infer<typeof ownLeaderSchema> };
  }
}
