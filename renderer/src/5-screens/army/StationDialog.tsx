import { NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import { namesOf } from '@warledger/shared/3-war/forces/selection';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { useAll } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { openOnUnits } from '../../4-parts/forms/Current';
import { idOrNull, optionsOf } from '../../4-parts/forms/choices';

export function openStation(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `Station ${namesOf(chosen)}`, size: 420 }, (units) => <StationForm units={units} />);
}

function StationForm({ units }: { units: readonly Unit[] }): ReactNode {
  const places = useAll('place');
  const form = useForm({ initialValues: { place: units[0]?.place ?? places[0]?.id ?? '' } });
  return (
    <ActionForm
      form={form}
      action="unit.set"
      input={({ place }) => ({ units: units.map(({ id }) => id), place: idOrNull<'place'>(place) })}
      submit="Station"
    >
      <NativeSelect
        label="Place"
        description="They are there at once, and leave any march. To spend the days, choose March instead."
        data-autofocus
        data={optionsOf(places, 'In the field')}
        {...form.getInputProps('place')}
      />
    </ActionForm>
  );
}
