import type { Id } from '../../1-core/values/ids';
import { weekOf } from '../../3-war/calendar/dates';
import type { LedgerCategory, LedgerLine, Posting } from '../../3-war/treasury/records';

export interface Flow {
  count: number;
  moneyIn: number;
  /** A positive number. */
  moneyOut: number;
}

/** A posting without its lines: enough to count a ledger's rows and to draw its charts. */
export interface PostingDigest extends Pick<Posting, 'polity' | 'day' | 'balance'> {
  flows: Partial<Record<LedgerCategory, Flow>>;
}

/** One polity's money in one week. `opening + income - consumption + other` is `balance`. */
export interface TreasuryWeek {
  week: number;
  opening: number;
  /** Recurring income and taxes. */
  income: number;
  /** What was paid to units, arrears included, and a government's own Consumption. A positive number. */
  consumption: number;
  /** Everything else, in or out. */
  other: number;
  balance: number;
}

export function flowOf(lines: readonly LedgerLine[]): Flow {
  const flow = { count: lines.length, moneyIn: 0, moneyOut: 0 };
  for (const { amount } of lines) {
    if (amount > 0) flow.moneyIn += amount;
    else flow.moneyOut -= amount;
  }
  return flow;
}

export function digestOf({ polity, day, balance, lines }: Posting): PostingDigest {
  const flows: PostingDigest['flows'] = {};
  for (const category of new Set(lines.map((line) => line.category))) {
    flows[category] = flowOf(lines.filter((line) => line.category === category));
  }
  return { polity, day, balance, flows };
}

/** Each polity's weeks, from that of its first posting here to `lastWeek`, quiet ones too. `postings` are in order. */
export function treasuryWeeks(postings: readonly PostingDigest[], lastWeek: number): Map<Id<'polity'>, TreasuryWeek[]> {
  const byPolity = new Map<Id<'polity'>, TreasuryWeek[]>();
  for (const { polity, day, balance, flows } of postings) {
    if (weekOf(day) > lastWeek) continue;
    const weeks = byPolity.get(polity) ?? [quietWeek(weekOf(day), balance - netOf(Object.values(flows)))];
    byPolity.set(polity, weeks);
    const week = extend(weeks, weekOf(day));
    const net = (category: LedgerCategory): number => netOf([flows[category]]);
    week.opening += net('opening');
    week.income += net('income') + net('taxes');
    week.consumption -= net('consumption') + net('arrears') + net('realm');
    week.balance = balance;
    week.other = balance - week.opening - week.income + week.consumption;
  }
  for (const weeks of byPolity.values()) extend(weeks, lastWeek);
  return byPolity;
}

function netOf(flows: readonly (Flow | undefined)[]): number {
  return flows.reduce((sum, flow) => (flow ? sum + flow.moneyIn - flow.moneyOut : sum), 0);
}

function quietWeek(week: number, balance: number): TreasuryWeek {
  return { week, opening: balance, income: 0, consumption: 0, other: 0, balance };
}

function extend(weeks: TreasuryWeek[], through: number): TreasuryWeek {
  let last = weeks.at(-1) as TreasuryWeek;
  while (last.week < through) {
    last = quietWeek(last.week + 1, last.balance);
    weeks.push(last);
  }
  return last;
}
