import { Alert, Autocomplete, ComboboxChevron, Group, NativeSelect, Text } from '@mantine/core';
import { counted, plain } from '@warledger/shared/1-core/text/format';
import { toldApart } from '@warledger/shared/1-core/text/names';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { battleOf, isMarching } from '@warledger/shared/3-war/forces/engagements';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { paceOf } from '@warledger/shared/3-war/marches/pace';
import { placeAt } from '@warledger/shared/3-war/realm/spots';
import { columnOf, encounterAt, unitsAt } from '@warledger/shared/3-war/realm/whereabouts';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { Field, NumberField } from '../forms/fields';
import { useForm } from '../forms/use-form';
import { arrivalsIn, ifForagingGoesOn } from './arrivals';
import { UnitsField } from './UnitsField';

const TERRAINS = [
  ['Good road', 1.5],
  ['Open country', 1],
  ['Hills', 0.75],
  ['Forest or desert', 0.5],
  ['Mountains or swamp', 0.25],
] as const;

export function openMarch(units: readonly Id<'unit'>[] = []): void {
  openDialog({ title: 'Order a march', size: 560 }, <MarchDialog units={units} />);
}

function MarchDialog({ units }: { units: readonly Id<'unit'>[] }): ReactNode {
  const war = useWar();
  const form = useForm({ units: [...units], to: '', hexes: 4, terrain: 1 });
  const places = war.all('place');
  const goals = toldApart(places, ({ polity }) => polity && war.get(polity).name);
  const orders = (values: typeof form.values): InputOf<'march.begin'> => ({
    ...values,
    to: places[goals.indexOf(values.to)]?.id ?? { name: values.to },
  });
  const offered = war
    .all('unit')
    .filter(
      (unit) => units.includes(unit.id) || (isUnderArms(unit) && !isMarching(war, unit.id) && !battleOf(war, unit.id)),
    );
  const { terrain } = form.values;

  return (
    <ActionForm form={form} action="march.begin" input={orders} submit="March">
      <UnitsField
        path="units"
        label="Units in the column"
        placeholder="Choose units"
        units={offered}
        nothingFoundMessage="No such unit is free to march"
      />
      <Field
        as={Autocomplete}
        path="to"
        size="xs"
        label="To"
        description="Choose a place, or name a new one"
        data={goals}
        openOnFocus={false}
        rightSection={<ComboboxChevron size="xs" />}
        rightSectionPointerEvents="none"
        data-autofocus={units.length > 0 || undefined}
      />
      <Group grow align="start">
        <NumberField path="hexes" label="Distance in hexes" />
        <NativeSelect
          label="Ground on the way"
          value={TERRAINS.some(([, factor]) => factor === terrain) ? `${terrain}` : ''}
          data={[
            ...TERRAINS.map(([label, factor]) => ({ label, value: `${factor}` })),
            { label: 'Your own figure', value: '', disabled: true },
          ]}
          onChange={(event) => form.setFieldValue('terrain', Number(event.currentTarget.value))}
        />
        <NumberField path="terrain" label="Speed is multiplied by" />
      </Group>
      <Itinerary orders={orders(form.values)} />
    </ActionForm>
  );
}

function Itinerary({ orders }: { orders: InputOf<'march.begin'> }): ReactNode {
  const present = useWar();
  const preview = usePreview('march.begin', orders, { overrule: true });
  if (!preview.ok) {
    return (
      <Text c="dimmed" size="sm">
        Choose a column, a goal and a distance to see the day of arrival.
      </Text>
    );
  }

  const { after: war, value } = preview.value;
  const march = war.get(value);
  const goal = placeAt(war, march.to);
  if (!goal) return null;
  const column = columnOf(war, march);
  const pace = paceOf(war, column);
  const arrival = arrivalsIn(war).get(march.id);
  const foraging = ifForagingGoesOn(war, march);
  const contested = encounterAt(war, goal, [...unitsAt(war, goal.id), ...column]);
  const title = !pace
    ? 'Arrives today, by Teleportation'
    : arrival?.day === null
      ? arrival.why
      : arrival &&
        `Arrives on ${dateOf(war.settings.calendar, arrival.day)}, after ${counted(arrival.day - war.day, 'day')}`;
  return (
    <Alert color={contested ? 'orange' : 'gray'} p="xs" title={title} role="status">
      {pace &&
        `${pace.slowest.name} sets the pace: Speed ${plain(pace.speed)} × ${march.terrain} for the ground is ${counted(pace.speed * march.terrain, 'hex', 'hexes')} a day. `}
      {foraging && `${foraging}. `}
      Nobody rests on the march. {contested && `Hostile units stand at ${goal.name}. `}
      {!present.find(goal.id) && `${goal.name} will be a new place.`}
    </Alert>
  );
}
