import { namedRows, numbers, plainRows, type Row, type RuleTable } from '../../rule-tables/table';
import type { CreatureSize } from '../creatures';
import type { EngineType } from './engine-types';
import { ENGINE_KINDS } from './engine-types';

type EngineCells = {
  price: number;
  damage: string | null;
  /** The least face that threatens a critical hit. */
  threat: number | null;
  increment: number | null;
  leastRange: number | null;
  crew: number;
  load: number | null;
  aim: number | null;
  hardness: number;
  hp: number;
  /** 0 until the GM types one. */
  weight: number;
};

type KnownCells = Pick<EngineCells, 'price' | 'crew' | 'hp'> & Partial<EngineCells>;

const NOT_APPLICABLE = { damage: null, threat: null, increment: null, leastRange: null, load: null, aim: null };
const SRD = 'd20 SRD and the rule text';
const PATHFINDER = 'Pathfinder and the rule text';
const BORROWED = ['price', 'damage', 'threat', 'increment', 'leastRange', 'crew'];

function engine(type: EngineType, given: KnownCells, source = SRD, standIns: string[] = []): Row<EngineCells> {
  return {
    name: ENGINE_KINDS[type].name,
    cells: { ...NOT_APPLICABLE, hardness: 5, weight: 0, ...given },
    source,
    standIns: [...standIns, 'hp'],
  };
}

export const ENGINES: RuleTable<EngineType, EngineCells> = {
  id: 'siege-engines',
  title: 'Siege engines',
  about: 'Ranges are in feet. Load and aim are full-round actions. No source gives weights: 0 means not yet known.',
  source: 'Given under each engine',
  rowLabel: 'Engine',
  columns: {
    price: numbers('Price, gp', 1, 1_000_000),
    damage: { label: 'Damage', kind: 'dice' },
    threat: numbers('Critical from', 2, 20),
    increment: numbers('Increment', 5, 5000),
    leastRange: numbers('Least range', 0, 5000),
    crew: numbers('Crew', 1, 100),
    load: numbers('Load', 1, 100),
    aim: numbers('Aim', 1, 100),
    hardness: numbers('Hardness', 0, 99),
    hp: numbers('hp', 1, 9999),
    weight: numbers('Weight, lb', 0, 1_000_000),
  },
  rows: {
    'light-ballista': engine('light-ballista', {
      price: 500,
      damage: '3d8',
      threat: 19,
      increment: 120,
      crew: 1,
      load: 2,
      hp: 50,
    }),
    'heavy-ballista': engine(
      'heavy-ballista',
      { price: 800, damage: '4d8', threat: 19, increment: 180, crew: 3, load: 4, hp: 100 },
      PATHFINDER,
      BORROWED,
    ),
    'light-mangonel': engine('light-mangonel', {
      price: 550,
      damage: '4d6',
      increment: 150,
      leastRange: 100,
      crew: 2,
      load: 2,
      aim: 2,
      hp: 50,
    }),
    'heavy-mangonel': engine('heavy-mangonel', {
      price: 800,
      damage: '6d6',
      increment: 200,
      leastRange: 100,
      crew: 4,
      load: 4,
      aim: 4,
      hp: 100,
    }),
    scorpion: engine(
      'scorpion',
      { price: 1000, damage: '6d6', increment: 200, leastRange: 100, crew: 2, load: 2, aim: 2, hp: 100 },
      'The rule text',
      ['price', 'crew'],
    ),
    'light-trebuchet': engine(
      'light-trebuchet',
      { price: 1000, damage: '6d6', increment: 300, leastRange: 150, crew: 4, load: 3, aim: 12, hp: 100 },
      PATHFINDER,
      BORROWED,
    ),
    'heavy-trebuchet': engine(
      'heavy-trebuchet',
      { price: 1500, damage: '8d6', increment: 400, leastRange: 200, crew: 4, load: 6, aim: 24, hp: 200 },
      PATHFINDER,
      BORROWED,
    ),
    'battering-ram': engine('battering-ram', { price: 1000, damage: '3d8', crew: 10, hp: 120 }),
    'siege-tower': engine('siege-tower', { price: 2000, crew: 9, hp: 240 }),
  },
};

export const MATERIALS = ['wood', 'masonry', 'reinforced-masonry', 'hewn-stone', 'iron'] as const;
export type Material = (typeof MATERIALS)[number];

export const WALLS: RuleTable<Material, { hardness: number; hp: number }> = {
  id: 'walls',
  title: 'Walls',
  about: 'For each section of 10 by 10 feet. Hardness comes off every blow.',
  source: 'd20 SRD',
  rowLabel: 'Material',
  columns: { hardness: numbers('Hardness', 0, 99), hp: numbers('hp', 1, 99_999) },
  rows: namedRows({
    wood: ['Wood', { hardness: 5, hp: 60 }],
    masonry: ['Masonry', { hardness: 8, hp: 90 }],
    'reinforced-masonry': ['Reinforced masonry', { hardness: 8, hp: 180 }],
    'hewn-stone': ['Hewn stone', { hardness: 8, hp: 540 }],
    iron: ['Iron', { hardness: 10, hp: 90 }],
  }),
};

const HEAVY_LOADS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 230, 260, 300, 350, 400];

export const CARRYING: RuleTable<string, { heavy: number }> = {
  id: 'carrying',
  title: 'Carrying',
  about:
    'Each further 10 Strength carries four times as much. A light load is a third of the heavy one, a medium load two thirds, and five heavy loads can be dragged.',
  source: 'd20 SRD',
  rowLabel: 'Creature',
  columns: { heavy: numbers('Heavy load, lb', 1, 100_000) },
  rows: Object.fromEntries(
    HEAVY_LOADS.map((heavy, place) => [place + 1, { name: `Strength ${place + 1}`, cells: { heavy } }]),
  ),
};

export const CARRYING_BY_SIZE: RuleTable<CreatureSize, { twoLegs: number; fourLegs: number }> = {
  id: 'carrying-by-size',
  title: 'Carrying by size',
  about: 'As a percentage of what a Medium creature on two legs carries.',
  source: 'd20 SRD',
  rowLabel: 'Size',
  columns: { twoLegs: numbers('Two legs, %', 1, 10_000), fourLegs: numbers('Four legs, %', 1, 10_000) },
  rows: plainRows({
    Tiny: { twoLegs: 50, fourLegs: 75 },
    Small: { twoLegs: 75, fourLegs: 100 },
    Medium: { twoLegs: 100, fourLegs: 150 },
    Large: { twoLegs: 200, fourLegs: 300 },
    Huge: { twoLegs: 400, fourLegs: 600 },
    Gargantuan: { twoLegs: 800, fourLegs: 1200 },
    Colossal: { twoLegs: 1600, fourLegs: 2400 },
  }),
};
