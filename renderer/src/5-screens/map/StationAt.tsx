import type { Id } from '@warledger/shared/1-core/values/ids';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import { spotOf } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';
import { useSession } from '../../3-session/mirror/session';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { useForm } from '../../4-parts/forms/use-form';
import { UnitsField } from '../../4-parts/realm/UnitsField';

export function openStationAt(spot: Spot): void {
  openDialog({ title: `Station at ${spotName(useSession.getState().war, spot)}` }, <StationAt spot={spot} />);
}

function StationAt({ spot }: { spot: Spot }): ReactNode {
  const war = useWar();
  const units = war.all('unit').filter((unit) => isUnderArms(unit) && spotOf(war, unit) !== spot);
  const form = useForm({ units: [] as Id<'unit'>[] });
  return (
    <ActionForm form={form} action="unit.set" input={(values) => ({ ...values, place: spot })} submit="Station">
      <UnitsField
        path="units"
        label={say('{Units}')}
        description="They are here from now on, and no time passes"
        units={units}
        nothingFoundMessage={say('No such {unit}')}
      />
    </ActionForm>
  );
}
