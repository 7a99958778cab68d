import type { PolityColour } from '../polity/records';

export interface Series {
  name: string;
  /** A polity's colour. Without one, the series takes a neutral ink. */
  colour?: PolityColour;
  /** For a series that is good or bad news and belongs to no polity. */
  tone?: 'gain' | 'loss';
  /** Draws it as a line over a chart of bars. */
  line?: boolean;
  /** Marks a line as a projection or an expectation. */
  dashed?: boolean;
}

export interface Point {
  /** A week or a round, or the name of a bar. */
  x: number | string;
  /** One for each series. Null leaves a gap. */
  values: (number | null)[];
}

/** A chart as plain data, from which it can be drawn, tabled or written out. */
export interface ChartData {
  title: string;
  /** `bars` stand side by side, `stack` piles them up, and `ranking` lays stacked bars on their side, beside their names. */
  kind: 'line' | 'bars' | 'stack' | 'ranking';
  /** What a point is, such as "Week". */
  xLabel: string;
  /** What the values count, such as "BP". */
  unit: string;
  series: Series[];
  points: Point[];
  /** Upright rules across a line chart, such as today. */
  marks?: { x: number; label: string }[];
  /** How neighbouring points merge when there are too many to draw. Lines keep the last and bars the sum, unless told. */
  gather?: 'last' | 'sum' | 'mean';
}

export type Untitled = Omit<ChartData, 'title'>;

/** Merges neighbouring points until at most `most` are left. Each stands at the last `x` of those that it holds. */
export function gathered(chart: ChartData, most: number): { points: Point[]; span: number } {
  const { points, series, kind, gather = kind === 'line' ? 'last' : 'sum' } = chart;
  const span = Math.ceil(points.length / most);
  if (span <= 1) return { points, span: 1 };
  const merged: Point[] = [];
  for (let at = 0; at < points.length; at += span) {
    const group = points.slice(at, at + span);
    const values = series.map((_, index) => {
      const known = group.flatMap((point) => point.values[index] ?? []);
      const sum = known.reduce((total, value) => total + value, 0);
      return known.length === 0 ? null : { last: known.at(-1) ?? null, sum, mean: sum / known.length }[gather];
    });
    merged.push({ x: group.at(-1)?.x ?? at, values });
  }
  return { points: merged, span };
}

/** Round marks for the axis of values, from zero or below to just past the tallest line or pile. */
export function ticksFor({ kind, series }: Untitled, points: readonly Point[]): number[] {
  const piled = (index: number): boolean => (kind === 'stack' || kind === 'ranking') && !series[index]?.line;
  const reaches = points.flatMap(({ values }) => [
    ...values.map((value) => value ?? 0),
    values.reduce<number>((sum, value, index) => (piled(index) ? sum + Math.max(0, value ?? 0) : sum), 0),
  ]);
  const [least, most] = [Math.min(0, ...reaches), Math.max(1, ...reaches)];
  const rough = Math.max(1, (most - least) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, place) => (first + place) * step);
}
