import { z } from 'zod';
import { plain } from '../../1-core/text/format';
import { sameName } from '../../1-core/text/names';
import { defined } from '../../1-core/values/defined';
import { whole } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import { spendAllowance } from '../government/allowances';
import { pay } from '../government/payments';
import { requireSheet } from '../government/sheet';
import { turnOf } from '../government/turn-records';
import { warnOfAnarchy } from '../government/unrest';
import { cellsOf, rowIds } from '../rule-tables/table';
import { endEvent, planEvent, prepare, readyHappening } from './arrival';
import { EFFECTS } from './effects/effects';
import { titleOf } from './locale';
import { playEvent, report } from './play';
import { eventKeySchema, type Happening, happeningsDue, ownEventSchema, ruleOf, targetSchema } from './records';
import { type EventRule, eventRuleSchema, OUTCOMES, type Outcome, REACH_NAMES } from './rule';
import { ADVENTURERS } from './tables';
import { isStillTheirs } from './targets';

const ofHappening = z.object({ happening: idOf('happening') });
const RESULTS: Record<Outcome, boolean[]> = { pass: [true], split: [true, false], fail: [false] };
const RULINGS: Record<Outcome, string> = { pass: 'a success', split: 'half a success', fail: 'a failure' };

export const eventActions = {
  /** Puts an event in a turn, in place of another if `replaces` is given. The players learn nothing until it is played. */
  'event.plan': action(
    z.object({
      polity: idOf('polity'),
      event: z.union([eventKeySchema, eventRuleSchema], 'Choose an event'),
      turn: whole(1, 999_999),
      target: targetSchema.default({}),
      secret: z.boolean().default(false),
      replaces: idOf('happening').optional(),
    }),
    (war, { target, replaces, ...plan }) => {
      const sheet = requireSheet(war, plan.polity);
      const { number, step } = turnOf(war, plan.polity);
      if (plan.turn < number) refuse(`${sheet.name} is at turn ${plain(number)}`, 'turn');
      if (!isStillTheirs(sheet, ruleOf(war, plan.event), target)) refuse(`${sheet.name} does not hold that`, 'target');
      if (replaces && war.get(replaces).polity !== plan.polity)
        refuse(inWordsOf(war, 'That event belongs to another {polity}'));
      if (replaces) endEvent(war, replaces);
      const { id } = planEvent(war, { ...plan, ...defined(target) });
      if (plan.turn === number && step === 'close') readyHappening(war, id);
      return { label: `${replaces ? 'Change' : 'Plan'} an event for turn ${plain(plan.turn)}`, value: id };
    },
  ),

  /** Changes what it does, for this once. */
  'event.rewrite': action(ofHappening.extend({ rule: eventRuleSchema }), (war, { happening, rule }) => {
    checkRule(rule);
    if (war.patch(happening, { event: rule }).stage === 'new') prepare(war, happening);
    return 'Change what an event does';
  }),

  'event.play': action(
    ofHappening.extend({
      /** The GM's word in place of the checks, as after an adventure. */
      outcome: z.enum(OUTCOMES).optional(),
      /** The leaders make a check that they need not. */
      attempt: z.boolean().default(false),
      hire: z.object({ levels: z.enum(rowIds(ADVENTURERS)), check: whole(0, 1).default(0) }).optional(),
    }),
    (war, { happening: id, outcome, attempt, hire }) => {
      const happening = dueHappening(war, id);
      const { polity } = happening;
      const label = `Play ${titleOf(war, happening)}`;
      const hired = hire && cellsOf(war, ADVENTURERS, hire.levels);
      const paid = hired ? hireAdventurers(war, polity, hired.price) : '';
      const told = outcome ? `${paid} It is ruled ${RULINGS[outcome]}.`.trim() : paid;
      const handling = {
        attempt,
        results: outcome && RESULTS[outcome],
        help: hired && { ...hired, check: hire.check },
      };
      return { label, value: warnOfAnarchy(war, polity, () => playEvent(war, id, handling, told)) };
    },
  ),

  /** A new one does not happen, and one that goes on rests for this turn. */
  'event.skip': action(ofHappening, (war, { happening: id }) => {
    const happening = dueHappening(war, id);
    const title = titleOf(war, happening);
    const declined = happening.stage === 'new' && ruleOf(war, happening.event).offer;
    if (declined) report(war, happening, `${title} is declined.`);
    if (happening.stage === 'new') war.remove(id);
    else war.patch(id, { turn: turnOf(war, happening.polity).number + 1 });
    return `${declined ? 'Decline' : 'Skip'} ${title}`;
  }),

  /** At the GM's word, whether it is planned or under way. */
  'event.end': action(ofHappening, (war, { happening: id }) => {
    const happening = war.get(id);
    const title = titleOf(war, happening);
    const begun = happening.stage !== 'planned' && happening.stage !== 'new';
    if (begun) report(war, happening, `${title} is over.`);
    endEvent(war, id);
    return begun ? `End ${title}` : 'Call off an event';
  }),

  'ownEvent.save': action(
    z.object({
      event: idOf('ownEvent').optional(),
      rule: eventRuleSchema,
      replaces: ownEventSchema.shape.replaces.default(null),
    }),
    (war, { event, rule, replaces }) => {
      checkRule(rule);
      const id = event ? war.get(event).id : war.newId('ownEvent');
      for (const other of war.all('ownEvent').filter((each) => each.id !== id)) {
        if (sameName(other.rule.name, rule.name)) refuse(`You already have an event named ${rule.name}`, 'rule.name');
        if (replaces && other.replaces === replaces) refuse(`${other.rule.name} already takes its place`, 'replaces');
      }
      war.put({ id, rule, replaces });
      return { label: `${event ? 'Change' : 'Write'} the event ${rule.name}`, value: id };
    },
  ),

  /** Where it is planned or under way, it keeps a copy. */
  'ownEvent.remove': action(z.object({ event: idOf('ownEvent') }), (war, { event }) => {
    const { rule } = war.get(event);
    for (const happening of war.all('happening'))
      if (happening.event === event) war.patch(happening.id, { event: rule });
    war.remove(event);
    return `Remove the event ${rule.name}`;
  }),
};

function dueHappening(war: Draft, id: Id<'happening'>): Happening {
  const { polity } = war.get(id);
  requireSheet(war, polity);
  return happeningsDue(war, polity).find((each) => each.id === id) ?? refuse('That event is not due');
}

function hireAdventurers(war: Draft, polity: Id<'polity'>, price: number): string {
  const paid = pay(war, polity, { category: 'expense', label: 'Adventurers', price });
  if (spendAllowance(war, polity, 'hires') > 1)
    war.caution(['Adventurers can be hired only once in an Events phase.'], [polity]);
  return `Adventurers are hired${paid}.`;
}

/** Refuses an effect that could never be played. */
function checkRule({ checks, reach, effects }: EventRule): void {
  effects.forEach(({ kind, when, from, to }, row) => {
    const field = `rule.effects.${row}`;
    if (from > to) refuse('The range must not run backward', `${field}.to`);
    if (when === 'split' && checks.length < 2) refuse('This needs two checks', `${field}.when`);
    if ((when === 'pass' || when === 'fail') && checks.length === 0) refuse('This needs a check', `${field}.when`);
    const needed = EFFECTS[kind].reach ?? reach;
    if (needed !== reach) refuse(`The event must fall on ${REACH_NAMES[needed].toLowerCase()}`, `${field}.kind`);
  });
}
