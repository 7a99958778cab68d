import { Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { Unit } from '@warledger/shared/army/records';
import { namesOf } from '@warledger/shared/army/selection';
import { SIZES, stepSize } from '@warledger/shared/army/sizes';
import type { Id } from '@warledger/shared/campaign/ids';
import type { ReactNode } from 'react';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { NumberInput } from '../kit/NumberInput';
import { usePreview } from '../session/hooks';
import { optionsOf } from './choices';
import { Forewarning } from './Forewarning';
import { sizeOptions } from './TroopsForm';
import { UnitsPreview } from './UnitsPreview';

export function openSplit(unit: Unit): void {
  openDialog({ title: `Split ${unit.name}`, size: 740 }, <SplitForm unit={unit} />);
}

export function openMerge(units: readonly Unit[]): void {
  openDialog({ title: `Merge ${namesOf(units)}`, size: 740 }, <MergeForm units={units} />);
}

function SplitForm({ unit }: { unit: Unit }): ReactNode {
  const form = useForm({ initialValues: { size: stepSize(unit.size, -1) ?? 'I', count: '' as number | '' } });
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
        The rest of the men form the largest units that they fill. Each part keeps the gear and its share of hp and
        arrears; the first keeps the commander and any siege engines.
      </Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={preview.value.value} />}
      <Forewarning preview={usePreview('unit.split', input)} fields={!form.errors.count} />
    </ActionForm>
  );
}

function MergeForm({ units }: { units: readonly Unit[] }): ReactNode {
  const form = useForm({ initialValues: { into: units[0]?.id as Id<'unit'>, name: '' } });
  const { into, name } = form.values;
  const input = { units: [into, ...units.map(({ id }) => id)], name: name.trim() || undefined };
  const preview = usePreview('unit.merge', input, { overrule: true });
  return (
    <ActionForm form={form} action="unit.merge" input={() => input} submit="Merge">
      <Group grow align="start">
        <NativeSelect label="Into" data-autofocus data={optionsOf(units)} {...form.getInputProps('into')} />
        <TextInput label="New name" placeholder="Keep its name" {...form.getInputProps('name')} />
      </Group>
      <Text size="sm">
        The merged unit has their share of hp, the lowest Morale and all their arrears. Gear that only some of them have
        goes to the stores.
      </Text>
      {preview.ok && <UnitsPreview after={preview.value.after} units={[into]} />}
      <Forewarning preview={usePreview('unit.merge', input)} />
    </ActionForm>
  );
}
