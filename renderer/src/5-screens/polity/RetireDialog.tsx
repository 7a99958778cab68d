import { Alert, Radio, Stack, Text } from '@mantine/core';
import { bp, counted, listed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { armyOf } from '@warledger/shared/3-war/statecraft/retirement';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { FormField } from '../../4-parts/forms/fields';
import { none, recordOptions } from '../../4-parts/forms/options';
import { useForm } from '../../4-parts/forms/use-form';

export function openRetirePolity(polity: Polity): void {
  openDialog({ title: `Retire ${polity.name}`, size: 480 }, <RetireForm polity={polity} />);
}

function RetireForm({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const form = useForm<{ heir: Id<'polity'> | null; army: 'disbands' | 'fightsOn' }>({ heir: null, army: 'disbands' });
  const asked = { ...form.values, polity: polity.id };
  const preview = usePreview('polity.retire', asked);
  const others = politiesOf(war).filter(({ id }) => id !== polity.id);
  const heir = others.find(({ id }) => id === asked.heir);
  const { units, commanders } = armyOf(war, polity.id);
  const forces = [
    units.length > 0 && counted(units.length, say('{unit}')),
    commanders.length > 0 && counted(commanders.length, 'commander'),
  ].filter((words) => words !== false);
  return (
    <ActionForm form={form} action="polity.retire" input={() => asked} submit="Retire">
      <Text size="sm">
        It leaves the War room and every Upkeep. Its ledger and history stay, and it can be recalled.
      </Text>
      <ChoiceField
        path="heir"
        label="Conquered by"
        description={
          heir
            ? `${heir.name} takes its ${bp(polity.treasury)}, its places, its stores and its captives`
            : 'Its places are left to nobody, and its captives go free'
        }
        options={[...recordOptions(others), none('Nobody')]}
        data-autofocus
      />
      {forces.length > 0 && (
        <FormField as={Radio.Group} path="army" label={`What becomes of its ${listed(forces)}`}>
          <Stack gap={6} mt={6}>
            <Radio value="disbands" label={say('{Units} disband, and commanders retire')} />
            <Radio value="fightsOn" label={heir ? `They serve ${heir.name}` : say('They fight on, with no {polity}')} />
          </Stack>
        </FormField>
      )}
      <Alert color={preview.ok ? 'gray' : 'orange'} p="xs" role="status" title={preview.ok && 'What will happen'}>
        {preview.ok ? preview.value.value.join(' ') : preview.failure.message}
      </Alert>
    </ActionForm>
  );
}
