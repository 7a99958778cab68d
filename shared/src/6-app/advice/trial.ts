import { MAX_BP } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import type { Result } from '../../1-core/values/result';
import { attempt } from '../../1-core/values/result';
import { validate } from '../../1-core/values/validate';
import type { Action } from '../../3-war/campaign/action';
import { Draft } from '../../3-war/campaign/draft';
import type { War } from '../../3-war/campaign/war';
import type { ActionName, InputOf } from '../registry/actions';
import { ACTIONS } from '../registry/actions';

/** An order as it would turn out, whether or not the rules allow it or the treasury can pay. */
export interface Trial {
  /** Its treasury is below 0 if the order costs more than there is. */
  after: War;
  /** From the treasury and from BP set aside, together. */
  price: number;
  /** The BP that are lacking. */
  short: number;
  cautions: string[];
  /** It rolls dice. Here its checks pass and its other dice show 1, so that the campaign's own stay unseen. */
  rolls: boolean;
}

/** More than anything costs, and little enough to leave room in a treasury. */
const LOAN = MAX_BP / 2;

class Rehearsal extends Draft {
  readonly cautions = new Set<string>();

  override caution(cautions: string[]): void {
    for (const caution of cautions) this.cautions.add(caution);
  }

  override chronicle(): void {}
}

/** Runs the real action on borrowed BP, so that advice cannot differ from what is then done. */
export function tryOut<N extends ActionName>(
  war: War,
  polity: Id<'polity'>,
  name: N,
  input: InputOf<N>,
): Result<Trial> {
  const chosen: Action = ACTIONS[name];
  const answers: { key: string; total: number }[] = [];
  for (;;) {
    const tried = attempt((): Trial => {
      const { treasury } = war.get(polity);
      const after = new Rehearsal(war, { typed: { answers, ask: true } });
      after.patch(polity, { treasury: LOAN });
      chosen.run(after, validate(chosen.input, input));
      const paid = LOAN - after.get(polity).treasury;
      after.patch(polity, { treasury: treasury - paid });
      return {
        after,
        price: paid + setAside(war) - setAside(after),
        short: paid > 0 ? Math.max(0, paid - treasury) : 0,
        cautions: [...after.cautions],
        rolls: answers.length > 0,
      };
    });
    if (tried.ok || tried.failure.kind !== 'roll') return tried;
    const { key, count, sides } = tried.failure.roll;
    answers.push({ key, total: count * (sides === 20 ? sides : 1) });
  }
}

function setAside(war: War): number {
  return war.all('fund').reduce((sum, { amount }) => sum + amount, 0);
}
