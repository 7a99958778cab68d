import { z } from 'zod';
import { dayField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { War } from '../campaign/war';
import { SCORE_NAMES } from './scores';

export const TURN_PHASES = ['upkeep', 'edicts', 'income', 'events'] as const;
export type TurnPhase = (typeof TURN_PHASES)[number];
export const TURN_PHASE_NAMES: Record<TurnPhase, string> = {
  upkeep: 'Upkeep',
  edicts: 'Edicts',
  income: 'Income',
  events: 'Events',
};

/** In the order of a turn. */
export const STEP_IDS = ['stability', 'consumption', 'items', 'unrest', 'edicts', 'taxes', 'events', 'close'] as const;
export type StepId = (typeof STEP_IDS)[number];

/** What the rules allow only so often in a turn. */
export const ALLOWANCES = [
  'claims',
  'improvements',
  'settlements',
  'buildings',
  'homes',
  'magic',
  'withdrawals',
  'sales',
  'sellOffs',
  'hires',
] as const;
export type Allowance = (typeof ALLOWANCES)[number];

export const HEADLINES = [
  'economy',
  'loyalty',
  'stability',
  'unrest',
  'size',
  'controlDc',
  'consumption',
  'fame',
  'infamy',
  'treasury',
] as const;

export const headlinesSchema = z.record(z.enum(HEADLINES), z.int());
export type Headlines = z.infer<typeof headlinesSchema>;

export const HEADLINE_NAMES: Record<keyof Headlines, string> = {
  ...SCORE_NAMES,
  unrest: 'Unrest',
  size: 'Size',
  treasury: 'Treasury',
};

const logSchema = z.array(
  z.object({
    phase: z.enum(TURN_PHASES),
    /** Absent for what the leaders did of their own accord. */
    step: z.enum(STEP_IDS).optional(),
    text: z.string(),
    /** Left out of the players' report. */
    secret: z.literal(true).optional(),
  }),
);
export type TurnLine = z.infer<typeof logSchema>[number];

/** A government's turn in hand. It opens as the last one closes, so that whatever is built in between counts toward it. */
export const turnSchema = z.object({
  id: idOf('turn'),
  polity: idOf('polity'),
  number: z.int().min(1),
  /** It closes no earlier than this day, which is the one after the last turn's. */
  from: dayField,
  /** The next to be played. */
  step: z.enum(STEP_IDS),
  opening: headlinesSchema,
  made: z.partialRecord(z.enum(ALLOWANCES), z.int().min(0)),
  /** The buildings raised, as `builtMark` names them. */
  built: z.array(z.string()),
  unrest: z.array(z.object({ label: z.string(), amount: z.int() })),
  log: logSchema,
});
export type Turn = z.infer<typeof turnSchema>;

export const turnReportSchema = turnSchema
  .pick({ polity: true, number: true, opening: true, unrest: true, log: true })
  .extend({ id: idOf('turnReport'), day: dayField, closing: headlinesSchema });
export type TurnReport = z.infer<typeof turnReportSchema>;

export function findTurn(war: War, polity: Id<'polity'>): Turn | undefined {
  return war.all('turn').find((turn) => turn.polity === polity);
}

export function turnOf(war: War, polity: Id<'polity'>): Turn {
  return findTurn(war, polity) ?? refuse(`${war.get(polity).name} is kept by hand, and has no turn`, 'polity');
}
