import { Group } from '@mantine/core';
import { type UnitRuling, unitRulingSchema } from '@warledger/shared/2-rules/troops/unit-rulings';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { usePreview } from '../../3-session/mirror/hooks';
import { ruleSetInPlay } from '../../3-session/mirror/words';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { NumberField, TextField } from '../../4-parts/forms/fields';
import { openOnUnits } from '../../4-parts/forms/open-on';
import { useForm } from '../../4-parts/forms/use-form';
import { inTitle } from '../../4-parts/units/titles';
import { UnitsPreview } from '../../4-parts/units/UnitsPreview';

const MODES = [
  { value: 'add', label: 'Add' },
  { value: 'set', label: 'Set to' },
];

export function openRuling(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `A ruling on ${inTitle(...chosen)}`, size: 740 }, (units) => (
    <RulingForm units={units} />
  ));
}

function RulingForm({ units }: { units: readonly Unit[] }): ReactNode {
  const form = useForm<Omit<UnitRuling, 'until'> & { days: number | null }>({
    name: '',
    figure: 'om',
    mode: 'add',
    amount: 1,
    days: null,
  });
  const input = { ...form.values, units: units.map(({ id }) => id) };
  const preview = usePreview('unit.addRuling', { ...input, name: input.name.trim() || 'this one' });
  return (
    <ActionForm form={form} action="unit.addRuling" input={() => input} submit="Make the ruling">
      <TextField path="name" label="Reason" placeholder="Forced march" data-autofocus />
      <Group grow align="start">
        <ChoiceField
          path="figure"
          label="What it changes"
          options={unitRulingSchema.shape.figure.options.map((value) => ({
            value,
            label: ruleSetInPlay().figures[value].label,
          }))}
        />
        <ChoiceField path="mode" label="Add or set" options={MODES} />
        <NumberField path="amount" label="Amount" />
        <NumberField path="days" label="For how many days" blank="Until lifted" />
      </Group>
      {preview.ok && <UnitsPreview after={preview.value.after} units={input.units} />}
      <Forewarning preview={preview} />
    </ActionForm>
  );
}
