import type { TypedDice } from '@warledger/shared/1-core/dice/table-dice';
import type { Failure, Result } from '@warledger/shared/1-core/values/result';
import type { Update } from '@warledger/shared/6-app/host/contract';
import type { ActionName, InputOf, ValueOf } from '@warledger/shared/6-app/registry/actions';
import { host } from '../../1-base/host/host';
import { clearFailures, showFailure } from '../../2-kit/notices';
import { openConflict } from './ConflictDialog';
import { confirmInStep, watchForChangesElsewhere } from './following';
import { offerNewVolume } from './new-volume';
import { askToOverrule } from './OverruleDialog';
import { usePreferences } from './preferences';
import { askForRoll } from './RollDialog';
import { applyUpdate, useSession } from './session';
import { inTurn } from './turns';
import { untilAnswered } from './until-answered';

export interface ActOptions {
  /** Dice typed ahead. Its `ask` overrides the GM's "Type dice" switch. */
  typed?: TypedDice;
  /** The cautions that the GM has read already. Any other is asked about. */
  overrule?: string[];
  /** Shows a failure in the caller's own way, instead of as a notice. */
  onFailure?: (failure: Failure) => void;
  /** Lets a run of actions stop asking once the GM has chosen "Roll the rest". */
  onRollTheRest?: () => void;
}

/** Null if nothing was done: the GM has been told why, or has backed out. */
type Acted<N extends ActionName> = { value: ValueOf<N> } | null;

const CHANGED_ELSEWHERE =
  'The campaign was changed in another tab meanwhile, so nothing was done. Look again, and repeat it if need be.';
const IN_DOUBT = 'This may or may not have been saved. If it was, Undo will name it.';

const underWay = new Set<string>();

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
    return (await store(name, input, options)) as Acted<N>;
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

async function store(name: ActionName, input: unknown, options: ActOptions): Promise<{ value: unknown } | null> {
  const { typed, overrule = [], onFailure, onRollTheRest } = options;
  const send = sender();
  const result = await untilAnswered(
    (answers) =>
      send(
        (revision) => host.call('campaign.act', { name, input, ...answers, revision }),
        ({ update }) => update,
      ),
    { typed: { answers: typed?.answers ?? [], ask: typed?.ask ?? usePreferences.getState().typeDice }, overrule },
    {
      overrules: askToOverrule,
      async rolls(roll) {
        const answer = await askForRoll(roll);
        if (answer === 'rest') onRollTheRest?.();
        return answer;
      },
    },
  );
  if (result?.ok) return { value: result.value.value };
  if (result) await report(result.failure, onFailure);
  return null;
}

async function retrace(request: 'campaign.undo' | 'campaign.redo'): Promise<void> {
  const result = await sender()(
    (revision) => host.call(request, { revision }),
    (update) => update,
  );
  if (!result.ok) await report(result.failure);
}

type Send = <T>(
  request: (revision: string) => Promise<Result<T>>,
  updateIn: (reply: T) => Update,
) => Promise<Result<T>>;

/** Sends what the GM has decided on now, for as long as no other window changes what they were looking at. */
function sender(): Send {
  const changedElsewhere = watchForChangesElsewhere();
  return (request, updateIn) =>
    inTurn(async () => {
      const { file } = useSession.getState();
      if (!file) return { ok: false, failure: { kind: 'refused', message: 'No campaign is open' } };
      if (changedElsewhere()) return { ok: false, failure: { kind: 'refused', message: CHANGED_ELSEWHERE } };
      const result = await request(file.revision);
      if (result.ok) {
        clearFailures();
        applyUpdate(updateIn(result.value));
      }
      return result;
    });
}

async function report(failure: Failure, onFailure?: (failure: Failure) => void): Promise<void> {
  if (failure.kind === 'conflict') return void openConflict(failure.message);
  if (failure.kind === 'full') return void offerNewVolume(failure.message);
  // It may have failed because this window had missed some news.
  await confirmInStep();
  const inDoubt = failure.kind === 'unanswered';
  const message = inDoubt ? `${failure.message} ${IN_DOUBT}` : failure.message;
  if (onFailure) onFailure({ ...failure, message });
  else showFailure(message, inDoubt ? 'No answer' : undefined);
}
