import { namedRows, numbers, plainRows, type RuleTable } from '../../rule-tables/table';
import type { MoraleStep } from './conditions';

const COPY = 'A third-party copy of the book’s table';

type RallyCells = Record<Exclude<MoraleStep, 'panicked'>, number | null>;
type RallyRow = Exclude<MoraleStep, 'heartened'>;

export const RALLY_DCS: RuleTable<RallyRow, RallyCells> = {
  id: 'rally-dcs',
  title: 'Rally DCs',
  about: 'The crazed count as panicked. Steady troops can be heartened only before the fighting.',
  source: COPY,
  rowLabel: 'From',
  columns: {
    frightened: numbers('To frightened', 1, 99),
    shaken: numbers('To shaken', 1, 99),
    normal: numbers('To normal', 1, 99),
    heartened: numbers('To heartened', 1, 99),
  },
  rows: plainRows<RallyRow, RallyCells>({
    panicked: { frightened: 20, shaken: 25, normal: 30, heartened: 40 },
    frightened: { frightened: null, shaken: 20, normal: 25, heartened: 30 },
    shaken: { frightened: null, shaken: null, normal: 20, heartened: 25 },
    normal: { frightened: null, shaken: null, normal: null, heartened: 20 },
  }),
};

const RALLY_ROWS = namedRows({
  'failed-lately': ['A rally failed in the last minute', { amount: -2 }],
  'rallier-bloodied': ['Rallier at half hp or less', { amount: -2 }],
  'enemies-fleeing': ['Enemies seen fleeing', { amount: 2 }],
  persuasive: ['5 ranks of Diplomacy or Intimidate', { amount: 2 }],
  'no-enemy-in-sight': ['No enemy in sight', { amount: 5 }],
});
export type RallyModifier = keyof typeof RALLY_ROWS;

export const RALLY_MODIFIERS: RuleTable<RallyModifier, { amount: number }> = {
  id: 'rally-modifiers',
  title: 'Rally modifiers',
  about: 'Added to the rally check.',
  source: COPY,
  rowLabel: 'When',
  columns: { amount: numbers('Modifier', -99, 99) },
  rows: RALLY_ROWS,
};

const CRAZES = ['attacks the nearest creature', 'cowers', 'is dazed', 'is confused'];

export const CRAZED: RuleTable<string, { effect: string }> = {
  id: 'crazed',
  title: 'Crazed',
  about: 'What a creature does once it has snapped.',
  source: 'A stand-in: the book’s table was not found',
  rowLabel: 'd4',
  columns: { effect: { label: 'The creature', kind: 'text' } },
  rows: Object.fromEntries(
    CRAZES.map((effect, place) => [place + 1, { name: `${place + 1}`, cells: { effect }, standIns: ['effect'] }]),
  ),
};
