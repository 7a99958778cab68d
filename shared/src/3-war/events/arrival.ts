import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { requireSheet, type Sheet } from '../government/sheet';
import { ruleFigure } from '../government/tables';
import { writeInTurn } from '../government/turn-log';
import { turnOf } from '../government/turn-records';
import { EFFECTS } from './effects/effects';
import { pickOne, titleOf } from './locale';
import { type EventKey, type Happening, happeningsOf, ruleOf, type Target } from './records';
import { type EventReach, type EventRule, effectsOn, hasRange } from './rule';
import type { StandardEventId } from './standard';
import { EVENT_LISTS, EVENT_TYPES, rowOn } from './tables';
import { canFallOn, isStillTheirs, suitedTargets, targetsIn } from './targets';
import { Unfolding } from './unfolding';

/** "Roll again" ends here, even for a polity to which nothing on the tables can happen. */
const MOST_ROLLS = 12;

type Plan = Pick<Happening, 'polity' | 'event' | 'turn' | 'secret'> & Target;

export function planEvent(war: Draft, plan: Plan): Happening {
  return war.add('happening', { ...plan, stage: 'planned', details: [], passesInARow: 0, terms: [] });
}

function rollFor(war: Draft, rule: EventRule): { roll?: number } {
  return rule.effects.some(hasRange) ? { roll: war.dice.roll(1, 100, `${rule.name}: its d%`) } : {};
}

/** Makes a planned event ready to be played: its d%, its target if it has none, and what the GM should know. */
export function readyHappening(war: Draft, id: Id<'happening'>): void {
  const { place, hex, office, ...happening } = war.get(id);
  const sheet = requireSheet(war, happening.polity);
  const rule = ruleOf(war, happening.event);
  const { roll } = happening.roll ? happening : rollFor(war, rule);
  const planned = { ...(place && { place }), ...(hex && { hex }), ...(office && { office }) };
  const chance = (): Target | undefined => {
    const suited = suitedTargets(war, sheet, rule, targetsIn(war, sheet, rule.reach), roll);
    return pickOne(war.dice, suited, `${rule.name}: where it falls`);
  };
  const stands = (place || hex || office) && canFallOn(sheet, rule, planned);
  war.put({ ...happening, ...(stands ? planned : chance()), ...(roll && { roll }) });
  prepare(war, id);
}

export function prepare(war: Draft, id: Id<'happening'>): void {
  const event = new Unfolding(war, id);
  event.patch({ stage: 'new', details: [], ...(event.happening.asides && { asides: [] }) });
  for (const effect of effectsOn(event.rule, event.happening.roll)) EFFECTS[effect.kind].prepare?.(event, effect);
}

/** In percent. It is higher after a turn with no new event. */
export function eventChance(war: War, { government }: Sheet): number {
  const wasEventful = government.lastEventful === turnOf(war, government.polity).number - 1;
  return ruleFigure(war, wasEventful ? 'eventChance' : 'eventChanceAfterQuiet');
}

/** Opens an Events phase: lets go of what is over, brings on what was planned, and rolls for something new. */
export function openEvents(war: Draft, sheet: Sheet, byChance: boolean): string[] {
  const { polity } = sheet.government;
  const { number } = turnOf(war, polity);
  for (const happening of happeningsOf(war, polity)) {
    const { id, stage, event, turn, secret } = happening;
    if (turn > number) continue;
    if (stage === 'planned') readyHappening(war, id);
    else if (!isStillTheirs(sheet, ruleOf(war, event), happening)) {
      const text = `${titleOf(war, happening)} is over.`;
      writeInTurn(war, polity, [{ phase: 'events', step: 'events', text, ...(secret && { secret }) }]);
      endEvent(war, id);
    }
  }
  const chance = byChance ? eventChance(war, sheet) : 0;
  if (chance === 0) return [];
  const roll = war.dice.roll(1, 100, `${sheet.name}: whether an event comes`);
  if (roll <= chance) rollOnTables(war, sheet);
  return [`Chance brings ${roll <= chance ? 'an' : 'no'} event (rolled ${roll} against ${chance}%).`];
}

/** Its terms go with it. */
export function endEvent(war: Draft, id: Id<'happening'>): void {
  new Unfolding(war, id).lift('event', 'wish');
  war.remove(id);
}

function rollOnTables(war: Draft, sheet: Sheet): void {
  const d100 = (what: string): number => war.dice.roll(1, 100, `${sheet.name}: ${what}`);
  const drawn = new Set<StandardEventId>();
  // The same event does not come twice in a phase: rolling it again ends the rolling.
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const type = rowOn(war, EVENT_TYPES, d100('the type of event'));
    if (!type) return;
    const event = isList(type) ? rowOn(war, EVENT_LISTS[type], d100('which event')) : type;
    if (!event || drawn.has(event)) return;
    if (!bring(war, sheet, event, type)) continue;
    if (isList(type)) return;
    drawn.add(event);
  }
}

function isList(type: string): type is keyof typeof EVENT_LISTS {
  return Object.hasOwn(EVENT_LISTS, type);
}

/** An event that is on both kinds of table is confined to a settlement only when a settlement's table gives it. */
function reachOn(type: string, { reach }: EventRule): EventReach {
  if (type.endsWith('-polity')) return reach === 'settlement' ? 'polity' : reach === 'hexOrSettlement' ? 'hex' : reach;
  return reach === 'hexOrSettlement' ? 'settlement' : reach;
}

/** Whether it can happen to this polity. */
function bring(war: Draft, sheet: Sheet, rolled: StandardEventId, type: string): boolean {
  const { polity } = sheet.government;
  const event: EventKey = war.all('ownEvent').find(({ replaces }) => replaces === rolled)?.id ?? rolled;
  const rule = ruleOf(war, event);
  const within = targetsIn(war, sheet, event === rolled ? reachOn(type, rule) : rule.reach);
  if (within.length === 0) return false;
  const die = rollFor(war, rule);
  const target = pickOne(war.dice, suitedTargets(war, sheet, rule, within, die.roll), `${rule.name}: where it falls`);
  if (!target) return false;
  const { id } = planEvent(war, { polity, event, turn: turnOf(war, polity).number, secret: false, ...target });
  war.patch(id, die);
  prepare(war, id);
  return true;
}
