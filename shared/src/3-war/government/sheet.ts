import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { counted, plain } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Alignment } from '../../2-rules/model/troops';
import type { War } from '../campaign/war';
import { ATTRIBUTE_NAMES, checkFigure, type Scores, typedScores } from '../polity/checks';
import { ATTRIBUTES } from '../polity/records';
import { cellsOf } from '../rule-tables/table';
import { adjustmentsOf, asContribution } from './adjustments';
import { type Contribution, termsFor } from './contribution';
import { edictContributions, type Limits, limitsAt } from './edicts';
import { type Territory, territoryOf } from './land/territory';
import { landContributions } from './land/yield';
import { type Council, councilOf, leaderContributions, vacanciesOf } from './leaders';
import { type Government, governmentOf, requireGovernment, storedGovernment } from './records';
import { byKey, CHECK_BONUS, type Score } from './scores';
import { type Holdings, holdingsOf } from './settlements/holdings';
import { ALIGNMENT_LEANINGS, ruleFigure } from './tables';
import { weeksInTurn } from './turn-length';
import { findTurn } from './turn-records';
import { eachWeek, weeklyAmountFor } from './weekly-lines';

/** A governed polity's figures, and what they were worked out from. */
export interface Sheet extends Scores {
  government: Government;
  size: Figure;
  consumption: Figure;
  /** The food that is over when Farms would take Consumption below 0. */
  surplus: number;
  /** What Mines, Quarries and Sawmills pay with the taxes. */
  revenue: Figure;
  /** What vacancies and negative attributes add to Unrest at each Upkeep. */
  unrestEachTurn: Figure;
  limits: Limits;
  council: Council;
  territory: Territory;
  holdings: Holdings;
}

/** What every check and every screen reads, however the polity is kept. */
export function scoresOf(war: War, polity: Id<'polity'>): Scores {
  const government = governmentOf(war, polity);
  return government ? sheetFor(war, government) : typedScores(war.get(polity));
}

/** Undefined for a polity that is kept by hand. */
export function sheetOf(war: War, polity: Id<'polity'>): Sheet | undefined {
  const government = governmentOf(war, polity);
  return government && sheetFor(war, government);
}

export function requireSheet(war: War, polity: Id<'polity'>): Sheet {
  return sheetFor(war, requireGovernment(war, polity));
}

/** A turn's Consumption, armies aside. By hand it is 0, or what the weekly line that governing left now comes to. */
export function ownConsumption(war: War, polity: Id<'polity'>): number {
  const government = storedGovernment(war, polity);
  if (!government) return 0;
  if (!government.byHand) return sheetFor(war, government).consumption.value;
  const { consumption } = government.byHand;
  const paid = -(weeklyAmountFor(war, polity, 'consumption') ?? 0);
  return paid === eachWeek(war, consumption) ? consumption : Math.max(0, paid * weeksInTurn(war));
}

function sheetFor(war: War, government: Government): Sheet {
  const { name, unrest, id: polity } = war.get(government.polity);
  const council = councilOf(war, government);
  const holdings = holdingsOf(war, polity);
  const territory = territoryOf(war, government);
  const size = territory.counts.claimed;
  const limits = limitsAt(war, size);
  const extent = (label: string, count: number): Contribution => ({
    label,
    amounts: { controlDc: count, consumption: count },
  });
  const contributions: Contribution[] = [
    { label: 'Base', amounts: { controlDc: ruleFigure(war, 'baseDc') } },
    extent(`Size ${plain(size)}`, size),
    extent(counted(holdings.districts, 'district'), holdings.districts),
    ...alignmentContributions(war, government.alignment),
    ...leaderContributions(war, council, limits.rulerAttributes),
    ...Object.values(edictContributions(war, government.edicts, council, holdings)).flat(),
    ...holdings.contributions,
    ...landContributions(war, territory, holdings),
    ...adjustmentsOf(war, polity).map(asContribution),
  ];
  const terms = (score: Score): Term[] => termsFor(score, contributions);
  const attributes = byKey(ATTRIBUTES, (attribute) => figureOf(terms(attribute)));
  const eaten = figureOf(terms('consumption'));
  const untaxed = council.treasurer.vacant !== null;
  return {
    ...{ name, government, limits, council, territory, holdings, ...attributes },
    checks: byKey(ATTRIBUTES, (each) => checkFigure(each, attributes[each].value, unrest, terms(CHECK_BONUS[each]))),
    unrest: unrestFigure(unrest, findTurn(war, polity)?.unrest ?? []),
    anarchy: government.anarchy || unrest >= ruleFigure(war, 'anarchy'),
    size: figureOf([
      { label: territory.hexes.length > 0 ? 'Hexes claimed on the map' : 'Hexes claimed', amount: size },
    ]),
    controlDc: figureOf(terms('controlDc')),
    consumption: scaled(atLeastZero(eaten), terms('consumptionPercent')),
    surplus: Math.max(0, -eaten.value),
    revenue: atLeastZero(
      figureOf(terms('revenue').map((term) => (untaxed ? { ...term, cancelled: 'no Treasurer' } : term))),
    ),
    unrestEachTurn: figureOf([
      ...vacanciesOf(war, council).flatMap(({ label, penalty }) =>
        penalty.unrest ? { label, amount: penalty.unrest } : [],
      ),
      ...ATTRIBUTES.filter((each) => attributes[each].value < 0).map((each) => ({
        label: `${ATTRIBUTE_NAMES[each]} below 0`,
        amount: 1,
      })),
    ]),
  };
}

export function alignmentContributions(war: War, alignment: Alignment): Contribution[] {
  const [order, morals = order] = alignment.toLowerCase().split(' ') as [Leaning, Leaning?];
  return (order === morals ? [order] : [order, morals]).map((leaning) => ({
    label: ALIGNMENT_LEANINGS.rows[leaning].name,
    amounts: cellsOf(war, ALIGNMENT_LEANINGS, leaning),
    count: order === morals ? 2 : 1,
  }));
}

type Leaning = keyof typeof ALIGNMENT_LEANINGS.rows;

function unrestFigure(unrest: number, thisTurn: readonly Term[]): Figure {
  const carried = unrest - figureOf([...thisTurn]).value;
  return figureOf([{ label: 'Before this turn', amount: carried }, ...thisTurn]);
}

export function atLeastZero(figure: Figure): Figure {
  return figure.value >= 0 ? figure : figureOf([...figure.terms, { label: 'Never below 0', amount: -figure.value }]);
}

/** Each percentage is of the figure before any of them, and the result is rounded down. */
function scaled(figure: Figure, percents: readonly Term[]): Figure {
  const changes = percents.map((term) => ({ ...term, amount: Math.floor((figure.value * term.amount) / 100) }));
  return atLeastZero(figureOf([...figure.terms, ...changes]));
}
