import { Checkbox, Group, Text } from '@mantine/core';
import { IconArrowBarToUp, IconHourglassLow } from '@tabler/icons-react';
import { bp, counted, percent } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { isForaging } from '@warledger/shared/3-war/forces/foraging';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { unitFigures, unitNature } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { forageOf, isHuge } from '@warledger/shared/3-war/realm/foraging';
import { unitAfter } from '@warledger/shared/3-war/upkeep/reckoning';
import type { ForeseenPayment, UpkeepPreview } from '@warledger/shared/4-time/outlook/preview';
import type { ReactNode } from 'react';
import { IconCommand } from '../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Explained } from '../../2-kit/Explained';
import { Name } from '../../2-kit/Name';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { ruleSetInPlay, say } from '../../3-session/mirror/words';

interface Props {
  preview: UpkeepPreview;
  release: Id<'unit'>[];
  onRelease: (units: Id<'unit'>[]) => void;
}

/** Who will be paid, with the means to change it. */
export function Payroll({ preview: { polity, payments }, release, onRelease }: Props): ReactNode {
  const war = useWar();
  const payFirst = (unit: Unit): unknown =>
    act('polity.setPayOrder', { polity: polity.id, units: [unit.id, ...polity.payOrder] });
  const offersChoice = payments.some(
    ({ unit, departure }) =>
      departure === 'lingers' || release.includes(unit.id) || unit.leaderless || unitNature(war, unit).is.forager,
  );
  const columns: DataColumn<ForeseenPayment>[] = [
    { key: 'unit', title: 'In pay order', cell: ({ unit }) => <Name>{labelOf(war, unit)}</Name> },
    {
      key: 'cost',
      title: 'Due',
      width: 70,
      align: 'center',
      cell: ({ consumption }) => <Explained label="Consumption" figure={consumption} format={bp} />,
    },
    {
      key: 'outcome',
      title: 'At this Upkeep',
      width: 240,
      sortBy: ({ chanceOfPay }) => chanceOfPay,
      cell: (payment) => <Outcome payment={payment} />,
    },
    {
      key: 'morale',
      title: 'Morale',
      width: 66,
      align: 'center',
      cell: (payment) => (
        <Explained
          {...ruleSetInPlay().figures.morale}
          label="Morale after Upkeep"
          figure={unitFigures(war, unitAfter(payment)).morale}
        />
      ),
    },
    {
      key: 'choices',
      title: 'Your choice',
      width: 170,
      cell: ({ unit, departure }) =>
        departure === 'lingers' || release.includes(unit.id) ? (
          <Checkbox
            label="Let it go"
            aria-label={`Let ${labelOf(war, unit)} go`}
            checked={release.includes(unit.id)}
            onChange={(event) =>
              onRelease(event.currentTarget.checked ? [...release, unit.id] : release.filter((id) => id !== unit.id))
            }
          />
        ) : unit.leaderless ? (
          <Checkbox
            label="Pay double"
            aria-label={`Pay ${labelOf(war, unit)} double, for want of a commander`}
            checked={unit.leaderless.paidDouble}
            onChange={(event) =>
              act('commander.payDouble', { units: [unit.id], paidDouble: event.currentTarget.checked })
            }
          />
        ) : (
          unitNature(war, unit).is.forager && <Foraging unit={unit} />
        ),
    },
    {
      key: 'first',
      title: 'Pay first',
      width: 82,
      align: 'right',
      cell: ({ unit }) => (
        <IconCommand
          icon={IconArrowBarToUp}
          size="sm"
          display="flex"
          ml="auto"
          label={`Pay ${labelOf(war, unit)} first`}
          unavailable={
            (!war.find(unit.id) && 'The agenda has yet to bring it') ||
            (unit === payments[0]?.unit && 'It is already first')
          }
          onClick={() => payFirst(unit)}
        />
      ),
    },
  ];
  return (
    <DataTable
      label={`Pay of ${polity.name}`}
      rows={payments}
      columns={columns.filter(({ key }) => key !== 'choices' || offersChoice)}
      rowKey={({ unit }) => unit.id}
      rowHeight={28}
      maxHeight={256}
      empty={
        <Text size="sm">
          {polity.name} {say('has no {units} to pay.')}
        </Text>
      }
    />
  );
}

function Outcome({ payment }: { payment: ForeseenPayment }): ReactNode {
  const { unit, outcome, chanceOfPay, departure } = payment;
  const going = departure === 'lingers' ? 'no Morale left' : departure;
  if (chanceOfPay % 1 !== 0) {
    return (
      <Text span inherit c="orange" fw={600}>
        {percent(chanceOfPay)} chance of pay{going ? `; or else ${going}` : ', if taxes allow'}
      </Text>
    );
  }
  const words = {
    paid: `${unit.quartered && payment.consumption.value === 0 ? 'In reserve' : 'Paid'}${unit.arrears > 0 ? `, still owed ${bp(unit.arrears)}` : ''}`,
    cleared: `Paid, with ${bp(unit.arrears)} of arrears`,
    unpaid: `Unpaid, owed ${bp(unitAfter(payment).arrears)}`,
  }[outcome];
  const bad = outcome === 'unpaid' || departure !== null;
  return (
    <Text span inherit c={bad ? 'red' : undefined} fw={bad ? 600 : undefined}>
      {words}
      {going && `; ${going}`}
    </Text>
  );
}

function Foraging({ unit }: { unit: Unit }): ReactNode {
  const war = useWar();
  const forage = forageOf(war, unit.id);
  return (
    <Group gap={4} wrap="nowrap">
      <Checkbox
        label="Live off the Land"
        aria-label={`Live off the Land: ${labelOf(war, unit)}`}
        checked={isForaging(war, unit)}
        onChange={(event) => act('unit.set', { units: [unit.id], livingOffTheLand: event.currentTarget.checked })}
      />
      {isHuge(unit) && (
        <IconCommand
          icon={IconHourglassLow}
          size="sm"
          label={say('Rule that so huge {a unit} eats the land bare in 1d3 weeks')}
          unavailable={forage && `The land here will feed it for ${counted(forage.weeksLeft, 'more week')}`}
          onClick={() => act('upkeep.limitForage', { unit: unit.id })}
        />
      )}
    </Group>
  );
}
