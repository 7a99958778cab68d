import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { counted } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import { Draft } from '../../3-war/campaign/draft';
import { inWordsOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { hasBegun } from '../../3-war/forces/engagements';
import { labelOf } from '../../3-war/forces/labels';
import type { Unit } from '../../3-war/forces/unit-records';
import type { Polity } from '../../3-war/polity/records';
import { sumOf } from '../../3-war/treasury/post';
import type { ForeseenTurns } from '../../3-war/turn/foreseen';
import type { Departure } from '../../3-war/upkeep/desertion';
import type { Payday } from '../../3-war/upkeep/payday';
import type { Bill } from '../../3-war/upkeep/reckoning';
import { type Assumptions, foreseen, futureOf, lookAhead, stepsBearingOn } from './look-ahead';

const MOST_NAMED = 10;

export interface Leaving {
  unit: Unit;
  week: number;
  departure: Departure;
}

export interface Outlook {
  polity: Polity;
  /** The coming week's income, less its standing costs. A government's turn counts by a week's share. */
  income: Figure;
  /** The coming week's Consumption, paid or not. */
  consumption: Figure;
  /** The treasury as each week closes, from this one on. */
  balances: number[];
  /** The first week in which something due goes unpaid. */
  dryWeek: number | null;
  /** What its units are owed today. */
  arrears: number;
  /** The first week that closes with no unit in its pay owed anything. */
  clearWeek: number | null;
  /** In the order of their going. */
  leaving: Map<Id<'unit'>, Leaving>;
}

interface OutlookAssumptions extends Assumptions {
  /** A battle holds back its deserters, but only for as long as the GM leaves it open. */
  battles?: 'concluded' | 'open';
}

/** Each polity's future if the GM changes nothing, by the same schedule that will bring it. */
export function outlooksOf(present: War, assumptions: OutlookAssumptions = {}): Outlook[] {
  const outlooks = new Map<Id<'polity'>, Outlook>();
  const note = (payday: Payday): void => {
    const { polity, week, balance, short, owing, spent } = payday;
    const outlook = outlooks.get(polity.id) ?? begin(present, payday, passage.turns);
    outlooks.set(polity.id, outlook);
    outlook.balances.push(balance);
    if (short) outlook.dryWeek ??= week;
    if (!owing) outlook.clearWeek ??= week;
    for (const { unit, departure } of spent) {
      // A unit that the agenda brings is not in the present yet.
      const known = present.find(unit.id) ?? unit;
      if (!outlook.leaving.has(unit.id)) outlook.leaving.set(unit.id, { unit: known, week, departure });
    }
  };
  const war = futureOf(present);
  if (assumptions.battles !== 'open') for (const { id } of war.all('battle').filter(hasBegun)) war.remove(id);
  const passage = foreseen(war, assumptions, note);
  Array.from(lookAhead(war, stepsBearingOn('money'), passage, assumptions.weeks));
  return [...outlooks.values()];
}

export function outlookOf(war: War, polity: Id<'polity'>, assumptions?: Assumptions): Outlook | undefined {
  return outlooksOf(war, assumptions).find((outlook) => outlook.polity.id === polity);
}

export function netOf({ income, consumption }: Outlook): number {
  return income.value - consumption.value;
}

/** The campaign as it would stand after a purchase of this price and weekly cost. */
export function supposing(war: War, polity: Id<'polity'>, price: number, weekly: number): War {
  const draft = new Draft(war);
  const { treasury, recurring } = war.get(polity);
  draft.patch(polity, {
    treasury: treasury - price,
    recurring: [...recurring, { label: 'Purchase', amount: -weekly }],
  });
  return draft;
}

function begin(war: War, { polity, lines, turn, payments }: Payday, turns: ForeseenTurns): Outlook {
  const standing = lines
    .slice(turn.length)
    .map(({ label, amount, unpaid = 0 }) => ({ label, amount: amount - unpaid }));
  return {
    polity: war.get(polity.id),
    income: figureOf([...turns.weekly(polity.id), ...standing]),
    consumption: figureOf(consumptionTerms(war, payments)),
    balances: [],
    dryWeek: null,
    arrears: payments.reduce((sum, { unit }) => sum + unit.arrears, 0),
    clearWeek: null,
    leaving: new Map(),
  };
}

/** The dearest units by name, and the rest together. */
function consumptionTerms(war: War, bills: readonly Bill[]): Term[] {
  const terms = bills
    .map(({ unit, consumption }) => ({ label: labelOf(war, unit), amount: consumption.value }))
    .sort((a, b) => b.amount - a.amount);
  const rest = terms.splice(MOST_NAMED);
  return rest.length > 0
    ? [...terms, { label: counted(rest.length, inWordsOf(war, 'other {unit}')), amount: sumOf(rest) }]
    : terms;
}
