import type { Size } from '../troops/sizes';
import type { Troops } from '../troops/troops';
import type { Occasion, Phase, Strategy, Tactic, Traits } from './entry';

export const DEFENSE_PARTS = ['walls', 'water', 'other'] as const;
export type DefensePart = (typeof DEFENSE_PARTS)[number];

/** A side, as a catalogue entry sees it. Its Defense is what the siege engines have left. */
export interface SideApi extends Record<DefensePart, number> {
  readonly members: readonly FighterApi[];
  /** Whether its ambush succeeded. */
  readonly sprungAmbush: boolean;
}

/** A passing modifier that one rule lays on a unit. One without a figure only records that something has happened. */
export interface Marking {
  source: string;
  figure?: 'om' | 'ac' | 'morale' | 'check';
  amount?: number;
  against?: FighterApi;
  occasion?: Occasion;
  lasts: 'phase' | 'round' | 'battle' | 'from the next phase';
}

/** A unit in battle: all that a catalogue entry may ask of it, and do to it. */
export interface FighterApi {
  readonly index: number;
  /** `drained` is an Energy Drain that it brought onto the field. */
  readonly troops: Troops & { drained?: boolean };
  readonly unitHd: number;
  readonly maxHp: number;
  readonly hp: number;
  /** On the field and above 0. */
  readonly standing: boolean;
  readonly is: Traits;
  readonly side: SideApi;
  readonly enemy: SideApi;
  readonly round: number;
  readonly phase: Phase;
  readonly reserve: boolean;
  readonly tactic: Tactic;
  /** The round in which it took up its tactic. */
  readonly tacticSince: number;
  /** The index of the enemy that it named with its tactic. */
  readonly lured: number;
  readonly strategy: Strategy;
  readonly target: FighterApi | null;
  /** Whether it is to attack in this phase. */
  readonly attacking: boolean;
  /** Whether it was ordered not to. */
  readonly holding: boolean;
  readonly lastAttackRound: number;
  readonly surprised: boolean;
  readonly checksThisRound: number;
  /** Routed before the battle, or in it. */
  readonly routed: boolean;
  readonly shape: string | null;
  engines: number;

  immuneTo(ability: string): boolean;
  /** The choice made with a power that is declared for this phase: '' if it has none, null if it is not declared. */
  declared(power: string): string | null;
  /** Counts that last for the battle, such as a power's uses. */
  tally(name: string): number;
  addTally(name: string): void;
  bears(source: string): boolean;
  mark(marking: Marking): void;

  roll(count: number, sides: number, purpose: string): number;
  /** A Morale check, which routs the unit if it fails while afraid. */
  check(occasion: Occasion, reason: string, forcedBy?: FighterApi): boolean;
  /** A d20 check against a number, with no damage and no fumble. */
  strike(purpose: string, target: FighterApi, om: number, ac: number): boolean;
  heal(amount: number, source: string): void;
  harm(amount: number, source: string): void;
  /** One die of damage at the start of the next phase that is played. */
  harmLater(sides: number, source: string, by: FighterApi): void;
  frighten(source: string): void;
  /** Makes the Withdraw checks, and leaves at once if they all pass. */
  breakAway(occasion: Occasion, reason: string): void;
  withdraw(reason: string): void;
  /** Drops a tactic or a strategy for Standard. */
  revert(what: 'tactic' | 'strategy'): void;
  takeShape(ability: string | null): void;
  /** Adds a unit of its own kind to its side. */
  raise(size: Size, source: string): void;
  /** A line for the log, which follows the unit's name. `{other}` stands for the other unit's. */
  note(source: string, text: string, other?: FighterApi): void;
}

export function isBloodied(unit: FighterApi): boolean {
  return unit.hp * 2 <= unit.maxHp;
}

export function wounds(unit: FighterApi): number {
  return unit.maxHp - unit.hp;
}

/** A share of Unit HD as a heal or a penalty: rounded down, and at least 1. */
export function timesHd(unit: Pick<FighterApi, 'unitHd'>, factor: number): number {
  return Math.max(1, Math.floor(unit.unitHd * factor));
}
