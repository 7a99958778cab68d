import { Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { SIZES, stepSize } from '@warledger/shared/2-rules/troops/sizes';
import { namesOf } from '@warledger/shared/3-war/forces/selection';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { NumberInput } from '../../2-kit/NumberInput';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { openOn, openOnUnits } from '../../4-parts/forms/Current';
import { unitOptions } from '../../4-parts/forms/choices';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { Outcome } from '../../4-parts/forms/Outcome';
import { useEditForm } from '../../4-parts/forms/use-edit-form';
import { sizeOptions } from '../../4-parts/units/sizes';
import { UnitsPreview } from '../../4-parts/units/UnitsPreview';

export function openSplit({ id, name }: Unit): void {
  openOn(id, { title: `Split ${name}`, size: 740 }, (unit) => <SplitForm unit={unit} />);
}

export function openMerge(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `Merge ${namesOf(chosen)}`, size: 740 }, (units) => <MergeForm units={units} />);
}

function SplitForm({ unit }: { unit: Unit }): ReactNode {
  const form = useEditForm({ size: stepSize(unit.size, -1) ?? 'I', count: '' as number | '' });
  const { size, count } = form.values;
  const input = { unit: unit.id, size, count: count === '' ? undefined : count };
  const preview = usePreview('unit.split', input, { overrule: true });
  return (
    <ActionForm form={form} action="unit.split" input={() => input} submit="Split">
      <Group grow align="start">
        <NativeSelect
          label="Into units of size"
          data-autofocus
          data={sizeOptions(SIZES.slice(0, SIZES.indexOf(unit.size)))}
          {...form.getInputProps('size')}
        />
        <NumberInput label="How many" placeholder="As many as it fills" {...form.getInputProps('count')} />
      </Group>
      <Text size="sm">
        The rest of the men form the largest units that they fill. Each part has its share of hp, gear, arrears and any
        ruling on Consumption. The first keeps the commander, the siege engines and the bill for potions.
      </Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={preview.value.value} />}
      {preview.ok && <Outcome preview={preview.value} />}
      <Forewarning preview={usePreview('unit.split', input)} fields={!form.errors.count} />
    </ActionForm>
  );
}

function MergeForm({ units }: { units: readonly Unit[] }): ReactNode {
  const war = useWar();
  const form = useForm({ initialValues: { into: units[0]?.id as Id<'unit'>, name: '' } });
  const { into, name } = form.values;
  const input = { units: [into, ...units.map(({ id }) => id)], name: name.trim() || undefined };
  const preview = usePreview('unit.merge', input, { overrule: true });
  return (
    <ActionForm form={form} action="unit.merge" input={() => input} submit="Merge">
      <Group grow align="start">
        <NativeSelect
          label="Merge into"
          data-autofocus
          data={unitOptions(war, units)}
          {...form.getInputProps('into')}
        />
        <TextInput label="New name" placeholder="Keep its name" {...form.getInputProps('name')} />
      </Group>
      <Text size="sm">
        The merged unit has their share of hp, the lowest Morale, all their arrears, rulings and siege engines, and the
        gear that they all have.
      </Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={[into]} />}
      {preview.ok && <Outcome preview={preview.value} />}
      <Forewarning preview={usePreview('unit.merge', input)} />
    </ActionForm>
  );
}
