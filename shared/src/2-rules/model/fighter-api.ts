import type { Source } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { Defense } from './defense';
import type { Occasion, Phase, Strategy, Tactic, Trait, Traits } from './entry';
import type { FighterState, MarkFigure } from './fighter-state';
import type { RuleSet } from './rule-set';
import type { Size } from './sizes';
import type { Troops } from './troops';

/** A side, as a catalogue entry sees it. Its Defense is what the siege engines have left. */
export interface SideApi extends Defense {
  readonly members: readonly FighterApi[];
  /** Whether its ambush succeeded. */
  readonly sprungAmbush: boolean;
}

/** A passing modifier that one rule lays on a unit. One without a figure only records that something has happened. */
export interface Marking {
  source: Source;
  figure?: MarkFigure;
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
  readonly ruleSet: RuleSet;
  /** Unit HD or ACR: with any fraction, as a sum counts it, and as a heal does. */
  readonly rating: number;
  readonly wholeRating: number;
  readonly ratingInAHeal: number;
  readonly men: number;
  readonly maxHp: number;
  readonly state: Readonly<FighterState>;
  /** On the field and above 0. */
  readonly standing: boolean;
  readonly is: Traits;
  readonly side: SideApi;
  readonly enemy: SideApi;
  readonly round: number;
  readonly phase: Phase;
  readonly tactic: Tactic;
  readonly strategy: Strategy;
  readonly target: FighterApi | null;
  /** Whether it is to attack in this phase. */
  readonly attacking: boolean;
  /** Whether it was ordered not to. */
  readonly holding: boolean;
  /** Routed before the battle, or in it. */
  readonly routed: boolean;
  readonly engines: number;
  /** Whether it has been frightened in this phase. */
  readonly frightened: boolean;

  immuneTo(ability: EntryId): boolean;
  /** The choice made with a power that is declared for this phase: '' if it has none, null if it is not declared. */
  declared(power: EntryId): EntryId | null;
  /** Counts that last for the battle, such as a power's uses. */
  tally(key: EntryId): number;
  addTally(key: EntryId): void;
  /** Whether it has a mark from this entry; on this figure, if one is given. */
  bears(source: EntryId, figure?: Marking['figure']): boolean;
  mark(marking: Marking): void;
  /** Has this trait for the phase in which it has declared a power. */
  gain(trait: Trait): void;

  roll(count: number, sides: number, source: EntryId): number;
  /** A Morale check against an enemy's rule. It routs the unit if it fails while afraid. */
  resist(source: EntryId, reason: string, forcedBy: FighterApi): boolean;
  resistFear(source: EntryId, forcedBy: FighterApi): boolean;
  /** A d20 check against a number, with no damage and no fumble. */
  strike(source: EntryId, target: FighterApi, om: number, ac: number): boolean;
  heal(amount: number, source: EntryId): void;
  harm(amount: number, source: EntryId): void;
  /** One die of damage at the start of the next phase that is played. */
  harmLater(sides: number, source: EntryId, by: FighterApi): void;
  frighten(source: EntryId): void;
  loseEngine(): void;
  /** Makes the Withdraw checks, and leaves at once if they all pass. */
  breakAway(source: EntryId, reason: string): void;
  withdraw(reason: string): void;
  /** Drops a tactic or a strategy for Standard. */
  revert(what: 'tactic' | 'strategy'): void;
  takeShape(ability: EntryId | null): void;
  /** Lays a condition on the whole field, for the rest of the battle. */
  summon(condition: EntryId): void;
  /** Adds a unit of its own kind to its side. */
  raise(size: Size, source: EntryId): void;
  /** A line for the log, which follows the unit's name. `{other}` stands for the other unit's, and `{ac}` for the game's word. */
  note(source: EntryId, text: string, other?: FighterApi): void;
  /** Logs what it has left of the enemy's Defense. */
  noteBattering(source: EntryId): void;
}

export function isBloodied(unit: FighterApi): boolean {
  return unit.state.hp * 2 <= unit.maxHp;
}

export function wounds(unit: FighterApi): number {
  return unit.maxHp - unit.state.hp;
}

/** A share of its rating as a heal or a penalty: rounded down, and at least 1. */
export function timesRating({ ratingInAHeal }: FighterApi, factor: number): number {
  return Math.max(1, Math.floor(ratingInAHeal * factor));
}

/** The enemy that it is at grips with in a Melee phase, unless that enemy is immune to this ability. */
export function grappledBy(self: FighterApi, ability: EntryId): FighterApi | null {
  const { target, state } = self;
  const inTheLine = self.phase === 'melee' && !state.reserve && !self.holding;
  return inTheLine && target && !target.immuneTo(ability) ? target : null;
}
