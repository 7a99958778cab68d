import { bp } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import type { CommanderFate } from '../battle/fates';
import { ruleSetOf } from '../campaign/rule-set';
import { capture } from '../commanders/captivity';
import { kill } from '../commanders/fall';
import type { Commander } from '../forces/commander-records';
import { requireInWar } from '../polity/standing';
import type { UnitReckoning } from './reckoning';

const KILLED_UP_TO = 20;
const CAPTURED_UP_TO = 70;

interface Verdict {
  fate: CommanderFate;
  /** How it was arrived at. */
  cause: string;
  /** Whether the rules decided it, so that another choice is a ruling. */
  rolled: boolean;
}

export interface CommanderResult {
  fate: CommanderFate;
  captivity: Commander['captivity'];
}

/** Settles the commander of a destroyed unit, or one who fell in the fighting. `ransom` is the price by the rules. */
export function settleCommander(
  reckoning: UnitReckoning,
  destroyed: boolean,
  ransom: number,
): CommanderResult | undefined {
  const { war, list, outcome, captors } = reckoning;
  if (!reckoning.commander || !(destroyed || outcome.leaderFell)) return undefined;
  const commander = war.get(reckoning.commander);
  if (commander.status !== 'serving') return undefined;
  const { choice } = list;
  const verdict = verdictOn(reckoning, commander, destroyed);
  const fate = choice.commander ?? verdict.fate;
  const ruling = verdict.rolled && fate !== verdict.fate;
  const tell = (text: string): void =>
    list.state('commander', `${verdict.cause}${ruling ? ', overruled' : ''}: ${commander.name} ${text}.`, ruling);

  if (fate === 'captured') {
    const usual = captors.polities.find((polity) => polity !== commander.polity) ?? null;
    const captor = choice.captor === undefined ? usual : choice.captor;
    requireInWar(war, captor);
    if (captor && captor === commander.polity)
      refuse(`Choose another captor than ${commander.name}’s own ${ruleSetOf(war).words.polity}`);
    const price = choice.ransom ?? ransom;
    capture(war, commander.id, captor, price);
    tell(`is taken captive${captor ? ` by ${war.get(captor).name}` : ''}, and held for ${bp(price)}`);
  } else if (fate === 'killed') {
    kill(war, commander.id);
    tell('is killed');
  } else {
    tell(destroyed ? 'escapes' : 'recovers, and keeps the command');
  }
  return { fate, captivity: war.get(commander.id).captivity };
}

function verdictOn({ list, captors }: UnitReckoning, commander: Commander, destroyed: boolean): Verdict {
  if (!destroyed) return { fate: 'escaped', cause: 'Fell in the fighting', rolled: false };
  if (commander.pc) return { fate: 'escaped', cause: 'A player character’s fate is played out', rolled: false };
  const dice = list.diceFor('commander');
  const roll = dice.roll(1, 100, `Fate of ${commander.name}: killed to ${KILLED_UP_TO}, captured to ${CAPTURED_UP_TO}`);
  const cause = `Fate ${roll}${dice.typed ? ' (typed)' : ''} on d100`;
  if (roll > CAPTURED_UP_TO) return { fate: 'escaped', cause, rolled: true };
  if (roll <= KILLED_UP_TO) return { fate: 'killed', cause, rolled: true };
  if (captors.mindless) return { fate: 'killed', cause: `${cause}, and the Mindless keep no captives`, rolled: true };
  return { fate: 'captured', cause, rolled: true };
}
