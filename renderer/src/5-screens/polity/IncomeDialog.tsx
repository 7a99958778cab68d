import { Checkbox, Group, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { optionsOf } from '../../4-parts/forms/choices';
import { politiesToOffer } from '../../4-parts/polity/choices';
import { PurchaseOutlook } from '../../4-parts/polity/PurchaseOutlook';

export function openIncome(polity: Polity): void {
  openDialog({ title: `Weekly income of ${polity.name}`, size: 560 }, <IncomeDialog polity={polity} />);
}

function IncomeDialog({ polity: { id, recurring, tributes, taxes, taxDivisor } }: { polity: Polity }): ReactNode {
  const others = politiesToOffer(
    useWar(),
    tributes.map(({ to }) => to),
  ).filter((each) => each.id !== id);
  const form = useForm({ initialValues: { polity: id, recurring, tributes, taxes, taxDivisor } });
  const asked = (values: typeof form.values): typeof form.values => (values.taxes ? values : { ...values, taxDivisor });
  const preview = usePreview('polity.setIncome', asked(form.values));
  return (
    <ActionForm form={form} action="polity.setIncome" input={asked} submit="Save">
      <Group justify="space-between">
        <div className="caption">Weekly lines; a cost is negative</div>
        <Command icon={IconPlus} onClick={() => form.insertListItem('recurring', { label: '', amount: 1 })}>
          Add a line
        </Command>
      </Group>
      {form.values.recurring.map((_, row) => (
        <Group key={row} gap={6} wrap="nowrap" align="start">
          <TextInput
            aria-label={`Name of line ${row + 1}`}
            placeholder="Tolls, mines, a garrison"
            flex={1}
            {...form.getInputProps(`recurring.${row}.label`)}
          />
          <NumberInput
            aria-label={`BP of line ${row + 1}`}
            w={110}
            {...form.getInputProps(`recurring.${row}.amount`)}
          />
          <IconCommand
            icon={IconX}
            label={`Remove line ${row + 1}`}
            onClick={() => form.removeListItem('recurring', row)}
          />
        </Group>
      ))}
      <Group justify="space-between">
        <div className="caption">Tribute that it pays each week</div>
        <Command
          icon={IconPlus}
          unavailable={others.length === 0 && 'There is no other polity'}
          onClick={() => form.insertListItem('tributes', { to: others[0]?.id ?? id, amount: 1 })}
        >
          Add tribute
        </Command>
      </Group>
      {form.values.tributes.map((_, row) => (
        <Group key={row} gap={6} wrap="nowrap" align="start">
          <NativeSelect
            aria-label={`Receiver of tribute ${row + 1}`}
            flex={1}
            data={optionsOf(others)}
            {...form.getInputProps(`tributes.${row}.to`)}
          />
          <NumberInput
            aria-label={`BP of tribute ${row + 1}`}
            w={110}
            {...form.getInputProps(`tributes.${row}.amount`)}
          />
          <IconCommand
            icon={IconX}
            label={`Remove tribute ${row + 1}`}
            onClick={() => form.removeListItem('tributes', row)}
          />
        </Group>
      ))}
      <Group justify="space-between" wrap="nowrap">
        <Checkbox
          label="Levy taxes"
          description="An Economy check at each Upkeep. A pass brings the check’s total, divided by a number you set"
          {...form.getInputProps('taxes', { type: 'checkbox' })}
        />
        {form.values.taxes && (
          <NumberInput label="Divided by" w={110} flex="none" mr={34} {...form.getInputProps('taxDivisor')} />
        )}
      </Group>
      {form.isDirty() && preview.ok && <PurchaseOutlook polity={id} after={preview.value.after} />}
    </ActionForm>
  );
}
