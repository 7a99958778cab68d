import { counted, plain, signed } from '../../1-core/text/format';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { natureOf } from '../../2-rules/catalogue/nature';
import { gatherPicks } from '../../2-rules/catalogue/picks';
import { PRINTED_FIGURES } from '../../2-rules/figures/printed';
import type { Figures } from '../../2-rules/figures/troop-figures';
import type { RuleSet } from '../../2-rules/model/rule-set';
import type { Size } from '../../2-rules/model/sizes';
import type { Troops } from '../../2-rules/model/troops';
import { ruleSetFor } from '../../2-rules/rule-sets/rule-sets';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import { dateOf, weekOf } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import { type Fact, numeric, type PrintedColumn } from './printout';

/** What stands in a cell for a figure that is secret. */
export const SECRET = '?';

export function sizeInWords(size: Size): string {
  return `${SIZE_TABLE[size].label}, ${counted(SIZE_TABLE[size].men, 'soldier')}`;
}

/** A unit's gear, abilities and tactics, by name. */
export function kitOf(troops: Troops, custom: readonly CustomRule[]): string[] {
  const picks = gatherPicks([...troops.resources, ...troops.abilities], custom).map(({ text }) => text);
  return [...picks, ...natureOf(troops, null, custom).tactics.map(({ name }) => name)];
}

/** How its book departs from the formulas: "DV 2 higher, hp 1 lower". A sign would be mistaken for the figure itself. */
export function printedInWords(troops: Troops): string {
  const { figures } = ruleSetFor(troops);
  const printed = troops.asPrinted ?? {};
  return [
    printed.rating &&
      `${figures.rating.label} ${counted(Math.abs(printed.rating), 'step')} ${printed.rating < 0 ? 'down' : 'up'}`,
    ...PRINTED_FIGURES.map(
      (name) =>
        printed[name] &&
        `${figures[name].label} ${plain(Math.abs(printed[name]))} ${printed[name] < 0 ? 'lower' : 'higher'}`,
    ),
    printed.ranged && 'a ranged attack',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The share of a table that the longest size needs. */
export function sizeShare({ sizes }: RuleSet): number {
  return 1 + Math.max(...sizes.map(({ size }) => size.length));
}

/** The headings over `fightingFigures`. */
export function fightingColumns({ words }: RuleSet): PrintedColumn[] {
  return [numeric(words['short rating'], 5), numeric(words.ac, 5), numeric('OM', 5), numeric('Morale', 9)];
}

export function fightingFigures({ words, figures }: RuleSet, { rating, ac, om, morale }: Figures): Fact[] {
  return [
    [words['short rating'], figures.rating.format(rating.value)],
    [words.ac, plain(ac.value)],
    ['OM', signed(om.value)],
    ['Morale', figures.morale.format(morale.value)],
  ];
}

export function todayOf(war: War): string {
  return `${dateOf(war.settings.calendar, war.day)}, week ${weekOf(war.day)}`;
}

/** The facts that have something to say. */
export function known(facts: [string, string | null | undefined | false][]): Fact[] {
  return facts.filter((fact): fact is Fact => Boolean(fact[1]));
}
