import { Radio, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { saleValue } from '@warledger/shared/army/gear';
import { menIn } from '@warledger/shared/army/head-count';
import type { Unit } from '@warledger/shared/army/records';
import { namesOf } from '@warledger/shared/army/selection';
import type { InputOf } from '@warledger/shared/campaign/actions';
import { bp, listed, plain } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';

export function openDisband(units: readonly Unit[]): void {
  openDialog({ title: `Disband ${namesOf(units)}`, size: 480 }, <DisbandForm units={units} />);
}

function DisbandForm({ units }: { units: readonly Unit[] }): ReactNode {
  const form = useForm<InputOf<'unit.disband'>>({ initialValues: { units: units.map(({ id }) => id), gear: 'store' } });
  const gear = units.flatMap(({ polity, resources }) => (polity ? resources : []));
  const worth = gear.reduce((sum, pick) => sum + saleValue(pick), 0);
  const owed = units.reduce((sum, { arrears }) => sum + arrears, 0);
  return (
    <ActionForm form={form} action="unit.disband" input={(values) => values} submit="Disband">
      <Text size="sm">
        {plain(menIn(units))} men go home, at no loss to the polity. Their service record stays under Former units.
        {owed > 0 && ` The ${bp(owed)} that they are owed is never paid.`}
      </Text>
      {gear.length > 0 && (
        <Radio.Group
          label={`Their ${listed([...new Set(gear.map(({ key }) => key))])}`}
          {...form.getInputProps('gear')}
        >
          <Stack gap={6} mt={6}>
            <Radio value="store" label="Put it in the stores, to issue to another unit" data-autofocus />
            <Radio value="sell" label={`Sell it for ${bp(worth)}`} />
            <Radio value="abandon" label="Let them keep it" />
          </Stack>
        </Radio.Group>
      )}
    </ActionForm>
  );
}
