import type { Failure } from '@warledger/shared/1-core/values/result';
import { troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import { type Throwaway, throwawaySchema } from '@warledger/shared/3-war/battle/records';
import type { ReactNode } from 'react';
import { openDialog, useCloseDialog } from '../../2-kit/dialogs';
import { type Fault, faultsOf } from '../../2-kit/faults';
import { NumberInput } from '../../2-kit/NumberInput';
import { useAll } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { FigureStats } from '../../4-parts/army/FigureStats';
import { TroopsForm } from '../../4-parts/army/TroopsForm';
import { LeaderForm, newLeader } from '../../4-parts/commanders/LeaderForm';
import { Form } from '../../4-parts/forms/Form';
import { FormField, TickField } from '../../4-parts/forms/fields';
import { useForm } from '../../4-parts/forms/use-form';

/** Stores the troops and resolves with something, or else tells `onFailure` why not. */
type StoreThrowaway = (troops: Throwaway, onFailure: (failure: Failure) => void) => Promise<unknown>;

export function openThrowaway(initial: Throwaway, submit: string, store: StoreThrowaway): Promise<unknown> {
  return openDialog(
    { title: say('{A unit} for this battle only'), size: 660 },
    <ThrowawayForm initial={initial} submit={submit} store={store} />,
  );
}

function ThrowawayForm({
  initial,
  submit,
  store,
}: {
  initial: Throwaway;
  submit: string;
  store: StoreThrowaway;
}): ReactNode {
  const close = useCloseDialog();

  const form = useForm({
    troops: initial,
    led: Boolean(initial.leader),
    leader: initial.leader ?? { ...newLeader(), name: 'Commander' },
    hp: initial.hp ?? '',
  });
  const { troops, led, leader, hp } = form.values;
  const asked = { ...troops, leader: led ? leader : undefined, hp: hp === '' ? undefined : hp };
  const parsed = throwawaySchema.safeParse(asked).data;
  const custom = useAll('rule');

  const send = async (_: unknown, refuse: (...faults: Fault[]) => void): Promise<void> => {
    const faults = faultsOf(throwawaySchema, asked).map(({ message, field = '' }) => ({
      message,
      field: field.startsWith('leader') ? field : `troops.${field}`,
    }));
    if (!parsed) refuse(...faults);
    else if (await store(parsed, refuse)) close?.();
  };

  return (
    <Form form={form} submit={submit} onSubmit={send}>
      <FormField as={TroopsForm} path="hp" besideSize={<NumberInput label="hp" placeholder="Full" />} />
      <FigureStats
        figures={parsed ? troopFigures(parsed, { leader: parsed.leader, custom }) : null}
        names={['rating', 'hp', 'ac', 'om', 'morale']}
      />
      <TickField path="led" label="It has a commander" />
      {led && <LeaderForm path="leader" />}
    </Form>
  );
}
