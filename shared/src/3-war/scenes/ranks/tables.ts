import { numbers, plainRows, type RuleTable } from '../../rule-tables/table';

export const TOP_RATING = 7;

const LADDER: [string, number][] = [
  ['Private', 0],
  ['Corporal', 10],
  ['Sergeant', 25],
  ['Lieutenant', 75],
  ['Captain', 150],
  ['Major', 250],
  ['Colonel', 400],
  ['General', 600],
];

export const RANKS: RuleTable<string, { name: string; points: number }> = {
  id: 'ranks',
  title: 'Ranks',
  about: 'These names serve any {polity} that has none of its own.',
  source: 'A third-party copy of the book’s table',
  rowLabel: 'Rating',
  columns: { name: { label: 'Name', kind: 'text' }, points: numbers('Promotion points', 0, 100_000) },
  rows: plainRows(Object.fromEntries(LADDER.map(([name, points], rating) => [rating, { name, points }]))),
};
