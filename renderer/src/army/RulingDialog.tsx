import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { RULED_FIGURES } from '@warledger/shared/army/orders';
import type { Unit, UnitRuling } from '@warledger/shared/army/records';
import { namesOf } from '@warledger/shared/army/selection';
import type { ReactNode } from 'react';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { NumberInput } from '../kit/NumberInput';
import { usePreview } from '../session/hooks';
import { UnitsPreview } from './UnitsPreview';

const FIGURE_OPTIONS = Object.entries(RULED_FIGURES).map(([value, label]) => ({ value, label }));
const MODES = [
  { value: 'add', label: 'Add' },
  { value: 'set', label: 'Set to' },
];

export function openRuling(units: readonly Unit[]): void {
  openDialog({ title: `A ruling on ${namesOf(units)}`, size: 740 }, <RulingForm units={units} />);
}

function RulingForm({ units }: { units: readonly Unit[] }): ReactNode {
  const form = useForm<Omit<UnitRuling, 'until'> & { days: number | '' }>({
    initialValues: { name: '', figure: 'om', mode: 'add', amount: 1, days: '' },
  });
  const { days, ...ruling } = form.values;
  const input = { ...ruling, units: units.map(({ id }) => id), days: days === '' ? null : days };
  const preview = usePreview('unit.addRuling', { ...input, name: input.name.trim() || 'this one' });
  return (
    <ActionForm form={form} action="unit.addRuling" input={() => input} submit="Make the ruling">
      <TextInput label="Why" placeholder="Forced march" data-autofocus {...form.getInputProps('name')} />
      <Group grow align="start">
        <NativeSelect label="Figure" data={FIGURE_OPTIONS} {...form.getInputProps('figure')} />
        <NativeSelect label="How" data={MODES} {...form.getInputProps('mode')} />
        <NumberInput label="Amount" {...form.getInputProps('amount')} />
        <NumberInput label="For how many days" placeholder="Until lifted" {...form.getInputProps('days')} />
      </Group>
      {preview.ok && <UnitsPreview after={preview.value.after} units={input.units} />}
    </ActionForm>
  );
}
