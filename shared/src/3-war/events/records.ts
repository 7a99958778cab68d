import { z } from 'zod';
import { hexField } from '../../1-core/hexes/hex';
import { whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { buildingKeySchema } from '../../2-rules/catalogue/building-effects';
import type { War } from '../campaign/war';
import { IMPROVEMENT_IDS } from '../government/land/counts';
import { OFFICE_IDS } from '../government/offices';
import { findTurn } from '../government/turn-records';
import { type EventRule, eventRuleSchema } from './rule';
import { STANDARD_EVENT_IDS, STANDARD_EVENTS, type StandardEventId } from './standard';

export const ownEventSchema = z.object({
  id: idOf('ownEvent'),
  rule: eventRuleSchema,
  /** It comes up on the tables in place of this one. Otherwise it happens only when the GM says. */
  replaces: z.enum(STANDARD_EVENT_IDS).nullable(),
});
export type OwnEvent = z.infer<typeof ownEventSchema>;

export const eventKeySchema = z.union([z.enum(STANDARD_EVENT_IDS), idOf('ownEvent')], 'Choose an event');
export type EventKey = z.infer<typeof eventKeySchema>;

/** What an event falls on. With none of these it is the whole polity, or a hex of land that is kept as counts. */
export const targetSchema = z.object({
  place: idOf('place').optional(),
  hex: hexField.optional(),
  office: z.enum(OFFICE_IDS).optional(),
});
export type Target = z.infer<typeof targetSchema>;

/** What the people ask to have built or taken down before the next Events phase. */
const wishSchema = z.object({
  /** Any one of these will do. */
  buildings: z.array(buildingKeySchema),
  improvement: z.enum(IMPROVEMENT_IDS).nullable(),
  change: z.enum(['build', 'buildBeside', 'remove']),
  /** How many stood when they asked. */
  stood: z.int().min(0),
});
export type Wish = z.infer<typeof wishSchema>;

/** One occurrence of an event, from when it is planned or rolled until it is over. */
const happeningSchema = targetSchema.extend({
  id: idOf('happening'),
  polity: idOf('polity'),
  /** It has a rule of its own once the GM has changed it for this once, or has removed the event. */
  event: z.union([eventKeySchema, eventRuleSchema]),
  /** A `waiting` one has a wish to be met. */
  stage: z.enum(['planned', 'new', 'continuing', 'waiting']),
  /** The turn in whose Events phase it is next played. */
  turn: z.int().min(1),
  /** Even once it has happened, the players are not told of it. */
  secret: z.boolean(),
  /** Its d%, if any effect depends on one. */
  roll: whole(1, 100).optional(),
  /** What was rolled for the GM to know before it is played. The players are then told it. */
  details: z.array(z.string()),
  /** The same, for the GM alone. */
  asides: z.array(z.string()).optional(),
  wish: wishSchema.optional(),
  passesInARow: z.int().min(0),
  /** What it forbids while it goes on: any building there, or the use of one lot. */
  bars: z.enum(['building', 'lot']).optional(),
  /** The named terms that are lifted when it ends, or when its wish is met. */
  terms: z.array(z.object({ adjustment: idOf('adjustment'), until: z.enum(['event', 'wish']) })),
});
export type Happening = z.infer<typeof happeningSchema>;

export const eventRecords = { present: { ownEvent: ownEventSchema, happening: happeningSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    event: typeof eventRecords;
  }
}

export function ruleOf(war: War, event: Happening['event']): EventRule {
  if (typeof event !== 'string') return event;
  return isStandard(event) ? STANDARD_EVENTS[event] : war.get(event).rule;
}

/** For a form, which may still hold one of the GM's own that has been removed. */
export function findRule(war: War, event: Happening['event']): EventRule | undefined {
  return typeof event === 'string' && !isStandard(event) ? war.find(event)?.rule : ruleOf(war, event);
}

function isStandard(key: EventKey): key is StandardEventId {
  return Object.hasOwn(STANDARD_EVENTS, key);
}

export function happeningsOf(war: War, polity: Id<'polity'>): Happening[] {
  return war.all('happening').filter((each) => each.polity === polity);
}

/** Those that the open Events phase has still to play. The new go first, since one may help against the rest. */
export function happeningsDue(war: War, polity: Id<'polity'>): Happening[] {
  const turn = findTurn(war, polity);
  if (turn?.step !== 'close') return [];
  return happeningsOf(war, polity)
    .filter((each) => each.turn <= turn.number)
    .sort((a, b) => Number(b.stage === 'new') - Number(a.stage === 'new'));
}
