import { deepEqual } from 'fast-equals';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { requireGovernment } from '../government/records';
import { writeInTurn } from '../government/turn-log';
import { turnOf } from '../government/turn-records';
import type { Attribute } from '../polity/records';
import { isLoss } from './amounts';
import { planEvent } from './arrival';
import { outcomeOfChecks } from './checks';
import { EFFECTS } from './effects/effects';
import { isMet } from './effects/wishes';
import { type Locale, titleOf } from './locale';
import { type Happening, happeningsDue, happeningsOf, ruleOf } from './records';
import { type EffectMoment, type EventRule, effectsOn, isContinuous } from './rule';
import { canFallOn, targetsNear } from './targets';
import { type Handling, Unfolding } from './unfolding';

/** Nothing spreads in a polity that has this many events already, or one that fails every check would drown in them. */
const MOST_AT_ONCE = 12;

export function isWishMet(locale: Locale, { stage, wish }: Happening): boolean {
  return stage === 'waiting' && wish !== undefined && isMet(locale, wish);
}

export const MOOT = 'What it was to fall on is gone, so nothing comes of it.';

/** Its leader, settlement or hex has gone since this phase began, as to an earlier event. */
export function isMoot({ war, sheet }: Locale, happening: Happening): boolean {
  return happening.stage === 'new' && !canFallOn(sheet, ruleOf(war, happening.event), happening);
}

/** Those that it makes this turn, if the leaders `attempt` any that is voluntary. */
export function checksDue({ checks, voluntary }: EventRule, { stage }: Happening, attempt: boolean): Attribute[] {
  return (voluntary ? attempt : stage !== 'waiting') ? checks : [];
}

/** When its effects are played this turn, whatever the checks say. */
export function momentsDue({ stage }: Happening): EffectMoment[] {
  return stage === 'waiting' ? ['ignored'] : stage === 'new' ? ['start', 'always'] : ['always'];
}

/** Plays one turn of an event. `told` goes first in its account, which it gives. */
export function playEvent(
  war: Draft,
  id: Id<'happening'>,
  { attempt = false, ...handling }: Handling & { attempt?: boolean },
  told = '',
): string[] {
  const event = new Unfolding(war, id, handling);
  const { polity, happening, rule } = event;
  const turn = turnOf(war, polity).number;
  if (happening.stage === 'new') {
    war.patch(requireGovernment(war, polity).id, { lastEventful: turn });
    event.say(rule.summary, ...happening.details);
    event.asides.push(...(happening.asides ?? []));
  }
  event.say(told);
  const { locale } = event;
  if (isMoot(locale, happening)) event.say(MOOT);
  else if (isWishMet(locale, happening)) {
    event.lift('wish');
    event.say('What was asked for has been done.');
  } else unfold(event, attempt);

  const goesOn = event.next === 'continuing' || (event.next === 'waiting' && happening.stage === 'waiting');
  if (goesOn) event.say('It goes on.');
  else {
    event.lift('event');
    if (happening.stage !== 'new') event.say(event.next ? 'The worst is over.' : 'It is over.');
  }
  if (event.sequel) spread(event, turn + 1);
  const { bars, ...rest } = event.happening;
  if (event.next) war.put({ ...rest, ...(goesOn && bars && { bars }), stage: event.next, turn: turn + 1 });
  else war.remove(id);
  report(war, happening, `${event.title}. ${event.lines.join(' ')}`);
  for (const aside of event.asides) report(war, { ...happening, secret: true }, `${event.title}. ${aside}`);
  return event.lines;
}

function unfold(event: Unfolding, attempt: boolean): void {
  const { rule, happening } = event;
  const play = (moment: EffectMoment): void => {
    for (const effect of effectsOn(rule, happening.roll))
      if (effect.when === moment) EFFECTS[effect.kind].play(event, effect);
  };
  // The checks come first, so that they are made at the odds that the GM was shown.
  const checks = checksDue(rule, happening, attempt);
  const outcome = checks.length > 0 ? outcomeOfChecks(checks.map((attribute) => event.passes(attribute))) : undefined;
  const passesInARow = outcome === 'pass' ? happening.passesInARow + 1 : 0;
  event.patch({ passesInARow });
  if (rule.passesToEnd > 0 && passesInARow >= rule.passesToEnd) return;
  if (!rule.voluntary || outcome !== 'pass') momentsDue(happening).forEach(play);
  if (outcome) play(outcome);
  if (outcome === 'pass' && !rule.effects.some(({ when }) => when === 'pass')) event.say('It is dealt with.');
  if (isCalm(event.war, happening)) play('calm');
}

function isCalm(war: War, { id, polity }: Happening): boolean {
  const goesOn = (other: Happening): boolean =>
    other.id !== id && other.stage !== 'planned' && isContinuous(ruleOf(war, other.event));
  return war.get(polity).unrest === 0 && !happeningsOf(war, polity).some(goesOn);
}

function spread(event: Unfolding, turn: number): void {
  const { war, polity, rule, happening, locale } = event;
  const others = happeningsOf(war, polity);
  if (others.length >= MOST_AT_ONCE) return;
  const here = { ...(happening.place && { place: happening.place }), ...(happening.hex && { hex: happening.hex }) };
  const isFree = ({ hex }: { hex?: number }): boolean =>
    !hex || !others.some((each) => each.hex === hex && deepEqual(each.event, happening.event));
  const near = event.sequel === 'here' ? [here] : targetsNear(war, locale.sheet, rule, here).filter(isFree);
  const target = event.pick(near, 'where it spreads');
  if (!target) return;
  const sequel = planEvent(war, { polity, event: happening.event, secret: happening.secret, turn, ...target });
  event.say(`Next turn brings another: ${titleOf(war, sequel)}.`);
}

/** The chronicle keeps no secrets, so a secret event is only in the GM's report of the turn. */
export function report(war: Draft, { polity, secret }: Happening, text: string): void {
  writeInTurn(war, polity, [{ phase: 'events', step: 'events', text, ...(secret && { secret }) }]);
  if (!secret) war.chronicle('realm', `${war.get(polity).name}: ${text}`, [polity]);
}

/** Takes what is free and turns down what costs, hires nobody, and tries to silence a demand that has gone unmet. */
export function playEventsOnDefaults(war: Draft, polity: Id<'polity'>): void {
  for (const happening of happeningsDue(war, polity)) {
    const { id, event, stage } = happening;
    const { offer, effects } = ruleOf(war, event);
    if (offer && stage === 'new' && effects.some(({ kind, amount }) => kind === 'treasury' && isLoss(amount))) {
      report(war, happening, `${titleOf(war, happening)} is declined.`);
      war.remove(id);
    } else playEvent(war, id, { unattended: true, attempt: stage !== 'new' });
  }
}
