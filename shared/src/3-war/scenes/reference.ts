import { listed, plain } from '../../1-core/text/format';
import { capitalised } from '../../1-core/text/sentences';
import { worded } from '../../2-rules/model/words';
import { ADVANTAGES } from '../battle/advantages';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { cellsOf, type RuleTable, rowIds } from '../rule-tables/table';
import { KNOWLEDGE_FIELDS } from './advantages/advantages';
import { AURAS } from './auras/auras';
import { CONDITION_SUMMARIES } from './morale/conditions';
import { ENGINE_KINDS } from './siege/engine-types';
import { ENGINES } from './siege/tables';
import { TABLES } from './tables/all-tables';

interface RuleSummary {
  name: string;
  summary: string;
}

function summariesOf(summaries: Record<string, string>): RuleSummary[] {
  return Object.entries(summaries).map(([name, summary]) => ({ name, summary }));
}

export const AURA_REFERENCE: RuleSummary[] = Object.values(AURAS).map(({ name, summary, rating, prerequisites }) => ({
  name,
  summary: `${summary} Needs ${listed([`rating ${rating}`, ...prerequisites.map(({ needs }) => needs)])}.`,
}));

export const SIEGE_ENGINE_REFERENCE: RuleSummary[] = Object.values(ENGINE_KINDS);

export const ADVANTAGE_REFERENCE: RuleSummary[] = Object.values(ADVANTAGES);

const PROCEDURES = {
  'Victory points':
    'Each advantage is worth 10, and a scene’s objectives add theirs. Reaching the GM’s winning total gives the side +4 OM and {ac}; falling to the losing total gives −4.',
  'Working a catapult':
    'Aim (Profession DC 15), load (Profession DC 15 and Strength DC 10), then attack AC 15. A failed check loses the work. Each aider who makes DC 10 adds +2.',
  Ranging:
    'Each miss at a square in sight adds +2, up to +10. Out of sight the attack is at −6, and an observer adds +1 a miss, up to +5. After one hit, every shot hits.',
  'Stone and shot':
    'A stone strikes one square, and a DC 15 Reflex save avoids it. Shot covers 3 by 3 squares for half damage, which a save halves again.',
  'Building an engine':
    'A weekly Craft check of 20 or more adds 20 gp of work for each point, with three labourers. Masterwork doubles the price for +1; masterwork ammunition is 300 gp a piece.',
  'Aerial bombardment':
    'Attack AC 5 at −4, with the range penalty for each 50 feet after the first, and a further one for an awkward flyer. A dive adds +2, and its length to the fall. From above 250 feet it always scatters.',
  'Area volley':
    'Ten or more archers attack AC 15 and cover ground in their own shape. Anyone there takes one arrow unless they save or can deflect it.',
  'Concentrated volley':
    'Four to ten archers attack AC 20 against one square. One arrow in five strikes, and a save halves the damage.',
  'Morale check in a scene':
    'A DC 20 Will save at half hp or half casualties, once each. Failure is one step worse, and a total of 10 or less is two.',
  Rally:
    'A d20 with Charisma and commander rating, which each listener measures against the Rally DCs. Against magical fear it lasts a round.',
  'Leadership score': 'Level, plus the better of Charisma and commander rating, plus 1 for each leader feat.',
  'Pulling rank': 'The difference in commander rating is added to Intimidate checks against a junior.',
  'Commander auras':
    'They reach allies of lower rating with Intelligence 3 or more within 30 feet. On any one number only the best counts.',
};

const CONDITION_REFERENCE = summariesOf(CONDITION_SUMMARIES).map(({ name, summary }) => ({
  name: capitalised(name),
  summary,
}));

/** A row of a table as this campaign has it, such as "Hardness: 5; hp: 60". */
function rowInWords(war: War, table: RuleTable, row: string): string {
  const cells = cellsOf(war, table, row);
  const words = Object.entries(table.columns).flatMap(([column, { label }]) => {
    const value = cells[column] ?? null;
    if (value === null) return [];
    const standIn = table.rows[row]?.standIns?.includes(column) && value === table.rows[row].cells[column];
    return [`${label}: ${typeof value === 'number' ? plain(value) : value}${standIn ? ' (a stand-in)' : ''}`];
  });
  return words.join('; ');
}

/** The Rules of War, with the figures of this campaign's tables. */
export function sceneReference(war: War): { title: string; entries: readonly RuleSummary[] }[] {
  const engines = Object.entries(ENGINE_KINDS).map(([type, { name, summary }]) => ({
    name,
    summary: `${summary}\n${rowInWords(war, ENGINES, type)}.`,
  }));
  const tables = TABLES.filter((table) => table !== ENGINES).map((table) => ({
    name: table.title,
    summary: [
      inWordsOf(war, table.about),
      ...rowIds(table).map((row) => `${table.rows[row]?.name} · ${rowInWords(war, table, row)}`),
    ].join('\n'),
  }));
  return [
    { title: 'Scenes', entries: worded(ruleSetOf(war).words, summariesOf(PROCEDURES)) },
    { title: 'Siege engines', entries: engines },
    { title: 'Strategic advantages', entries: ADVANTAGE_REFERENCE },
    { title: 'Fields of Knowledge', entries: KNOWLEDGE_FIELDS },
    { title: 'Morale conditions', entries: CONDITION_REFERENCE },
    { title: 'Commander auras', entries: AURA_REFERENCE },
    { title: 'Figures for scenes', entries: tables },
  ];
}
