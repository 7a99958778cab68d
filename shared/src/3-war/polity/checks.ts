import type { Dice } from '../../1-core/dice/dice';
import { type Figure, figureOf } from '../../1-core/figures/figure';
import { rollInWords, rollLogged, rollTotal } from '../../1-core/figures/logged-roll';
import { packTerms } from '../../1-core/figures/packed-terms';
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
  const roll = {
    ...rollLogged(dice, 1, 20, `${polity.name}: ${name} check ${purpose}`),
    bonus: packTerms([{ label: name, amount: checkModifier(polity, attribute).value + extra }]),
    dc: packTerms([{ label: 'Control DC', amount: polity.controlDc }]),
  };
  const total = rollTotal(roll);
  const passed = roll.rolled === 20 || (roll.rolled !== 1 && total >= polity.controlDc);
  return { passed, total, sum: `${name} check: ${rollInWords(roll)}` };
}
