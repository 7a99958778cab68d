import { Text } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { battleOf, marchOf } from '@warledger/shared/3-war/forces/engagements';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { March, Spot } from '@warledger/shared/3-war/realm/records';
import { columnOf, spotOf, spotOfMarch } from '@warledger/shared/3-war/realm/whereabouts';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { openDialog, useCloseDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { Gone, openOn } from '../forms/open-on';
import { useForm } from '../forms/use-form';
import { Itinerary } from './Itinerary';
import { openStandingOrders } from './StandingOrdersDialog';
import { SAME_STEALTH, StealthFields } from './StealthFields';
import { spotAsTyped } from './typed-spots';
import { UnitsField } from './UnitsField';
import { NO_WAY, WayFields, wayInput } from './WayFields';

export function openMarch(units: readonly Id<'unit'>[] = []): void {
  openDialog({ title: 'Order a march', size: 560 }, <MarchDialog units={units} />);
}

export function openRedirect(id: Id<'march'>): void {
  openOn(id, { title: 'Change the route', size: 560 }, (march) =>
    march.arrived ? <Gone>The column has arrived.</Gone> : <RedirectForm march={march} />,
  );
}

function MarchDialog({ units }: { units: readonly Id<'unit'>[] }): ReactNode {
  const war = useWar();
  const form = useForm({ units: [...units], ...NO_WAY, ...SAME_STEALTH });
  const column = form.values.units.flatMap((id) => war.find(id) ?? []);
  const { scouting, hidden } = form.values;
  const spots = column.map((unit) => spotOf(war, unit));
  const from = spots.find((spot) => spot) ?? null;
  const orders = { units: form.values.units, scouting, hidden, ...wayInput(war, from, form.values) };
  const offered = war.all('unit').filter((unit) => units.includes(unit.id) || isFreeToMarch(war, unit));
  const close = useCloseDialog();
  const goFurther = (): void => {
    const { units: chosen, to, hexes } = form.values;
    close?.();
    openStandingOrders(chosen, { to, hexes });
  };

  return (
    <ActionForm form={form} action="march.begin" input={() => orders} submit="March">
      <UnitsField
        path="units"
        label={say('{Units} in the column')}
        placeholder={say('Choose {units}')}
        units={offered}
        nothingFoundMessage={say('No such {unit} is free to march')}
      />
      <WayFields form={form} from={from} focus={units.length > 0} />
      <StealthFields column={column} />
      <Itinerary action="march.begin" orders={orders} />
      <Command variant="subtle" size="compact-sm" mr="auto" onClick={goFurther}>
        More goals, a patrol, or when to fall back…
      </Command>
    </ActionForm>
  );
}

/** On the map, a unit can be taken straight out of another column. */
function isFreeToMarch(war: War, unit: Unit): boolean {
  const march = marchOf(war, unit.id);
  return isUnderArms(unit) && !battleOf(war, unit.id) && (!march || march.course !== undefined);
}

function RedirectForm({ march }: { march: March }): ReactNode {
  const war = useWar();
  const typed = (spot: Spot): string => spotAsTyped(war, spot);
  const { course } = march;
  const form = useForm({
    ...NO_WAY,
    ...(course && { to: typed(march.to), via: course.via.map(typed), ships: course.gait === 'ships' }),
  });
  const from = spotOfMarch(war, march);
  const orders = { march: march.id, ...wayInput(war, from, form.values) };
  return (
    <ActionForm form={form} action="march.redirect" input={() => orders} submit="March">
      <Text size="sm">The new route of {someOf(war, columnOf(war, march))} begins where the column is today.</Text>
      <WayFields form={form} from={from} focus />
      <Itinerary action="march.redirect" orders={orders} />
    </ActionForm>
  );
}
