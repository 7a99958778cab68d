import type { EntryId } from '../../../1-core/values/entry-ids';
import { ROUNDS_IN_MINUTE } from '../clock';

export const ENGINE_TYPES = [
  'light-ballista',
  'heavy-ballista',
  'light-mangonel',
  'heavy-mangonel',
  'scorpion',
  'light-trebuchet',
  'heavy-trebuchet',
  'battering-ram',
  'siege-tower',
] as const;
export type EngineType = (typeof ENGINE_TYPES)[number];

/** What the rule text itself says of an engine. Its figures are in the campaign's table. */
interface EngineKind {
  name: string;
  summary: string;
  /** A thrower lobs stones at a square; a ballista shoots at a creature or an object. */
  family: 'ballista' | 'thrower' | 'ram' | 'tower';
  /** In squares. */
  space: [across: number, deep: number];
  /** How far shot spreads from the square where it lands, in squares. */
  spread?: number;
  /** A counterweight cannot be swung round while it is raised. */
  aimsUnloaded?: boolean;
  /** What a check that fails by 5 or more does to it. */
  mishap?: 'broken' | 'tipped';
}

export const ENGINE_KINDS: Record<EngineType, EngineKind> = {
  'light-ballista': {
    name: 'Light ballista',
    summary: 'Shoots a bolt straight at one creature or object. It needs no aiming, and each shot stands alone.',
    family: 'ballista',
    space: [1, 1],
  },
  'heavy-ballista': {
    name: 'Heavy ballista',
    summary: 'A larger ballista, which is worked in the same way as the light one.',
    family: 'ballista',
    space: [3, 3],
  },
  'light-mangonel': {
    name: 'Light mangonel',
    summary:
      'Lobs a stone or a bag of shot at a square, seen or not. Misses help the next try, and a hit stays on target.',
    family: 'thrower',
    space: [2, 2],
  },
  'heavy-mangonel': {
    name: 'Heavy mangonel',
    summary: 'A larger mangonel, which is worked in the same way as the light one.',
    family: 'thrower',
    space: [3, 3],
  },
  scorpion: {
    name: 'Scorpion',
    summary: 'Throws as a mangonel does, but is delicate. Any aiming or loading check missed by 5 breaks its pulleys.',
    family: 'thrower',
    space: [2, 2],
    mishap: 'broken',
  },
  'light-trebuchet': {
    name: 'Light trebuchet',
    summary:
      'Throws by a counterweight, and can be aimed only while empty. A loading check missed by 5 topples it onto its crew.',
    family: 'thrower',
    space: [4, 4],
    aimsUnloaded: true,
    mishap: 'tipped',
  },
  'heavy-trebuchet': {
    name: 'Heavy trebuchet',
    summary: 'A larger trebuchet, which can be aimed only while empty. Its shot covers 5 by 5 squares.',
    family: 'thrower',
    space: [5, 5],
    spread: 2,
    aimsUnloaded: true,
  },
  'battering-ram': {
    name: 'Battering ram',
    summary: 'Strikes a gate or wall each round at −4, adding the Strength modifiers of up to ten who swing it.',
    family: 'ram',
    space: [2, 6],
  },
  'siege-tower': {
    name: 'Siege tower',
    summary:
      'Its crew pushes it 10 feet a round under total cover, while the two floors above shoot from improved cover.',
    family: 'tower',
    space: [3, 3],
  },
};

/** A unit's gear keeps its engines' types as plain ids, since gear knows nothing of scenes. */
export function engineTypeName(id: EntryId): string {
  const type = ENGINE_TYPES.find((each) => each === id);
  return type ? ENGINE_KINDS[type].name : id;
}

export function roundsToSetUp(type: EngineType): number {
  return (ENGINE_KINDS[type].family === 'ballista' ? 1 : 10) * ROUNDS_IN_MINUTE;
}
