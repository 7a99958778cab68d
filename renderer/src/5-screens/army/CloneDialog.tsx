import { Group, Text } from '@mantine/core';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { usePreview } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { NumberField, TickField } from '../../4-parts/forms/fields';
import { openOnUnits } from '../../4-parts/forms/open-on';
import { useForm } from '../../4-parts/forms/use-form';
import { PurchaseOutlooks } from '../../4-parts/polity/PurchaseOutlooks';
import { inTitle } from '../../4-parts/units/titles';
import { UnitsPreview } from '../../4-parts/units/UnitsPreview';

export function openClone(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `Clone ${inTitle(...chosen)}`, size: 740 }, (units) => <CloneForm units={units} />);
}

function CloneForm({ units }: { units: readonly Unit[] }): ReactNode {
  const form = useForm({ copies: 1, raised: false });
  const input = { units: units.map(({ id }) => id), copies: form.values.copies, paid: !form.values.raised };
  const preview = usePreview('unit.clone', input, { overrule: true });
  return (
    <ActionForm form={form} action="unit.clone" input={() => input} submit="Muster the copies">
      <Text size="sm">
        A copy is a fresh muster of the same troops and gear, with no commander, wounds, debts or rulings. It stands
        where its model is stationed, or else in the field.
      </Text>
      <Group align="start">
        <NumberField path="copies" label={units.length > 1 ? 'Copies of each' : 'Copies'} w={160} data-autofocus />
        <TickField path="raised" mt={28} label="Already raised: pay nothing now" />
      </Group>
      {preview.ok && <UnitsPreview after={preview.value.after} units={preview.value.value} />}
      <Forewarning preview={usePreview('unit.clone', input)} fields={!form.errors.copies} />
      {preview.ok && <PurchaseOutlooks polities={units.map(({ polity }) => polity)} after={preview.value.after} />}
    </ActionForm>
  );
}
