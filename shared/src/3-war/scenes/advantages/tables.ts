import { numbers, plainRows, type Table } from '../tables/table';

export const OBJECTIVE_KINDS = [
  'Help friendly troops',
  'Attack siege engines',
  'Defeat a unit',
  'Disrupt command',
  'Disrupt supply',
  'Hold or seize a point',
] as const;
export type ObjectiveKind = (typeof OBJECTIVE_KINDS)[number];

type Guidance = { least: number; most: number | null; per: number | null };

export const OBJECTIVES: Table<ObjectiveKind, Guidance> = {
  title: 'Objectives',
  about: 'Victory points, as guidance. Troops and command count soldiers; defeating a unit counts its encounter level.',
  source: 'Guidance only: the rule text has no such table',
  rowLabel: 'Objective',
  columns: { least: numbers('Points', 0, 9999), most: numbers('Up to', 0, 9999), per: numbers('For each', 1, 9999) },
  rows: plainRows<ObjectiveKind, Guidance>({
    'Help friendly troops': { least: 1, most: null, per: 10 },
    'Attack siege engines': { least: 10, most: 60, per: null },
    'Defeat a unit': { least: 10, most: null, per: 1 },
    'Disrupt command': { least: 1, most: null, per: 10 },
    'Disrupt supply': { least: 10, most: 50, per: null },
    'Hold or seize a point': { least: 10, most: 100, per: null },
  }),
};
