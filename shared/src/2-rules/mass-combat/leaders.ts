import { z } from 'zod';
import { counted, signed } from '../../1-core/text/format';
import { whole } from '../../1-core/values/fields';
import { BLANK_LEADER, commonLeaderSchema } from '../model/leader';
import type { LeaderRules } from '../model/rule-set';
import { loyaltyAdjustment } from './morale';

export const PROFICIENCIES = [
  { id: 'offensive-tactics', name: 'Offensive Tactics' },
  { id: 'defensive-tactics', name: 'Defensive Tactics' },
  { id: 'battlefield-command', name: 'Battlefield Command' },
] as const;

export type Proficiency = (typeof PROFICIENCIES)[number]['id'];

export const LEADERS: LeaderRules = {
  schema: commonLeaderSchema.extend({
    leadership: whole(1, 25),
    proficiencies: z.array(z.enum(PROFICIENCIES.map(({ id }) => id))).max(PROFICIENCIES.length),
  }),
  blank: BLANK_LEADER,
  unnamed: 'No commander',
  typical: { level: 3, leadership: 12 },
  fields: [
    { key: 'level', label: 'Level', note: (leader) => `Up to ${counted(LEADERS.boonCap(leader), 'boon')}` },
    {
      key: 'leadership',
      label: 'Leadership',
      note: ({ leadership }) => `${signed(loyaltyAdjustment(leadership))} Morale`,
    },
  ],
  boonCap: ({ level }) => Math.ceil(level / 2),
  roomForABoonAt: ({ boons }) => `level ${2 * boons.length + 1}`,
  modifiersOf: ({ leadership }) => [
    { figure: 'morale', amount: loyaltyAdjustment(leadership), label: `Leadership ${leadership}` },
  ],
  sway: { figures: ['morale'], label: 'Morale given', onACard: 'Unit’s Morale' },
  commandTerms: ({ proficiencies, leadership }) =>
    proficiencies.includes('battlefield-command')
      ? [
          { label: 'Leadership', amount: leadership },
          { label: 'Battlefield Command', amount: -3 },
        ]
      : null,
};
