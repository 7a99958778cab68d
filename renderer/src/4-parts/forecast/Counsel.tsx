import { NativeSelect } from '@mantine/core';
import { percent, plain } from '@warledger/shared/1-core/text/format';
import type { Weighed } from '@warledger/shared/2-rules/counsel/compare';
import { MOST_WEIGHED_SINGLY, type OrdersAdvice } from '@warledger/shared/2-rules/counsel/orders';
import type { Matchup } from '@warledger/shared/2-rules/counsel/study';
import { labelsOf } from '@warledger/shared/2-rules/engine/labels';
import type { Order, SideIndex } from '@warledger/shared/2-rules/engine/state';
import { type ReactNode, useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { say } from '../../3-session/mirror/words';
import { ForWhom } from './ForWhom';
import classes from './forecast.module.css';
import { Gain } from './Gain';
import { StudyStatus, whyUnsettled } from './StudyStatus';
import { useStudy } from './worker/use-study';

interface Props extends Matchup {
  side: SideIndex;
  /** Whose orders to weigh at first. Without it, the whole side's. */
  unit?: number;
  /** The orders hold only the parts that change. */
  onAdopt?: (orders: Order[]) => void;
  /** Why some advice cannot be taken from here. */
  cannotAdopt?: (orders: Order[]) => string | null;
}

/** Legal orders, ranked by the chance to win that each gives. */
export function Counsel({ state, plan, side, unit: first, onAdopt, cannotAdopt }: Props): ReactNode {
  const [chosen, setChosen] = useState(first);
  const labels = labelsOf(state.setup);
  const own = state.setup.units.flatMap(({ name, side: its }, index) =>
    its === side && !state.progress.units[index]?.status ? [{ value: `${index}`, label: labels[index] ?? name }] : [],
  );
  const unit = own.some(({ value }) => value === `${chosen}`) ? chosen : undefined;
  const study = useStudy('orders', { state, plan, side, unit });
  const { answer } = study;
  const fixed = !plan.auto && !plan.thenAuto;
  const rows = answer?.options ?? [];

  const columns: DataColumn<OrdersAdvice & Weighed>[] = [
    {
      key: 'order',
      title: 'Order',
      cell: ({ who, what }) => <ForWhom who={unit === undefined ? who : undefined} what={what} />,
    },
    { key: 'chance', title: 'To win', width: 64, align: 'right', cell: ({ chance }) => percent(chance) },
    { key: 'gain', title: 'Gain', width: 104, align: 'right', cell: (advice) => <Gain {...advice} /> },
  ];
  if (onAdopt) {
    const adopt = ({ orders }: OrdersAdvice): ReactNode => (
      <Command
        size="compact-xs"
        unavailable={cannotAdopt?.(orders) ?? whyUnsettled(study)}
        onClick={() => onAdopt(orders)}
      >
        Adopt
      </Command>
    );
    columns.push({ key: 'adopt', title: 'Take it', width: 80, align: 'right', cell: adopt });
  }

  return (
    <div className={classes.study}>
      <div className={classes.question}>
        <NativeSelect
          aria-label="Whose orders"
          w={220}
          data={[{ value: '', label: 'The whole side' }, ...own]}
          value={unit ?? ''}
          onChange={({ currentTarget: { value } }) => setChosen(value === '' ? undefined : Number(value))}
        />
        <span>
          {fixed
            ? 'Each order is kept to the end.'
            : 'Each order holds for this round; then the built-in commander plays on.'}
          {unit === undefined && own.length > MOST_WEIGHED_SINGLY && say(' Choose {a unit} to weigh its own orders.')}
        </span>
      </div>
      <DataTable
        label="Orders by chance to win"
        rows={rows}
        columns={columns}
        rowKey={keyOf}
        rowHeight={30}
        empty={
          <Empty title={study.done ? 'No orders to weigh' : 'Weighing orders…'}>
            {study.done && answer && 'Nobody here can take an order in this phase.'}
          </Empty>
        }
      />
      <StudyStatus study={study}>
        {answer &&
          `As it stands, ${percent(answer.chance)} to win. Each order was played on the same ${plain(answer.trials)} sets of dice.`}
      </StudyStatus>
    </div>
  );
}

function keyOf({ orders }: OrdersAdvice): string {
  return JSON.stringify(orders);
}
