import type { EntryId } from '../../1-core/values/entry-ids';
import type { Size } from './sizes';
import type { Troops } from './troops';

export interface AftermathRules {
  /** Whether a defeated unit whose side holds the field lives on, one size smaller. */
  regroups: boolean;
  /** Null where victories raise no levels. */
  levels: Levels | null;
  /** How many tactics troops can know. Null where they learn none of their own. */
  tacticCap: ((troops: Troops) => number) | null;
  /** What beating such troops is worth to the player characters. Null where it is worth none. */
  xpFor: ((troops: Troops) => number) | null;
}

interface Levels {
  winsNeeded(troops: Troops): number;
  /** The troops at their next level, if there is one. */
  next<T extends Troops>(troops: T): T | undefined;
}

export interface UpkeepRules {
  /** Whether troops whose Morale is spent turn on their polity, and do not just leave. */
  rebels(troops: Troops): boolean;
  /** The Loyalty check that heals is made once an Upkeep for a whole polity, or each day for each unit at rest. */
  healingCheck: 'weekly' | 'daily';
  /** A routed unit is checked at each Upkeep, or only at the one that follows a government's turn. */
  rallyCheck: 'weekly' | 'each turn';
  /** The Morale that an Upkeep takes from a unit that has lost its commander, unless it is paid double. */
  leaderlessLoss: number;
  /** What can hold a unit in reserve. With none, there are no reserves. */
  quarters: readonly Quarters[];
}

/** Each such building holds one unit. */
export interface Quarters {
  building: EntryId;
  largest: Size;
  /** Where it takes only some troops. */
  only?: { name: string; admits(troops: Troops): boolean };
}

export interface ReorganisingRules {
  /**
   * By head count, men and gear are counted into the sizes that they fill. By pairs, two of a size make one of the next
   * whatever their numbers, and their gear with them.
   */
  by: 'head count' | 'pairs';
  /** What merging is called. */
  merge: string;
  /** What comes of it, for the GM who is about to. */
  mergerInWords: string;
  mergedMorale(scores: readonly number[]): number;
  /** Whether gear that only some of the merging units have is stored, and not lost. */
  storesOddGear: boolean;
  /** The Morale that each part loses by a split. */
  splitCost: number;
  /** The Morale that a wounded unit loses to become a whole one of the next size down. Null where it cannot. */
  reformCost: number | null;
}
