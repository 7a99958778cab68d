import type { Id } from '../../1-core/values/ids';
import type { Census } from '../../3-war/chronicle/records';
import type { Polity } from '../../3-war/polity/records';
import type { LedgerLine } from '../../3-war/treasury/records';
import type { Untitled } from '../charts/chart';
import type { TreasuryWeek } from './weeks';

export type Measure = 'men' | 'hp' | 'units';

const MEASURE_UNITS: Record<Measure, string> = { men: 'Soldiers', hp: 'hp', units: '{Units}' };

export function treasuryChart(
  polities: readonly Polity[],
  weeks: ReadonlyMap<Id<'polity'>, TreasuryWeek[]>,
  fromWeek: number,
): Untitled {
  const balances = polities.map(({ id }) => {
    const own = weeks.get(id) ?? [];
    const [first] = own;
    // Week 0 is the eve of the war, so that the first week has a line and not a lone point.
    const eve: [number, number][] = first ? [[first.week - 1, first.opening]] : [];
    return new Map([...eve, ...own.map(({ week, balance }): [number, number] => [week, balance])]);
  });
  const xs = [...new Set(balances.flatMap((each) => [...each.keys()]))].filter((week) => week >= fromWeek - 1);
  return {
    kind: 'line',
    xLabel: 'Week',
    unit: 'BP',
    series: polities.map(({ name, colour }) => ({ name, colour })),
    points: xs.sort((a, b) => a - b).map((x) => ({ x, values: balances.map((each) => each.get(x) ?? null) })),
  };
}

export function incomeChart(weeks: readonly TreasuryWeek[]): Untitled {
  return {
    kind: 'line',
    gather: 'mean',
    xLabel: 'Week',
    unit: 'BP',
    series: [
      { name: 'Income and taxes', tone: 'gain' },
      { name: 'Consumption paid', tone: 'loss' },
    ],
    points: weeks.map(({ week, income, consumption }) => ({ x: week, values: [income, consumption] })),
  };
}

/** What each unit was paid, dearest first. A renamed unit is one bar, under its latest name. */
export function consumptionByUnit({ name, colour }: Polity, lines: readonly LedgerLine[]): Untitled {
  const units = new Map<string, [string, number]>();
  for (const { unit, label, amount } of lines.filter(({ category }) => category !== 'realm')) {
    const key = unit ?? label;
    units.set(key, [label, (units.get(key)?.[1] ?? 0) - amount]);
  }
  return { kind: 'ranking', xLabel: '{Unit}', unit: 'BP', series: [{ name, colour }], points: ranked(units.values()) };
}

/** The same BP by what they went on. A saving, such as living off the land, counts below zero. */
export function consumptionByCause({ name, colour }: Polity, lines: readonly LedgerLine[]): Untitled {
  const causes = new Map<string, number>();
  const add = (cause: string, amount: number): unknown => causes.set(cause, (causes.get(cause) ?? 0) + amount);
  for (const { category, amount, causes: parts = [] } of lines) {
    if (category === 'realm') {
      add('The land and settlements', -amount);
      continue;
    }
    const extras = parts.slice(1);
    for (const [label, cost] of extras) add(label, cost);
    add(
      category === 'arrears' ? 'Arrears' : 'The troops',
      extras.reduce((rest, [, cost]) => rest - cost, -amount),
    );
  }
  return { kind: 'ranking', xLabel: 'Cause', unit: 'BP', series: [{ name, colour }], points: ranked(causes) };
}

function ranked(sums: Iterable<[string, number]>): Untitled['points'] {
  return [...sums]
    .filter(([, sum]) => sum !== 0)
    .sort((a, b) => b[1] - a[1])
    .map(([x, sum]) => ({ x, values: [sum] }));
}

export function strengthChart(
  polities: readonly Polity[],
  censuses: readonly Omit<Census, 'id'>[],
  measure: Measure,
): Untitled {
  return {
    kind: 'line',
    xLabel: 'Week',
    unit: MEASURE_UNITS[measure],
    series: polities.map(({ name, colour }) => ({ name, colour })),
    points: censuses.map(({ week, polities: counts }) => ({
      x: week,
      values: polities.map(({ id }) => counts.find(({ polity }) => polity === id)?.[measure] ?? null),
    })),
  };
}
