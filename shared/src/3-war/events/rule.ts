import { z } from 'zod';
import { nameField, whole } from '../../1-core/values/fields';
import { buildingKeySchema } from '../../2-rules/catalogue/building-effects';
import { SCORES } from '../government/scores';
import { ATTRIBUTES } from '../polity/records';
import { amountField } from './amounts';

/** How its checks went. `split` is one of two passed. */
export const OUTCOMES = ['pass', 'split', 'fail'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** When an effect is played, in the order of playing. */
export const MOMENTS = ['start', 'always', ...OUTCOMES, 'ignored', 'calm'] as const;
export type EffectMoment = (typeof MOMENTS)[number];
export const MOMENT_NAMES: Record<EffectMoment, string> = {
  start: 'At once',
  always: 'Each turn',
  pass: 'On a pass',
  split: 'If one check fails',
  fail: 'On a failure',
  ignored: 'If it is not done',
  calm: 'If all is then calm',
};

const EFFECT_SPANS = ['lifted', 'event', 'wish', 'upkeep', 'events', 'year'] as const;
export type EffectSpan = (typeof EFFECT_SPANS)[number];
export const SPAN_NAMES: Record<EffectSpan, string> = {
  lifted: 'until lifted',
  event: 'while it goes on',
  wish: 'until it is done',
  upkeep: 'through the next Upkeep',
  events: 'until the next Events phase',
  year: 'for a year',
};

const EFFECT_KINDS = [
  ...([
    'score',
    'scoreInEach',
    'unrest',
    'treasury',
    'note',
    'aside',
    'continues',
    'recurs',
    'spreads',
    'strikeLeader',
  ] as const),
  ...(['raise', 'damage', 'destroy', 'threatenLots', 'boom', 'treasure', 'find', 'quarantine', 'squat'] as const),
  ...(['harvest', 'threatenHexes', 'loseHex'] as const),
  ...(['wantBuilding', 'wantDemolition', 'wantHome', 'wantImprovement', 'wantClearing', 'wantWorks'] as const),
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** Each kind reads only the fields that its entry in `EFFECTS` names. */
export const effectSchema = z.object({
  kind: z.enum(EFFECT_KINDS),
  when: z.enum(MOMENTS).default('start'),
  /** It holds only if the event's one d% falls in this range. */
  from: whole(1, 100).default(1),
  to: whole(1, 100).default(100),
  amount: amountField.default('1'),
  score: z.enum(SCORES).default('economy'),
  lasts: z.enum(EFFECT_SPANS).default('lifted'),
  building: buildingKeySchema.default('house'),
  text: z.string().trim().max(500, 'Keep it to 500 characters').default(''),
});
export type Effect = z.output<typeof effectSchema>;

const REACHES = ['polity', 'leader', 'settlement', 'hex', 'hexOrSettlement', 'border'] as const;
export type EventReach = (typeof REACHES)[number];
export const REACH_NAMES: Record<EventReach, string> = {
  polity: 'The whole {polity}',
  leader: 'A leader',
  settlement: 'A settlement',
  hex: 'A claimed hex',
  hexOrSettlement: 'A hex or a settlement',
  border: 'A hex beyond the border',
};

const FACTORS = ['squatters', 'roads', 'order', 'medicine'] as const;
export type Factor = (typeof FACTORS)[number];
export const FACTOR_NAMES: Record<Factor, string> = {
  squatters: 'Lots with squatters',
  roads: 'Roads and Highways',
  order: 'Law less Crime',
  medicine: 'Care of the sick',
};

const buildings = z.array(buildingKeySchema).max(100).default([]);
const words = z.string().trim().max(2000, 'Keep it to 2,000 characters').default('');

/** All that an event is, whether it is a standard one or the GM's own. The rules read this, and name no event. */
export const eventRuleSchema = z.object({
  name: nameField,
  summary: words,
  /** What is put to the GM before it is played. */
  judgement: words,
  reach: z.enum(REACHES).default('polity'),
  /** It happens only in a settlement that has one of these. */
  needs: buildings,
  /** The leaders may turn it down. */
  offer: z.boolean().default(false),
  checks: z.array(z.enum(ATTRIBUTES)).max(2).default([]),
  /** The checks are made only if the leaders choose, and a pass then takes the place of all else. */
  voluntary: z.boolean().default(false),
  /** So many passes in a row end it with no effect. 0 for no such rule. */
  passesToEnd: whole(0, 9).default(0),
  /** Each of these buildings takes 1 off the checks, or adds 1. */
  hinders: buildings,
  helps: buildings,
  factors: z.array(z.enum(FACTORS)).max(FACTORS.length).default([]),
  effects: z.array(effectSchema).max(60).default([]),
});
export type EventRule = z.output<typeof eventRuleSchema>;

export function isContinuous({ effects }: EventRule): boolean {
  return effects.some(({ kind }) => kind === 'continues');
}

export function hasRange({ from, to }: Effect): boolean {
  return from > 1 || to < 100;
}

/** Those that hold for this roll of the event's d%. Before it is rolled, all may. */
export function effectsOn({ effects }: EventRule, roll: number | undefined): Effect[] {
  return effects.filter(({ from, to }) => roll === undefined || (from <= roll && roll <= to));
}
