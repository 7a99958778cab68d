import type { CreatureSize } from '../creatures';
import { numbers, plainRows, type Row, type Table } from '../tables/table';
import type { EngineType } from './engine-types';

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

function engine(given: KnownCells, source = SRD, standIns: string[] = []): Row<EngineCells> {
  return { cells: { ...NOT_APPLICABLE, hardness: 5, weight: 0, ...given }, source, standIns: [...standIns, 'hp'] };
}

export const ENGINES: Table<EngineType, EngineCells> = {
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
    'Light ballista': engine({ price: 500, damage: '3d8', threat: 19, increment: 120, crew: 1, load: 2, hp: 50 }),
    'Heavy ballista': engine(
      { price: 800, damage: '4d8', threat: 19, increment: 180, crew: 3, load: 4, hp: 100 },
      PATHFINDER,
      BORROWED,
    ),
    'Light mangonel': engine({
      price: 550,
      damage: '4d6',
      increment: 150,
      leastRange: 100,
      crew: 2,
      load: 2,
      aim: 2,
      hp: 50,
    }),
    'Heavy mangonel': engine({
      price: 800,
      damage: '6d6',
      increment: 200,
      leastRange: 100,
      crew: 4,
      load: 4,
      aim: 4,
      hp: 100,
    }),
    Scorpion: engine(
      { price: 1000, damage: '6d6', increment: 200, leastRange: 100, crew: 2, load: 2, aim: 2, hp: 100 },
      'The rule text',
      ['price', 'crew'],
    ),
    'Light trebuchet': engine(
      { price: 1000, damage: '6d6', increment: 300, leastRange: 150, crew: 4, load: 3, aim: 12, hp: 100 },
      PATHFINDER,
      BORROWED,
    ),
    'Heavy trebuchet': engine(
      { price: 1500, damage: '8d6', increment: 400, leastRange: 200, crew: 4, load: 6, aim: 24, hp: 200 },
      PATHFINDER,
      BORROWED,
    ),
    'Battering ram': engine({ price: 1000, damage: '3d8', crew: 10, hp: 120 }),
    'Siege tower': engine({ price: 2000, crew: 9, hp: 240 }),
  },
};

export const MATERIALS = ['Wood', 'Masonry', 'Reinforced masonry', 'Hewn stone', 'Iron'] as const;
export type Material = (typeof MATERIALS)[number];

export const WALLS: Table<Material, { hardness: number; hp: number }> = {
  title: 'Walls',
  about: 'For each section of 10 by 10 feet. Hardness comes off every blow.',
  source: 'd20 SRD',
  rowLabel: 'Material',
  columns: { hardness: numbers('Hardness', 0, 99), hp: numbers('hp', 1, 99_999) },
  rows: plainRows({
    Wood: { hardness: 5, hp: 60 },
    Masonry: { hardness: 8, hp: 90 },
    'Reinforced masonry': { hardness: 8, hp: 180 },
    'Hewn stone': { hardness: 8, hp: 540 },
    Iron: { hardness: 10, hp: 90 },
  }),
};

const HEAVY_LOADS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 230, 260, 300, 350, 400];

export const CARRYING: Table<string, { heavy: number }> = {
  title: 'Carrying',
  about:
    'Each further 10 Strength carries four times as much. A light load is a third of the heavy one, a medium load two thirds, and five heavy loads can be dragged.',
  source: 'd20 SRD',
  rowLabel: 'Creature',
  columns: { heavy: numbers('Heavy load, lb', 1, 100_000) },
  rows: plainRows(Object.fromEntries(HEAVY_LOADS.map((heavy, place) => [`Strength ${place + 1}`, { heavy }]))),
};

export const CARRYING_BY_SIZE: Table<CreatureSize, { twoLegs: number; fourLegs: number }> = {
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
