import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { plain } from '../../1-core/text/format';
import type { War } from '../campaign/war';
import { cellsOf } from '../rule-tables/table';
import { adjustmentsOf, asContribution } from './adjustments';
import { type Contribution, termsFor } from './contribution';
import { ranksReached } from './edicts';
import type { Government } from './records';
import { byKey, MODIFIERS, RENOWNS, type Renown, SCORE_NAMES, type TownModifier } from './scores';
import { alignmentContributions, atLeastZero, type Sheet } from './sheet';
import { FORMS } from './tables';

const FED_BY: Record<Renown, [TownModifier, TownModifier]> = {
  fame: ['lore', 'society'],
  infamy: ['corruption', 'crime'],
};

export type Repute = Record<Renown | TownModifier, Figure>;

/** Fame, Infamy and the six settlement modifiers of the whole polity. No check reads them, so they are apart from the sheet. */
export function reputeOf(war: War, { government, holdings, size }: Sheet): Repute {
  const adjustments = adjustmentsOf(war, government.polity);
  const free = holdings.towns.filter(({ besieged }) => !besieged).map(({ place }) => place.id);
  const local = [
    ...holdings.contributions,
    ...adjustments.filter(({ place }) => place && free.includes(place)).map(asContribution),
  ];
  const totals = byKey(MODIFIERS, (modifier) => figureOf(termsFor(modifier, local)).value);
  const tenth = (label: string, total: number): Term[] =>
    total === 0 ? [] : [{ label: `${label} (${plain(total)} ÷ 10)`, amount: Math.trunc(total / 10) || 0 }];
  const everywhere = [
    ...alignmentContributions(war, government.alignment),
    formContribution(war, government),
    ...adjustments.filter(({ place }) => !place).map(asContribution),
  ];
  const ranks = ranksReached(war, Math.max(size.value, government.greatestSize));
  const milestones = ranks.map(
    ({ from }, rank): Contribution => ({
      label: rank === 0 ? 'Founding' : `Reaching Size ${plain(from)}`,
      amounts: { [government.renown[rank] ?? 'fame']: 1 },
    }),
  );
  const renown = (score: Renown): Figure => {
    const [one, other] = FED_BY[score];
    return atLeastZero(
      figureOf([
        ...termsFor(score, [...milestones, ...holdings.contributions, ...adjustments.map(asContribution)]),
        ...tenth(`${SCORE_NAMES[one]} and ${SCORE_NAMES[other]} of its settlements`, totals[one] + totals[other]),
      ]),
    );
  };
  return {
    ...byKey(RENOWNS, renown),
    ...byKey(MODIFIERS, (modifier) =>
      figureOf([...tenth('Its settlements', totals[modifier]), ...termsFor(modifier, everywhere)]),
    ),
  };
}

export function formContribution(war: War, { form }: Government): Contribution {
  return { label: FORMS.rows[form].name, amounts: cellsOf(war, FORMS, form) };
}
