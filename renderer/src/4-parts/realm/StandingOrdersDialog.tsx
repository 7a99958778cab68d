import { Alert, Group, Stack, Text } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { counted, plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { marchOf } from '@warledger/shared/3-war/forces/engagements';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { distanceBetween } from '@warledger/shared/3-war/realm/distances';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { hexOfSpot, spotTitle } from '@warledger/shared/3-war/realm/spots';
import { spotOf } from '@warledger/shared/3-war/realm/whereabouts';
import { toursOf } from '@warledger/shared/3-war/standing-orders/follow';
import { MOVEMENTS, ordersOf } from '@warledger/shared/3-war/standing-orders/release';
import { orderInWords } from '@warledger/shared/3-war/standing-orders/wording';
import { foreseeTour } from '@warledger/shared/4-time/outlook/plans';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { type ReactNode, useMemo } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { NumberField, TickField } from '../forms/fields';
import { labelledOptions } from '../forms/options';
import { type FormState, useForm } from '../forms/use-form';
import { SpotField } from './SpotField';
import { spotAsTyped, typedSpot } from './typed-spots';
import { UnitsField } from './UnitsField';

type Orders = InputOf<'orders.give'>;

interface TypedGoal {
  to: string;
  hexes: number | null;
}

interface Values {
  units: Id<'unit'>[];
  task: NonNullable<Orders['task']> | 'keep';
  goals: TypedGoal[];
  ships: boolean;
  fallBackBelow: number | null;
}

const NO_GOAL: TypedGoal = { to: '', hexes: null };
const TASKS = { hold: 'Hold their ground', march: 'March on through a list of goals', patrol: 'Patrol' };

/** `goal` is a first goal that the GM has typed elsewhere. */
export function openStandingOrders(units: readonly Id<'unit'>[] = [], goal?: TypedGoal): void {
  openDialog({ title: 'Standing orders', size: 560 }, <OrdersForm units={[...units]} goal={goal} />);
}

function OrdersForm({ units, goal }: { units: Id<'unit'>[]; goal?: TypedGoal }): ReactNode {
  const war = useWar();
  const form = useForm(startingValues(war, units, goal));
  const { values } = form;
  const current = ordersOf(war, values.units).find(({ kind }) => MOVEMENTS.includes(kind));
  const tasks = current
    ? { keep: `Carry on: ${orderInWords(war, current)}`, ...TASKS, none: 'None' }
    : { keep: 'None', ...TASKS };
  const moves = values.task === 'march' || values.task === 'patrol';
  const orders = ordersFrom(war, values);
  return (
    <ActionForm form={form} action="orders.give" input={() => orders} submit="Give the orders">
      <UnitsField
        path="units"
        label={say('{Units}')}
        placeholder={say('Choose {units}')}
        units={war.all('unit').filter(isUnderArms)}
      />
      <ChoiceField path="task" label="Task" options={labelledOptions<string>(tasks)} data-autofocus />
      {moves && <Goals form={form} />}
      <NumberField
        path="fallBackBelow"
        label="Fall back if the chance of victory is below (%)"
        description="When they meet an enemy, by the forecast of that battle"
        blank="Never"
        measure="%"
      />
      {moves && <Timetable orders={orders} />}
    </ActionForm>
  );
}

function Goals({ form }: { form: FormState<Values> }): ReactNode {
  const war = useWar();
  const { goals, task } = form.values;
  return (
    <Stack gap={6}>
      {[...goals.entries()].map(([row]) => {
        const [from, to] = legOf(war, form.values, row);
        const known = distanceBetween(war, from, to);
        return (
          <Group key={row} gap="xs" align="start" wrap="nowrap">
            <SpotField path={`goals.${row}.to`} label={`Goal ${row + 1}`} flex={1} />
            {needsDistance(war, from, to) && (
              <NumberField
                path={`goals.${row}.hexes`}
                label="Distance in hexes"
                w={130}
                blank={known ? `${plain(known.hexes)}, as before` : ' '}
              />
            )}
            <IconCommand
              icon={IconX}
              mt={24}
              label={`Remove goal ${row + 1}`}
              unavailable={goals.length === 1 && 'They need one goal at least'}
              onClick={() => form.removeListItem('goals', row)}
            />
          </Group>
        );
      })}
      <Group justify="space-between">
        <Command icon={IconPlus} size="compact-sm" onClick={() => form.insertListItem('goals', NO_GOAL)}>
          Add a goal
        </Command>
        {mapOf(war) && <TickField path="ships" label="On ships" />}
      </Group>
      {task === 'patrol' && (
        <Text size="xs" c="dimmed">
          They go out and come back the same way. For a circuit, make their starting point the last goal.
        </Text>
      )}
    </Stack>
  );
}

function Timetable({ orders }: { orders: Orders }): ReactNode {
  const preview = usePreview('orders.give', orders, { overrule: true });
  const stops = useMemo(() => {
    if (!preview.ok) return [];
    const war = preview.value.after;
    return toursOf(war)
      .slice(-1)
      .flatMap((tour) => foreseeTour(war, tour))
      .map(({ goal, day }) => {
        const when =
          day === null
            ? 'not reached'
            : `${dateOf(war.settings.calendar, day)}, after ${counted(day - war.day, 'day')}`;
        return `${spotTitle(war, goal)}: ${when}`;
      });
  }, [preview]);
  if (!preview.ok) {
    // A goal that is only half typed is no fault yet.
    const chosen = orders.units.length > 0 && orders.goals?.every(({ to }) => to);
    return (
      <Text c="dimmed" size="sm" role="status">
        {chosen
          ? `${preview.failure.message.replace(/\.$/, '')}.`
          : say('Choose {units} and goals to see the days of arrival.')}
      </Text>
    );
  }
  return (
    <Alert color="gray" p="xs" role="status" title="If they meet no enemy">
      {[...stops.entries()].map(([row, stop]) => (
        <div key={row}>{stop}</div>
      ))}
    </Alert>
  );
}

function startingValues(war: War, units: Id<'unit'>[], goal: TypedGoal | undefined): Values {
  const orders = ordersOf(war, units);
  const march = units[0] && marchOf(war, units[0]);
  const ahead = orders.find((order) => 'goals' in order)?.goals ?? (march ? [march.to] : []);
  const goals = ahead.map((spot) => ({ to: spotAsTyped(war, spot), hexes: null }));
  return {
    units,
    task: goal ? 'march' : 'keep',
    goals: goal ? [goal, NO_GOAL] : goals.length > 0 ? goals : [NO_GOAL],
    ships: march?.course?.gait === 'ships',
    fallBackBelow: orders.find((order) => order.kind === 'fallBack')?.below ?? null,
  };
}

function ordersFrom(war: War, values: Values): Orders {
  const { units, task, ships, fallBackBelow } = values;
  if (task !== 'march' && task !== 'patrol') return { units, fallBackBelow, ...(task !== 'keep' && { task }) };
  const goals = values.goals.map(({ hexes }, row) => {
    const [from, to] = legOf(war, values, row);
    // The action refuses what is no spot, and says what would be.
    return { to: to as Spot, ...(hexes !== null && needsDistance(war, from, to) && { hexes }) };
  });
  // A last row that was left blank is no goal.
  const given = values.goals.findLastIndex(({ to }) => to.trim()) + 1;
  return { units, task, goals: goals.slice(0, Math.max(1, given)), ships, fallBackBelow };
}

function legOf(war: War, { units, goals }: Values, row: number): [from: Spot | null, to: Spot | null] {
  const start =
    units
      .flatMap((id) => war.find(id) ?? [])
      .map((unit) => spotOf(war, unit))
      .find((spot) => spot) ?? null;
  const spots = [start, ...goals.map(({ to }) => typedSpot(war, to))];
  return [spots[row] ?? null, spots[row + 1] ?? null];
}

function needsDistance(war: War, from: Spot | null, to: Spot | null): boolean {
  return !mapOf(war) || (typeof to === 'string' && !(hexOfSpot(war, from) && hexOfSpot(war, to)));
}
