import { totalOf } from '../../1-core/values/totals';
import type { PolityColour } from '../../3-war/polity/records';

export interface Series {
  name: string;
  /** A polity's colour. Without one, the series takes a neutral ink. */
  colour?: PolityColour;
  /** For a series that is good or bad news and belongs to no polity. */
  tone?: 'gain' | 'loss';

  /** Marks a line as a projection or an expectation. */
  dashed?: boolean;
}

export interface ChartPoint {
  /** A week or a round, or the name of a bar. */
  x: number | string;
  /** One for each series. Null leaves a gap. */
  values: (number | null)[];
}

/** A chart as plain data, from which it can be drawn, tabled or written out. */
export interface ChartData {
  title: string;
  /** `stack` piles up bars, and `ranking` lays them on their side, beside their names. */
  kind: 'line' | 'stack' | 'ranking';
  /** What a point is, such as "Week". */
  xLabel: string;
  /** What the values count, such as "BP". */
  unit: string;
  series: Series[];
  points: ChartPoint[];
  /** Upright rules across a line chart, such as today. */
  marks?: { x: number; label: string }[];
  /** For lines whose differences matter more than their height: the axis need not reach down to zero. */
  closeUp?: boolean;
  /** How neighbouring points merge when there are too many to draw. Lines keep the last and bars the sum, unless told. */
  gather?: 'last' | 'sum' | 'mean';
}

export type Untitled = Omit<ChartData, 'title'>;

/** Merges neighbouring points until at most `most` are left. Each stands at the last `x` of those that it holds. */
export function gathered(chart: ChartData, most: number): { points: ChartPoint[]; span: number } {
  const { points, series, kind, gather = kind === 'line' ? 'last' : 'sum' } = chart;
  const span = Math.ceil(points.length / most);
  if (span <= 1) return { points, span: 1 };
  const merged: ChartPoint[] = [];
  for (let at = 0; at < points.length; at += span) {
    const group = points.slice(at, at + span);
    const values = series.map((_, index) => {
      const known = group.flatMap((point) => point.values[index] ?? []);
      const sum = totalOf(known);
      return known.length === 0 ? null : { last: known.at(-1) ?? null, sum, mean: sum / known.length }[gather];
    });
    merged.push({ x: group.at(-1)?.x ?? at, values });
  }
  return { points: merged, span };
}

/** Marks for the axis of values, from zero or below to just past the tallest line or pile. */
export function valueTicks(kind: ChartData['kind'], points: readonly ChartPoint[], closeUp = false): number[] {
  const reaches = points.flatMap(({ values }) => {
    const known = values.filter((value) => value !== null);
    return kind === 'line' ? known : [...known, known.reduce((pile, value) => pile + Math.max(0, value), 0)];
  });
  if (closeUp && reaches.length > 0) return roundTicks(Math.min(...reaches) - 1, Math.max(...reaches) + 1, 5);
  return roundTicks(Math.min(0, ...reaches), Math.max(1, ...reaches), 5);
}

/** Whole numbers in steps of 1, 2 or 5 and so on, that enclose a range in about `steps` steps. */
export function roundTicks(least: number, most: number, steps: number): number[] {
  const rough = Math.max(1, (most - least) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, place) => (first + place) * step);
}
