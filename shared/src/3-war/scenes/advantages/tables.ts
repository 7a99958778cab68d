import { namedRows, numbers, type RuleTable } from '../../rule-tables/table';

export const OBJECTIVE_KINDS = [
  'help-friendly-troops',
  'attack-siege-engines',
  'defeat-a-unit',
  'disrupt-command',
  'disrupt-supply',
  'hold-or-seize-a-point',
] as const;
export type ObjectiveKind = (typeof OBJECTIVE_KINDS)[number];

type Guidance = { least: number; most: number | null; per: number | null };

export const OBJECTIVES: RuleTable<ObjectiveKind, Guidance> = {
  id: 'objectives',
  title: 'Objectives',
  about: 'Victory points, as guidance. Troops and command count soldiers; defeating a unit counts its encounter level.',
  source: 'Guidance only: the rule text has no such table',
  rowLabel: 'Objective',
  columns: { least: numbers('Points', 0, 9999), most: numbers('Up to', 0, 9999), per: numbers('For each', 1, 9999) },
  rows: namedRows<ObjectiveKind, Guidance>({
    'help-friendly-troops': ['Help friendly troops', { least: 1, most: null, per: 10 }],
    'attack-siege-engines': ['Attack siege engines', { least: 10, most: 60, per: null }],
    'defeat-a-unit': ['Defeat a unit', { least: 10, most: null, per: 1 }],
    'disrupt-command': ['Disrupt command', { least: 1, most: null, per: 10 }],
    'disrupt-supply': ['Disrupt supply', { least: 10, most: 50, per: null }],
    'hold-or-seize-a-point': ['Hold or seize a point', { least: 10, most: 100, per: null }],
  }),
};
