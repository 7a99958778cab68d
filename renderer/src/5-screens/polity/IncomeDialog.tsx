import { Group } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { governmentOf } from '@warledger/shared/3-war/government/records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { deepEqual } from 'fast-equals';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { NumberField, TextField, TickField } from '../../4-parts/forms/fields';
import { hiddenIf } from '../../4-parts/forms/hidden';
import { openOn } from '../../4-parts/forms/open-on';
import { politiesToOffer, recordOptions } from '../../4-parts/forms/options';
import { useForm } from '../../4-parts/forms/use-form';
import { PurchaseOutlook } from '../../4-parts/polity/PurchaseOutlook';

export function openIncome({ id, name }: Polity): void {
  openOn(id, { title: `Weekly income of ${name}`, size: 560 }, (polity) => <IncomeDialog polity={polity} />);
}

function IncomeDialog({ polity: { id, recurring, tributes, taxes, taxDivisor } }: { polity: Polity }): ReactNode {
  const war = useWar();
  const governed = governmentOf(war, id);
  const others = politiesToOffer(
    war,
    tributes.map(({ to }) => to),
  ).filter((each) => each.id !== id);
  const stored = { polity: id, recurring, tributes, taxes, taxDivisor };
  const form = useForm(stored, {
    editing: true,
    hidden: (values) => (governed ? { taxes } : hiddenIf(!values.taxes, { taxDivisor })),
  });
  const preview = usePreview('polity.setIncome', form.values);
  return (
    <ActionForm form={form} action="polity.setIncome" input={(values) => values} submit="Save">
      <Group justify="space-between">
        <div className="caption">Weekly lines; a cost is negative</div>
        <Command icon={IconPlus} onClick={() => form.insertListItem('recurring', { label: '', amount: 1 })}>
          Add a line
        </Command>
      </Group>
      {form.values.recurring.map((_, row) => (
        <Group key={row} gap={6} wrap="nowrap" align="start">
          <TextField
            path={`recurring.${row}.label`}
            aria-label={`Name of line ${row + 1}`}
            placeholder="Tolls, mines, a garrison"
            flex={1}
          />
          <NumberField path={`recurring.${row}.amount`} aria-label={`BP of line ${row + 1}`} w={110} />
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
          unavailable={others.length === 0 && say('There is no other {polity}')}
          onClick={() => form.insertListItem('tributes', { to: others[0]?.id ?? id, amount: 1 })}
        >
          Add tribute
        </Command>
      </Group>
      {form.values.tributes.map((_, row) => (
        <Group key={row} gap={6} wrap="nowrap" align="start">
          <ChoiceField
            path={`tributes.${row}.to`}
            aria-label={`Receiver of tribute ${row + 1}`}
            flex={1}
            options={recordOptions(others)}
          />
          <NumberField path={`tributes.${row}.amount`} aria-label={`BP of tribute ${row + 1}`} w={110} />
          <IconCommand
            icon={IconX}
            label={`Remove tribute ${row + 1}`}
            onClick={() => form.removeListItem('tributes', row)}
          />
        </Group>
      ))}
      <Group justify="space-between" wrap="nowrap">
        <TickField
          path="taxes"
          label="Levy taxes"
          description="An Economy check at each Upkeep. A pass brings the check’s total, divided by a number you set"
        />
        <NumberField
          path="taxDivisor"
          label={governed ? 'A turn’s taxes are divided by' : 'Divided by'}
          w={governed ? 200 : 110}
          flex="none"
          mr={34}
        />
      </Group>
      {!deepEqual(form.values, stored) && preview.ok && <PurchaseOutlook polity={id} after={preview.value.after} />}
    </ActionForm>
  );
}
