import { z } from 'zod';
import { nameField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';

export const RULE_FIGURES = ['om', 'ac', 'damage', 'morale', 'check', 'speed', 'consumption'] as const;

export type RuleFigure = (typeof RULE_FIGURES)[number];

export const RULE_WHENS = [
  'always',
  'firstRound',
  'laterRounds',
  'bloodied',
  'unhurt',
  'fortified',
  'inDarkness',
  'inReserve',
  'melee',
  'ranged',
  'againstMounted',
  'againstCasters',
  'againstUndead',
  'againstFlyers',
  'againstFortified',
  'againstLarger',
  'againstSmaller',
] as const;

export type RuleWhen = (typeof RULE_WHENS)[number];

/** Which number, how much, when. */
const ruleEffectSchema = z.object({
  figure: z.enum(RULE_FIGURES),
  amount: whole(-99, 99).refine((amount) => amount !== 0, 'Enter a bonus or a penalty other than 0'),
  when: z.enum(RULE_WHENS),
});

export type RuleEffect = z.infer<typeof ruleEffectSchema>;

/** An ability or a boon of the GM's own. Units and commanders name it by its id. */
export const customRuleSchema = z.object({
  id: idOf('rule'),
  kind: z.enum(['ability', 'boon']),
  name: nameField,
  description: z.string().max(2000, 'Keep it to 2,000 characters'),
  effects: z.array(ruleEffectSchema).min(1, 'Give it at least one effect').max(20, 'Keep it to 20 effects'),
  /** No longer offered, but still working for whoever has it. */
  retired: z.boolean(),
});

export type CustomRule = z.infer<typeof customRuleSchema>;
