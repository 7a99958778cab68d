import type { TypedDice } from '@warledger/shared/1-core/dice/table-dice';
import type { Concern, Result, RollRequest } from '@warledger/shared/1-core/values/result';

/** What the GM has answered so far, which goes with each try at an action. */
interface Answers {
  typed: TypedDice;
  /** The cautions that the GM has read and overruled. */
  overrule: string[];
}

/** A typed total, null to leave this roll to the app, or "rest" to leave it all that remain. */
export type RollAnswer = number | null | 'rest';

interface Questions {
  overrules(cautions: string[], concern: Concern): Promise<boolean>;
  /** Undefined if the GM backs out. */
  rolls(roll: RollRequest): Promise<RollAnswer | undefined>;
}

/** Tries an action until it needs no more answers, and gives what came of it. Null if the GM backs out. */
export async function untilAnswered<T>(
  send: (answers: Answers) => Promise<Result<T>>,
  first: Answers,
  gm: Questions,
): Promise<Result<T> | null> {
  let { typed, overrule } = first;
  for (;;) {
    const result = await send({ typed, overrule });
    if (result.ok) return result;
    const { failure } = result;
    if (failure.kind === 'caution') {
      if (!(await gm.overrules(failure.cautions, failure.concern))) return null;
      overrule = [...overrule, ...failure.cautions];
    } else if (failure.kind === 'roll') {
      const total = await gm.rolls(failure.roll);
      if (total === undefined) return null;
      typed =
        total === 'rest'
          ? { ...typed, ask: false }
          : { ask: true, answers: [...typed.answers, { key: failure.roll.key, total }] };
    } else return result;
  }
}
