import type { EntryId } from '../../1-core/values/entry-ids';
import type { War } from '../campaign/war';
import { kingdomTable } from '../government/tables';
import { cellsOf, numbers, type RuleTable, rowIds } from '../rule-tables/table';
import { STANDARD_EVENTS, type StandardEventId } from './standard';

type PercentTable<RowId extends string> = RuleTable<RowId, { upTo: number }>;

const UP_TO = { upTo: numbers('On a d% up to', 0, 100) };
const READING = 'A roll takes the first row that reaches it, so a row at 0 never comes up.';

export const EVENT_TYPES = kingdomTable(
  { id: 'event-types', title: 'Events: type and danger', rowLabel: 'Result', about: READING },
  UP_TO,
  {
    'natural-blessing': ['Natural Blessing, and roll again', 2],
    'good-weather': ['Good Weather, and roll again', 4],
    'good-polity': ['Beneficial, for the {polity}', 25],
    'bad-polity': ['Dangerous, for the {polity}', 50],
    'good-settlement': ['Beneficial, in a settlement', 75],
    'bad-settlement': ['Dangerous, in a settlement', 96],
    'bandit-activity': ['Bandit Activity, and roll again', 97],
    squatters: ['Squatters, and roll again', 98],
    'monster-attack': ['Monster Attack, and roll again', 99],
    vandals: ['Vandals, and roll again', 100],
  },
);

function eventTable(
  id: EntryId,
  title: string,
  tops: Partial<Record<StandardEventId, number>>,
): PercentTable<StandardEventId> {
  const rows = Object.entries(tops).map(([event, top]) => [
    event,
    [STANDARD_EVENTS[event as StandardEventId].name, top],
  ]);
  return kingdomTable(
    { id, title: `Events: ${title}`, rowLabel: 'Event', about: READING },
    UP_TO,
    Object.fromEntries(rows),
  );
}

/** By the rows of the table of types that lead to them. */
export const EVENT_LISTS = {
  'good-polity': eventTable('good-polity-events', 'beneficial, for the {polity}', {
    'archaeological-find': 7,
    'diplomatic-overture': 12,
    discovery: 20,
    'economic-boom': 31,
    'festive-invitation': 39,
    'food-surplus': 53,
    'good-weather': 66,
    'land-rush': 75,
    'natural-blessing': 85,
    'new-subjects': 90,
    'political-calm': 100,
  }),
  'bad-polity': eventTable('bad-polity-events', 'dangerous, for the {polity}', {
    'assassination-attempt': 5,
    'bandit-activity': 18,
    feud: 28,
    'food-shortage': 41,
    'improvement-demand': 51,
    inquisition: 59,
    'large-disaster': 64,
    'monster-attack': 76,
    plague: 84,
    'public-scandal': 92,
    smugglers: 100,
  }),
  'good-settlement': eventTable('good-settlement-events', 'beneficial, in a settlement', {
    boomtown: 14,
    discovery: 26,
    'justice-prevails': 40,
    'noblesse-oblige': 46,
    'outstanding-success': 58,
    pilgrimage: 66,
    'remarkable-treasure': 72,
    'unexpected-find': 81,
    'visiting-celebrity': 93,
    'wealthy-immigrant': 100,
  }),
  'bad-settlement': eventTable('bad-settlement-events', 'dangerous, in a settlement', {
    'building-demand': 10,
    'crop-failure': 17,
    'cult-activity': 25,
    'drug-den': 33,
    feud: 41,
    inquisition: 49,
    'localized-disaster': 54,
    'monster-attack': 61,
    plague: 66,
    'sensational-crime': 74,
    slavers: 80,
    squatters: 90,
    vandals: 100,
  }),
};

export const ADVENTURERS = kingdomTable(
  {
    id: 'adventurers',
    title: 'Hired adventurers',
    rowLabel: 'Levels',
    about: 'Once in an Events phase, they add to one check of one event. Their level is at most the party’s.',
  },
  { bonus: numbers('Bonus', 0, 99), price: numbers('BP', 0, 9999) },
  { '1': ['Levels 1 and 2', 2, 4], '3': ['Levels 3 to 5', 5, 8], '6': ['Level 6 or more', 10, 16] },
);

export const EVENT_TABLES: readonly RuleTable[] = [EVENT_TYPES, ...Object.values(EVENT_LISTS), ADVENTURERS];

/** Undefined if the GM's edits leave no row for that roll. */
export function rowOn<RowId extends string>(war: War, table: PercentTable<RowId>, roll: number): RowId | undefined {
  return rowIds(table).find((row) => cellsOf(war, table, row).upTo >= roll);
}
