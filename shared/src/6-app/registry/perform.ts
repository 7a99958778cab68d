import type { Roll } from '../../1-core/dice/table-dice';
import { attempt, type Result } from '../../1-core/values/result';
import { validate } from '../../1-core/values/validate';
import { noteLostPlaces } from '../../3-war/agenda/follow';
import { followNames } from '../../3-war/battle/naming';
import type { Action, Done } from '../../3-war/campaign/action';
import { Draft, type DraftOptions } from '../../3-war/campaign/draft';
import type { Change } from '../../3-war/campaign/records';
import { wordedResult } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { followEvents } from '../../3-war/events/follow';
import { followSieges } from '../../3-war/sieges/follow';
import { followSight } from '../../3-war/sight/look';
import { followOrders } from '../../3-war/standing-orders/follow';
import { ACTIONS, type ActionName, type InputOf, type ValueOf } from './actions';
import { changeToStore } from './schemas';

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
  const result = attempt(() => {
    const chosen: Action = ACTIONS[name];
    const draft = new Draft(war, options);
    const done = chosen.run(draft, validate(chosen.input, input));
    followSieges(draft);
    followOrders(draft);
    followEvents(draft);
    noteLostPlaces(war, draft);
    followSight(war, draft);
    followNames(war, draft);
    const { label, value } = typeof done === 'string' ? { label: done, value: undefined } : done;
    return { label, value: value as ValueOf<N>, change: changeToStore(draft), rolls: draft.dice.rolls, after: draft };
  });
  return wordedResult(war, result);
}
