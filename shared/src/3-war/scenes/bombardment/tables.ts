import { namedRows, numbers, type RuleTable } from '../../rule-tables/table';

export const FALLING: RuleTable<string, { pounds: number; feet: number }> = {
  id: 'falling-objects',
  title: 'Falling objects',
  about:
    'An object deals 1d6 for each such fall, and 20d6 at most. The heaviest deal 1d6 for each 200 lb over their first fall, and then 1d6 for each further one.',
  source: 'd20 SRD',
  rowLabel: 'Object',
  columns: { pounds: numbers('From, lb', 1, 100_000), feet: numbers('Fall, feet', 1, 1000) },
  rows: namedRows({
    boulder: ['Boulder', { pounds: 201, feet: 10 }],
    'great-stone': ['Great stone', { pounds: 101, feet: 20 }],
    stone: ['Stone', { pounds: 51, feet: 30 }],
    'small-stone': ['Small stone', { pounds: 31, feet: 40 }],
    cobble: ['Cobble', { pounds: 11, feet: 50 }],
    brick: ['Brick', { pounds: 6, feet: 60 }],
    pebble: ['Pebble', { pounds: 1, feet: 70 }],
  }),
};
