import { namedRows, numbers, type RuleTable } from '../../rule-tables/table';

export type Missile = 'siege-engines' | 'volleys' | 'dropped-objects';

export const RANGES: RuleTable<Missile, { penalty: number; increments: number | null; scatter: number }> = {
  id: 'range-and-misses',
  title: 'Range and misses',
  about:
    'The penalty is for each increment after the first, and also lowers a volley’s save DC. A miss lands so many squares off for each increment or part of one, in the direction of a d8: 1 is toward the shooter, and the rest run clockwise.',
  source: 'd20 SRD and the rule text',
  rowLabel: 'Missile',
  columns: {
    penalty: numbers('Penalty', -20, 0),
    increments: numbers('Most increments', 1, 100),
    scatter: numbers('Squares off', 1, 20),
  },
  rows: namedRows<Missile, { penalty: number; increments: number | null; scatter: number }>({
    'siege-engines': ['Siege engines', { penalty: -2, increments: 10, scatter: 3 }],
    volleys: ['Volleys', { penalty: -2, increments: 10, scatter: 1 }],
    'dropped-objects': ['Dropped objects', { penalty: -2, increments: null, scatter: 1 }],
  }),
};
