import { readHex } from '@warledger/shared/1-core/hexes/hex';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { TextField } from '../../4-parts/forms/fields';
import { openOnUnits } from '../../4-parts/forms/open-on';
import { none, recordOptions } from '../../4-parts/forms/options';
import { useForm } from '../../4-parts/forms/use-form';
import { inTitle } from '../../4-parts/units/titles';

export function openStation(chosen: readonly Unit[]): void {
  openOnUnits(chosen, { title: `Station ${inTitle(...chosen)}`, size: 420 }, (units) => <StationForm units={units} />);
}

function StationForm({ units }: { units: readonly Unit[] }): ReactNode {
  const war = useWar();
  const places = war.all('place');
  const form = useForm({ place: units[0]?.place ?? places[0]?.id ?? null, hex: '' });
  return (
    <ActionForm
      form={form}
      action="unit.set"
      // The action refuses what is no hex, and says how to name one.
      input={({ place, hex }) => ({
        units: units.map(({ id }) => id),
        place: hex.trim() ? (readHex(hex) ?? 0) : place,
      })}
      submit="Station"
    >
      <ChoiceField
        path="place"
        label="Place"
        description="They are there at once, and leave any march. To spend the days, choose March instead."
        data-autofocus
        options={[...recordOptions(places), none('In the field')]}
      />
      {mapOf(war) && <TextField path="hex" label="Or a hex" placeholder="0302" w={120} />}
    </ActionForm>
  );
}
