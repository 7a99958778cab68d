import type { z } from 'zod';
import { refuse } from '../../../1-core/values/result';
import type { CustomRule } from '../../../2-rules/catalogue/custom-rule';
import type { BattleUnit } from '../../../2-rules/engine/state';
import type { Circumstances } from '../../../2-rules/figures/derivation';
import type { Leader } from '../../../2-rules/model/leader';
import { nearestInWords } from '../../../2-rules/model/lookup';
import type { OwnFields } from '../../../2-rules/model/shapes';
import type { Troops } from '../../../2-rules/model/troops';
import { Unreadable } from '../../roster/doubts';

type Parsed<Keys extends z.ZodRawShape> = z.output<z.ZodObject<Keys>>;

/** How one rule set's units and commanders are written in a scenario or a setting, where that is its own. */
export interface Dialect<
  UnitKeys extends z.ZodRawShape = z.ZodRawShape,
  CommanderKeys extends z.ZodRawShape = z.ZodRawShape,
> {
  /** Each is optional, since a file of another rule set lacks it. */
  unitKeys: UnitKeys;
  commanderKeys: CommanderKeys;
  /** The size, and whatever the troops store otherwise than it is written. */
  readFields(given: Parsed<UnitKeys> & { size: string | number }, at: string): Partial<Troops>;
  /** What can be settled only once the unit has its gear, abilities and commander. */
  finishUnit?(
    unit: BattleUnit,
    given: Parsed<UnitKeys> & { tactic?: string; overruled?: boolean },
    custom: readonly CustomRule[],
  ): BattleUnit;
  /** Its `boons` are still names. */
  readLeader(
    given: Parsed<CommanderKeys> & { level: number; leadership?: number; boons: string[] },
    at: string,
  ): Omit<Partial<Leader>, 'boons'> & { boons?: string[] };
  writeUnit<T extends Troops>(
    troops: T,
    circumstances: Circumstances,
  ): Omit<T, keyof OwnFields<'troops'>> & Parsed<UnitKeys>;
  writeLeader(
    leader: Leader,
    boons: string[],
  ): Omit<Leader, keyof OwnFields<'leader'> | 'boons' | 'proficiencies'> & Parsed<CommanderKeys> & { boons: string[] };
}

/** Reads a value as a roster's cell is read. */
export function readCell<T>(
  given: string | number,
  at: string,
  read: (text: string) => T,
  names?: readonly string[],
): T {
  try {
    return read(String(given));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const cause = `“${given}” ${error.message}`;
    return refuse(names && typeof given === 'string' ? cause + nearestInWords(names, given) : cause, at);
  }
}
