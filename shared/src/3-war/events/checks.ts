import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import type { BuildingKey } from '../../2-rules/catalogue/building-effects';
import { adjustmentsOf, asContribution } from '../government/adjustments';
import { termsFor, times } from '../government/contribution';
import { plotAt } from '../government/land/plot';
import { unrestFromSeverance } from '../government/land/splitting';
import { squattedLots } from '../government/settlements/barred';
import { type Stock, sumOver } from '../government/settlements/holdings';
import { townSheetOf } from '../government/settlements/town-sheet';
import type { Locale } from './locale';
import { type EventRule, FACTOR_NAMES, type Factor, isContinuous, type Outcome } from './rule';

const FACTORS: Record<Factor, (locale: Locale) => number> = {
  squatters: ({ war, town }) => (town ? -squattedLots(war, town.place.id) : 0),
  roads({ war, hex }) {
    const { improvements = [] } = hex ? plotAt(war, hex) : {};
    // A Highway counts as a Road too.
    return improvements.includes('highway') ? -2 : improvements.includes('road') ? -1 : 0;
  },
  order({ war, town }) {
    const figures = town && townSheetOf(war, town.place);
    return figures ? figures.law.value - figures.crime.value : 0;
  },
  medicine: ({ sheet }) => sumOver(sheet.holdings.stock, ({ effects }) => effects.plagueBonus),
};

/** What an event's own circumstances add to each of its checks. */
export function eventBonus(locale: Locale, rule: EventRule): Figure {
  const { war, sheet, town, hex } = locale;
  const towns = town ? [town] : rule.reach === 'polity' ? sheet.holdings.towns : [];
  const counted = (keys: BuildingKey[], stock: Stock[], sign: number): Term[] =>
    stock
      .filter(({ building }) => keys.includes(building.id))
      .map(({ building, count }) => ({ label: times(building.name, count), amount: sign * count }));
  const terms = adjustmentsOf(war, sheet.government.polity).map(asContribution);
  return figureOf(
    [
      ...towns.flatMap(({ standing, working }) => [
        ...counted(rule.hinders, standing, -1),
        ...counted(rule.helps, working, 1),
      ]),
      ...rule.factors.map((factor) => ({ label: FACTOR_NAMES[factor], amount: FACTORS[factor](locale) })),
      { label: 'Cut off from the capital', amount: -unrestFromSeverance(war, sheet.government.polity, hex) },
      ...(isContinuous(rule) ? termsFor('eventChecks', terms) : []),
    ].filter(({ amount }) => amount !== 0),
  );
}

export function outcomeOfChecks(results: readonly boolean[]): Outcome {
  return results.every(Boolean) ? 'pass' : results.some(Boolean) ? 'split' : 'fail';
}

/** From the chance to pass each check. */
export function outcomeChances(chances: readonly number[]): Record<Outcome, number> {
  const pass = chances.reduce((all, chance) => all * chance, 1);
  const fail = chances.length > 0 ? chances.reduce((all, chance) => all * (1 - chance), 1) : 0;
  return { pass, split: chances.length > 1 ? 1 - pass - fail : 0, fail };
}
