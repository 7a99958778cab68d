import { followNames } from '../battle/naming';
import type { Roll } from '../dice/table-dice';
import type { Action, Done } from './action';
import { ACTIONS, type ActionName, type InputOf, type ValueOf } from './actions';
import { Draft, type DraftOptions } from './draft';
import type { Change } from './records';
import { attempt, type Result } from './result';
import { validate } from './validate';
import type { War } from './war';

export interface Performed<Value = unknown> extends Done<Value> {
  change: Change;
  rolls: Roll[];
  /** The campaign as it would then stand. */
  after: War;
}

/** Works out what an action does, and changes nothing. A host stores the change; a screen shows it as a preview. */
export function perform<N extends ActionName>(
  war: War,
  name: N,
  input: InputOf<N>,
  options?: DraftOptions,
): Result<Performed<ValueOf<N>>> {
  return attempt(() => {
    const chosen: Action = ACTIONS[name];
    const draft = new Draft(war, options);
    const done = chosen.run(draft, validate(chosen.input, input));
    followNames(war, draft);
    const { label, value } = typeof done === 'string' ? { label: done, value: undefined } : done;
    return { label, value: value as ValueOf<N>, change: draft.finish(), rolls: draft.dice.rolls, after: draft };
  });
}
