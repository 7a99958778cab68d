import type { Dice } from '../../1-core/dice/dice';
import { type Figure, figureOf } from '../../1-core/figures/figure';
import { plain } from '../../1-core/text/format';
import type { Attribute, Polity } from './records';

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  economy: 'Economy',
  loyalty: 'Loyalty',
  stability: 'Stability',
};

interface PolityCheck {
  passed: boolean;
  total: number;
  /** The arithmetic, for the log: "Loyalty check: rolled 14 + 6 = 20 against DC 22". */
  sum: string;
}

export function checkModifier(polity: Polity, attribute: Attribute): Figure {
  const unrest = polity.unrest > 0 ? [{ label: 'Unrest', amount: -polity.unrest }] : [];
  return figureOf([{ label: ATTRIBUTE_NAMES[attribute], amount: polity[attribute] }, ...unrest]);
}

export function polityCheck(dice: Dice, polity: Polity, attribute: Attribute, purpose: string, extra = 0): PolityCheck {
  const name = ATTRIBUTE_NAMES[attribute];
  const die = dice.roll(1, 20, `${polity.name}: ${name} check ${purpose}`);
  const modifier = checkModifier(polity, attribute).value + extra;
  const total = die + modifier;
  const roll = `rolled ${die}${dice.typed ? ' (typed)' : ''} ${modifier < 0 ? '−' : '+'} ${plain(Math.abs(modifier))}`;
  return {
    passed: die === 20 || (die !== 1 && total >= polity.controlDc),
    total,
    sum: `${name} check: ${roll} = ${plain(total)} against DC ${polity.controlDc}`,
  };
}
