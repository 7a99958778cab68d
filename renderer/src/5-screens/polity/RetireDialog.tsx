import { Alert, NativeSelect, Radio, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { bp, counted, listed } from '@warledger/shared/1-core/text/format';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { armyOf } from '@warledger/shared/3-war/statecraft/retirement';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { idOrNull, optionsOf } from '../../4-parts/forms/choices';

export function openRetirePolity(polity: Polity): void {
  openDialog({ title: `Retire ${polity.name}`, size: 480 }, <RetireForm polity={polity} />);
}

function RetireForm({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const form = useForm<{ heir: string; army: 'disbands' | 'fightsOn' }>({
    initialValues: { heir: '', army: 'disbands' },
  });
  const asked = { polity: polity.id, heir: idOrNull<'polity'>(form.values.heir), army: form.values.army };
  const preview = usePreview('polity.retire', asked);
  const others = politiesOf(war).filter(({ id }) => id !== polity.id);
  const heir = others.find(({ id }) => id === asked.heir);
  const { units, commanders } = armyOf(war, polity.id);
  const forces = [
    units.length > 0 && counted(units.length, 'unit'),
    commanders.length > 0 && counted(commanders.length, 'commander'),
  ].filter((words) => words !== false);
  return (
    <ActionForm form={form} action="polity.retire" input={() => asked} submit="Retire">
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
      {forces.length > 0 && (
        <Radio.Group label={`What becomes of its ${listed(forces)}`} {...form.getInputProps('army')}>
          <Stack gap={6} mt={6}>
            <Radio value="disbands" label="Units disband, and commanders retire" />
            <Radio value="fightsOn" label={heir ? `They serve ${heir.name}` : 'They fight on, with no polity'} />
          </Stack>
        </Radio.Group>
      )}
      <Alert color={preview.ok ? 'gray' : 'orange'} p="xs" role="status" title={preview.ok && 'What will happen'}>
        {preview.ok ? preview.value.value.join(' ') : preview.failure.message}
      </Alert>
    </ActionForm>
  );
}
