import { Button, Checkbox, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Failure } from '@warledger/shared/1-core/values/result';
import { troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import { type Throwaway, throwawaySchema } from '@warledger/shared/3-war/battle/records';
import { type FormEvent, type ReactNode, useState } from 'react';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog, useCloseDialog } from '../../2-kit/dialogs';
import { faultsOf, showFaults, stopsAtField } from '../../2-kit/faults';
import { NumberInput } from '../../2-kit/NumberInput';
import { useAll } from '../../3-session/mirror/hooks';
import { FigureStats } from '../../4-parts/army/FigureStats';
import { TroopsForm } from '../../4-parts/army/TroopsForm';
import { BLANK_LEADER, LeaderForm } from '../../4-parts/commanders/LeaderForm';

/** Stores the troops and resolves with something, or else tells `onFailure` why not. */
type StoreThrowaway = (troops: Throwaway, onFailure: (failure: Failure) => void) => Promise<unknown>;

export function openThrowaway(initial: Throwaway, submit: string, store: StoreThrowaway): Promise<unknown> {
  return openDialog(
    { title: 'A unit for this battle only', size: 660 },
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
  const [fault, setFault] = useState<string | null>(null);
  const form = useForm({
    initialValues: {
      troops: initial,
      led: Boolean(initial.leader),
      leader: initial.leader ?? { ...BLANK_LEADER, name: 'Commander' },
      hp: initial.hp ?? '',
    },
  });
  const { troops, led, leader, hp } = form.values;
  const asked = { ...troops, leader: led ? leader : undefined, hp: hp === '' ? undefined : hp };
  const parsed = throwawaySchema.safeParse(asked).data;
  const custom = useAll('rule');

  const onSubmit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    event.stopPropagation();
    const element = event.currentTarget;
    if (stopsAtField(form, element)) return;
    const faults = faultsOf(throwawaySchema, asked).map(({ message, field = '' }) => ({
      message,
      field: field.startsWith('leader') ? field : `troops.${field}`,
    }));
    setFault(showFaults(form, element, faults));
    if (parsed && (await store(parsed, (failure) => setFault(showFaults(form, element, [failure]))))) close?.();
  };

  return (
    <form onSubmit={onSubmit} noValidate>
      <Stack gap="sm">
        <TroopsForm
          value={troops}
          errors={form.errors}
          onChange={(changed) => form.setFieldValue('troops', { ...troops, ...changed })}
          besideSize={<NumberInput label="hp" placeholder="Full" {...form.getInputProps('hp')} />}
        />
        <FigureStats
          figures={parsed ? troopFigures(parsed, { leader: parsed.leader, custom }) : null}
          names={['unitHd', 'hp', 'ac', 'om', 'morale']}
        />
        <Checkbox label="It has a commander" {...form.getInputProps('led', { type: 'checkbox' })} />
        {led && (
          <LeaderForm
            value={leader}
            errors={form.errors}
            onChange={(changed) => form.setFieldValue('leader', changed)}
          />
        )}
      </Stack>
      <DialogButtons fault={fault}>
        <Button type="submit">{submit}</Button>
      </DialogButtons>
    </form>
  );
}
