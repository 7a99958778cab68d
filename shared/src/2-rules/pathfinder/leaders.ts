import { z } from 'zod';
import type { Term } from '../../1-core/figures/figure';
import { counted, signed } from '../../1-core/text/format';
import { entryIdField } from '../../1-core/values/entry-ids';
import { whole } from '../../1-core/values/fields';
import { BLANK_LEADER, commonLeaderSchema } from '../model/leader';
import type { LeaderRules } from '../model/rule-set';

export const ownLeaderSchema = z.object({
  /** The modifier, not the score. */
  charisma: whole(-5, 30),
  /** Ranks in Profession (soldier). */
  soldier: whole(0, 60),
  /** One for each time that they have the Bonus Tactic boon. */
  bonusTactics: z.array(entryIdField).max(20).optional(),
  /** Which of their office's boons they chose. */
  officeBoon: entryIdField.optional(),
});

const schema = commonLeaderSchema.extend({
  ...ownLeaderSchema.shape,
  proficiencies: z.array(entryIdField).max(0, 'Commanders have no proficiencies in this game').default([]),
});
type Commander = z.infer<typeof schema>;

/** A kingdom's leader may count their level in place of their ranks, and always has at least 1. */
function soldiering({ soldier, level, office }: Commander): Term {
  const trained = Math.floor(soldier / 5);
  const innate = office === null ? 0 : Math.max(1, Math.floor(level / 6));
  return innate > trained
    ? { label: `Kingdom leader of level ${level}`, amount: innate }
    : { label: `Profession (soldier) ${soldier}`, amount: trained };
}

export const LEADERS: LeaderRules = {
  schema,
  blank: { ...BLANK_LEADER, leadership: 1, charisma: 0, soldier: 0 },
  unnamed: 'Unexceptional',
  fields: [
    { key: 'level', label: 'Level' },
    { key: 'charisma', label: 'Charisma modifier', short: 'Charisma', format: signed, note: () => 'The modifier' },
    {
      key: 'soldier',
      label: 'Profession (soldier)',
      short: 'Soldier ranks',
      note: (leader) => `Up to ${counted(LEADERS.boonCap(leader), 'boon')}`,
    },
    { key: 'leadership', label: 'Leadership', note: ({ level, charisma }: Commander) => `Usually ${level + charisma}` },
  ],
  boonCap: (commander: Commander) => 1 + soldiering(commander).amount,
  roomForABoonAt: ({ boons, office }) =>
    `${5 * boons.length} ranks in Profession (soldier)${office === null ? '' : ` or level ${6 * boons.length}`}`,
  modifiersOf: (commander: Commander) => [
    { figure: 'check', amount: commander.charisma, label: 'Commander’s Charisma' },
    { figure: 'check', ...soldiering(commander) },
  ],
  sway: { figures: ['morale', 'check'], label: 'On Morale checks', onACard: 'Morale checks' },
  commandTerms: () => null,
};
