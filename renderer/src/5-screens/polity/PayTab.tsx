import { Text } from '@mantine/core';
import {
  IconArrowBarToDown,
  IconArrowBarToUp,
  IconArrowDown,
  IconArrowUp,
  IconFlag,
  IconPencil,
} from '@tabler/icons-react';
import { bp, signed } from '@warledger/shared/1-core/text/format';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { payOrderOf } from '@warledger/shared/3-war/forces/pay-order';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Command, IconCommand } from '../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Explained } from '../../2-kit/Explained';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { ruleSetInPlay, say } from '../../3-session/mirror/words';
import { useOutlook } from '../../4-parts/polity/use-outlook';
import { UnitLink } from '../../4-parts/tags/links';
import { openIncome } from './IncomeDialog';
import classes from './polity-screen.module.css';

export function PayTab({ polity }: { polity: Polity }): ReactNode {
  const outlook = useOutlook(polity.id);
  if (!outlook) return null;
  const { income, consumption } = outlook;
  return (
    <div className={classes.pay}>
      <Panel title="Each week" fill>
        <dl className={classes.budget}>
          {[...income.terms, { label: 'Consumption', amount: 0 - consumption.value }].map(({ label, amount }, row) => (
            <div key={row}>
              <dt>{label}</dt>
              <dd className={amount < 0 ? classes.out : classes.in}>{signed(amount)}</dd>
            </div>
          ))}
          <div>
            <dt>Net</dt>
            <dd>{signed(income.value - consumption.value)} BP</dd>
          </div>
        </dl>
        <Command icon={IconPencil} flex="none" mb="xs" onClick={() => openIncome(polity)}>
          Edit income
        </Command>
        <Text size="sm" c="dimmed">
          {say(
            'Tribute and standing costs come first. {Units} are then paid in order, each whole or not at all, and what is left clears arrears in the same order.',
          )}
        </Text>
      </Panel>
      <Panel
        title="Pay order"
        flush
        fill
        actions={
          <Command
            unavailable={polity.payOrder.length === 0 && 'It is in roster order now'}
            onClick={() => act('polity.setPayOrder', { polity: polity.id, units: [] })}
          >
            Reset to roster order
          </Command>
        }
      >
        <PayOrder polity={polity} />
      </Panel>
    </div>
  );
}

function PayOrder({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const units = payOrderOf(war, polity);
  const last = units.length - 1;
  const move = (unit: Unit, place: number): unknown => {
    const others = units.filter((each) => each !== unit);
    return act('polity.setPayOrder', {
      polity: polity.id,
      units: others.toSpliced(place, 0, unit).map(({ id }) => id),
    });
  };
  const columns: DataColumn<Unit>[] = [
    { key: 'place', title: 'No.', width: 44, cell: (unit) => units.indexOf(unit) + 1 },
    { key: 'name', title: say('{Unit}'), cell: (unit) => <UnitLink unit={unit} /> },
    {
      key: 'consumption',
      title: 'Due',
      width: 62,
      align: 'right',
      cell: (unit) => <Explained label="Consumption" figure={unitFigures(war, unit).consumption} format={bp} />,
    },
    {
      key: 'morale',
      title: 'Morale',
      width: 64,
      align: 'right',
      cell: (unit) => <Explained {...ruleSetInPlay().figures.morale} figure={unitFigures(war, unit).morale} />,
    },
    {
      key: 'arrears',
      title: 'Arrears',
      width: 104,
      align: 'right',
      cell: (unit) =>
        unit.arrears > 0 && (
          <Command
            size="compact-xs"
            unavailable={unit.arrears > polity.treasury && `${polity.name} has only ${bp(polity.treasury)}`}
            onClick={() => act('upkeep.payArrears', { unit: unit.id })}
          >
            Pay {bp(unit.arrears)}
          </Command>
        ),
    },
    {
      key: 'move',
      title: 'Move',
      width: 108,
      align: 'right',
      cell: (unit) => {
        const at = units.indexOf(unit);
        const moves = [
          [IconArrowBarToUp, 'first', 0],
          [IconArrowUp, 'sooner', Math.max(0, at - 1)],
          [IconArrowDown, 'later', Math.min(last, at + 1)],
          [IconArrowBarToDown, 'last', last],
        ] as const;
        return moves.map(([icon, when, place]) => (
          <IconCommand
            key={when}
            icon={icon}
            size="sm"
            label={`Pay ${labelOf(war, unit)} ${when}`}
            unavailable={place === at && `It is already ${at === 0 ? 'first' : 'last'}`}
            onClick={() => move(unit, place)}
          />
        ));
      },
    },
  ];
  return (
    <DataTable
      label="Pay order"
      rows={units}
      columns={columns}
      rowKey={({ id }) => id}
      rowHeight={34}
      empty={
        <Empty icon={IconFlag} title="Nobody to pay">
          {say('Muster {a unit} on the')} <Link to="/army">{say('{Army}')}</Link> screen.
        </Empty>
      }
    />
  );
}
