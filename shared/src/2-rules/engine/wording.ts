import { diceRolled, type LoggedRoll, rollTotal } from '../../1-core/figures/logged-roll';
import { type PackedTerms, unpackFigure } from '../../1-core/figures/packed-terms';
import { plain, signed } from '../../1-core/text/format';
import { entryName } from '../catalogue/names';
import type { Words } from '../model/words';
import { inWords } from '../model/words';
import { ruleSetIn } from '../rule-sets/rule-sets';
import { labelsOf } from './labels';
import type { BattleEvent, EventOf } from './log';
import type { Setup } from './state';

export interface Names {
  units: readonly string[];
  sides: readonly string[];
  words: Words;
}

export interface Worded {
  /** What happened. It holds no die, OM, AC or Morale, but does give damage and healing. */
  text: string;
  /** The dice and the arithmetic, from which the event can be rebuilt. */
  sum?: string;
}

export function namesOf(setup: Setup): Names {
  return { units: labelsOf(setup), sides: setup.sides.map(({ name }) => name), words: ruleSetIn(setup).words };
}

export function wordEvent(event: BattleEvent, names: Names): Worded {
  const name = (unit: number | undefined): string =>
    unit === undefined ? '' : (names.units[unit] ?? inWords(names.words, '{A unit}'));
  if (event.kind === 'end') return { text: wordEnd(event, names) };
  const unit = name(event.unit);
  switch (event.kind) {
    case 'orders':
      return { text: `${unit} ${wordOrders(event)}.` };
    case 'power': {
      const ally = event.ally === undefined ? '' : ` for ${name(event.ally)}`;
      return {
        text: `${unit} uses ${entryName(event.key)}${event.choice ? ` (${entryName(event.choice)})` : ''}${ally}.`,
      };
    }
    case 'attack':
      return { text: `${wordAttack(event, name)}${event.stalls ? ` ${SETBACK}` : ''}`, sum: attackSum(event, names) };
    case 'strike': {
      const text = `${unit} ${event.passed ? 'makes' : 'fails'} its ${entryName(event.source)} check against ${name(event.target)}.`;
      return { text, sum: offenseSum(event, names) };
    }
    case 'check': {
      const reason = event.reason && ` (${withOther(event.reason, name(event.other))})`;
      return {
        text: `${unit} ${event.passed ? 'passes' : 'fails'} a ${checkName(event)}${reason}.`,
        sum: checkSum(event),
      };
    }
    case 'roll':
      return { text: `${unit} rolls for ${entryName(event.source)}.`, sum: wordRoll(event) };
    case 'hp': {
      const change = `${event.change < 0 ? 'loses' : 'regains'} ${Math.abs(event.change)} hp`;
      return { text: `${unit} ${change} (${entryName(event.source)}).`, sum: `now at ${event.hp} hp` };
    }
    case 'effect':
      return {
        text: `${unit} ${withOther(event.text, name(event.other))} (${event.source ? entryName(event.source) : 'Out of reach'}).`,
      };
    case 'status': {
      const by = event.by === undefined ? '' : ` by ${name(event.by)}`;
      return { text: `${unit} ${STATUS_WORDS[event.status]}${by}${event.reason ? `: ${event.reason}` : ''}.` };
    }
    case 'lapse':
      return { text: `${unit}: ${event.text}.` };
    case 'ruling':
      return { text: `Ruling: ${`${unit} ${event.text}`.trim()}.` };
  }
}

export function checkName({ occasion, source }: Pick<EventOf<'check'>, 'occasion' | 'source'>): string {
  return `${occasion === 'breakAway' ? source && entryName(source) : CHECK_NAMES[occasion]} check`;
}

export function withOther(text: string, other: string): string {
  return text.split('{other}').join(other);
}

/** "6 (Unit HD 4, Mounts +2, Darkness −2 [cancelled by Infravision])", or the bare number for a single term. */
function wordSum(sum: PackedTerms): string {
  const { value, terms } = unpackFigure(sum);
  if (terms.length < 2) return plain(value);
  const parts = terms.map(({ label, amount, cancelled }, place) => {
    return `${label} ${place === 0 ? plain(amount) : signed(amount)}${cancelled ? ` [${cancelled}]` : ''}`;
  });
  return `${plain(value)} (${parts.join(', ')})`;
}

const CHECK_NAMES = {
  rout: 'Rout',
  withdraw: 'Withdraw',
  tactic: 'Morale',
  strategy: 'Morale',
  resist: 'Morale',
  command: 'Battlefield Command',
};

const SETBACK = 'A setback costs it its next attack.';

const STATUS_WORDS: Record<EventOf<'status'>['status'], string> = {
  standing: 'returns to the field',
  defeated: 'is defeated',
  routed: 'routs',
  withdrawn: 'withdraws from the field',
  surrendered: 'surrenders',
};

function wordOrders({ tactic, strategy, reserve }: EventOf<'orders'>): string {
  if (tactic) return `takes up the ${entryName(tactic)} tactic`;
  if (strategy) return `turns to ${/^[AEIOU]/.test(entryName(strategy)) ? 'an' : 'a'} ${entryName(strategy)} strategy`;
  return reserve ? 'falls back into reserve' : 'moves up into the line';
}

function wordAttack(event: EventOf<'attack'>, name: (unit: number) => string): string {
  const damage = event.damage ? unpackFigure(event.damage).value : null;
  const verb = event.parting ? 'cuts at the fleeing' : event.ranged ? 'shoots at' : 'attacks';
  const opening = `${name(event.unit)} ${verb} ${name(event.target)}`;
  if (event.fumbleOn === event.unit) return `${opening}, fumbles and loses ${damage} hp.`;
  if (event.fumbleOn !== undefined) return `${opening}, fumbles and hits ${name(event.fumbleOn)} for ${damage}.`;
  if (damage === null) return `${opening} and misses.`;
  if (damage === 0) return `${opening}, to no effect.`;
  return `${opening} and ${event.rolled === 20 ? 'strikes true' : 'hits'} for ${damage}.`;
}

function wordRoll(roll: LoggedRoll): string {
  return `Rolled ${roll.rolled} (${diceRolled(roll)}${roll.typed ? ', typed' : ''})`;
}

function checkSum(event: EventOf<'check'>): string {
  const { needs = [], bonus = [], dc } = event;
  if (!dc) return `${wordRoll(event)}, needing ${wordSum(needs)} or less`;
  return `${wordRoll(event)} + Morale ${wordSum(bonus)} = ${plain(rollTotal(event))} against DC ${wordSum(dc)}`;
}

function offenseSum(event: EventOf<'attack' | 'strike'>, { words }: Names): string {
  return `${wordRoll(event)} + OM ${wordSum(event.bonus)} = ${plain(rollTotal(event))} against ${words.ac} ${wordSum(event.ac)}`;
}

function attackSum(event: EventOf<'attack'>, names: Names): string {
  return event.damage ? `${offenseSum(event, names)}; damage ${wordSum(event.damage)}` : offenseSum(event, names);
}

function wordEnd({ winner, ending }: EventOf<'end'>, { sides }: Names): string {
  if (winner !== null) return `${sides[winner]} wins${ending === 'surrender' ? ' by surrender' : ''}.`;
  if (ending === 'fought') return 'Nobody holds the field: the battle is a draw.';
  return `The battle ends in a ${ending === 'truce' ? 'truce' : 'stalemate'}, as a draw.`;
}
