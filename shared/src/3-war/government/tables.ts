import type { EntryId } from '../../1-core/values/entry-ids';
import type { War } from '../campaign/war';
import { ATTRIBUTES } from '../polity/records';
import { cellsOf, numbers, type Row, type RuleColumn, type RuleTable } from '../rule-tables/table';
import { byKey, MODIFIERS, SCORE_NAMES, type Score } from './scores';

/** A table of whole numbers. Each row is its name, and then a figure for each column in turn. */
export function kingdomTable<RowId extends string, Key extends string>(
  heading: { id: EntryId; title: string; rowLabel: string; about: string },
  columns: Record<Key, RuleColumn>,
  rows: Record<RowId, [name: string, ...figures: number[]]>,
): RuleTable<RowId, Record<Key, number>> {
  const keys = Object.keys(columns) as Key[];
  const rowOf = (id: RowId): Row<Record<Key, number>> => {
    const [name, ...figures] = rows[id];
    return { name, cells: byKey(keys, (key) => figures[keys.indexOf(key)] ?? 0) };
  };
  return {
    ...heading,
    source: 'The kingdom rules of Ultimate Campaign',
    columns,
    rows: byKey(Object.keys(rows) as RowId[], rowOf),
  };
}

const bonuses = <Key extends Score>(...scores: Key[]): Record<Key, RuleColumn> =>
  byKey(scores, (score) => numbers(SCORE_NAMES[score], -99, 99));
const amount = (label: string): RuleColumn => numbers(label, 0, 9999);
const unrest = numbers('Unrest', -99, 99);

export const ALIGNMENT_LEANINGS = kingdomTable(
  {
    id: 'alignments',
    title: 'Alignment',
    rowLabel: 'Leaning',
    about: 'A {polity} takes the row for each half of its alignment, so a Neutral one takes that row twice.',
  },
  bonuses(...ATTRIBUTES, ...MODIFIERS),
  {
    lawful: ['Lawful', 2, 0, 0, 0, 0, 1, 0, 0, 0],
    chaotic: ['Chaotic', 0, 2, 0, 0, 1, 0, 0, 0, 0],
    good: ['Good', 0, 2, 0, 0, 0, 0, 0, 0, 1],
    evil: ['Evil', 2, 0, 0, 1, 0, 0, 0, 0, 0],
    neutral: ['Neutral', 0, 0, 2, 0, 0, 0, 1, 0, 0],
  },
);

export const FORMS = kingdomTable(
  {
    id: 'forms-of-government',
    title: 'Forms of government',
    rowLabel: 'Form',
    about: 'What each does to the settlement modifiers.',
  },
  bonuses(...MODIFIERS),
  {
    autocracy: ['Autocracy', 0, 0, 0, 0, 0, 0],
    magocracy: ['Magocracy', 0, 0, 0, 2, -1, -1],
    oligarchy: ['Oligarchy', 1, 0, -1, -1, 0, 1],
    overlord: ['Overlord', 1, -1, 1, 0, 0, -1],
    republic: ['Republic', 0, -1, -1, 0, 1, 1],
    'secret-syndicate': ['Secret Syndicate', 1, 1, -3, 0, 1, 0],
    theocracy: ['Theocracy', -1, 0, 1, 1, 0, -1],
  },
);

export const VACANCIES = kingdomTable(
  {
    id: 'vacancies',
    title: 'Vacant offices',
    rowLabel: 'Office',
    about: 'The attributes are lower while an office is empty, and Unrest rises at each Upkeep.',
  },
  { ...bonuses(...ATTRIBUTES), unrest },
  {
    ruler: ['Ruler', 0, 0, 0, 4],
    consort: ['Consort', 0, 0, 0, 0],
    councilor: ['Councilor', 0, -2, 0, 1],
    general: ['General', 0, -4, 0, 0],
    'grand-diplomat': ['Grand Diplomat', 0, 0, -2, 0],
    heir: ['Heir', 0, 0, 0, 0],
    'high-priest': ['High Priest', 0, -2, -2, 1],
    magister: ['Magister', -4, 0, 0, 0],
    marshal: ['Marshal', -4, 0, 0, 0],
    enforcer: ['Royal Enforcer', 0, 0, 0, 0],
    spymaster: ['Spymaster', -4, 0, 0, 1],
    treasurer: ['Treasurer', -4, 0, 0, 0],
    viceroy: ['Viceroy', 0, 0, 0, 0],
    warden: ['Warden', 0, -2, -2, 0],
  },
);

export const HOLIDAYS = kingdomTable(
  { id: 'holidays', title: 'Holiday edicts', rowLabel: 'Holidays', about: 'By the number of holidays in a year.' },
  bonuses('loyalty', 'consumption'),
  {
    '0': ['None', -1, 0],
    '1': ['1 a year', 1, 1],
    '6': ['6 a year', 2, 2],
    '12': ['12 a year', 3, 4],
    '24': ['24 a year', 4, 8],
  },
);

export const PROMOTIONS = kingdomTable(
  { id: 'promotions', title: 'Promotion edicts', rowLabel: 'Level', about: 'A Cathedral halves the Consumption.' },
  bonuses('stability', 'consumption'),
  {
    none: ['None', -1, 0],
    token: ['Token', 1, 1],
    standard: ['Standard', 2, 2],
    aggressive: ['Aggressive', 3, 4],
    expansionist: ['Expansionist', 4, 8],
  },
);

export const TAXATIONS = kingdomTable(
  {
    id: 'taxations',
    title: 'Taxation edicts',
    rowLabel: 'Level',
    about: 'A Waterfront halves the penalty to Loyalty.',
  },
  bonuses('economy', 'loyalty'),
  {
    none: ['None', 0, 1],
    light: ['Light', 1, -1],
    normal: ['Normal', 2, -2],
    heavy: ['Heavy', 3, -4],
    overwhelming: ['Overwhelming', 4, -8],
  },
);

/** The greatest figure that a cell holds stands for no limit. */
export const NO_LIMIT = 9999;

export const TURN_LIMITS = kingdomTable(
  {
    id: 'turn-limits',
    title: 'Improvement edicts',
    rowLabel: '{Polity}',
    about: 'What a {polity} can add in one turn, by its Size. 9,999 is no limit.',
  },
  {
    from: amount('From Size'),
    settlements: amount('Settlements'),
    buildings: amount('Buildings'),
    improvements: amount('Improvements'),
    claims: amount('Claims'),
    rulerAttributes: numbers('Ruler’s attributes', 0, 3),
  },
  {
    '1': ['Tiny', 0, 1, 1, 2, 1, 1],
    '2': ['Small', 11, 1, 2, 3, 2, 1],
    '3': ['Middling', 26, 1, 5, 5, 3, 2],
    '4': ['Large', 51, 2, 10, 7, 4, 2],
    '5': ['Great', 101, 3, 20, 9, 8, 3],
    '6': ['Vast', 201, 4, NO_LIMIT, 12, 12, 3],
  },
);

export const TERRAIN_COSTS = kingdomTable(
  {
    id: 'terrain-costs',
    title: 'Costs by terrain',
    rowLabel: 'Terrain',
    about:
      'In BP, and in turns of work. Where a terrain does not suit the work, the figure is ours, for a GM who overrules that.',
  },
  {
    preparation: amount('Site or district'),
    farm: amount('Farm'),
    road: amount('Road'),
    turns: numbers('Turns for a site', 0, 99),
  },
  {
    cavern: ['Cavern', 8, 8, 4, 3],
    desert: ['Desert', 4, 8, 4, 1],
    forest: ['Forest', 4, 8, 2, 2],
    hills: ['Hills', 2, 4, 3, 1],
    jungle: ['Jungle', 12, 8, 4, 4],
    marsh: ['Marsh', 8, 8, 4, 3],
    mountains: ['Mountains', 12, 8, 4, 4],
    plains: ['Plains', 1, 2, 1, 0],
    water: ['Water', 12, 8, 4, 4],
  },
);

export const IMPROVEMENTS = kingdomTable(
  {
    id: 'improvements',
    title: 'Terrain improvements',
    rowLabel: 'Improvement',
    about:
      'The price is so many BP, and so many times the terrain’s price for a Road. A Farm has the terrain’s own price.',
  },
  {
    price: amount('BP'),
    roads: amount('Times a Road'),
    ...bonuses(...ATTRIBUTES, 'consumption', 'revenue'),
    unrest,
    defense: amount('Defense'),
  },
  {
    aqueduct: ['Aqueduct', 0, 1, 0, 1, 1, 0, 0, 0, 0],
    canal: ['Canal', 0, 2, 0, 0, 0, 0, 0, 0, 0],
    farm: ['Farm', 0, 0, 0, 0, 0, -2, 0, 0, 0],
    fishery: ['Fishery', 4, 0, 0, 0, 0, -1, 0, 0, 0],
    fort: ['Fort', 24, 0, 0, 0, 2, 1, 0, -1, 4],
    highway: ['Highway', 0, 2, 0, 0, 0, 0, 0, 0, 0],
    mine: ['Mine', 6, 0, 1, 0, 0, 0, 1, 0, 0],
    quarry: ['Quarry', 6, 0, 0, 0, 1, 0, 1, 0, 0],
    road: ['Road', 0, 1, 0, 0, 0, 0, 0, 0, 0],
    sawmill: ['Sawmill', 3, 0, 0, 0, 1, 0, 1, 0, 0],
    watchtower: ['Watchtower', 12, 0, 0, 0, 1, 0, 0, -1, 2],
  },
);

export const WAYS = kingdomTable(
  {
    id: 'ways',
    title: 'Roads and rivers',
    rowLabel: 'Hexes of',
    about: 'How many hexes, over the whole {polity}, give +1. A Highway is also a Road.',
  },
  { economy: numbers('For Economy', 1, 999), stability: numbers('For Stability', 1, 999) },
  { road: ['Road', 4, 8], highway: ['Highway', 4, 8], rivers: ['River', 4, 8] },
);

export const SPECIAL_TERRAIN = kingdomTable(
  {
    id: 'special-terrain',
    title: 'Special terrain',
    rowLabel: 'Hex with',
    about: 'The rows that name two things are on top of what each gives alone.',
  },
  bonuses(...ATTRIBUTES, 'consumption', 'revenue'),
  {
    lair: ['Lair', 0, 0, 1, 0, 0],
    landmark: ['Landmark', 0, 1, 0, 0, 0],
    landmarkRoad: ['Landmark and Road', 0, 1, 0, 0, 0],
    resource: ['Resource', 1, 0, 0, 0, 0],
    resourceMine: ['Resource and Mine', 1, 0, 0, 0, 1],
    resourceQuarry: ['Resource and Quarry', 0, 0, 1, 0, 1],
    resourceSawmill: ['Resource and Sawmill', 0, 0, 1, 0, 1],
    resourceFarm: ['Resource and Farm', 0, 0, 0, -1, 0],
    resourceFishery: ['Resource and Fishery', 0, 0, 0, -1, 0],
  },
);

export const SETTLEMENT_SIZES = kingdomTable(
  {
    id: 'settlement-sizes',
    title: 'Settlement sizes',
    rowLabel: 'Size',
    about: 'A settlement’s base value is at most that of its size.',
  },
  { from: numbers('From population', 0, 1_000_000), baseValue: numbers('Base value in gp', 0, 1_000_000) },
  {
    thorp: ['Thorp', 0, 50],
    hamlet: ['Hamlet', 21, 200],
    village: ['Village', 61, 500],
    'small-town': ['Small town', 201, 1000],
    'large-town': ['Large town', 2001, 2000],
    'small-city': ['Small city', 5001, 4000],
    'large-city': ['Large city', 10_001, 8000],
    metropolis: ['Metropolis', 25_001, 16_000],
  },
);

export const FIGURES = kingdomTable(
  {
    id: 'government-figures',
    title: 'Other figures of government',
    rowLabel: 'Figure',
    about: 'The single numbers of the rules.',
  },
  { value: numbers('Value', 0, 1_000_000) },
  {
    baseDc: ['Control DC before Size and districts', 20],
    hexLoss: ['Unrest at which a hex is lost', 11],
    anarchy: ['Unrest at which anarchy begins', 20],
    debtUnrest: ['Unrest for an Upkeep in debt', 2],
    claimPrice: ['BP to claim a hex', 1],
    abandonUnrest: ['Unrest for abandoning a hex', 1],
    abandonSettlementUnrest: ['Unrest for abandoning a settlement', 4],
    highwaySize: ['Size needed for a Highway', 26],
    reclaimBonus: ['Bonus to reclaim a settlement that was cut off', 5],
    lots: ['Lots in a district', 36],
    people: ['People to a lot', 250],
    demolitionPrice: ['BP to demolish a building', 1],
    magicSaving: ['BP that magic saves on one building', 2],
    itemChance: ['Percent chance to fill an item slot', 50],
    eventChance: ['Percent chance of an event', 25],
    eventChanceAfterQuiet: ['The same, after a turn with none', 75],
    depositGp: ['Gp paid in for 1 BP', 4000],
    withdrawalGp: ['Gp drawn out for 1 BP', 2000],
  },
);

export function ruleFigure(war: War, figure: keyof typeof FIGURES.rows): number {
  return cellsOf(war, FIGURES, figure).value;
}

export const GOVERNMENT_TABLES: readonly RuleTable[] = [
  HOLIDAYS,
  PROMOTIONS,
  TAXATIONS,
  TURN_LIMITS,
  VACANCIES,
  ALIGNMENT_LEANINGS,
  FORMS,
  TERRAIN_COSTS,
  IMPROVEMENTS,
  WAYS,
  SPECIAL_TERRAIN,
  SETTLEMENT_SIZES,
  FIGURES,
];
