import { z } from 'zod';
import type { Dice } from '../dice/dice';
import { diceNotation } from '../dice/table-dice';
import { plain } from '../text/format';
import type { Figure } from './figure';
import { packedTermsSchema, unpackFigure } from './packed-terms';

/** A roll as every log keeps it: the dice, what they showed, what was added, and what it was rolled against. */
export const loggedRollSchema = z.object({
  /** Such as "2d10". A d20 unless given. */
  dice: z.string().optional(),
  rolled: z.int(),
  typed: z.literal(true).optional(),
  bonus: packedTermsSchema.optional(),
  /** It has at most one of these: an AC to hit, a DC to reach, or a number that it needs to roll at or under. */
  ac: packedTermsSchema.optional(),
  dc: packedTermsSchema.optional(),
  needs: packedTermsSchema.optional(),
});
export type LoggedRoll = z.infer<typeof loggedRollSchema>;

const D20 = 'd20';

/** Rolls the dice for a log. `label` and `key` are those of `Dice.roll`. */
export function rollLogged(
  dice: Dice,
  count: number,
  sides: number,
  label: string,
  key?: string,
): Pick<LoggedRoll, 'dice' | 'rolled' | 'typed'> {
  const rolled = dice.roll(count, sides, label, key);
  const notation = diceNotation({ count, sides });
  return { ...(notation !== D20 && { dice: notation }), rolled, ...(dice.typed && { typed: true }) };
}

export function diceRolled({ dice = D20 }: LoggedRoll): string {
  return dice;
}

export function rollTotal({ rolled, bonus }: LoggedRoll): number {
  return rolled + unpackFigure(bonus).value;
}

/** The AC or the DC that its total is set against. */
export function rolledAgainst({ ac, dc }: LoggedRoll): { name: 'AC' | 'DC'; figure: Figure } | null {
  if (ac) return { name: 'AC', figure: unpackFigure(ac) };
  return dc ? { name: 'DC', figure: unpackFigure(dc) } : null;
}

/** Such as "rolled 7 + 3 = 10 against DC 20". */
export function rollInWords(roll: LoggedRoll): string {
  const bonus = unpackFigure(roll.bonus).value;
  const against = rolledAgainst(roll);
  const sum = `${bonus < 0 ? '−' : '+'} ${plain(Math.abs(bonus))} = ${plain(rollTotal(roll))}`;
  const target = against ? ` against ${against.name} ${against.figure.value}` : '';
  return `rolled ${roll.rolled}${roll.typed ? ' (typed)' : ''} ${sum}${target}`;
}
