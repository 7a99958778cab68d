import { z } from 'zod';
import { Halt, type RollRequest, refuse } from '../values/result';
import type { Dice } from './dice';

export interface Roll extends RollRequest {
  total: number;
  typed: boolean;
}

export const typedDiceSchema = z.object({
  /** Each key is used once, in order. A null total leaves that roll to the app. */
  answers: z.array(z.object({ key: z.string().max(1000), total: z.number().nullable() })).max(10_000),
  /** Stop at the first roll that has no answer, instead of rolling the rest. */
  ask: z.boolean().optional(),
});
export type TypedDice = z.infer<typeof typedDiceSchema>;

export function diceNotation({ count, sides }: Pick<RollRequest, 'count' | 'sides'>): string {
  return `${count === 1 ? '' : count}d${sides}`;
}

/** Why these dice cannot show this total, or null if they can. */
export function totalFault(dice: Pick<RollRequest, 'count' | 'sides'>, total: number): string | null {
  const most = dice.count * dice.sides;
  if (Number.isInteger(total) && total >= dice.count && total <= most) return null;
  return `${diceNotation(dice)} cannot show ${total}: enter a whole number from ${dice.count} to ${most}`;
}

/** The dice of real play: what the GM typed where there is an answer, the campaign's own dice elsewhere. */
export class TableDice implements Dice {
  readonly rolls: Roll[] = [];
  private readonly answers: TypedDice['answers'];
  private readonly ask: boolean;

  constructor(
    private readonly rest: Dice,
    typed?: TypedDice,
  ) {
    this.answers = [...(typed?.answers ?? [])];
    this.ask = typed?.ask ?? false;
  }

  get typed(): boolean {
    return this.rolls.at(-1)?.typed ?? false;
  }

  /** `source` rolls what is not typed. */
  roll(count: number, sides: number, label = 'Roll', key = label, source = this.rest): number {
    if (count === 0) return 0;
    const request = { key, label, count, sides };
    const answer = this.answerTo(request);
    // Rolled even when typed, so that typing one die never shifts the others.
    const rolled = source.roll(count, sides);
    const total = answer ?? rolled;
    this.rolls.push({ ...request, total, typed: answer !== null });
    return total;
  }

  private answerTo(request: RollRequest): number | null {
    const place = this.answers.findIndex((answer) => answer.key === request.key);
    const [answer] = place < 0 ? [] : this.answers.splice(place, 1);
    if (!answer && this.ask) throw new Halt({ kind: 'roll', message: request.label, roll: request });
    if (!answer || answer.total === null) return null;
    const fault = totalFault(request, answer.total);
    return fault ? refuse(`${request.label}: ${fault}`) : answer.total;
  }
}
