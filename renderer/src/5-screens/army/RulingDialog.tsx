import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { UnitRuling } from '@warledger/shared/2-rules/troops/unit-rulings';
import { RULED_FIGURES } from '@warledger/shared/3-war/army/rulings';
import { namesOf } from '@warledger/shared/3-war/forces/selection';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { NumberInput } from '../../2-kit/NumberInput';
import { usePreview } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { openOnUnits } from '../../4-parts/forms/Current';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { UnitsPreview } from '../../4-parts/units/UnitsPreview';

const FIGURE_OPTIONS = Object.entries(RULED_FIGURES).map(([value, label]) => ({ value, label }));
const MODES = [
  { value: 'add', label: 'Add' },
  { value: 'set', label: 'Set to' },
];

export function openRuling(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `A ruling on ${namesOf(chosen)}`, size: 740 }, (units) => <RulingForm units={units} />);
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
      <TextInput label="Reason" placeholder="Forced march" data-autofocus {...form.getInputProps('name')} />
      <Group grow align="start">
        <NativeSelect label="What it changes" data={FIGURE_OPTIONS} {...form.getInputProps('figure')} />
        <NativeSelect label="Add or set" data={MODES} {...form.getInputProps('mode')} />
        <NumberInput label="Amount" {...form.getInputProps('amount')} />
        <NumberInput label="For how many days" placeholder="Until lifted" {...form.getInputProps('days')} />
      </Group>
      {preview.ok && <UnitsPreview after={preview.value.after} units={input.units} />}
      <Forewarning preview={preview} />
    </ActionForm>
  );
}
