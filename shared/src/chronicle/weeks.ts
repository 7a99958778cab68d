import { weekOf } from '../calendar/dates';
import type { Id } from '../campaign/ids';
import type { LedgerCategory, LedgerLine, Posting } from '../treasury/records';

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
  /** What was paid to units, arrears included. A positive number. */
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

/** Each polity's weeks, from its founding to `lastWeek`, quiet ones too. `postings` are in the order of their making. */
export function treasuryWeeks(postings: readonly PostingDigest[], lastWeek: number): Map<Id<'polity'>, TreasuryWeek[]> {
  const byPolity = new Map<Id<'polity'>, TreasuryWeek[]>();
  for (const { polity, day, balance, flows } of postings) {
    if (weekOf(day) > lastWeek) continue;
    const weeks = byPolity.get(polity) ?? [];
    byPolity.set(polity, weeks);
    const week = extend(weeks, weekOf(day));
    const net = (category: LedgerCategory): number =>
      (flows[category]?.moneyIn ?? 0) - (flows[category]?.moneyOut ?? 0);
    week.opening += net('opening');
    week.income += net('income') + net('taxes');
    week.consumption -= net('consumption') + net('arrears');
    week.balance = balance;
    week.other = balance - week.opening - week.income + week.consumption;
  }
  for (const weeks of byPolity.values()) extend(weeks, lastWeek);
  return byPolity;
}

function extend(weeks: TreasuryWeek[], through: number): TreasuryWeek {
  let last = weeks.at(-1);
  while (!last || last.week < through) {
    const balance = last?.balance ?? 0;
    last = { week: last ? last.week + 1 : through, opening: balance, income: 0, consumption: 0, other: 0, balance };
    weeks.push(last);
  }
  return last;
}
