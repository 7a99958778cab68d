import { NativeSelect, Radio, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { bp, counted } from '@warledger/shared/figures/format';
import type { Polity } from '@warledger/shared/polity/records';
import { politiesOf } from '@warledger/shared/polity/standing';
import { payOrderOf } from '@warledger/shared/upkeep/accounts';
import type { ReactNode } from 'react';
import { idOrNull, optionsOf } from '../army/choices';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { useWar } from '../session/hooks';

export function openRetirePolity(polity: Polity): void {
  openDialog({ title: `Retire ${polity.name}`, size: 480 }, <RetireForm polity={polity} />);
}

function RetireForm({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const form = useForm<{ heir: string; army: 'disbands' | 'fightsOn' }>({
    initialValues: { heir: '', army: 'disbands' },
  });
  const others = politiesOf(war).filter(({ id }) => id !== polity.id);
  const heir = others.find(({ id }) => id === form.values.heir);
  const units = payOrderOf(war, polity).length;
  return (
    <ActionForm
      form={form}
      action="polity.retire"
      input={(values) => ({ polity: polity.id, heir: idOrNull<'polity'>(values.heir), army: values.army })}
      submit="Retire"
    >
      <Text size="sm">
        It leaves the War room and every Upkeep. Its ledger and history stay, and it can be recalled.
      </Text>
      <NativeSelect
        label="Conquered by"
        description={
          heir
            ? `${heir.name} takes its ${bp(polity.treasury)}, its places, its stores and its captives`
            : 'Its places are left to nobody, and its captives go free'
        }
        data={optionsOf(others, 'Nobody')}
        data-autofocus
        {...form.getInputProps('heir')}
      />
      {units > 0 && (
        <Radio.Group label={`Its army of ${counted(units, 'unit')}`} {...form.getInputProps('army')}>
          <Stack gap={6} mt={6}>
            <Radio value="disbands" label="Disbands, and its commanders retire" />
            <Radio value="fightsOn" label={heir ? `Serves ${heir.name}` : 'Fights on, with no polity'} />
          </Stack>
        </Radio.Group>
      )}
    </ActionForm>
  );
}
