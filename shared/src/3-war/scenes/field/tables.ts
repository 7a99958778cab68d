import { numbers, plainRows, type Table } from '../tables/table';

export type Missile = 'Siege engines' | 'Volleys' | 'Dropped objects';

export const RANGES: Table<Missile, { penalty: number; increments: number | null; scatter: number }> = {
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
  rows: plainRows<Missile, { penalty: number; increments: number | null; scatter: number }>({
    'Siege engines': { penalty: -2, increments: 10, scatter: 3 },
    Volleys: { penalty: -2, increments: 10, scatter: 1 },
    'Dropped objects': { penalty: -2, increments: null, scatter: 1 },
  }),
};
