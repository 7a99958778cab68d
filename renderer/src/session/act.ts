import type { ActionName, InputOf, ValueOf } from '@warledger/shared/campaign/actions';
import type { Failure, Result } from '@warledger/shared/campaign/result';
import type { TypedDice } from '@warledger/shared/dice/table-dice';
import type { Payload } from '@warledger/shared/host/contract';
import { openConflict } from '../files/ConflictDialog';
import { host } from '../host/host';
import { showFailure } from '../kit/notices';
import { askToOverrule } from './OverruleDialog';
import { usePreferences } from './preferences';
import { askForRoll } from './RollDialog';
import { applyUpdate, useSession } from './session';

export interface ActOptions {
  /** Dice typed ahead. Its `ask` overrides the GM's "Type dice" switch. */
  typed?: TypedDice;
  overrule?: boolean;
  /** Shows a failure in the caller's own way, instead of as a notice. */
  onFailure?: (failure: Failure) => void;
  /** Lets a run of actions stop asking once the GM has chosen "Roll the rest". */
  onRollTheRest?: () => void;
}

/** Null if nothing was done: the GM has been told why, or has backed out. */
type Acted<N extends ActionName> = { value: ValueOf<N> } | null;

const underWay = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

/** Stores an action, asking the GM on the way for any typed dice and for leave to overrule a caution. */
export async function act<N extends ActionName>(
  name: N,
  input: InputOf<N>,
  options: ActOptions = {},
): Promise<Acted<N>> {
  // The second half of a double click.
  const signature = JSON.stringify([name, input]);
  if (underWay.has(signature)) return null;
  underWay.add(signature);
  try {
    return (await settle(name, input, options)) as Acted<N>;
  } finally {
    underWay.delete(signature);
  }
}

export function undo(): Promise<void> {
  return retrace('campaign.undo');
}

export function redo(): Promise<void> {
  return retrace('campaign.redo');
}

async function settle(name: ActionName, input: unknown, options: ActOptions): Promise<{ value: unknown } | null> {
  const answers = [...(options.typed?.answers ?? [])];
  let ask = options.typed?.ask ?? usePreferences.getState().typeDice;
  let { overrule } = options;
  for (;;) {
    const result = await send({ name, input, typed: { answers, ask }, overrule });
    if (result.ok) return { value: result.value };
    const { failure } = result;
    if (failure.kind === 'caution') {
      overrule = await askToOverrule(failure.cautions);
      if (!overrule) return null;
    } else if (failure.kind === 'roll') {
      const answer = await askForRoll(failure.roll);
      if (answer === undefined) return null;
      ask = answer !== 'rest';
      if (answer === 'rest') options.onRollTheRest?.();
      else answers.push({ key: failure.roll.key, total: answer });
    } else {
      report(failure, options.onFailure);
      return null;
    }
  }
}

function send(request: Omit<Payload<'campaign.act'>, 'revision'>): Promise<Result<unknown>> {
  return inTurn(async () => {
    const result = await host.call('campaign.act', {
      ...request,
      revision: shownRevision(),
    });
    if (!result.ok) return result;
    applyUpdate(result.value.update);
    return { ok: true, value: result.value.value };
  });
}

function retrace(request: 'campaign.undo' | 'campaign.redo'): Promise<void> {
  return inTurn(async () => {
    const result = await host.call(request, { revision: shownRevision() });
    if (result.ok) applyUpdate(result.value);
    else report(result.failure);
  });
}

function report(failure: Failure, onFailure?: (failure: Failure) => void): void {
  if (failure.kind === 'conflict') void openConflict(failure.message);
  else if (onFailure) onFailure(failure);
  else showFailure(failure.message);
}

/** Each request waits for the one before, so that it names the revision that the last one left. */
function inTurn<T>(request: () => Promise<T>): Promise<T> {
  const turn = queue.then(request, request);
  queue = turn;
  return turn;
}

function shownRevision(): string {
  return useSession.getState().file?.revision ?? '';
}
