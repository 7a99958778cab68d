import type { Dice } from '../dice/dice';
import { plain, signed } from '../figures/format';
import type { Attribute, Polity } from './records';

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  economy: 'Economy',
  loyalty: 'Loyalty',
  stability: 'Stability',
};

export interface PolityCheck {
  passed: boolean;
  total: number;
  /** The arithmetic, for the log: "Loyalty 14 +6 = 20 against DC 22". */
  sum: string;
}

export function polityCheck(dice: Dice, polity: Polity, attribute: Attribute, purpose: string, extra = 0): PolityCheck {
  const name = ATTRIBUTE_NAMES[attribute];
  const die = dice.roll(1, 20, `${polity.name}: ${name} check ${purpose}`);
  const modifier = polity[attribute] - polity.unrest + extra;
  const total = die + modifier;
  return {
    passed: die === 20 || (die !== 1 && total >= polity.controlDc),
    total,
    sum: `${name} ${die}${dice.typed ? ' (typed)' : ''} ${signed(modifier)} = ${plain(total)} against DC ${polity.controlDc}`,
  };
}
