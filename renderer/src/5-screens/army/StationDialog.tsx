import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { useAll } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { openOnUnits } from '../../4-parts/forms/open-on';
import { none, recordOptions } from '../../4-parts/forms/options';
import { useForm } from '../../4-parts/forms/use-form';
import { inTitle } from '../../4-parts/units/titles';

export function openStation(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `Station ${inTitle(...chosen)}`, size: 420 }, (units) => <StationForm units={units} />);
}

function StationForm({ units }: { units: readonly Unit[] }): ReactNode {
  const places = useAll('place');
  const form = useForm({ place: units[0]?.place ?? places[0]?.id ?? null });
  return (
    <ActionForm
      form={form}
      action="unit.set"
      input={({ place }) => ({ units: units.map(({ id }) => id), place })}
      submit="Station"
    >
      <ChoiceField
        path="place"
        label="Place"
        description="They are there at once, and leave any march. To spend the days, choose March instead."
        data-autofocus
        options={[...recordOptions(places), none('In the field')]}
      />
    </ActionForm>
  );
}
