import { grievanceTerms, unitFigures } from '../army/figures';
import type { Unit } from '../army/records';
import { lastDayOf, weekOf } from '../calendar/dates';
import { unitOn } from '../calendar/lapses';
import { Draft } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import type { War } from '../campaign/war';
import { type Figure, figureOf, type Term } from '../figures/figure';
import { counted } from '../figures/format';
import type { Polity } from '../polity/records';
import { sumOf } from '../treasury/post';
import type { LedgerLine } from '../treasury/records';
import { accountsOf, billOf } from './accounts';
import { type Departure, departureOf } from './desertion';
import { forageOf } from './foraging';
import { type Account, type Bill, fallsShort, type Settlement, settle, unitAfter } from './settle';
import { averageTaxes } from './taxes';

/** Ten years. */
export const HORIZON_WEEKS = 520;
const MOST_NAMED = 10;

export interface Leaving {
  unit: Unit;
  week: number;
  departure: Departure;
}

export interface Outlook {
  polity: Polity;
  /** The coming week's income, less its standing costs. */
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

interface Assumptions {
  taxes?: 'average' | 'none';
  weeks?: number;
  /** Those who live off the land this week go on doing so. */
  keepForaging?: boolean;
}

/** Each polity's future if the GM changes nothing, by the same settlement that will charge it. */
export function outlooksOf(war: War, assumptions: Assumptions = {}): Outlook[] {
  const { taxes = 'average', weeks = HORIZON_WEEKS, keepForaging = false } = assumptions;
  const first = weekOf(war.day);
  const levies = new Map(war.all('polity').map((polity) => [polity.id, taxes === 'none' ? 0 : averageTaxes(polity)]));
  const taxesOf = ({ id }: Polity): LedgerLine => ({
    category: 'taxes',
    label: 'Taxes, on average',
    amount: levies.get(id) ?? 0,
  });
  const outlooks = new Map<Id<'polity'>, Outlook>();
  const changes = weeksOfChange(war);
  const lastChange = Math.max(...changes);

  let accounts = accountsOf(war);
  for (let week = first; week < first + weeks; week++) {
    const changed = changes.has(week);
    const due = changed ? accounts.map((account) => accountIn(war, week, account, keepForaging)) : accounts;
    const settlements = settle(due, taxesOf);
    if (week > lastChange && settlements.every(isSound)) {
      for (const { polity, balance } of settlements) {
        const gain = balance - polity.treasury;
        const rest = Array.from({ length: first + weeks - week }, (_, later) => balance + later * gain);
        outlooks.get(polity.id)?.balances.push(...rest);
      }
      break;
    }
    accounts = settlements.map((settlement) => {
      const outlook = outlooks.get(settlement.polity.id) ?? begin(settlement);
      outlooks.set(settlement.polity.id, outlook);
      outlook.balances.push(settlement.balance);
      if (fallsShort(settlement)) outlook.dryWeek ??= week;
      const bills: Bill[] = [];
      for (const payment of settlement.payments) {
        const unit = unitAfter(payment);
        // Figures are dear to work out, and a paid unit's Morale holds from week to week.
        if (payment.outcome === 'paid' && !changed) bills.push(payment);
        else if (staysOn(war, week, unit, outlook)) bills.push({ unit, consumption: payment.consumption });
      }
      if (bills.every(({ unit }) => unit.arrears === 0)) outlook.clearWeek ??= week;
      return { polity: { ...settlement.polity, treasury: settlement.balance }, bills };
    });
  }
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

function begin({ polity, lines, payments }: Settlement): Outlook {
  return {
    polity,
    income: figureOf(lines.map(({ label, amount, unpaid = 0 }) => ({ label, amount: amount - unpaid }))),
    consumption: figureOf(consumptionTerms(payments)),
    balances: [],
    dryWeek: null,
    arrears: payments.reduce((sum, { unit }) => sum + unit.arrears, 0),
    clearWeek: null,
    leaving: new Map(),
  };
}

/** The dearest units by name, and the rest together. */
function consumptionTerms(bills: readonly Bill[]): Term[] {
  const terms = bills
    .map(({ unit, consumption }) => ({ label: unit.name, amount: consumption.value }))
    .sort((a, b) => b.amount - a.amount);
  const rest = terms.splice(MOST_NAMED);
  return rest.length > 0 ? [...terms, { label: counted(rest.length, 'other unit'), amount: sumOf(rest) }] : terms;
}

/** It owes nothing and loses nothing, so each week to come will be like this one. */
function isSound(settlement: Settlement): boolean {
  const { polity, balance, payments } = settlement;
  return balance >= polity.treasury && !fallsShort(settlement) && payments.every(({ unit }) => unit.arrears === 0);
}

/** Notes the week in which a unit's Morale is first spent. */
function staysOn(war: War, week: number, unit: Unit, { leaving }: Outlook): boolean {
  if (leaving.has(unit.id) || hasMoraleToSpare(war, unit)) return true;
  const departure = departureOf(war, unit);
  if (departure) leaving.set(unit.id, { unit: war.get(unit.id), week, departure });
  return departure === null || departure === 'lingers';
}

/** With no ruling to lapse, Morale moves from today's only by unpaid weeks, which saves working it out anew. */
function hasMoraleToSpare(war: War, later: Unit): boolean {
  const today = war.get(later.id);
  const grievance = ({ unpaidWeeks }: Unit): number => sumOf(grievanceTerms({ unpaidWeeks }));
  return today.rulings.length === 0 && unitFigures(war, today).morale.value + grievance(later) - grievance(today) > 0;
}

/** This week, the next (when potions and foraging are over), and each in which a ruling lapses or forage runs out. */
function weeksOfChange(war: War): Set<number> {
  const now = weekOf(war.day);
  const lapses = war.all('unit').flatMap(({ rulings }) => rulings.map(({ until }) => weekOf(until ?? war.day)));
  return new Set([now, now + 1, ...lapses, ...war.all('forage').map(({ weeksLeft }) => now + weeksLeft)]);
}

function accountIn(war: War, week: number, { polity, bills }: Account, keepForaging: boolean): Account {
  const billIn = ({ unit }: Bill): Bill => {
    const then = unitOn(unit, war.day, lastDayOf(week));
    const landLasts = week - weekOf(war.day) < (forageOf(war, unit.id)?.weeksLeft ?? Number.POSITIVE_INFINITY);
    return billOf(war, keepForaging && unit.livingOffTheLand && landLasts ? { ...then, livingOffTheLand: true } : then);
  };
  return { polity, bills: bills.map(billIn) };
}
