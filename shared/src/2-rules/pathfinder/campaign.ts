import type { EntryId } from '../../1-core/values/entry-ids';
import { totalOf } from '../../1-core/values/totals';
import type { AftermathRules, Quarters, ReorganisingRules, UpkeepRules } from '../model/campaign-rules';
import { rungOf } from './ladder';
import { TROOPS } from './troops';

/** From CR ⅛ to CR 2. Above that, each is worth twice the one two steps below. */
const LEAST_XP = [50, 65, 100, 135, 200, 400, 600];

function xpAt(rung: number): number {
  return rung < LEAST_XP.length ? (LEAST_XP[rung] ?? 0) : 2 * xpAt(rung - 2);
}

export const AFTERMATH: AftermathRules = {
  regroups: false,
  levels: null,
  tacticCap: (troops) => Math.floor(TROOPS.ratingOf(troops) / 2),
  xpFor: (troops) => xpAt(rungOf(TROOPS.ratingOf(troops))),
};

/** Troops have no class, so one of these tells it, or else what they are called. */
const GIFTS_OF_FAITH: readonly EntryId[] = [
  'aura-of-courage',
  'channel-negative-energy',
  'channel-positive-energy',
  'divine-health',
  'judgment',
  'lay-on-hands',
  'mercy',
  'smite-evil',
  'wild-shape',
];

const RELIGIOUS: Quarters['only'] = {
  name: 'clerics, druids, inquisitors or paladins',
  admits: ({ name, creature = '', abilities }) =>
    /cleric|druid|inquisitor|paladin/i.test(`${name} ${creature}`) ||
    abilities.some(({ key }) => GIFTS_OF_FAITH.includes(key)),
};

export const UPKEEP: UpkeepRules = {
  rebels: () => false,
  healingCheck: 'daily',
  rallyCheck: 'each turn',
  leaderlessLoss: 1,
  quarters: [
    { building: 'watchtower', largest: 'Small' },
    { building: 'barracks', largest: 'Medium' },
    { building: 'castle', largest: 'Large' },
    { building: 'garrison', largest: 'Huge' },
    { building: 'temple', largest: 'Small', only: RELIGIOUS },
    { building: 'cathedral', largest: 'Medium', only: RELIGIOUS },
  ],
};

export const REORGANISING: ReorganisingRules = {
  by: 'pairs',
  merge: 'Combine',
  mergerInWords:
    'Two armies of one size become one of the next. It has their average share of hp and their average Morale, any disease, all their arrears and siege engines, and only the tactics and resources that both have.',
  mergedMorale: (scores) => Math.floor(totalOf(scores) / scores.length),
  storesOddGear: false,
  splitCost: 1,
  reformCost: 1,
};
