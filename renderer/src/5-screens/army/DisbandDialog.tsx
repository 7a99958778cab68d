import { Radio, Stack, Text } from '@mantine/core';
import { bp, listed, plain } from '@warledger/shared/1-core/text/format';
import { totalOf } from '@warledger/shared/1-core/values/totals';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import { menIn } from '@warledger/shared/2-rules/troops/head-count';
import { saleValue } from '@warledger/shared/3-war/army/gear';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { usePreview } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChroniclePreview } from '../../4-parts/forms/ChroniclePreview';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { FormField } from '../../4-parts/forms/fields';
import { openOnUnits } from '../../4-parts/forms/open-on';
import { useForm } from '../../4-parts/forms/use-form';
import { inTitle } from '../../4-parts/units/titles';

export function openDisband(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `Disband ${inTitle(...chosen)}`, size: 520 }, (units) => <DisbandForm units={units} />);
}

function DisbandForm({ units }: { units: readonly Unit[] }): ReactNode {
  const form = useForm<InputOf<'unit.disband'>>({ units: units.map(({ id }) => id), gear: 'store' });
  const gear = units.flatMap(({ polity, resources }) => (polity ? resources : []));
  const preview = usePreview('unit.disband', form.values, { overrule: true });
  return (
    <ActionForm form={form} action="unit.disband" input={(values) => values} submit="Disband">
      <Text size="sm">
        {plain(menIn(units))}{' '}
        {say('men go home, at no loss to the {polity}. Their service record stays under Former {units}.')}
      </Text>
      {gear.length > 0 && (
        <FormField
          as={Radio.Group}
          path="gear"
          label={`Their ${listed([...new Set(gear.map(({ key }) => entryName(key)))])}`}
        >
          <Stack gap={6} mt={6}>
            <Radio value="store" label={say('Put it in the stores, to issue to another {unit}')} data-autofocus />
            <Radio value="sell" label={`Sell it for ${bp(totalOf(gear.map(saleValue)))}`} />
            <Radio value="abandon" label="Let them keep it" />
          </Stack>
        </FormField>
      )}
      {preview.ok && <ChroniclePreview preview={preview.value} />}
      <Forewarning preview={usePreview('unit.disband', form.values)} />
    </ActionForm>
  );
}
